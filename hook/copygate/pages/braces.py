"""JavaScript in braces, as Astro, Svelte and MDX have it."""

from __future__ import annotations

import re
from collections.abc import Iterator

from copygate.base import limits
from copygate.base.patterns import lazy_pattern
from copygate.pages import code
from copygate.pages.excerpt import Excerpt
from copygate.pages.masks import Tag
from copygate.pages.page import BARRIER
from copygate.pages.quoted import literal_in_braces

_LINE_STRING = r""""(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'"""
_BRACE_OR_WHAT_HIDES_ONE = lazy_pattern(
    rf"[{{}}]|/\*.*?\*/|(?<=\s)//[^\n{{}}]*+|(?<![\w>])(?:{_LINE_STRING})|(?<=[(,=])/(?:[^/\\\n<>]|\\.)++/", re.DOTALL
)
"""Comments, strings and regular expressions. A quote after a letter or a tag is a mark in the text of JSX."""
_COMMENT = lazy_pattern(r"\{\s*+/\*(?:(?!\*/).)*+\*/\s*+\}", re.DOTALL)
_SVELTE_KEYWORD = lazy_pattern(r"\{[#:/@]\w*(?:\s+if\b)?|\{\.\.\.|\{")


def expressions_in_braces(markup: Excerpt) -> Iterator[tuple[int, Tag]]:
    position = 0
    while (start := markup.text.find("{", position)) >= 0:
        tags = expression_at(markup, start)
        yield from tags
        position = tags[-1][1].end if tags else start + 1


def expression_at(markup: Excerpt, start: int) -> list[tuple[int, Tag]]:
    """The tags for the braces that open at `start`. Braces that never close are text."""
    text = markup.text
    end = closing_brace(text, start)
    if end is None:
        return []
    if _COMMENT.fullmatch(text, start, end):
        return [(start, Tag(end, ""))]
    keyword = _SVELTE_KEYWORD.match(text, start)
    inside = markup.cut(keyword.end() if keyword else start, end - 1)
    is_printed = keyword and keyword[0] in ("{", "{@html")
    read = code.expression(inside) if is_printed else code.script(inside, "tsx", is_whole=False)
    return literal_in_braces(text, start, end) or [(start, Tag(end, BARRIER, code=read))]


def closing_brace(text: str, start: int) -> int | None:
    """The offset after the brace that closes the one at `start`."""
    limits.check_deadline()
    depth = 0
    for token in _BRACE_OR_WHAT_HIDES_ONE.finditer(text, start):
        if token[0] == "{":
            depth += 1
        elif token[0] == "}":
            depth -= 1
        if not depth:
            return token.end()
    return None
