"""The figures of a text, each with its unit: "0,8 l", "10k", "3 až 5 let", "unlimited"."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from typing import Literal, NamedTuple

from copygate.language.lexicon import EVERY_LANGUAGE, Lexicon, any_of
from copygate.language.numbers import NUMBER, parse_number
from copygate.language.quantities import HOUR, UNITS, Quantities, Unit
from copygate.language.words import Words, lowered

Bound = Literal["at most", "at least", "under", "about"]

_RARER_UNITS = {
    "per_cent": Unit("share", 1),
    "second": Unit("time", Fraction(1, 60)),
    "microgram": Unit("mass", Fraction(1, 10**6)),
    "gram": UNITS["gram"],
    "kilobyte": Unit("data", Fraction(1, 1000)),
    "mebibyte": Unit("data", 1),
    "gibibyte": Unit("data", 1000),
    "tebibyte": Unit("data", 10**6),
    "kilowatt": Unit("power", 1000),
    "fluid_ounce": Unit("volume", Fraction("29.57")),
    "square_foot": Unit("area", Fraction("0.0929")),
    "foot": Unit("length", Fraction("304.8")),
    "mile": Unit("length", 1_609_344),
}
_SECTIONS_OF_UNITS = ("rarer_units", "unit_signs", "unit_words")
_IN_METRIC = {"ounces": Unit("mass", Fraction("28.35")), "inches": Unit("length", Fraction("25.4"))}
_BULK = ("mass", "volume")
_SCALES = {"k": 1000, "M": 10**6}
_NO_FIGURE = r"""
    \d\d?\.\s?\d\d?\.(?!\d\b)(?:\s?\d{4})? | \d+(?:[:/-]\d\d?){2} | \d\d?:\d\d | 24/7  # A date or a time.
  | ^\d\d?[.)]\s(?=[A-ZÁ-Ž])  # The number of a heading.
  | \d+(?:\.\d+){2,}(?<!\.\d{3}) | \d\+kk\b
