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

_PARAMETER = lazy_pattern(
    rf"""(?P<compared>[=!]=\s*+)?(?:(?<![\w-])(?P<key>[\w-]++)["']?\s*+(?:=>|=(?!=)|:)\s*+)?"""
    # A string before a colon or an arrow is a key, except in a ? "b" : "c".
    rf"(?P<value>(?<=\?\s)(?:{STRING})|(?:{STRING})(?!\s*(?::|=>)))|{STRING}",
    re.DOTALL,
)
_LITERAL_IN_BRACES = lazy_pattern(
    r"""\{++\s*+(["'`])?(?P<text>(?(1)(?:(?!\1|\$\{)[^\\]|\\.)*+|\d[\d.]*+))(?(1)\1)\s*+\}++"""
)
_NOT_AS_IN_HTML = lazy_pattern(rf"{IN_CODE.pattern}|[<&]")


def quoted_values(text: str, start: int, end: int) -> Iterator[Span]:
    """Those that a person reads, without their quotes."""
    for found in _PARAMETER.finditer(text, start, end):
        if not found["value"]:
            continue
        key, value = found["key"] or "", found["value"][1:-1]
        is_id = key in ("", "name", "value") and is_identifier(key, value)
        if not is_id and not found["compared"] and not is_for_a_program(key, value):
            yield found.start("value") + 1, found.end("value") - 1


def literal_in_braces(text: str, start: int, end: int) -> list[tuple[int, Tag]]:
    """Between tags, `{" "}` and `{490}` are a part of the sentence, so only braces, quotes and escapes are masked."""
    found = _LITERAL_IN_BRACES.fullmatch(text, start, end)
    if not found or text.endswith("=", 0, start):
        return []
    tags = [(start, Tag(found.start("text"), ""))]
    for sign in _NOT_AS_IN_HTML.finditer(text, *found.span("text")):
        tags.append((sign.start(), Tag(sign.end(), sign[0] if sign[0] in "<&" else IN_CODE.meaning(sign[0]))))
    return [*tags, (found.end("text"), Tag(end, ""))]
