"""Dates, with their words in any language. One is found even if no calendar has it, so that it can be reported."""

from __future__ import annotations

import datetime
import re
from collections.abc import Iterator
from typing import NamedTuple

from copygate.language.lexicon import EVERY_LANGUAGE, any_of
from copygate.language.words import SPACE

MONTH = any_of(EVERY_LANGUAGE.patterns("months").values()) + r"\b"
YEAR = r"(?:19|2[01])\d\d(?!\d)"
_NOT_MONEY = rf"(?!{SPACE}?(?:Kč|CZK|€|,-))"
_SPACE_BEFORE_A_YEAR = r"(?:\s(?=[23]\d[.!)]*(?:$|\n)))?"
"""In "31. 12. 26" the last number is a year only where nothing follows."""
_START = r"(?-i:(?=[\dA-Z]))(?<![\w/])(?<!\d[.,:])(?<![^\W\d]-)"
"""A date begins with a digit or a capital, and not inside a word or a number."""
_SHAPES = (
    # 2026-12-31
    rf"(?P<year>{YEAR})(?P<mark>[-/])(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)(?![\d/]|-\d)",
    # 31. 12. 2026, 31. 12. 26 and 31. 12.
    rf"(?P<day>\d\d?)\.\s?(?P<month>\d\d?)(?:(?:\.\s?|\s)(?P<year>{YEAR}){_NOT_MONEY}"
    rf"|\.{_SPACE_BEFORE_A_YEAR}(?P<short_year>\d\d)(?![\d]|\.\d)|\.(?!\d))",
    # 31/12/2026
    rf"(?P<day>\d\d?){SPACE}?(?P<mark>[-/]){SPACE}?(?P<month>\d\d?){SPACE}?(?P=mark){SPACE}?(?P<year>{YEAR})(?![-/]\d)",
    # 31 December 2026
    rf"(?P<day>\d\d?)(?:\.\s?|@dates.day_endings?\s(?:@dates.before_a_month\s)?)(?P<name>{MONTH})"
    rf"(?:,?\s(?:@dates.before_a_year\s)?(?P<year>{YEAR}){_NOT_MONEY})?",
    # December 31, 2026
    rf"(?P<name>{MONTH})\.?\s(?P<day>\d\d?)@dates.day_endings?\b(?![.:,]\d)(?:,?\s(?P<year>{YEAR}))?",
)
_AFTER_A_TIME = r"\d[.:]\d\d\s?(?:@dates.time_joints|[-–])\s?$"
_NUMBERING = r"(?:\b@dates.numberings|§)\s?$"
_INTRODUCTION = r"(?:\b@dates.introductions|\.\s?[-–—]):?\s?$"
_RANGE_END = re.compile(r"\s?[-–—]\s?\d\d?\.\s?\d\d?\.")
_LOOK_BACK = 20
_HIGHEST_DAY, _HIGHEST_MONTH = 39, 19
"""Up to these, figures are a mistyped date. Above them, they are something else."""


class Date(NamedTuple):
    start: int
    end: int
    day: int
    month: int
    year: int | None
    numeric: bool
    has_full_year: bool = False
    """It is in figures, with a year of four digits."""

    def in_year(self, year: int) -> datetime.date | None:
        """None if there is no such day."""
        try:
            return datetime.date(self.year or year, self.month, self.day)
        except ValueError:
            return None


def month_number(name: str) -> int:
    return int(EVERY_LANGUAGE.name_for("months", name) or 0)


def find_dates(text: str, month_first: bool = False, is_expected: bool = False) -> Iterator[Date]:
    """`month_first` reads 1/2/2027 as Americans do, unless a number over 12 settles the order.

    `is_expected` says that the text is known to be a date, so that even a terse "1.2." is one.
    """
    patterns = (EVERY_LANGUAGE.regex(_START + shape, re.IGNORECASE) for shape in _SHAPES)
    end = 0
    for found in sorted((found for pattern in patterns for found in pattern.finditer(text)), key=re.Match.start):
        date = _date(found, month_first)
        if found.start() >= end and _is_plausible(date) and (is_expected or not _is_something_else(date, text)):
            end = date.end
            yield date


def _date(found: re.Match[str], month_first: bool) -> Date:
    parts = found.groupdict()
    year = int(parts["year"]) if parts["year"] else None
    if parts.get("short_year"):
        year = 2000 + int(parts["short_year"])
    day = int(parts["day"])
    if parts.get("name"):
        return Date(*found.span(), day, month_number(parts["name"]), year, numeric=False)
    month = int(parts["month"])
    may_be_american = parts.get("mark") and found.start("day") < found.start("month") and day <= 12
    if may_be_american and (month_first or month > 12):
        day, month = month, day
    return Date(*found.span(), day, month, year, numeric=True, has_full_year=bool(parts["year"]))


def _is_plausible(date: Date) -> bool:
    return 0 < date.day <= _HIGHEST_DAY and 0 < date.month <= (_HIGHEST_MONTH if date.has_full_year else 12)


def _is_something_else(date: Date, text: str) -> bool:
    """Such figures may as well be a version, a clause of a law, or a time of day."""
    if not date.numeric:
        return False
    before = text[max(0, date.start - _LOOK_BACK) : date.start]
    if EVERY_LANGUAGE.regex(_NUMBERING, re.IGNORECASE).search(before):
        return True
    is_terse = not date.has_full_year and not re.search(r"\s", text[date.start : date.end])
    if not is_terse or _RANGE_END.match(text, date.end):
        return False
    is_introduced = EVERY_LANGUAGE.regex(_INTRODUCTION, re.IGNORECASE).search(before)
    return not is_introduced or EVERY_LANGUAGE.regex(_AFTER_A_TIME).search(before) is not None
