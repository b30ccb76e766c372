"""TOML as a tree. `tomllib` says whether the text is valid, and one pass over it then finds the places."""

from __future__ import annotations

import re
import tomllib

from copygate.base import limits
from copygate.sources.tree import Node, invalid_syntax

_BASIC = r'"(?:[^"\\]++|\\.)*+"'
_LITERAL = r"'[^']*+'"
_LONG_BASIC = r'"{3}(?:[^"\\]++|\\.|"(?!""(?!")))*+"{3}'
_LONG_LITERAL = r"'{3}(?:[^']++|'(?!''(?!')))*+'{3}"
_GAP = r"(?:[\s,]++|#[^\n]*+)*+"
"""White space and comments. In a valid text the commas say nothing either."""

_OPENING = re.compile(rf"{_GAP}(\[{{0,2}})")
_KEY = re.compile(rf"[ \t]*+({_BASIC}|{_LITERAL}|[\w-]++)[ \t]*+([.=]|\]\]?)")
_VALUE = re.compile(
    rf"{_GAP}({_LONG_BASIC}|{_LONG_LITERAL}|{_BASIC}|{_LITERAL}|[\[\]{{]|[\w.:+-]++(?: \d[\w.:+-]++)?)", re.DOTALL
)
_SIMPLE_KEY = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_TOO_DEEP_KEY = re.compile(rf"(?m)(?:^|[\[{{,])(?:{_SIMPLE_KEY}\.){{{limits.NESTING}}}")


def parse_toml(text: str) -> Node:
    if deep := _TOO_DEEP_KEY.search(text):  # On such a key, tomllib would take gigabytes.
        raise limits.too_deep(text.count("\n", 0, deep.start()) + 1)
    try:
        tomllib.loads(text)
    except ValueError as error:
        line = re.search(r"at line (\d+)", str(error))
        raise invalid_syntax("TOML", str(error), int(line[1]) if line else text.rstrip().count("\n") + 1) from None
    except RecursionError:
        raise limits.too_deep(None) from None
    return _Parser(text).document()


class _Parser:
    """Reads a text that is known to be valid."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._position = 0
        self._line = 1
        self._line_counted_to = 0
        self._nested: dict[tuple[Node, str | None], Node] = {}  # The tables and arrays of tables, by parent and key.

    def document(self) -> Node:
        root = table = self._new_table()
        depth = 0
        while True:
            brackets = self._read(_OPENING)[1]
            if self._position == len(self._text):
                return root
            if brackets:
                keys = self._dotted_key()
                table = self._next_in_array(root, keys) if brackets == "[[" else self._table_at(root, keys)
                depth = len(keys)
            else:
                self._key_and_value(table, depth)

    def _read(self, pattern: re.Pattern[str]) -> re.Match[str]:
        found = pattern.match(self._text, self._position)
        if not found:  # A later version of TOML may allow more than is read here.
            raise invalid_syntax("TOML", "1.0", self._line_at(self._position))
        self._position = found.end()
        return found

    def _line_at(self, offset: int) -> int:
        self._line += self._text.count("\n", self._line_counted_to, offset)
        self._line_counted_to = offset
        return self._line

    def _dotted_key(self) -> list[Node]:
        keys = []
        while True:
            found = self._read(_KEY)
            keys.append(self._scalar(found))
            if found[2] != ".":
                return keys

    def _key_and_value(self, table: Node, depth: int) -> None:
        *parents, key = self._dotted_key()
        value = self._value(self._read(_VALUE), depth + len(parents) + 1)
        _add(self._table_at(table, parents), key, value)

    def _table_at(self, table: Node, keys: list[Node]) -> Node:
        """A key that names an array of tables leads into the last of them."""
        for key in keys:
            if (table, key.text) not in self._nested:
                self._nested[table, key.text] = _add(table, key, self._new_table())
            child = self._nested[table, key.text]
            table = child.items[-1] if child.items else child
        return table

    def _next_in_array(self, root: Node, keys: list[Node]) -> Node:
        *parents, key = keys
        parent, table = self._table_at(root, parents), self._new_table()
        if (parent, key.text) not in self._nested:
            self._nested[parent, key.text] = _add(parent, key, Node(key.line, key.start))
        array = self._nested[parent, key.text]
        array.items = array.items or []
        array.items.append(table)
        return table

    def _new_table(self) -> Node:
        table = Node(self._line, self._position)
        table.pairs = []
        return table

    def _value(self, found: re.Match[str], depth: int) -> Node:
        if depth > limits.NESTING:
            raise limits.too_deep(self._line)
        if found[1] == "[":
            return self._array(found.start(1), depth)
        if found[1] == "{":
            return self._inline_table(depth)
        return self._scalar(found)

    def _array(self, start: int, depth: int) -> Node:
        array = Node(self._line_at(start), start)
        array.items = []
        while (found := self._read(_VALUE))[1] != "]":
            array.items.append(self._value(found, depth + 1))
        return array

    def _inline_table(self, depth: int) -> Node:
        table = self._new_table()
        while not self._text.startswith("}", self._read(_OPENING).end()):
            self._key_and_value(table, depth)
        self._position += 1
        return table

    def _scalar(self, found: re.Match[str]) -> Node:
        written, (start, end) = found[1], found.span(1)
        line = self._line_at(start)
        if written[0] not in "\"'":
            return Node(line, start, end, written)
        quotes = written[:3] if written.startswith(3 * written[0]) else written[0]
        if "\\" in written:
            return Node(line, start, end, tomllib.loads(f"text = {written}")["text"], quotes)
        return Node(line, start, end, written[len(quotes) : -len(quotes)].removeprefix("\n"), quotes)


def _add(table: Node, key: Node, value: Node) -> Node:
    """A table starts at its first key, as a mapping does in YAML. Returns the value."""
    if not table.pairs:
        table.line, table.start, table.pairs = key.line, key.start, []
    table.pairs.append((key, value))
    return value
