"""Help in the reader's language, and mistakes on the command line."""

from __future__ import annotations

import argparse
import os
import re
import sys
from functools import partial
from typing import Any, NoReturn

from copygate.base.messages import SOURCE_LANGUAGE, Lang, Message

# With a width given, argparse does not import shutil, and with it three compression libraries.
_FORMATTER = partial(argparse.HelpFormatter, width=100, max_help_position=28)
_ARGPARSE_WORDS = {
    "usage:": Message("usage:"),
    "options:": Message("options:"),
    "positional arguments:": Message("positional arguments:"),
    "commands:": Message("commands:"),
}
_HEADING = f"(?m)^(?:{'|'.join(_ARGPARSE_WORDS)})"
EXIT_STATUS = Message("Exit status: 0 clean, 1 findings, 2 something could not be checked.")


def _chosen(argv: list[str], flag: str) -> str | None:
    """The flag's value, whether it is written "--flag=value" or "--flag value"."""
    for word, following in zip(argv, [*argv[1:], None], strict=False):
        if word == flag:
            return following
        if word.startswith(f"{flag}="):
            return word.removeprefix(f"{flag}=")
    return None


def _language_of_help(argv: list[str]) -> Lang:
    """No catalogue is loaded unless the help is to be shown."""
    if "-h" not in argv and "--help" not in argv:
        return SOURCE_LANGUAGE
    locale = _chosen(argv, "--lang") or os.environ.get("LANG", "")
    return re.split("[-_.]", locale)[0]


class Parser(argparse.ArgumentParser):
    """Its help texts are messages."""

    def __init__(self, name: str, argv: list[str], purpose: Message) -> None:
        """`argv` is looked at before it is parsed, since help and mistakes end the parsing."""
        self._message_language: Lang = _language_of_help(argv)
        self._answers_in_json = _chosen(argv, "--format") == "json"
        super().__init__(
            name, description=self.say(purpose), formatter_class=_FORMATTER, allow_abbrev=False, add_help=False
        )
        self.add_argument("-h", "--help", action="help", help=Message("show this help message and exit"))
        self.end_help_with(EXIT_STATUS)

    def say(self, message: Message) -> str:
        return message.say(self._message_language)

    def end_help_with(self, message: Message) -> None:
        self.epilog = self.say(message)

    def add_argument(self, *names: str, **settings: Any) -> argparse.Action:
        settings["help"] = self.say(settings["help"])
        return super().add_argument(*names, **settings)

    def format_help(self) -> str:
        return re.sub(_HEADING, lambda heading: self.say(_ARGPARSE_WORDS[heading[0]]), super().format_help())

    def error(self, message: str) -> NoReturn:
        if not self._answers_in_json:
            super().error(message)
        from copygate.base.model import Notice, Result
        from copygate.reports.as_json import dumps

        result = Result(errors=[Notice(None, None, f"{message}. See `{self.prog} --help`.")])
        sys.stdout.buffer.write(dumps(result.as_json()).encode("utf-8", "backslashreplace"))
        sys.exit(2)
