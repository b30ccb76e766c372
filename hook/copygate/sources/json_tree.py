"""JSON as a tree. The `json` module says whether the text is valid, and one pass over it then finds the places."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Sequence

from copygate.base import limits
from copygate.sources.tree import Node, invalid_syntax

Inspector = Callable[[Sequence[tuple[str, object]]], object]

_STRING = r'"(?:[^"\\]++|\\.)*+"'
_MEMBER = re.compile(
    rf"[\s,]*+(?:(?P<key>{_STRING})\s*+:\s*+)?(?P<value>{_STRING}|[\[\]{{}}]|[^\s,\]}}]++)",
)
"""A scalar or a bracket, after its key if it has one."""


def parse_json(text: str, inspect: Inspector | None = None) -> Node:
    """`inspect` sees each object's members before the tree is built, so it can refuse a file that is too large."""
    try:
        json.loads(text, object_pairs_hook=inspect or _forget, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        raise invalid_syntax("JSON", str(error), error.lineno) from None
    except RecursionError:
        raise limits.too_deep(None) from None
    return _tree_of_valid(text)


def _forget(_members: Sequence[tuple[str, object]]) -> None:
    """The library only validates the text, so its objects need not be kept."""


def _tree_of_valid(text: str) -> Node:
    document = Node(1)
    document.items = []
    unclosed = [document]
    line, previous_start = 1, 0
    for member in _MEMBER.finditer(text.rstrip()):
        key, value = member.groups()
        if value in ("]", "}"):
            unclosed.pop()
            continue
        start, end = member.span("value")
        line += text.count("\n", previous_start, start)
        previous_start = start
        parent = unclosed[-1]
        if value[0] == '"':
            node = Node(line, start, end, _unquoted(value), '"')
        elif value in ("[", "{"):
            if len(unclosed) > limits.NESTING:
                raise limits.too_deep(line)
            node = _collection(value, line, start)
            unclosed.append(node)
        else:
            node = Node(line, start, end, value)
        if parent.pairs is not None:
            key_start, key_end = member.span("key")
            key_line = line - text.count("\n", key_end, start)
            parent.pairs.append((Node(key_line, key_start, key_end, _unquoted(key), '"'), node))
        elif parent.items is not None:
            parent.items.append(node)
    return document.items[0]


def _collection(bracket: str, line: int, start: int) -> Node:
    node = Node(line, start)
    if bracket == "{":
        node.pairs = []
    else:
        node.items = []
    return node


def _unquoted(string: str) -> str:
    return json.loads(string) if "\\" in string else string[1:-1]
