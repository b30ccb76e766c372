"""Text for a hover or a completion, in a form in which the editor takes none of it for markup."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from lsprotocol import types as lsp

_MARKS = re.compile(r"[\\`*_\[\]<>&~|$@#]|:(?=//)|(?<=www)\.|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]")
"""Whatever could begin emphasis, a link, a tag, a list or a heading. Some editors show each backslash."""


class Command(NamedTuple):
    """A line to be copied into a terminal."""

    line: str


def content_of(parts: Sequence[str | Command], formats: Sequence[lsp.MarkupKind] | None) -> lsp.MarkupContent:
    """`formats` are those that the editor can show. Some show Markdown even when they are given plain text."""
    if lsp.MarkupKind.Markdown in (formats or ()):
        return lsp.MarkupContent(lsp.MarkupKind.Markdown, "\n\n".join(map(_as_markdown, parts)))
    lines = (part.line if isinstance(part, Command) else part for part in parts)
    return lsp.MarkupContent(lsp.MarkupKind.PlainText, "\n".join(lines))


def _as_markdown(part: str | Command) -> str:
    if isinstance(part, Command):
        longest_run = max(map(len, re.findall("`+", part.line)), default=0)
        fence = "`" * max(3, longest_run + 1)
        return f"{fence}sh\n{part.line}\n{fence}"
    # What stands in backticks is code, in which nothing is markup. It comes at the odd places.
    pieces = re.split(r"((?<!`)`[^`]+`(?!`))", re.sub(r"[ \t\r\n]+", " ", part).strip())
    return "".join(piece if index % 2 else _MARKS.sub(r"\\\g<0>", piece) for index, piece in enumerate(pieces))