"""
_WORD_OR_NUMBER = re.compile(r"\d+|[^\W\d]+|∞")
_A_NOUN = re.compile(r" [^\W\d]{4}")
_ORDINAL = r"\.(?=\s[^\W\dA-ZÁ-ÞČĎĚŇŘŠŤŽ])|@figures.ordinal_endings\b"
_UNIT_AFTER_WORDS = r"(?:\s@figures.qualifiers){1,3}\s(@figures.qualified_units)\b"
"""As in "3 business days"."""
_A_BOUND = (
    r"(?:(?P<most>\b@figures.at_most\.?\s|≤)|(?P<least>\b@figures.at_least\.?\s|[>≥])"
    r"|(?P<under>\b@figures.under\s|<)|(?P<about>\b@figures.about\.?\s|[~≈]))\s?$"
)
_BOUNDS: dict[str, Bound] = {"most": "at most", "least": "at least", "under": "under", "about": "about"}
_LONGEST_BOUND = 24
"""In characters."""


class Figure(NamedTuple):
    start: int
    end: int
    """Its own unit lies inside."""
    number: Fraction | None
    """None if it is unlimited."""
    unit: Unit | None = None
    bound: Bound | None = None
    end_of_range: Literal["low", "high"] | None = None
    group: tuple[int, int] = (0, 0)
    """The span of the figures that share its unit and noun, as those of "6 až 8 dětí" do."""
    is_spelt: bool = False
    is_ordinal: bool = False
    is_a_sum: bool = False
    """It is not written, as the 5 of "4+1" is not."""

    def in_minutes(self) -> Figure:
        """For where "10m" cannot be metres."""
        return self._replace(unit=UNITS["minute"]) if self.unit == UNITS["metre"] else self

    @property
    def measure(self) -> str | None:
        return self.unit.measure if self.unit else None


class Figures:
    def __init__(self, lexicon: Lexicon, quantities: Quantities) -> None:
        self._lexicon = lexicon
        self._quantities = quantities

    def find(self, text: str, places: Iterable[int] | None = None) -> list[Figure]:
        """`places` are where to look, in order. They spare a long text the search."""
        lower = lowered(text)
        if places is None:
            places = (found.start() for found in _WORD_OR_NUMBER.finditer(lower))
        figures = list(_with_hours_and_minutes_joined(self._each(text, lower, places), lower))
        for index in reversed(range(len(figures) - 1)):
            figures[index : index + 2] = self._linked(figures[index], figures[index + 1], lower)
        starts = {figure.group[1]: figure.start for figure in reversed(figures)}
        if len(starts) < len(figures):
            figures = [one._replace(group=(starts[one.group[1]], one.group[1])) for one in figures]
        return [self._with_its_bound(figure, lower) for figure in figures]

    def likely_places(self, words: Words) -> Iterator[int]:
        """Where a long text may have figures. It is much quicker than finding them."""
        yield from (found.start() for found in re.finditer(r"\d+|∞", words.text))
        yield from (found.start() for found in self._lexicon.regex("@figures.unlimited").finditer(words.lower))
        for word in words.vocabulary & self._quantities.opening_words:
            yield from words.starts_of(word)

    def _each(self, text: str, lower: str, places: Iterable[int]) -> Iterator[Figure]:
        no_figure = self._lexicon.regex(_NO_FIGURE, re.VERBOSE)
        end = 0
        for start in places:
            if start < end:
                continue
            if skipped := no_figure.match(text, start):
                end = skipped.end()
            elif found := self._figure.match(lower, start):
                end = found.end()
                figure = Figure(start, end, None, group=(start, end)) if found["unlimited"] else self._read(found, text)
                if figure:
                    yield figure

    def _read(self, found: re.Match[str], text: str) -> Figure | None:
        written_unit = text[found.start("unit") : found.end("unit")] if found["unit"] else ""
        is_a_million = written_unit == "M" and found.start("unit") == found.end("digits")
        unit = unit_named(written_unit) if written_unit and not is_a_million else None
        if found["spelt"]:
            number = self._quantities.number_value(found["spelt"])
        else:
            # Three digits are thousands, except in "1,250 kg" and "99.999 %".
            has_decimals = unit is not None and (unit.measure == "share" or (unit.measure in _BULK and unit.size > 1))
            number = Fraction(parse_number(found["digits"], fraction_first=has_decimals))
        if number is None:
            return None
        if not written_unit and (later := self._lexicon.regex(_UNIT_AFTER_WORDS).match(found.string, found.end())):
            unit = unit_named(later[1])
        if found["thousands"] or is_a_million:
            number *= _SCALES[found["thousands"] or written_unit]
        if found["multiplier"]:
            number *= int(EVERY_LANGUAGE.name_for("multipliers", found["multiplier"]) or 1)
        bound: Bound | None = "at least" if found["plus"] else None
        figure = Figure(*found.span(), number, unit, bound, group=found.span(), is_spelt=bool(found["spelt"]))
        ordinal = self._lexicon.regex(_ORDINAL).match(text, found.end()) if found["digits"] and not unit else None
        return figure._replace(is_ordinal=True, group=(found.start(), ordinal.end())) if ordinal else figure

    def _linked(self, first: Figure, second: Figure, lower: str) -> tuple[Figure, Figure]:
        """The first takes the unit of the second, if only a joint stands between them."""
        between = lower[first.end : second.start]
        is_a_range = self._lexicon.regex(r"\s*(?:[-–—−]|@figures.range_joints)\s*").fullmatch(between) is not None
        is_a_row = not is_a_range and self._lexicon.regex(r"\s*(?:[/x×,+]|@figures.joints)\s*").fullmatch(between)
        has_its_own_unit = first.unit is not None and (first.measure != second.measure or "," in between)
        counts_the_second = between.strip() in ("x", "×") and not _is_a_dimension(second, lower)
        # "Rs 250 / 500 g" is a price in a currency that is not known.
        is_a_price = between == " / " and re.search(
            r"(?<!\w)[^\W\d]{1,2}\.? ?$", lower[max(0, first.start - 5) : first.start]
        )
        if has_its_own_unit or is_a_price or counts_the_second or not (is_a_range or is_a_row):
            return first, second
        first = first._replace(unit=first.unit or second.unit, group=second.group)
        if is_a_range:
            return first._replace(end_of_range="low"), second._replace(end_of_range="high")
        return first, second

    def _with_its_bound(self, figure: Figure, lower: str) -> Figure:
        if figure.end_of_range or figure.bound:
            return figure
        found = self._lexicon.regex(_A_BOUND).search(lower, max(0, figure.start - _LONGEST_BOUND), figure.start)
        return figure._replace(bound=_BOUNDS[found.lastgroup]) if found and found.lastgroup else figure

    @cached_property
    def _figure(self) -> re.Pattern[str]:
        """As in a price list, what stands beside digits is read in every language."""
        sections = (EVERY_LANGUAGE.section(name) for name in ("rarer_units", "unit_words", "unit_signs"))
        units = any_of([word for section in sections for words in section.values() for word in words])
        multipliers = any_of([word for words in EVERY_LANGUAGE.section("multipliers").values() for word in words])
        template = rf"""(?:(?<![\w\#])|(?<=\dx))(?<!\d[.,:])(?<![^\W\d]-)
            (?: (?P<unlimited>∞|@figures.unlimited(?!\w))
              | (?: (?P<digits>{NUMBER})(?:(?P<thousands>k)(?!\w)|\s(?P<multiplier>{multipliers})(?!\w))?
                    (?P<plus>\+(?!\d))?
                  | (?P<spelt>{self._quantities.in_words})(?=[\s-]|$)
                )
                (?:[\s-]?(?P<unit>{units})(?![^\W_]))?
            )"""
        return self._lexicon.regex(template, re.VERBOSE)


def _is_a_dimension(figure: Figure, lower: str) -> bool:
    """The 6 ft of "5 x 6 ft" is one, but not that of "5 x 6 ft tables", nor the time of "5× 30 min"."""
    return figure.measure in (None, "length") and not _A_NOUN.match(lower, figure.end)


def _with_hours_and_minutes_joined(figures: Iterable[Figure], lower: str) -> list[Figure]:
    """ "1 h 30 min" is one figure."""
    joined: list[Figure] = []
    for figure in figures:
        hours = joined[-1] if joined and figure.unit == UNITS["minute"] and joined[-1].unit == UNITS["hour"] else None
        if hours and hours.number and figure.number and not lower[hours.end : figure.start].strip():
            whole = hours.start, figure.end
            joined[-1] = Figure(*whole, hours.number * HOUR + figure.number, figure.unit, group=whole)
        else:
            joined.append(figure)
    return joined


@lru_cache(maxsize=1024)
def unit_named(written: str) -> Unit | None:
    """Ounces and inches are given in grams and millimetres, so that they compare with those."""
    names = (EVERY_LANGUAGE.name_for(section, written) for section in _SECTIONS_OF_UNITS)
    return next(map(_unit_of_entry, filter(None, names)), None)


@cache
def units_that_measure(measures: frozenset[str]) -> re.Pattern[str]:
    """Finds such a unit anywhere in a lower-case text, with a figure or without."""
    entries = (entry for section in _SECTIONS_OF_UNITS for entry in EVERY_LANGUAGE.section(section).items())
    units = any_of([word for name, words in entries if _unit_of_entry(name).measure in measures for word in words])
    return re.compile(rf"(?<![^\W\d]){units}(?![^\W_])")


def _unit_of_entry(name: str) -> Unit:
    unit = _RARER_UNITS.get(name) or UNITS[name]
    if metric := _IN_METRIC.get(unit.measure):
        return Unit(metric.measure, unit.size * metric.size)
    return unit


def units_of(measure: str) -> list[Unit]:
    return [unit for unit in UNITS.values() if unit.measure == measure]
