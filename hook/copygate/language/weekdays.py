"""The names of the days of the week."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from copygate.language.lexicon import Lexicon, any_of

DAYS_IN_A_WEEK = 7


class Weekday(NamedTuple):
    start: int
    end: int
    """After an abbreviation's full stop."""
    number: int
    """Monday is 0."""
    is_abbreviated: bool
    may_be_a_word: bool
    """It is spelt like an everyday word, as "po" and "sun" are."""


def find_weekdays(text: str, lexicon: Lexicon) -> Iterator[Weekday]:
    names, abbreviations = (any_of(lexicon.patterns(one).values()) for one in ("weekdays", "short_weekdays"))
    pattern = rf"(?<![\w'’@])(?:(?P<name>{names})(?![^\W\d])|(?P<short>{abbreviations})(?![^\W\d]|['’])\.?)"
    for found in lexicon.regex(pattern, re.IGNORECASE).finditer(text):
        short = found["short"]
        number = lexicon.name_for("short_weekdays", short) if short else lexicon.name_for("weekdays", found["name"])
        may_be_a_word = bool(short) and lexicon.is_one_of("calendar.also_words", short)
        yield Weekday(*found.span(), int(number or 1) - 1, bool(short), may_be_a_word)
