"""Help in either language, and mistakes on the command line."""

from __future__ import annotations

import argparse
import os
import re
import sys
from collections.abc import Mapping
from functools import cache, partial
from typing import Any, NoReturn

from copygate.base.messages import Lang

# With a width given, argparse does not import shutil, and with it three compression libraries.
_FORMATTER = partial(argparse.HelpFormatter, width=100, max_help_position=28)
_HEADINGS = re.compile(r"(?m)^(?:usage|options|positional arguments|commands):")


@cache
def _czech() -> Mapping[str, str]:
    import tomllib

    with open(os.path.join(os.path.dirname(__file__), "templates", "help.cs.toml"), "rb") as file:
        return tomllib.load(file)


def translated(english: str, lang: Lang) -> str:
    """The help of a command, a flag or a key."""
    return _czech()[english] if lang == "cs" else english


def _chosen(argv: list[str], flag: str) -> str | None:
    found = re.search(rf"(?:^|\0){flag}[=\0]([^\0]*)", "\0".join(argv))
    return found[1] if found else None


class Parser(argparse.ArgumentParser):
    def __init__(self, name: str, argv: list[str] | None = None, **settings: Any) -> None:
        """`argv` is looked at before it is parsed, since help and mistakes end the parsing."""
        argv = argv or []
        is_czech = (_chosen(argv, "--lang") or os.environ.get("LANG", "")).startswith("cs")
        self._lang: Lang = "cs" if is_czech and {"-h", "--help"} & set(argv) else "en"
        self._answers_in_json = _chosen(argv, "--format") == "json"
        super().__init__(name, formatter_class=_FORMATTER, allow_abbrev=False, **settings)

    def say(self, english: str) -> str:
        return translated(english, self._lang)

    def add_argument(self, *names: str, **settings: Any) -> argparse.Action:
        settings["help"] = self.say(settings["help"])
        return super().add_argument(*names, **settings)

    def format_help(self) -> str:
        self.description, self.epilog = self.say(self.description or ""), self.say(self.epilog or "")
        return _HEADINGS.sub(lambda heading: self.say(heading[0]), super().format_help())

    def error(self, message: str) -> NoReturn:
        if not self._answers_in_json:
            super().error(message)
        from copygate.base.model import Notice, Result
        from copygate.reports.as_json import dumps

        result = Result()
        result.errors.append(Notice(None, None, f"{message}. See `{self.prog} --help`."))
        sys.stdout.buffer.write(dumps(result.as_json()).encode("utf-8", "backslashreplace"))
        sys.exit(2)
