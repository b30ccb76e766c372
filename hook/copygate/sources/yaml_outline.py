"""The keys and values of YAML that is still being typed, each with the keys above it.

A parser stops at the first mistake, and a file in an editor has one most of the time. This goes by indentation and
brackets alone and refuses nothing, so it serves for advice and never for reading the rules.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Literal, NamedTuple

from copygate.base import limits

_QUOTED = r"""'(?:[^']|'')*+'?|"(?:[^"\\]|\\.)*+"?"""
_IN_BLOCK = re.compile(rf"{_QUOTED}|(?:[^\s:]|:(?=\S)|\s++(?=[^#:]|:\S))++")
_IN_BRACKETS = re.compile(rf"{_QUOTED}|(?:[^\s:,\[\]{{}}]|:(?=[^\s,\[\]{{}}])|\s++(?=[^#:,\[\]{{}}]))++")
_COLON = re.compile(r"\s*:")
_DASH = re.compile(r"-(?:\s|$)")
_ANCHOR_OR_TAG = re.compile(r"[&!]\S*")

Kind = Literal["key", "value", "undecided"]
"""An undecided word stands where a key may, but has no colon. In a list of texts it is a value."""


class Scalar(NamedTuple):
    text: str
    """Without its quotes."""
    line: int
    start: int
    end: int
    """Lines and columns count from 0."""
    kind: Kind
    above: tuple[str, ...]
    """The keys that it stands under, outermost first. A value's own key is the last."""
    mapping: object
    """It is the same for all the keys of one mapping."""


def outline(text: str) -> list[Scalar]:
    """`text` has LF line ends."""
    reader = _Reader()
    for number, line in enumerate(text.split("\n")):
        reader.read_line(number, line)
    return reader.scalars


@dataclass(eq=False)
class _Level:
    """Something that is open: the file, a key, a list's entry or a bracket."""

    column: int
    above: tuple[str, ...]
    opener: Literal["file", "key", "-", "[", "{"]
    has_text: bool = False
    """A text has begun in it, so the lines that are indented further continue that text."""


class _Reader:
    def __init__(self) -> None:
        self.scalars: list[Scalar] = []
        self._blocks = [_Level(-1, (), "file")]
        self._brackets: list[_Level] = []
        """With the keys inside them."""
        self._follows_a_key = False

    def read_line(self, number: int, line: str) -> None:
        content = line.lstrip()
        if not content or content.startswith(("#", "---")):
            return
        position = len(line) - len(content)
        if position <= self._blocks[-1].column:
            # A bracket that was left open ends with its block.
            self._brackets.clear()
        if not self._brackets:
            self._close_blocks(position, at_a_dash=bool(_DASH.match(content)))
            if self._blocks[-1].has_text:
                return
        self._follows_a_key = False
        while position < len(line) and line[position] != "#":
            if len(self._blocks) + len(self._brackets) > limits.NESTING:
                return
            position = self._read_token(number, line, position)

    def _close_blocks(self, column: int, at_a_dash: bool) -> None:
        while self._blocks[-1].column >= column:
            innermost = self._blocks[-1]
            if at_a_dash and innermost.column == column and innermost.opener == "key":
                return  # A list need not be indented under its key.
            self._blocks.pop()

    @property
    def _innermost(self) -> _Level:
        return (self._brackets or self._blocks)[-1]

    def _read_token(self, number: int, line: str, position: int) -> int:
        """Gives the position after it."""
        character = line[position]
        if character.isspace():
            return position + 1
        if character in "[{":
            self._brackets.append(_Level(position, self._innermost.above, "[" if character == "[" else "{"))
        elif self._brackets and character in ",]}":
            while self._brackets[-1].opener == "key":
                self._brackets.pop()
            if character != ",":
                self._brackets.pop()
        elif not self._brackets and not self._follows_a_key and _DASH.match(line, position):
            self._blocks.append(_Level(position, self._innermost.above, "-"))
        elif anchor := _ANCHOR_OR_TAG.match(line, position):
            return anchor.end()
        elif found := (_IN_BRACKETS if self._brackets else _IN_BLOCK).match(line, position):
            return self._read_scalar(number, found)
        return position + 1

    def _read_scalar(self, number: int, found: re.Match[str]) -> int:
        level, text = self._innermost, found[0].strip("'\"")
        may_be_a_key = level.opener == "{" if self._brackets else not self._follows_a_key
        colon = _COLON.match(found.string, found.end())
        if colon and may_be_a_key:
            self.scalars.append(Scalar(text, number, *found.span(), "key", level.above, level))
            (self._brackets or self._blocks).append(_Level(found.start(), (*level.above, text), "key"))
            self._follows_a_key = True
            return colon.end()
        kind: Kind = "undecided" if may_be_a_key else "value"
        self.scalars.append(Scalar(text, number, *found.span(), kind, level.above, level))
        if kind == "value" or text.startswith(("|", ">")):
            level.has_text = True
        return found.end()
