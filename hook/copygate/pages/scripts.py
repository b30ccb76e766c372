"""The copy inside code: a sentence in quotes, or a name or price under a key that says so."""

from __future__ import annotations

import re

from copygate.language.keys import says_price
from copygate.language.words import Span
from copygate.pages.technical import is_a_phrase, is_technical, is_telling, key_words

STRING = r""""(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'|`[^`]*+`"""

_COMMENT_OR_KEY = (
    r"""(?<![:\\])//[^\n]*|/\*.*?(?:\*/|\Z)|^[ \t]*\#[^\n]*"""
    r"""|(?:(?<![\w-])["']?(?P<key>[\w-]++)["']?\s*+(?:=>|=(?!=)|:)\s*+)?"""
)
_NUMBER = r"(?(key)(?P<number>\d[\d.]*+)|(?!))"
_TOKEN = re.compile(
    rf"""{_COMMENT_OR_KEY}(?:(?P<string>"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|`[^`]*+`)|{_NUMBER})""",
    re.DOTALL | re.MULTILINE,
)
# PHP's strings run over lines. The line ends around a heredoc stand for its quotes.
_PHP_TOKEN = (
    rf"""(?ms)(?<=\s)\#\s[^\n]*|{_COMMENT_OR_KEY}(?:(?:<<<[ \t]*["']?(?P<label>\w++)["']?)?"""
    rf"(?P<string>(?(label)\n.*?\n(?=[ \t]*(?P=label)\b)|(?:{STRING})))|{_NUMBER})"
)
_TAG = r"</?[A-Za-z][^<>]*+>"
_PLACEHOLDER = re.compile(rf"{_TAG}|\\\\|(\$\{{[^{{}}]*\}}|\{{\$[^{{}}]*\}}|\$[a-z_]\w*(?:->\w+)*|\\[nrt])")


def quoted_prose(text: str, start: int, end: int, *, php: bool = False) -> list[Span]:
    spans = []
    for token in (re.compile(_PHP_TOKEN) if php else _TOKEN).finditer(text, start, end):
        key, value = token["key"] or "", (token["string"] or "")[1:-1]
        if token["number"] and says_price(" ".join(key_words(key))):
            spans.append(token.span("number"))
        elif value and _is_copy(key, value):
            first, last = token.start("string") + 1, token.end("string") - 1
            gaps = [edge for gap in _PLACEHOLDER.finditer(text, first, last) if gap[1] for edge in gap.span()]
            spans += zip([first, *gaps[1::2]], [*gaps[::2], last], strict=True)
    return spans


def _is_copy(key: str, value: str) -> bool:
    if "</" in value and re.search(_TAG, value):
        return True
    words = _PLACEHOLDER.sub(" ", value)
    is_text = is_a_phrase(value) or is_a_phrase(words) or not value.isascii() or is_telling(key, value)
    return is_text and not is_technical(key, value)
