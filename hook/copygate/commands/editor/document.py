"""An open file, with its places as the editor counts them."""

from __future__ import annotations

import os
from bisect import bisect_right
from functools import cached_property
from typing import Final

from lsprotocol import types as lsp

from copygate.base.decoding import with_plain_line_ends
from copygate.base.messages import Message
from copygate.base.model import Finding
from copygate.run.editing import Feedback
from copygate.run.fixes import Fixer
from copygate.sources.tree import line_starts_of

_UNITS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
"""Editors count in the units of an encoding, in which an emoji is mostly two. Each has its codec and its size."""


class Document:
    """It stands for one text under one state of the rules. Lines and columns count from 0 here."""

    def __init__(self, uri: str, path: str, text: str, feedback: Feedback, position_encoding: str) -> None:
        self.uri: Final = uri
        self.path: Final = path
        self.text: Final = with_plain_line_ends(text)
        self.feedback: Final = feedback
        self._codec, self._unit_size = _UNITS[position_encoding]

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def fixer(self) -> Fixer | None:
        """A misread file has none, since it must not be saved."""
        engine = self.feedback.engine
        return Fixer(engine, self.path, self.text) if engine and not self.feedback.misreading else None

    def say(self, message: Message) -> str:
        return message.say(self.feedback.message_language)

    def position(self, line: int, column: int) -> lsp.Position:
        """A finding in the file on the disk may lie beyond the editor's text."""
        line = min(line, len(self.lines) - 1)
        return lsp.Position(line, self._units_in(self.lines[line][:column]))

    def position_of_offset(self, offset: int) -> lsp.Position:
        line_starts = line_starts_of(self.text)
        line = bisect_right(line_starts, offset) - 1
        return self.position(line, offset - line_starts[line])

    def line_and_column(self, position: lsp.Position) -> tuple[int, int]:
        line = min(position.line, len(self.lines) - 1)
        before = self.lines[line].encode(self._codec, "replace")[: position.character * self._unit_size]
        return line, len(before.decode(self._codec, "ignore"))

    def range_on(self, line: int, start: int, end: int) -> lsp.Range:
        return lsp.Range(self.position(line, start), self.position(line, end))

    def range_of(self, finding: Finding) -> lsp.Range:
        start = self.position(finding.line - 1, finding.column - 1)
        return lsp.Range(start, self.position(finding.end_line - 1, finding.end_column - 1))

    def findings_in(self, asked: lsp.Range) -> list[Finding]:
        return [finding for finding in self.feedback.page.findings if overlap(self.range_of(finding), asked)]

    def _units_in(self, text: str) -> int:
        return len(text.encode(self._codec, "replace")) // self._unit_size


def overlap(one: lsp.Range, other: lsp.Range) -> bool:
    return one.start <= other.end and other.start <= one.end


def known_as(path: str) -> str:
    """A workspace may be reached through a link. A file that is a link keeps its own name, as the rules see it."""
    folder, name = os.path.split(os.path.abspath(path))
    return os.path.join(os.path.realpath(folder), name)
