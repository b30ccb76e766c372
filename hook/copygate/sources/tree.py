"""The tree that JSON, TOML and YAML are all read into. Every scalar stays text, and every node knows its place."""

from __future__ import annotations

from importlib import import_module
from itertools import accumulate
from typing import Any

from copygate.base.messages import BadInput, Message, with_technical_detail

SYNTAXES = {".yaml": "yaml", ".yml": "yaml", ".json": "json", ".toml": "toml"}
_NULLS = ("", "~", "null", "Null", "NULL")


class InvalidSyntax(BadInput):
    """The text does not parse, as opposed to a text that is past a limit."""


class Node:
    """A scalar (`text`), a sequence (`items`) or a mapping (`pairs`, with duplicate keys kept).

    `start` and `end` are offsets, with the quotes inside them. Only a scalar has an end of its own. `style` is what
    opens a scalar: its quotes, YAML's `|` or `>`, or nothing.
    """

    __slots__ = ("end", "items", "line", "pairs", "start", "style", "text")

    def __init__(self, line: int, start: int = 0, end: int = 0, text: str | None = None, style: str = "") -> None:
        self.line = line
        self.start = start
        self.end = end or start
        self.text = text
        self.style = style
        self.items: list[Node] | None = None
        self.pairs: list[tuple[Node, Node]] | None = None

    @property
    def is_null(self) -> bool:
        return not self.style and self.text in _NULLS

    def get(self, key: str) -> Node | None:
        return next((value for name, value in self.pairs or () if name.text == key), None)

    def plain(self) -> Any:
        """The node as strings, lists and dicts."""
        if self.pairs is not None:
            return {key.text: value.plain() for key, value in self.pairs}
        return self.text if self.items is None else [item.plain() for item in self.items]


def line_starts_of(text: str) -> list[int]:
    """The offset of each line, and one past the end of the last."""
    return [0, *accumulate(len(line) + 1 for line in text.split("\n"))]


def parse_tree(text: str, syntax: str) -> Node | None:
    """None for a text that holds no value. Raises InvalidSyntax, or BadInput past a limit."""
    reader = import_module(f"copygate.sources.{syntax}_tree")
    root: Node | None = getattr(reader, f"parse_{syntax}")(text)
    return root


def invalid_syntax(syntax: str, cause: str, line: int | None) -> InvalidSyntax:
    message = Message("This is not valid {syntax}. Check its quotes, commas and brackets.", syntax=syntax)
    return InvalidSyntax(with_technical_detail(message, cause), line)
