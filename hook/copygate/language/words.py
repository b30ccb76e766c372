"""What a word is, and a text prepared for looking words up."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import filterfalse

Span = tuple[int, int]

# Superscripts and fractions count as letters to `re`, but a footnote mark is no part of its word.
LETTER = r"[^\W\d_¹²³¼½¾⁰-₟]"
WORD = re.compile(rf"{LETTER}+|\d+")
SPACE = "[ \u00a0\u2002-\u200a\u202f]"
_ASCII_MARKS_AS_SPACES = bytes(code if code > 127 or chr(code).isalnum() else ord(" ") for code in range(256))


class _BaseLetters(dict[int, str]):
    def __missing__(self, code: int) -> str:
        self[code] = unicodedata.normalize("NFD", chr(code))[0] if code < 0x2000 else chr(code)
        return self[code]


_BASE_LETTERS = _BaseLetters()


def lowered(text: str) -> str:
    """Lower case, with every character still in its place."""
    return text.replace("İ", "I").lower()


def unaccented(text: str) -> str:
    """Without accents, with every character still in its place."""
    return text.translate(_BASE_LETTERS)


def composed(text: str) -> str:
    """Text from a rules file or price list, in the form that prose has."""
    return text if text.isascii() else re.sub("[\u00ad\u200b\u2060\ufeff]", "", unicodedata.normalize("NFC", text))


def shared_start(one: Sequence[str], other: Sequence[str]) -> int:
    """How many characters, or words, the two begin with in common."""
    differing = (index for index, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))


def beginning(prefix: str) -> str:
    """How `Words.beginnings` has the words that start with these three or more letters."""
    return prefix[:5] + "*"


class Words:
    """A text and its vocabulary. Looking a word up costs the same for ten rules as for a thousand."""

    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def lower(self) -> str:
        return lowered(self.text)

    @cached_property
    def vocabulary(self) -> set[str]:
        # Splitting is quick. It leaves the slower pattern only the distinct pieces that are not just letters.
        spaced = self.lower.encode("utf-8", "replace").translate(_ASCII_MARKS_AS_SPACES).decode()
        vocabulary = set(spaced.split())
        mixed = list(filterfalse(str.isalpha, vocabulary))
        vocabulary.difference_update(mixed)
        vocabulary.update(WORD.findall(" ".join(mixed)))
        return vocabulary

    @cached_property
    def beginnings(self) -> set[str]:
        starts = {word[:5] for word in self.vocabulary}
        return {start[:length] + "*" for start in starts for length in (3, 4, 5)}

    @cached_property
    def _places(self) -> dict[str, list[int]]:
        places: dict[str, list[int]] = {}
        for word in WORD.finditer(self.lower):
            places.setdefault(word[0], []).append(word.start())
        return places

    def starts_of(self, word: str) -> Iterator[int]:
        """Where a word of the vocabulary stands."""
        text = self.lower
        if len(text) > 50_000:  # One pass for all words beats one for each.
            yield from self._places.get(word, ())
            return
        same_class = str.isdecimal if word[0].isdecimal() else str.isalpha
        start = text.find(word)
        while start >= 0:
            end = start + len(word)
            if not (start and same_class(text[start - 1])) and not same_class(text[end : end + 1]):
                yield start
            start = text.find(word, start + 1)
