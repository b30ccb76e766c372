"""Sizes, durations and counts: "250g", "půlkilové", "hodina a půl", "per month", "three"."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from copygate.language.lexicon import EVERY_LANGUAGE, Lexicon, any_of
from copygate.language.numbers import NOT_WITHIN_A_NUMBER, NUMBER, parse_number

HOUR, DAY, MONTH = 60, 1440, 43200


class Unit(NamedTuple):
    measure: str
    size: Fraction | int


# By their names in the lexicon. Where one's sign begins another's, as "m" does "m²", the longer stands first.
UNITS = {
    "milligram": Unit("mass", Fraction(1, 1000)),
    "gram": Unit("mass", 1),
    "decagram": Unit("mass", 10),
    "kilogram": Unit("mass", 1000),
    "ounce": Unit("ounces", 1),
    "pound": Unit("ounces", 16),
    "millilitre": Unit("volume", 1),
    "centilitre": Unit("volume", 10),
    "decilitre": Unit("volume", 100),
    "litre": Unit("volume", 1000),
    "minute": Unit("time", 1),
    "hour": Unit("time", HOUR),
    "day": Unit("time", DAY),
    "week": Unit("time", 7 * DAY),
    "month": Unit("time", MONTH),
    "quarter": Unit("time", 3 * MONTH),
    "half_year": Unit("time", 6 * MONTH),
    "year": Unit("time", 12 * MONTH),
    "megabit": Unit("speed", 1),
    "gigabit": Unit("speed", 1000),
    "megabyte": Unit("data", 1),
    "gigabyte": Unit("data", 1000),
    "terabyte": Unit("data", 10**6),
    "watt_hour": Unit("energy", 1),
    "milliampere_hour": Unit("charge", 1),
    "watt": Unit("power", 1),
    "square_metre": Unit("area", 1),
    "millimetre": Unit("length", 1),
    "centimetre": Unit("length", 10),
    "metre": Unit("length", 1000),
    "kilometre": Unit("length", 10**6),
    "inch": Unit("inches", 1),
}
_MULTIPLYING = (100, 1000, Fraction(1, 4))
"""The number before these multiplies them, as in "two hundred" and "three quarters". Any others are added up."""
_FRACTION = "[13]/[24]"
_FIGURES = re.compile(NUMBER)
_SIZE = r"(?:@quantities.bounds\s)?\d[\d\s.,/x×+–-]*(?:[^\W\d]+\.?)?|@quantities.sizes"


class Quantity(NamedTuple):
    start: int
    end: int
    measure: str
    """Such as "mass", or for a count the noun that is counted."""
    value: Fraction
    is_count: bool = False
    """It is an adjective that counts, such as "dvoulůžkový"."""


class Quantities:
    def __init__(self, lexicon: Lexicon, is_a_small_word: Callable[[str], bool] = lambda _: False) -> None:
        """A borrowed number word is left out if it is a small word of the language, as "ten" is of Czech."""
        self._lexicon = lexicon
        self._opening_words = {
            word: value for word, value in _number_words(lexicon, "numbers").items() if not is_a_small_word(word)
        }
        self.opening_words = frozenset(self._opening_words)
        self._values = self._opening_words | _number_words(lexicon, "numbers_after_a_number")
        self._number_word = any_of(sorted(self._values, key=len, reverse=True))
        opening_word = any_of(sorted(self._opening_words, key=len, reverse=True))
        self._and_a_half = lexicon.expanded(r"(?:\s?@quantities.and_a_half)")
        joint = lexicon.expanded(r"[\s-]?@quantities.number_joints?")
        self.in_words = f"{opening_word}(?:{joint}{self._number_word}){{0,3}}{self._and_a_half}?"

    def find(self, lower_text: str) -> Iterator[Quantity]:
        """Only those with a unit. What a bare number counts depends on the words around it."""
        for found in self._quantity.finditer(lower_text):
            number = self.number_value(found["figure"] or found["spelt"] or "1")
            if not number:
                continue
            if found["noun"]:
                yield Quantity(*found.span(), found["noun"], number, is_count=True)
                continue
            if found["half"]:
                number += Fraction(1, 2)
            unit = _unit(found["unit"] or found["spelt_unit"] or found["alone"])
            yield Quantity(*found.span(), unit.measure, number * unit.size)

    def number_value(self, lower_word: str) -> Fraction | None:
        if lower_word[0].isdecimal():
            return _value_of_figures(lower_word)
        if not self._lexicon.regex(self.in_words).fullmatch(lower_word):
            return None
        total = Fraction(0)
        for word in self._lexicon.regex(self._number_word).findall(lower_word):
            value = self._values[word]
            total = total * value if total and value in _MULTIPLYING else total + value
        return total

    @cached_property
    def _quantity(self) -> re.Pattern[str]:
        """A unit after a figure is read in every language, since a price list need not be in the page's."""
        own_words = _any_unit(self._lexicon, "unit_words")
        signs = _any_unit(EVERY_LANGUAGE, "unit_signs")
        gap = r"(?:\s@quantities.articles(?=\s))?[\s-]?"
        template = rf"""{NOT_WITHIN_A_NUMBER}(?:
            (?P<figure>{_FRACTION}|{NUMBER})@quantities.figure_endings?{gap}
            (?P<unit>{_any_unit(EVERY_LANGUAGE, "unit_words")}|{signs})
        |   (?P<spelt>{self.in_words})(?:
                {gap}(?P<spelt_unit>{own_words}|@quantities.signs_after_words)
            |   (?P<noun>@quantities.counted_nouns)@quantities.counting_endings
            )
        |   (?P<alone>{own_words}|(?:(?<=/)|(?<=/\s)|{self._lexicon.after("quantities.per")}){signs})
        )(?P<half>{self._and_a_half})?(?![^\W_])"""
        return self._lexicon.regex(template, re.VERBOSE)


def _number_words(lexicon: Lexicon, section: str) -> dict[str, Fraction]:
    return {word: Fraction(value) for value, words in lexicon.section(section).items() for word in words}


def _any_unit(lexicon: Lexicon, section: str) -> str:
    return any_of([word for name in UNITS for word in lexicon.section(section)[name]])


@lru_cache(maxsize=1024)
def _unit(written: str) -> Unit:
    name = EVERY_LANGUAGE.name_for("unit_signs", written) or EVERY_LANGUAGE.name_for("unit_words", written)
    return UNITS[name or ""]


def _value_of_figures(text: str) -> Fraction | None:
    if _FIGURES.fullmatch(text):
        return Fraction(int(text) if text.isdecimal() else parse_number(text, fraction_first="," in text))
    return Fraction(text) if re.fullmatch(_FRACTION, text) else None


def ends_in_a_bound(lower_words: str) -> bool:
    return EVERY_LANGUAGE.regex(r"(?<!\w)@quantities.bounds$").search(lower_words) is not None


def is_a_size(text: str) -> bool:
    """Whether a price list's cell only says how much, such as "60 min", "10 vstupů" or "XL", and names no product."""
    lower = text.lower()
    if EVERY_LANGUAGE.regex(_SIZE).fullmatch(lower):
        return True
    quantity = next(_in_every_language().find(lower), None) if text else None
    return quantity is not None and quantity.end - quantity.start == len(text)


@cache
def _in_every_language() -> Quantities:
    return Quantities(EVERY_LANGUAGE)
