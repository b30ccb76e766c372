"""How far a word's force reaches in its sentence: a warning or a denial covers its own clause, and no other."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from copygate.language.lexicon import Lexicon
from copygate.language.words import WORD, Span

_BREAK = r"(?P<hard>[;|]|\s[-–—]\s|\b@clauses.contrasts\b)|[,:()]|(?P<addition>\s@clauses.additions\s)"
_CONDITION = r"\b@clauses.conditions\b"
_DEPENDENT = r"\s*(?:@clauses.conditions|@clauses.dependents|\w+-@clauses.conditions)\b"
_ENDS_A_LIST = r"\W*(?:\w+\W+){0,3}@clauses.alternatives\b"
_LONGEST_ITEM = 2
"""A part of so few words is one more item of a list, and no statement of its own."""
_LONGEST_AUXILIARY = 3
"""In letters: the "is" of "and is not a medicine"."""


class _Part(NamedTuple):
    """What stands between two breaks."""

    start: int
    end: int
    after: str | None
    """The name of the group of `_BREAK` that comes before it. A comma, colon or bracket has none."""


class Clauses:
    """One sentence of a lower-case text, or a stretch of a very long one."""

    def __init__(self, text: str, sentence: Span, lexicon: Lexicon) -> None:
        self._text = text
        self._lexicon = lexicon
        self._parts = _parts(text, sentence, lexicon)

    def reach_of(self, word: Span) -> Span:
        """Its own part, with the conditions, dependent clauses and items of a list that belong to that."""
        first, last = self._part_at(word[0]), self._part_at(word[1] - 1)
        return self._parts[self._first_part(first, word[0])].start, self._parts[self._last_part(last)].end

    def part_around(self, words: Span) -> Span:
        """Out to the nearest comma or conjunction on each side."""
        return self._parts[self._part_at(words[0])].start, max(words[1], self._parts[self._part_at(words[1] - 1)].end)

    def _part_at(self, offset: int) -> int:
        return max(0, bisect_right(self._parts, offset, key=lambda part: part.start) - 1)

    def _first_part(self, own: int, word_start: int) -> int:
        statement = max(number for number in range(own + 1) if not number or self._parts[number].after == "hard")
        for number in range(statement, own):
            if self._lexicon.regex(_CONDITION).search(self._text, *self._parts[number][:2]):
                return number
        first = own
        while first > statement and self._completes_the_one_before(self._parts[first], word_start):
            first -= 1
        return first

    def _completes_the_one_before(self, part: _Part, word_start: int) -> bool:
        if part.after == "addition":
            # In "it soothes coughs and is not a medicine", the denial opens a statement of its own.
            return len(self._text[part.start : word_start].strip()) > _LONGEST_AUXILIARY
        if part.end <= word_start:
            return self._is_an_item(part)
        return self._lexicon.regex(_ENDS_A_LIST).match(self._text, part.start, word_start) is not None

    def _last_part(self, own: int) -> int:
        is_open = False
        for number in range(own + 1, len(self._parts)):
            part = self._parts[number]
            is_open = is_open or self._opens(_DEPENDENT, part)
            if part.after == "hard" or not (is_open or self._is_an_item(part)):
                return number - 1
        return len(self._parts) - 1

    def _is_an_item(self, part: _Part) -> bool:
        return len(WORD.findall(self._text, part.start, part.end)) <= _LONGEST_ITEM or self._opens(_ENDS_A_LIST, part)

    def _opens(self, pattern: str, part: _Part) -> bool:
        return self._lexicon.regex(pattern).match(self._text, part.start, part.end) is not None


def _parts(text: str, sentence: Span, lexicon: Lexicon) -> Sequence[_Part]:
    start, end = sentence
    parts: list[_Part] = []
    after = None
    for found in lexicon.regex(_BREAK).finditer(text, start, end):
        parts.append(_Part(start, found.start(), after))
        start, after = found.end(), found.lastgroup
    return [*parts, _Part(start, end, after)]
