"""PHP: HTML with code between `<?php` and `?>`, and with Blade's tags."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import partial

from copygate.pages.blade import blade_comments, blade_tags
from copygate.pages.builder import PageBuilder
from copygate.pages.code.reading import ParsedCode
from copygate.pages.components import read_component, scripts_and_comments
from copygate.pages.excerpt import Excerpt
from copygate.pages.masks import Tag
from copygate.pages.page import BARRIER
from copygate.pages.readers import Source
from copygate.sources.syntax import Syntax

_OPENS_OR_CLOSES = re.compile(r"<\?|\?>")


def read(source: Source, builder: PageBuilder) -> None:
    php = partial(_php_tags, builder)
    read_component(source.excerpt, builder, php, blade_comments, blade_tags, scripts_and_comments)


def _php_tags(builder: PageBuilder, page: Excerpt) -> Iterator[tuple[int, Tag]]:
    """The file is one program, since a loop may open in one tag and close in another. Each tag adds its own copy."""
    if "<?" not in page.text:
        return
    parsed = ParsedCode(page, "php")
    parsed.note_an_error(builder)
    pieces = parsed.statements()
    starts = [piece.excerpt.source_span(0, 1)[0] for piece in pieces]
    for start, end in _stretches_of_code(parsed.syntax):
        first, last = (bisect_left(starts, offset) for offset in page.source_span(start, end))
        yield start, Tag(end, BARRIER, code=partial(parsed.add, pieces[first:last]))


def _stretches_of_code(syntax: Syntax) -> Iterator[tuple[int, int]]:
    """The parser knows which of the marks stand in a string or a comment."""
    start = None
    for mark in _OPENS_OR_CLOSES.finditer(syntax.text):
        node = syntax.root.descendant_for_byte_range(*mark.span())
        if node and node.type == "php_tag" and start is None:
            start = mark.start()
        elif node and node.type == "php_end_tag" and start is not None:
            yield start, mark.end()
            start = None
    if start is not None:
        yield start, len(syntax.text)
