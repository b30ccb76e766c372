"""YAML as it is written, built from the parser's events.

`safe_load` would turn `1.290` into 1.29 and `no` into False, keep only the last of two equal keys, and hand back an
alias bomb to walk.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from typing import Any, NamedTuple

import yaml

from copygate.base import limits
from copygate.base.messages import Message, sentences, with_technical_detail
from copygate.sources.tree import InvalidSyntax, Node, line_starts_of

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_CHARACTERS_PER_NODE = 16
"""A long text counts as several values, since an alias of it makes as much work as an alias of a long list."""
_MISALIGNED = Message(
    "Indent this line like the others of its level, and check its brackets. If a text starts with a quotation mark or "
    "a bracket, put all of it in quotes."
)
_ADVICE = {
    "unknown escape": Message("In double quotes a backslash is special: put the pattern in 'single quotes'."),
    "mapping values": Message("Check the indentation, and put text that has a colon in quotes."),
    "end of stream": Message("A quotation mark opens on this line and never closes. Close it."),
    "',' or": Message(
        "A bracket opens on this line, and is not closed or lacks a comma between its entries. Put an entry with "
        "special characters in quotes."
    ),
    "expected ':'": Message(
        "This line lacks a colon and a space after its key, as in `reason: text`. If it goes on from the line above, "
        "indent it further."
    ),
    "expected key": _MISALIGNED,
    "expected '-'": _MISALIGNED,
}
_GENERAL_ADVICE = Message(
    "Indent with spaces, close every quote and bracket, and put text with special characters in quotes."
)
_UNCLOSED = ("end of stream", "',' or", "expected ':'")
"""The parser meets these problems far below their cause, so the error names the line that opened the value."""
_ODD_SPACE = r"(?m)^ *[\t\xa0]|^[ -]*(?:\w+:|-)\xa0"
_RETYPE_SPACES = Message(
    "This line or the one above has a tab or a no-break space where YAML needs a plain space. Retype it."
)
_TYPING_SLIPS = (
    (r"^( *)[–—] ", r"\1- ", Message("This line starts with a long dash. Type a plain hyphen (-) in its place.")),
    (r"^( *-)(?=\w+:)", r"\1 ", Message("Put a space after the dash that starts this line.")),
    (r"^([ -]*\w+:)(?=[^\s/])", r"\1 ", Message("Put a space after the colon on this line.")),
)
"""Each with its correction. The line itself is still valid, so the parser stumbles only on the next."""


def parse_yaml(text: str) -> Node | None:
    """The one document in `text`, or None if there is none."""
    documents = parse_yaml_documents(text)
    if len(documents) > 1:
        advice = Message('Remove the "---" above this line, since it starts a second document.')
        raise _syntax_error(None, advice, documents[1].line)
    return documents[0] if documents else None


def parse_yaml_documents(text: str) -> list[Node]:
    """Those that are not empty."""
    # The parser's own line numbers count U+2028 as a line end.
    line_starts = line_starts_of(text)
    try:
        documents = _TreeBuilder(line_starts).documents(_LOADER(text))
    except yaml.YAMLError as error:
        raise _explained(error, text, line_starts) from None
    return [node for node in documents if not node.is_null]


class _Unclosed(NamedTuple):
    """A sequence or mapping whose end is yet to come."""

    node: Node
    anchor: str | None
    siblings: list[Node]
    weight_before: int


class _TreeBuilder:
    def __init__(self, line_starts: list[int]) -> None:
        self._line_starts = line_starts
        self._children: list[Node] = []
        self._unclosed: list[_Unclosed] = []
        self._anchors: dict[str, tuple[Node, int]] = {}  # Each with its weight.
        self._values = 0  # An alias adds the whole weight of what it repeats.
        self._weight_of_texts = 0

    def documents(self, loader: Any) -> list[Node]:
        handlers = {
            yaml.ScalarEvent: self._scalar,
            yaml.AliasEvent: self._alias,
            yaml.SequenceStartEvent: self._open,
            yaml.MappingStartEvent: self._open,
            yaml.SequenceEndEvent: self._close,
            yaml.MappingEndEvent: self._close,
        }
        for event in iter(loader.get_event, None):
            if handler := handlers.get(type(event)):
                line = bisect_right(self._line_starts, event.start_mark.index)
                handler(event, line)
                if self._values > limits.YAML_NODES:
                    message = Message(
                        "Too many YAML values: the limit is {limit}, and an alias counts in full.",
                        limit=limits.YAML_NODES,
                    )
                    raise limits.past_limit(message, line)
        return self._children

    @property
    def _weight(self) -> int:
        return self._values + self._weight_of_texts

    def _scalar(self, event: Any, line: int) -> None:
        node = Node(line, event.start_mark.index, event.end_mark.index, event.value, event.style or "")
        weight_of_text = len(event.value) // _CHARACTERS_PER_NODE
        self._values += 1
        self._weight_of_texts += weight_of_text
        self._children.append(node)
        if event.anchor:
            self._anchors[event.anchor] = node, 1 + weight_of_text

    def _alias(self, event: Any, line: int) -> None:
        if event.anchor not in self._anchors:
            advice = Message('Put a text that starts with a star in quotes, all of it: "*{text}…".', text=event.anchor)
            raise _syntax_error(None, advice, line)
        node, weight = self._anchors[event.anchor]
        self._values += weight
        self._children.append(node)

    def _open(self, event: Any, line: int) -> None:
        if len(self._unclosed) >= limits.NESTING:
            raise limits.too_deep(line)
        self._unclosed.append(_Unclosed(Node(line, event.start_mark.index), event.anchor, self._children, self._weight))
        self._values += 1
        self._children = []

    def _close(self, event: Any, _line: int) -> None:
        node, anchor, siblings, weight_before = self._unclosed.pop()
        if isinstance(event, yaml.MappingEndEvent):
            node.pairs = _merged(list(zip(self._children[::2], self._children[1::2], strict=True)))
        else:
            node.items = self._children
        self._children = siblings
        siblings.append(node)
        if anchor:
            self._anchors[anchor] = node, self._weight - weight_before


def _merged(pairs: list[tuple[Node, Node]]) -> list[tuple[Node, Node]]:
    """Apply `<<: *other`."""
    own = [pair for pair in pairs if pair[0].text != "<<"]
    for key, value in pairs:
        if key.text == "<<":
            for source in value.items or [value]:
                taken = {name.text for name, _ in own}
                own += [pair for pair in source.pairs or () if pair[0].text not in taken]
    return own


def _explained(error: yaml.YAMLError, text: str, line_starts: list[int]) -> InvalidSyntax:
    problem = str(getattr(error, "problem", None) or getattr(error, "reason", "?"))
    is_unclosed = any(sign in problem for sign in _UNCLOSED)
    mark = getattr(error, "context_mark" if is_unclosed else "problem_mark", None)
    line = bisect_right(line_starts, mark.index) if mark else None
    if line and re.search(_ODD_SPACE, "\n".join(text.split("\n")[max(0, line - 2) : line])):
        return _syntax_error(problem, _RETYPE_SPACES, line)
    if line and (slip := _typing_slip(problem, text, line)):
        return slip
    advice = next((advice for sign, advice in _ADVICE.items() if sign in problem), _GENERAL_ADVICE)
    return _syntax_error(problem, advice, line)


def _typing_slip(problem: str, text: str, line: int) -> InvalidSyntax | None:
    """A slip on that line or the one before is to blame only if correcting it gets the parser past them."""
    lines = text.split("\n")[:line]
    for index in range(max(0, len(lines) - 2), len(lines)):
        for slip, correction, remedy in _TYPING_SLIPS:
            corrected = re.sub(slip, correction, lines[index])
            if corrected != lines[index] and _parses("\n".join([*lines[:index], corrected, *lines[index + 1 :]])):
                return _syntax_error(problem, remedy, index + 1)
    return None


def _parses(text: str) -> bool:
    try:
        return all(yaml.parse(text, _LOADER))
    except yaml.YAMLError:
        return False


def _syntax_error(problem: str | None, advice: Message, line: int | None) -> InvalidSyntax:
    message = sentences(Message("This is not valid YAML."), advice)
    return InvalidSyntax(with_technical_detail(message, problem), line)
