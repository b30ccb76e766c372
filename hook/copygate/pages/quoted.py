"""The quoted values in a template's tag, and a literal that stands alone in braces."""

from __future__ import annotations

import re
from collections.abc import Iterator

from copygate.base.patterns import lazy_pattern
from copygate.language.words import Span
from copygate.pages.masks import Tag
from copygate.pages.technical import is_for_a_program, is_identifier, is_technical
from copygate.pages.values import IN_CODE

STRING = r""""(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'|`[^`]*+`"""

_STRING = lazy_pattern(STRING, re.DOTALL)
_LAST_WORD = lazy_pattern(r"(?<![\w-])[\w-]++\Z")
_AFTER_A_KEY = lazy_pattern(r"\s*+(?::|=>)")
_LONGEST_KEY = 80
_LITERAL_IN_BRACES = lazy_pattern(
    r"""\{++\s*+(["'`])?(?P<text>(?(1)(?:(?!\1|\$\{)[^\\]|\\.)*+|\d[\d.]*+))(?(1)\1)\s*+\}++"""
)
_NOT_AS_IN_HTML = lazy_pattern(rf"{IN_CODE.pattern}|[<&]")


def quoted_values(text: str, start: int, end: int, *, in_markdown: bool = False) -> Iterator[Span]:
    """Those that a person reads, without their quotes. Writers put few styles and keys into a Markdown page's tags."""
    is_no_copy = is_technical if in_markdown else is_for_a_program
    for string in _STRING.finditer(text, start, end):
        before = text[max(start, string.start() - _LONGEST_KEY) : string.start()].rstrip()
        if before.endswith(("==", "!=")) or _is_a_key(string, start):
            continue
        key, value = _key_at_the_end(before), string[0][1:-1]
        is_id = key in ("", "name", "value") and is_identifier(key, value)
        if not is_id and not is_no_copy(key, value):
            yield string.start() + 1, string.end() - 1


def _key_at_the_end(before: str) -> str:
    if not before.endswith(("=", ":", "=>")):
        return ""
    found = _LAST_WORD.search(before.rstrip("=:> \"'").rpartition(" ")[2])
    return found[0] if found else ""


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
