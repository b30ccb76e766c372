"""The copy inside code: a sentence in quotes, or a name or price under a key that says so."""

from __future__ import annotations

import re
from collections.abc import Iterator

from copygate.language.keys import says_price
from copygate.language.words import Span
from copygate.pages.technical import is_a_phrase, is_one_word_of_copy, is_technical, key_words
from copygate.pages.templates import STRING

_COMMENT_OR_KEY = (
    r"""(?<![:\\])//[^\n]*|/\*.*?(?:\*/|\Z)|^[ \t]*\#[^\n]*"""
    r"""|(?:(?<![\w-])["']?(?P<key>[\w-]++)["']?\s*+(?:=>|=(?!=)|:)\s*+)?"""
)
_NUMBER = r"(?(key)(?P<number>\d[\d.]*+)|(?!))"
JAVASCRIPT_TOKEN = (
    rf"""(?ms){_COMMENT_OR_KEY}(?:(?P<string>"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|`[^`]*+`)|{_NUMBER})"""
)
# PHP's strings run over lines. The line ends around a heredoc stand for its quotes.
PHP_TOKEN = (
    rf"""(?ms)(?<=\s)\#\s[^\n]*|{_COMMENT_OR_KEY}(?:(?:<<<[ \t]*["']?(?P<label>\w++)["']?)?"""
    rf"(?P<string>(?(label)\n.*?\n(?=[ \t]*(?P=label)\b)|(?:{STRING})))|{_NUMBER})"
)
_TAG = r"</?[A-Za-z][^<>]*+>"
_PLACEHOLDER = re.compile(
    rf"{_TAG}|\\\\|(?P<placeholder>\$\{{[^{{}}]*\}}|\{{\$[^{{}}]*\}}|\$[a-z_]\w*(?:->\w+)*|\\[nrt])"
)


def quoted_prose(text: str, start: int, end: int, token_pattern: str) -> list[Span]:
    """`token_pattern` finds the comments, strings and numbers of the code's language."""
    spans = []
    for token in re.compile(token_pattern).finditer(text, start, end):
        key, value = token["key"] or "", (token["string"] or "")[1:-1]
        if token["number"] and says_price(" ".join(key_words(key))):
            spans.append(token.span("number"))
        elif value and _is_copy(key, value):
            spans += _between_placeholders(text, token.start("string") + 1, token.end("string") - 1)
    return spans


def _between_placeholders(text: str, start: int, end: int) -> Iterator[Span]:
    for found in _PLACEHOLDER.finditer(text, start, end):
        if found["placeholder"]:
            yield start, found.start()
            start = found.end()
    yield start, end


def _is_copy(key: str, value: str) -> bool:
    if "</" in value and re.search(_TAG, value):
        return True
    words = _PLACEHOLDER.sub(" ", value)
    is_text = is_a_phrase(value) or is_a_phrase(words) or not value.isascii() or is_one_word_of_copy(key, value)
    return is_text and not is_technical(key, value)
