"""One module a format. Each has `render(report) -> str`."""

from __future__ import annotations

import os
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from copygate.base.messages import Lang, Message
from copygate.base.model import Result
from copygate.rulebook.files import relative, repository_of
from copygate.rulebook.rules import Rules

if TYPE_CHECKING:
    from copygate.run.digest import Digest

FORMATS = {"text": "text", "json": "as_json", "github": "github", "sarif": "sarif", "gitlab": "gitlab", "html": "page"}


class Report(NamedTuple):
    result: Result
    message_language: Lang
    rules: Rules | None = None
    """None if they could not be loaded, or if several sites each have their own."""
    digest: Digest | None = None
    """It is made only for the HTML report."""
    colour: bool = False
    advises: bool = True
    """Whether to say whom to ask for an exception. An agent is not told."""
    shows_exceptions: bool = False

    def say(self, message: Message) -> str:
        return message.say(self.message_language)

    def render(self, format_name: str) -> str:
        rendered: str = import_module(f"{__name__}.{FORMATS[format_name]}").render(self)
        return rendered


def in_repository(path: str) -> str:
    """Code hosts want paths from the repository's root, wherever the command ran."""
    here = os.getcwd()
    return relative(os.path.abspath(path), repository_of(here) or os.environ.get("GITHUB_WORKSPACE") or here)
