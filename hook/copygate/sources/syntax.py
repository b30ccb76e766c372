"""JavaScript, TypeScript and PHP as tree-sitter parses them. Nothing is run. Import this only for a file with code."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from typing import Literal

from tree_sitter import Language, Node, Parser, Point

from copygate.base import limits
from copygate.base.messages import Message

Grammar = Literal["tsx", "typescript", "php"]
"""`tsx` reads plain JavaScript and JSX too. `typescript` has casts such as `<Plan>value` in place of JSX."""

_UNDERSTOOD = ("statement", "declaration", "definition", "comment", "text", "php_tag", "text_interpolation")
_CHUNK_BYTES = 1024
_MOST_OPEN_ANGLES = 10 * limits.NESTING


class Syntax:
    """The tree of a text. Its offsets are those of the text's characters."""

    def __init__(self, text: str, grammar: Grammar, opening: str = "", closing: str = "") -> None:
        """`opening` and `closing` are put around a fragment to make a whole program of it."""
        _check_limits(text, grammar)
        self.text = text
        self._shift = len(opening)
        self.root = _parse(_stand_in(opening + text + closing, grammar), grammar)

    def span(self, node: Node) -> tuple[int, int]:
        return self._offset(node.start_byte), self._offset(node.end_byte)

    def text_of(self, node: Node | None) -> str:
        return self.text[slice(*self.span(node))] if node else ""

    def _offset(self, byte: int) -> int:
        return min(max(0, byte - self._shift), len(self.text))

    def first_error(self) -> int | None:
        """The offset at which the parser was first lost."""
        node = self.root
        if not node.has_error:
            return None
        while broken := next((child for child in node.children if child.has_error), None):
            node = broken
        # The node of an error may begin with code that was understood.
        lost = (child for child in node.children if not child.type.endswith(_UNDERSTOOD))
        return self.span(next(lost, node))[0]

    def nodes(self) -> Iterator[Node]:
        """All that have a name in the grammar, in the text's order."""
        waiting = [self.root]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += reversed(node.named_children)


def _check_limits(text: str, grammar: Grammar) -> None:
    if len(text) > limits.CODE_TOKENS and re.subn(r"\w+|\S", "", text)[1] > limits.CODE_TOKENS:
        message = Message("Too many words and signs of code: the limit is {limit}.", limit=limits.CODE_TOKENS)
        raise limits.past_limit(message)
    # Each `<` may compare or open a type. On thousands in a row the parser takes gigabytes, and nothing can stop it.
    if grammar != "php" and text.count("<") > _MOST_OPEN_ANGLES:
        for unclosed in re.finditer(r"<(?:[^;</]++|<(?!/)|/(?!>))*+", text):
            if unclosed[0].count("<") > _MOST_OPEN_ANGLES:
                raise limits.too_deep(text.count("\n", 0, unclosed.start()) + 1, _MOST_OPEN_ANGLES)


def _stand_in(text: str, grammar: Grammar) -> bytes:
    """The same code with one byte for each character, and without what the grammars wrongly stumble on."""
    text = re.sub(r"[^\S\t\n]", " ", text)
    text = re.sub(r"[^\0-\x7f]", "_", text)
    if grammar == "php":
        return text.replace("<?xml", "<_xml").encode()
    # A bare ampersand in JSX is text. Wherever it is an operator, a bar parses the same.
    return text.replace("&", "|").encode()


def _parse(code: bytes, grammar: Grammar) -> Node:
    """The parser is fed in small pieces, since the page's deadline can stop it only while Python runs."""

    def chunk(offset: int, _point: Point) -> bytes:
        limits.check_deadline()
        return code[offset : offset + _CHUNK_BYTES]

    return Parser(_language(grammar)).parse(chunk).root_node


@cache
def _language(grammar: Grammar) -> Language:
    if grammar == "php":
        import tree_sitter_php

        return Language(tree_sitter_php.language_php())
    import tree_sitter_typescript as typescript

    return Language(typescript.language_tsx() if grammar == "tsx" else typescript.language_typescript())
