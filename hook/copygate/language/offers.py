"""How an offer is dated, and what only looks like it."""

from __future__ import annotations

import calendar
import datetime
import re
from collections.abc import Iterator
from typing import NamedTuple

from copygate.language.amounts import find_amounts
from copygate.language.dates import MONTH, YEAR, Date, find_dates, month_number
from copygate.language.lexicon import Lexicon

_BEFORE_THE_DAY = r":?\s*(?:(?:@offers.before_the_day|\d\d?:\d\d),?\s+)*$"
_UNTIL = rf"(?:\b@offers.until|[\d.]\s?[-–—]){_BEFORE_THE_DAY}|\b@offers.on_the_day\s$"
_SINCE = rf"(?i)(?:\b@offers.since|\d\.?\s?[-–—]){_BEFORE_THE_DAY}"
_PERIOD_JOINT = r"\s?(?:[-–—]|@offers.period_joints\b)"
_PERIOD = rf"""\b(?:(?P<end_of>@offers.end_of)|(?P<through>@offers.through)|(?P<word>@offers.during))
    \s(?:@offers.before_a_period\s){{0,2}}
    (?P<period>(?P<month>{MONTH})|@offers.whole_year)(?:\s(?P<year>{YEAR}))?(?!\.?\s?\d)"""
_PUNCTUATION = re.compile(r"[,;]\s")
_CLAUSE_END = r"[,;]\s|\s@offers.clause_joints\s"
_NUMBER_SOON = re.compile(r"\D{1,8}\d")
_LONGER_WORD = re.compile(r"[^\W\d]{3,}")

_REACH = 200
"""How many characters on each side of a date can say whose it is."""
_NEXT_TO = 40
_BARE_CLAUSE_WORDS = 2
"""A clause of no more words, such as "but only until", belongs to the one before it."""
_LAST_OF_THE_MONTH = 0
"""Stands for the day of a date that names only a month."""
_GRACE = datetime.timedelta(days=31)


class Validity(NamedTuple):
    """The words that date an offer. With no `last_day`, it holds until it is called off."""

    start: int
    end: int
    last_day: Date | None
    is_past: bool = False
    """It is told in the past tense, as history is."""


class _Sentence(NamedTuple):
    lower: str
    label: str
    """What introduces it, such as its column's header."""

    def before(self, offset: int) -> str:
        return f"{self.label} {self.lower[max(0, offset - _REACH) : offset]}"

    def after(self, offset: int) -> str:
        return self.lower[offset : offset + _REACH]


