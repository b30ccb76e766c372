"""YAML as written: every scalar stays text and knows its place.

`safe_load` would turn `1.290` into 1.29 and `no` into False, keep only the last of two equal keys, and hand back an
alias bomb to walk.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Any

import yaml

from copygate.base import limits
from copygate.base.messages import BadInput, Message, sentences

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_CHARACTERS_PER_NODE = 16
"""An alias of a long text weighs as much as one of many values."""
_ADVICE = {
    "unknown escape": Message("In double quotes a backslash is special: put the pattern in 'single quotes'."),
    "mapping values": Message("Check the indentation, and put text that has a colon in quotes."),
    "": Message("Indent with spaces, close every quote and bracket, and put text with special characters in quotes."),
}
_ODD_SPACE = re.compile(r"(?m)^ *[\t\xa0]|^[ -]*(?:\w+:|-)\xa0")
_RETYPE_SPACES = Message(
    "This line or the one above has a tab or a no-break space where YAML needs a plain space. Retype it."
)


class YamlSyntaxError(BadInput):
    """The text is not YAML, as opposed to YAML that is past a limit."""


class Node:
    """A scalar (`text`), a sequence (`items`) or a mapping (`pairs`, with duplicates kept)."""

    __slots__ = ("end", "items", "line", "pairs", "size", "start", "style", "text")

    def __init__(self, line: int, start: int = 0, text: str | None = None, style: str = "") -> None:
        self.line = line
        self.start = self.end = start
        self.text = text
        self.style = style
        self.items: list[Node] | None = None
        self.pairs: list[tuple[Node, Node]] | None = None
        self.size = 1

    @property
    def is_null(self) -> bool:
        return not self.style and self.text in ("", "~", "null", "Null", "NULL")

    def get(self, key: str) -> Node | None:
        return next((value for name, value in self.pairs or () if name.text == key), None)

    def plain(self) -> Any:
        """The node as strings, lists and dicts."""
        if self.pairs is not None:
            return {key.text: value.plain() for key, value in self.pairs}
        return self.text if self.items is None else [item.plain() for item in self.items]


def parse_yaml(text: str) -> Node | None:
    """The one document in `text`, or None if there is none."""
    # The parser's own line numbers count U+2028 as a line end.
    starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
    try:
        return _build(_LOADER(text), starts)
    except yaml.YAMLError as error:
        problem = str(getattr(error, "problem", None) or getattr(error, "reason", "?"))
        unclosed = "end of stream" in problem or "',' or" in problem or "expected ':'" in problem
        mark = getattr(error, "context_mark" if unclosed else "problem_mark", None)
        line = bisect_right(starts, mark.index) if mark else None
        advice = next(advice for sign, advice in _ADVICE.items() if sign in problem)
        if line and _ODD_SPACE.search(text, starts[max(0, line - 2)], starts[min(line, len(starts) - 1)]):
            advice = _RETYPE_SPACES
        raise _syntax_error(problem, advice, line) from None


def _syntax_error(problem: Message | str, advice: Message, line: int | None) -> YamlSyntaxError:
    return YamlSyntaxError(sentences(Message("This is not valid YAML ({problem}).", problem=problem), advice), line)


def _build(loader: Any, starts: list[int]) -> Node | None:
    document: list[Node] = []
    children = document
    open_nodes: list[tuple[Node, list[Node], str | None]] = []
    anchors: dict[str, Node] = {}
    total = 0
    for event in iter(loader.get_event, None):
        kind = type(event)
        start = event.start_mark.index
        line = bisect_right(starts, start)
        if kind is yaml.ScalarEvent:
            node, anchor = Node(line, start, event.value, event.style or ""), event.anchor
            node.end = event.end_mark.index
            node.size += len(event.value) // _CHARACTERS_PER_NODE
            total += 1
        elif kind is yaml.AliasEvent:
            if event.anchor not in anchors:
                raise _syntax_error(f"*{event.anchor}", _ADVICE[""], line)
            node, anchor = anchors[event.anchor], None
            total += node.size
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            if len(open_nodes) >= limits.NESTING:
                raise limits.too_deep(line)
            open_nodes.append((Node(line, start), children, event.anchor))
            children = []
            continue
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            node, outer, anchor = open_nodes.pop()
            node.size += sum(child.size for child in children)
            if kind is yaml.MappingEndEvent:
                node.pairs = _merged(list(zip(children[::2], children[1::2], strict=True)))
            else:
                node.items = children
            children = outer
            total += 1
        else:
            continue
        if total > limits.YAML_NODES:
            what = Message("YAML values (an alias counts in full)")
            raise limits.exceeded(what, limits.YAML_NODES, line)
        if anchor:
            anchors[anchor] = node
        children.append(node)
    filled = [node for node in document if not node.is_null]
    if len(filled) > 1:
        advice = Message('Remove the "---" above this line.')
        raise _syntax_error(Message("a second document"), advice, filled[1].line)
    return filled[0] if filled else None


def _merged(pairs: list[tuple[Node, Node]]) -> list[tuple[Node, Node]]:
    """Apply `<<: *other`."""
    own = [pair for pair in pairs if pair[0].text != "<<"]
    for key, value in pairs:
        if key.text == "<<":
            for source in value.items or [value]:
                taken = {name.text for name, _ in own}
                own += [pair for pair in source.pairs or () if pair[0].text not in taken]
    return own


def parse_json(text: str, inspect: Callable[[Sequence[tuple[str, object]]], object] = len) -> Node:
    """JSON as the same tree. Its nodes know no lines, so they all say 0. `inspect` sees each object as it is read."""
    import json

    def node(value: Any, depth: int) -> Node:
        if depth > limits.NESTING:
            raise limits.too_deep(None)
        built = Node(0)
        if isinstance(value, tuple):
            built.pairs = [(Node(0, text=key), node(item, depth + 1)) for key, item in value]
        elif isinstance(value, list):
            built.items = [node(item, depth + 1) for item in value]
        else:
            built.text, built.style = (value, '"') if isinstance(value, str) else (json.dumps(value), "")
        return built

    def pairs(members: list[tuple[str, object]]) -> tuple[tuple[str, object], ...]:
        inspect(members)
        return tuple(members)

    try:
        return node(json.loads(text, object_pairs_hook=pairs, parse_int=str, parse_float=str), 0)
    except json.JSONDecodeError as error:
        message = Message("This is not valid JSON ({cause}). Check its commas, quotes and brackets.", cause=error.msg)
        raise BadInput(message, error.lineno) from None
    except RecursionError:
        raise limits.too_deep(None) from None
