"""JSON5, and so JSON with comments and trailing commas, as a tree. It is parsed as the JavaScript that it is."""

from __future__ import annotations

import re
from bisect import bisect_right

from tree_sitter import Node as SyntaxNode

from copygate.base import limits
from copygate.sources.syntax import Syntax
from copygate.sources.tree import InvalidSyntax, Node, invalid_syntax, line_starts_of

_BARE_VALUE = re.compile(r"true|false|null|[+-]?(?:Infinity|NaN|[\d.][\w.+-]*)")
_LONGEST_QUOTE = 20


def parse_json5(text: str) -> Node:
    """A string's `text` is as it is written, with its escapes."""
    return _TreeBuilder(text).document()


class _TreeBuilder:
    def __init__(self, text: str) -> None:
        self._syntax = Syntax(text, "typescript", "(", "\n)")
        self._line_starts = line_starts_of(text)

    def document(self) -> Node:
        if (error := self._syntax.first_error()) is not None:
            raise self._invalid(error)
        node = self._syntax.root
        for wrapper in ("program", "expression_statement", "parenthesized_expression"):
            children = _without_comments(node)
            if node.type != wrapper or len(children) != 1:
                raise self._invalid(0)
            node = children[0]
        return self._value(node, 1)

    def _value(self, written: SyntaxNode, depth: int) -> Node:
        start, _ = self._syntax.span(written)
        if written.type not in ("object", "array"):
            if written.type != "string" and not _BARE_VALUE.fullmatch(self._syntax.text_of(written)):
                raise self._invalid(start)
            return self._scalar(written)
        node = Node(self._line(start), start)
        if depth > limits.NESTING:
            raise limits.too_deep(node.line)
        if written.type == "array":
            node.items = [self._value(item, depth + 1) for item in _without_comments(written)]
        else:
            node.pairs = [self._pair(pair, depth + 1) for pair in _without_comments(written)]
        return node

    def _pair(self, pair: SyntaxNode, depth: int) -> tuple[Node, Node]:
        if pair.type != "pair":
            raise self._invalid(self._syntax.span(pair)[0])
        key, value = _without_comments(pair)
        return self._scalar(key), self._value(value, depth)

    def _scalar(self, written: SyntaxNode) -> Node:
        start, end = self._syntax.span(written)
        text = self._syntax.text[start:end]
        if written.type == "string":
            # Both kinds of quotes take backslashes, as JSON's own do.
            return Node(self._line(start), start, end, text[1:-1], '"')
        return Node(self._line(start), start, end, text)

    def _line(self, offset: int) -> int:
        return bisect_right(self._line_starts, offset)

    def _invalid(self, offset: int) -> InvalidSyntax:
        written = self._syntax.text[offset : offset + _LONGEST_QUOTE].partition("\n")[0]
        return invalid_syntax("JSON", f"{written}…", self._line(offset))


def _without_comments(node: SyntaxNode) -> list[SyntaxNode]:
    return [child for child in node.named_children if child.type != "comment"]
