"""Dates in Czech and English prose. A date is found even if no calendar has it, so that it can be reported."""

from __future__ import annotations

import datetime
import re
from collections.abc import Iterator
from typing import NamedTuple

from copygate.language.words import SPACE

_MONTHS = (
    "led(?:en|n[au])|jan(?:uary)?",
    "únor[au]?|feb(?:ruary)?",
    "břez(?:en|n[au])|mar(?:ch)?",
    "dub(?:en|n[au])|apr(?:il)?",
    "květ(?:en|n[au])|may",
    "červ(?:en|n[au])|june?",
    "červen(?:ec|c[ei])|july?",
    "srp(?:en|n[au])|aug(?:ust)?",
    "září|sep(?:t|tember)?",
    "říj(?:en|n[au])|oct(?:ober)?",
    "listopadu?|nov(?:ember)?",
    "prosin(?:ec|c[ei])|dec(?:ember)?",
)
MONTH = rf"(?:{'|'.join(_MONTHS)})\b"
YEAR = r"(?:19|2[01])\d\d(?!\d)"
_NOT_MONEY = rf"(?!{SPACE}?(?:Kč|CZK|€|,-))"
_SPACE_BEFORE_A_YEAR = r"(?:\s(?=[23]\d[.!)]*(?:$|\n)))?"
"""In "31. 12. 26" the last number is a year only where nothing follows."""
_AFTER_A_TIME = re.compile(r"\d[.:]\d\d\s?(?:do|až|[-–])\s?$")
_SHAPES = [
    re.compile(rf"(?<![\w/])(?<!\d[.,:])(?<![^\W\d]-){shape}", re.IGNORECASE)
    for shape in (
        rf"(?P<year>{YEAR})(?P<mark>[-/])(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)(?![\d/]|-\d)",
        rf"(?P<day>\d\d?)\.\s?(?P<month>\d\d?)(?:(?:\.\s?|\s)(?P<year>{YEAR}){_NOT_MONEY}"
        rf"|\.{_SPACE_BEFORE_A_YEAR}(?P<short>\d\d)(?![\d]|\.\d)|\.(?!\d))",
        rf"(?P<day>\d\d?){SPACE}?(?P<mark>[-/]){SPACE}?(?P<month>\d\d?){SPACE}?(?P=mark){SPACE}?(?P<year>{YEAR})(?![-/]\d)",
        rf"(?P<day>\d\d?)(?:\.\s?|(?:st|nd|rd|th)?\s(?:of\s)?)(?P<name>{MONTH})(?:,?\s(?:roku\s)?(?P<year>{YEAR}){_NOT_MONEY})?",
        rf"(?-i:(?=[A-Z]))(?P<name>{MONTH})\.?\s(?P<day>\d\d?)(?:st|nd|rd|th)?\b(?![.:,]\d)(?:,?\s(?P<year>{YEAR}))?",
    )
]
_NUMBERING = re.compile(
    r"(?:\bverz\w+|\bversion|\bver\.|\bv\.|\bbod\w{0,2}|\bčl\.|\bčlán\w+|\bodst\w*\.?|\bkapitol\w+|\bsection|§|\bč\.)\s?$",
    re.IGNORECASE,
)
_CALENDAR_WORD = re.compile(
    r"(?:\b(?:od|do|až|dne|dni|ze?|ke?|na|po|před|a|už|již|jen|pouze|termín\w*|datum|končí|platí|platnost|pondělí|úterý"
    r"|střed[auy]|čtvrt(?:ek|ka)|pát(?:ek|ku)|sobot[auy]|neděl[ei]|on|until|from|by)|\.\s?[-–—]):?\s?$",
    re.IGNORECASE,
)


class Date(NamedTuple):
    start: int
    end: int
    day: int
    month: int
    year: int | None
    numeric: bool

    def in_year(self, year: int) -> datetime.date | None:
        """None if there is no such day."""
        try:
            return datetime.date(self.year or year, self.month, self.day)
        except ValueError:
            return None


def month_number(name: str) -> int:
    return next(number for number, names in enumerate(_MONTHS, 1) if re.fullmatch(names, name, re.IGNORECASE))


def find_dates(text: str, month_first: bool = False) -> Iterator[Date]:
    """`month_first` reads 1/2/2027 as Americans do. A number over 12 settles the order by itself."""
    end = 0
    for found in sorted((found for shape in _SHAPES for found in shape.finditer(text)), key=lambda f: f.start()):
        if found.start() >= end and (date := _date(found, month_first)):
            end = date.end
            yield date


def _date(found: re.Match[str], month_first: bool) -> Date | None:
    parts = found.groupdict()
    day = int(parts["day"])
    month = month_number(parts["name"]) if parts.get("name") else int(parts["month"])
    year = int(parts["year"]) if parts["year"] else 2000 + int(parts["short"]) if parts.get("short") else None
    if parts.get("mark") and found.start("day") < found.start("month") and day <= 12 and (month_first or month > 12):
        day, month = month, day
    before = found.string[max(0, found.start() - 20) : found.start()]
    if not parts.get("name"):
        is_terse = not parts["year"] and not re.search(r"\s", found[0])
        is_introduced = _CALENDAR_WORD.search(before) and not _AFTER_A_TIME.search(before)
        if _NUMBERING.search(before) or (is_terse and not is_introduced and not _opens_range(found)):
            return None
    if not (0 < day <= 39 and 0 < month <= (19 if parts["year"] else 12)):
        return None
    return Date(*found.span(), day, month, year, not parts.get("name"))


def _opens_range(found: re.Match[str]) -> bool:
    return re.match(r"\s?[-–—]\s?\d\d?\.\s?\d\d?\.", found.string[found.end() : found.end() + 12]) is not None


def show_date(date: datetime.date) -> str:
    return f"{date.day}. {date.month}. {date.year}"
