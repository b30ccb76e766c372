"""The quoted values in a template's tag, and a literal that stands alone in braces."""

from __future__ import annotations

import re
from collections.abc import Iterator

from copygate.base.patterns import lazy_pattern
from copygate.language.words import Span
from copygate.pages.masks import Tag
from copygate.pages.technical import is_for_a_program, is_identifier
from copygate.pages.values import IN_CODE

STRING = r""""(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'|`[^`]*+`"""

_STRING = lazy_pattern(STRING, re.DOTALL)
_BEFORE_A_VALUE = lazy_pattern(r"""(?:(?P<compared>[=!]=)|(?<![\w-])(?P<key>[\w-]++)["']?\s*+(?:=>|=|:))\s*+\Z""")
_AFTER_A_KEY = lazy_pattern(r"\s*+(?::|=>)")
_LONGEST_KEY = 80
_LITERAL_IN_BRACES = lazy_pattern(
    r"""\{++\s*+(["'`])?(?P<text>(?(1)(?:(?!\1|\$\{)[^\\]|\\.)*+|\d[\d.]*+))(?(1)\1)\s*+\}++"""
)
_NOT_AS_IN_HTML = lazy_pattern(rf"{IN_CODE.pattern}|[<&]")


def quoted_values(text: str, start: int, end: int) -> Iterator[Span]:
    """Those that a person reads, without their quotes."""
    for string in _STRING.finditer(text, start, end):
        before = _BEFORE_A_VALUE.search(text, max(start, string.start() - _LONGEST_KEY), string.start())
        key, value = (before and before["key"]) or "", string[0][1:-1]
        if (before and before["compared"]) or _is_a_key(string, start):
            continue
        is_id = key in ("", "name", "value") and is_identifier(key, value)
        if not is_id and not is_for_a_program(key, value):
            yield string.start() + 1, string.end() - 1


def _is_a_key(string: re.Match[str], tag_start: int) -> bool:
    """A string before a colon or an arrow is one, except in `a ? "b" : "c"`."""
    text = string.string
    return _AFTER_A_KEY.match(text, string.end()) is not None and text.find("?", tag_start, string.start()) < 0


def literal_in_braces(text: str, start: int, end: int) -> list[tuple[int, Tag]]:
    """Between tags, `{" "}` and `{490}` are a part of the sentence, so only braces, quotes and escapes are masked."""
    found = _LITERAL_IN_BRACES.fullmatch(text, start, end)
    if not found or text.endswith("=", 0, start):
        return []
    tags = [(start, Tag(found.start("text"), ""))]
    for sign in _NOT_AS_IN_HTML.finditer(text, *found.span("text")):
        tags.append((sign.start(), Tag(sign.end(), sign[0] if sign[0] in "<&" else IN_CODE.meaning(sign[0]))))
    return [*tags, (found.end("text"), Tag(end, ""))]
