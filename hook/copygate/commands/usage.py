"""Help in the reader's language, and mistakes on the command line."""

from __future__ import annotations

import argparse
import os
import re
import sys
from functools import partial
from typing import Any, NoReturn

from copygate.base.messages import Lang, Message

# With a width given, argparse does not import shutil, and with it three compression libraries.
_FORMATTER = partial(argparse.HelpFormatter, width=100, max_help_position=28)
_ARGPARSE_WORDS = {
    "usage:": Message("usage:"),
    "options:": Message("options:"),
    "positional arguments:": Message("positional arguments:"),
    "commands:": Message("commands:"),
}
_HEADING = re.compile(f"(?m)^(?:{'|'.join(_ARGPARSE_WORDS)})")
EXIT_STATUS = Message("Exit status: 0 clean, 1 findings, 2 something could not be checked.")


def _chosen(argv: list[str], flag: str) -> str | None:
    found = re.search(rf"(?:^|\0){flag}[=\0]([^\0]*)", "\0".join(argv))
    return found[1] if found else None


class Parser(argparse.ArgumentParser):
    """Its help texts are messages."""

    def __init__(self, name: str, argv: list[str], purpose: Message) -> None:
        """`argv` is looked at before it is parsed, since help and mistakes end the parsing."""
        wants_help = "-h" in argv or "--help" in argv
        self._lang: Lang = (_chosen(argv, "--lang") or os.environ.get("LANG", ""))[:2] if wants_help else "en"
        self._answers_in_json = _chosen(argv, "--format") == "json"
        super().__init__(
            name, description=self.say(purpose), formatter_class=_FORMATTER, allow_abbrev=False, add_help=False
        )
        self.add_argument("-h", "--help", action="help", help=Message("show this help message and exit"))
        self.end_help_with(EXIT_STATUS)

    def say(self, message: Message) -> str:
        return message.say(self._lang)

    def end_help_with(self, message: Message) -> None:
        self.epilog = self.say(message)

    def add_argument(self, *names: str, **settings: Any) -> argparse.Action:
        settings["help"] = self.say(settings["help"])
        return super().add_argument(*names, **settings)

    def format_help(self) -> str:
        return _HEADING.sub(lambda heading: self.say(_ARGPARSE_WORDS[heading[0]]), super().format_help())

    def error(self, message: str) -> NoReturn:
        if not self._answers_in_json:
            super().error(message)
        from copygate.base.model import Notice, Result
        from copygate.reports.as_json import dumps

        result = Result()
        result.errors.append(Notice(None, None, f"{message}. See `{self.prog} --help`."))
        sys.stdout.buffer.write(dumps(result.as_json()).encode("utf-8", "backslashreplace"))
        sys.exit(2)
