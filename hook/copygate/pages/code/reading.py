"""Parses a stretch of code, and puts its copy on the page."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial

from tree_sitter import Node

from copygate.base import limits
from copygate.base.messages import Message, Note
from copygate.pages.builder import PageBuilder
from copygate.pages.code.adding import add_literal
from copygate.pages.code.javascript import JavaScriptWalk
from copygate.pages.code.leftovers import leftovers
from copygate.pages.code.php import PhpWalk
from copygate.pages.code.roles import Role, Use
from copygate.pages.code.walk import Piece
from copygate.pages.excerpt import Excerpt
from copygate.pages.inline import read_html
from copygate.pages.masks import Tag, mask
from copygate.pages.page import BARRIER
from copygate.pages.quoted import literal_in_braces
from copygate.sources.syntax import Grammar, Syntax

_NOT_MARKUP = ("comment", "type_arguments")


class ParsedCode:
    def __init__(self, source: Excerpt, grammar: Grammar, opening: str = "", closing: str = "") -> None:
        self.syntax = Syntax(source.text, grammar, opening, closing)
        self._source = source
        self._walk = (PhpWalk if grammar == "php" else JavaScriptWalk)(source, self.syntax)
        self._open_elements = 0

    def statements(self, name: str = "") -> list[Piece]:
        """`name` is that of what takes the code's value, if anything does."""
        return self._pieces(self.syntax.root, Role(Use.VALUE, name))

    def output(self, node: Node, attribute: str | None) -> list[Piece]:
        return self._pieces(node, Role(Use.OUTPUT, attribute or ""))

    def _pieces(self, node: Node, role: Role) -> list[Piece]:
        pieces = list(self._walk.pieces(node, role))
        if node.has_error and node == self.syntax.root:
            pieces += leftovers(self._walk)
            pieces.sort(key=lambda piece: piece.excerpt.source_span(0, 1))
        return pieces

    def note_an_error(self, builder: PageBuilder) -> None:
        offset = self.syntax.first_error()
        if offset is not None:
            note = Message(
                "The code here could be parsed only in part. Its text was checked, but some may have been missed. "
                "Look for an unclosed bracket, tag or quote."
            )
            builder.notes.append(Note(note, builder.line_of(self._source, offset)))

    def add(self, pieces: Iterable[Piece], builder: PageBuilder, attribute: str | None) -> None:
        for piece in pieces:
            if piece.kind != "element":
                add_literal(piece._replace(role=piece.role.in_attribute(attribute)), builder, attribute)
            elif piece.role.use is Use.OUTPUT or self._open_elements:
                self._add_element(piece, builder)
            else:
                with builder.apart():  # Each component is shown somewhere else.
                    self._add_element(piece, builder)

    def _add_element(self, element: Piece, builder: PageBuilder) -> None:
        """With the code in its braces masked, JSX is read as HTML is."""
        self._open_elements += 1
        if self._open_elements > limits.NESTING:
            raise limits.too_deep(builder.line_of(element.excerpt, 0))
        masked = mask(element.excerpt, partial(self._code_in, element.node))
        read_html(element.excerpt, masked, builder)
        self._open_elements -= 1

    def _code_in(self, element: Node, markup: Excerpt) -> Iterator[tuple[int, Tag]]:
        origin, _ = self.syntax.span(element)
        waiting = [element]
        while waiting:
            node = waiting.pop()
            start, end = (offset - origin for offset in self.syntax.span(node))
            if node.type == "jsx_expression":
                yield from literal_in_braces(markup.text, start, end) or [(start, self._expression(node, end))]
            elif node.type in _NOT_MARKUP:
                yield start, Tag(end, "")
            else:
                waiting += reversed(node.named_children)

    def _expression(self, node: Node, end: int) -> Tag:
        if all(child.type == "comment" for child in node.named_children):
            return Tag(end, "")

        def read(builder: PageBuilder, attribute: str | None) -> None:
            self.add(self.output(node, attribute), builder, attribute)

        return Tag(end, BARRIER, code=read)