class Offers:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon

    def names_an_offer(self, text: str) -> bool:
        return "%" in text or self._says("offer", text)

    def mentions_prices(self, sentence: str) -> bool:
        return self._lexicon.regex(r"\b@offers.about_prices", re.IGNORECASE).search(sentence) is not None

    def announces_a_change(self, sentence: str) -> bool:
        return self._says("change", sentence)

    def labels_a_validity(self, header: str) -> bool:
        return self._lexicon.regex("@offers.labels", re.IGNORECASE).search(header) is not None

    def find_validities(self, sentence: str, label: str = "", month_first: bool = False) -> Iterator[Validity]:
        """`label` is what introduces the sentence, such as its column's header."""
        words = _Sentence(sentence.lower(), label.lower())
        yield from self._open_ended(words)
        yield from self._until_a_date(words, list(find_dates(sentence, month_first)))
        yield from self._until_a_feast(words)
        yield from self._for_a_period(words)

    def last_days_in_a_field(self, value: str) -> list[Date | None]:
        """Of a field whose key says that it is a validity. None stands for one that is open-ended."""
        if dates := list(find_dates(value, is_expected=True)):
            return [dates[-1]]
        label = " ".join(self._lexicon.words("offers.valid"))
        return [validity.last_day for validity in self.find_validities(value, label)]

    def find_starts(self, text: str) -> Iterator[Date]:
        """The dates from which something holds. Of "27.–30. 11." it is the end, the only part with a month."""
        previous = None
        for date in find_dates(text):
            closes_a_period = previous is not None and self._are_one_period(text, previous, date)
            joint = self._lexicon.regex(_PERIOD_JOINT).match(text, date.end)
            opens_a_period = joint and _NUMBER_SOON.match(text, date.end)
            is_introduced = self._lexicon.regex(_SINCE).search(text[max(0, date.start - _NEXT_TO) : date.start])
            if not closes_a_period and (opens_a_period or is_introduced):
                yield date
            previous = date

    def _open_ended(self, sentence: _Sentence) -> Iterator[Validity]:
        lower = sentence.lower
        for found in self._lexicon.regex(r"\b@offers.open_ended\b").finditer(lower):
            clause = _PUNCTUATION.split(lower[: found.start()])[-1] + _PUNCTUATION.split(lower[found.start() :])[0]
            is_of_something_else = self._says("something_else", clause) and not self._is_about_an_offer(clause)
            if not is_of_something_else and not self._says("consent", lower):
                yield Validity(*found.span(), None)

    def _until_a_date(self, sentence: _Sentence, dates: list[Date]) -> Iterator[Validity]:
        for date, following in zip(dates, [*dates[1:], None], strict=False):
            if following and self._are_one_period(sentence.lower, date, following):
                continue
            before = sentence.before(date.start)
            if self._lexicon.regex(_UNTIL).search(before) and self._dates_an_offer(before, sentence.after(date.end)):
                yield Validity(date.start, date.end, date, is_past=self._says("past", before))

    def _until_a_feast(self, sentence: _Sentence) -> Iterator[Validity]:
        for month_and_day, names in self._lexicon.patterns("feasts").items():
            month, day = map(int, month_and_day.split("-"))
            pattern = self._lexicon.regex(rf"\b@offers.until_a_name\s(?P<feast>{names})\b(?:\s(?P<year>{YEAR}))?")
            for found in pattern.finditer(sentence.lower):
                start, end = found.start("feast"), found.end()
                if self._dates_an_offer(sentence.before(start), sentence.after(end)):
                    yield Validity(start, end, Date(start, end, day, month, _year(found), numeric=False))

    def _for_a_period(self, sentence: _Sentence) -> Iterator[Validity]:
        """Such as "until the end of March" and "valid in 2027"."""
        for found in self._lexicon.regex(_PERIOD, re.VERBOSE).finditer(sentence.lower):
            before = sentence.before(found.start())
            if self._ends_with_the_period(found, before) and self._dates_an_offer(before, sentence.after(found.end())):
                start, end = found.start() if found["end_of"] else found.start("period"), found.end()
                month = month_number(found["month"]) if found["month"] else 12
                yield Validity(start, end, Date(start, end, _LAST_OF_THE_MONTH, month, _year(found), numeric=False))

    def _ends_with_the_period(self, found: re.Match[str], before: str) -> bool:
        if found["end_of"] or found["through"]:
            return True
        if found["month"] and self._lexicon.is_one_of("offers.until_a_name", found["word"]):
            return True
        return bool(found["month"] or found["year"]) and self._says("holds", before[-_NEXT_TO:])

    def _are_one_period(self, text: str, first: Date, last: Date) -> bool:
        return self._lexicon.regex(rf"{_PERIOD_JOINT}\s*").fullmatch(text, first.end, last.start) is not None

    def _dates_an_offer(self, before: str, after: str) -> bool:
        """Whether the words around a date make it an offer's, and not that of a delivery or a warranty."""
        clause = self._lexicon.regex(_CLAUSE_END).split(before)[-1]
        rest = _PUNCTUATION.split(after)[0]
        if self._says("something_else", clause):
            return False
        stands_alone = self._lexicon.regex(r"\W*@offers.only_until\s").fullmatch(before) and not re.search(r"\w", after)
        if stands_alone or self._says("holds", clause):
            return True
        if self._says("something_else", rest):
            return False
        is_bare = len(_LONGER_WORD.findall(clause)) <= _BARE_CLAUSE_WORDS
        said = f"{before if is_bare else clause} {rest}"
        return self._is_about_an_offer(said) or any(find_amounts(said))

    def _is_about_an_offer(self, text: str) -> bool:
        return self._says("holds", text) or self._says("offer", text)

    def _says(self, entry: str, text: str) -> bool:
        return self._lexicon.is_in(f"offers.{entry}", text)


def _year(found: re.Match[str]) -> int | None:
    return int(found["year"]) if found["year"] else None


def last_day(date: Date, page_date: datetime.date | None, today: datetime.date) -> datetime.date | None:
    """None if there is no such day.

    With no year, it is the first such day from a month before the page's date, or else the one nearest to today.
    """
    if not 1 <= date.month <= 12:
        return None
    around = (page_date or today).year
    years = [date.year] if date.year else [around - 1, around, around + 1]
    days = [_nearest_real_day(date, year) for year in years]
    if page_date and not date.year:
        days = [day for day in days if day >= page_date - _GRACE][:1]
    nearest = min(days, key=lambda day: abs(day - today), default=None)
    return nearest if nearest and nearest.day >= date.day else None


def _nearest_real_day(date: Date, year: int) -> datetime.date:
    """Even 30 February has a place in the year, which says what year is meant."""
    length = calendar.monthrange(year, date.month)[1]
    return datetime.date(year, date.month, length if date.day == _LAST_OF_THE_MONTH else min(date.day, length))
