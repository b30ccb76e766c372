"""Weekdays that stand beside a date and name its day, as in "Saturday 9 January"."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from copygate.base.limits import check_deadline
from copygate.language.dates import Date, find_dates
from copygate.language.lexicon import Lexicon
from copygate.language.weekdays import Weekday, find_weekdays

_SPACE = r"[^\S\u2028]"
"""What follows a line break is another entry of a list."""
_BEFORE_ITS_DATE = rf"{_SPACE}*[,:(|·•–—-]?{_SPACE}*(?:@calendar.before_the_date{_SPACE}+)?"
_IN_BRACKETS = rf"{_SPACE}*\((?:@calendar.on{_SPACE})?|{_SPACE}@calendar.falls_on{_SPACE}"
_AFTER_ITS_DATE = rf"{_SPACE}*[,|·•–—-]?{_SPACE}*"
_JOINT = r"\s?(?:[-–—/,&+]|,?\s?(?:@calendar.through|@calendar.also)\s)\s?(?:@calendar.on\s)?"
_RANGE_JOINT = r"\s?(?:[-–—]|@calendar.through\s)\s?"
_DAY_NUMBER = r"(?<![\w.:])(?P<day>\d\d?)(?:\.|@dates.day_endings)?"
_OPENS_A_LINE = r"(?:^|[\n\u2028,;:|])\W*$"
_NOT_ONE_DAY = r"\b@calendar.not_one_day$"
_TIME_FOLLOWS = r"[\s,|]*(?:@calendar.before_a_time\s)?\d\d?[:.]\d\d\b"
_ENDS_THE_SENTENCE = r"[.!)]|$|\n"
_GOES_ON_IN_WORDS = r",?\s+(?!@calendar.before_a_time\s\d)[^\W\d]"
_REACH = 40


class DatedDay(NamedTuple):
    weekday: Weekday
    date: Date
    completed_by: Date | None = None
    """For the first day of a period: its last, which may have the year of both."""

    @property
    def span(self) -> tuple[int, int]:
        return min(self.weekday.start, self.date.start), max(self.weekday.end, self.date.end)


def find_dated_days(text: str, lexicon: Lexicon, month_first: bool) -> list[DatedDay]:
    weekdays = list(find_weekdays(text, lexicon))
    return _Reader(text, weekdays, lexicon).read(month_first) if weekdays else []


class _Reader:
    def __init__(self, text: str, weekdays: Sequence[Weekday], lexicon: Lexicon) -> None:
        self._text = text
        self._weekdays = weekdays
        self._lexicon = lexicon
        self._taken: set[int] = set()  # Where the weekdays start that have their date.

    def read(self, month_first: bool) -> list[DatedDay]:
        found: list[DatedDay] = []
        for date in find_dates(self._text, month_first, is_expected=True):
            check_deadline()
            if found and self._joins(_JOINT, found[-1].span[1], self._start_with_its_weekday(date)):
                found[-1] = found[-1]._replace(completed_by=date)
            own = [one for one in self._days_of(date) if self._names_one_day(one)]
            self._taken.update(one.weekday.start for one in own)
            found += own
        found = [one for one in found if not self._is_a_word_of_the_sentence(one)]
        # "Po 15. 1." alone may be "after 15 January", unless the page writes its other days in that way too.
        abbreviates = any(one.weekday.is_abbreviated and not self._may_be_a_preposition(one) for one in found)
        return [one for one in found if abbreviates or not self._may_be_a_preposition(one)]

    def _days_of(self, date: Date) -> Iterator[DatedDay]:
        """The date's own weekday, and that of a day which borrows its month: "Friday 8 to Sunday 10 January"."""
        weekday = self._weekday_before(date.start)
        if weekday is None:
            yield from self._period_ending_with(date) or self._weekday_after(date)
        elif first := self._first_of_two(weekday):
            yield from self._period_starting_with(date, first, weekday)
        elif not self._is_in_a_list_of_dates(weekday, date):
            yield from self._earlier_day(weekday.start, date)
            yield DatedDay(weekday, date)

    def _period_ending_with(self, date: Date) -> list[DatedDay]:
        """In "Fri 8–10 January" and "Fri–Sun 8–10 January", the weekdays stand before the first day."""
        earlier = self._day_number_before(date.start, date)
        weekday = self._weekday_before(earlier.start) if earlier else None
        if earlier is None or weekday is None:
            return []
        if first := self._first_of_two(weekday):
            return [DatedDay(first, earlier), DatedDay(weekday, date)]
        return [DatedDay(weekday, earlier)]

    def _period_starting_with(self, date: Date, first: Weekday, last: Weekday) -> Iterator[DatedDay]:
        """In "Mon–Fri, 24 December closed" neither is the date's. In "Sat–Sun, January 9–10" each has a day."""
        following = self._pattern(_RANGE_JOINT + r"(?P<day>\d\d?)(?![\d:]|\.\d\d\b(?!\.))").match(self._text, date.end)
        if following and int(following["day"]) - date.day == (last.number - first.number) % 7:
            yield DatedDay(first, date)
        # In "from Friday to Sunday 10 January", only the last day is dated.
        is_in_words = self._joins(r"\s@calendar.through\s", first.end, last.start)
        if is_in_words and not following and self._text[last.end : date.start].isspace():
            yield DatedDay(last, date)

    def _earlier_day(self, offset: int, date: Date) -> Iterator[DatedDay]:
        earlier = self._day_number_before(offset, date)
        if earlier and (weekday := self._weekday_before(earlier.start)):
            yield DatedDay(weekday, earlier)

    def _day_number_before(self, offset: int, date: Date) -> Date | None:
        """A day that has no month of its own, and leads on to the date."""
        found = self._pattern(_DAY_NUMBER + f"(?={_JOINT}$)").search(self._text, max(0, offset - _REACH), offset)
        if found is None or not 0 < int(found["day"]) < date.day:
            return None
        is_an_ordinal = found[0] != found["day"] or not self._is_dotted(date)
        return date._replace(start=found.start(), end=found.end(), day=int(found["day"])) if is_an_ordinal else None

    def _weekday_before(self, offset: int) -> Weekday | None:
        weekday = self._last_weekday_before(offset)
        if weekday is None or weekday.start in self._taken:
            return None
        return weekday if self._joins(_BEFORE_ITS_DATE, weekday.end, offset) else None

    def _last_weekday_before(self, offset: int) -> Weekday | None:
        index = bisect_left(self._weekdays, offset, key=lambda weekday: weekday.start)
        return self._weekdays[index - 1] if index else None

    def _start_with_its_weekday(self, date: Date) -> int:
        return (self._weekday_before(date.start) or date).start

    def _first_of_two(self, weekday: Weekday) -> Weekday | None:
        first = self._last_weekday_before(weekday.start)
        if first is None or first.start in self._taken:
            return None
        return first if self._joins(_JOINT, first.end, weekday.start) else None

    def _is_in_a_list_of_dates(self, weekday: Weekday, date: Date) -> bool:
        """As in "closed on Sunday, 24. 12. and 31. 12.". English sets every weekday off with a comma."""
        is_set_off = "," in self._text[weekday.end : date.start] and self._is_dotted(date)
        return is_set_off and self._pattern(_JOINT + r"\d\d?\.(?!\d\d\b)").match(self._text, date.end) is not None

    def _weekday_after(self, date: Date) -> list[DatedDay]:
        """Without brackets, it is the date's only in a list. In prose it may open the next thought."""
        index = bisect_left(self._weekdays, date.end, key=lambda weekday: weekday.start)
        if index == len(self._weekdays) or self._pattern(_RANGE_JOINT + "$").search(self._before(date.start)):
            return []
        weekday, *others = self._weekdays[index : index + 2]
        has_a_date = next(find_dates(self._text[weekday.end : weekday.end + _REACH].lstrip(), is_expected=True), None)
        if (has_a_date and has_a_date.start == 0) or any(self._joins(_JOINT, weekday.end, one.start) for one in others):
            return []
        is_listed = self._pattern(_OPENS_A_LINE).search(self._before(date.start)) is not None
        is_last = self._pattern(_ENDS_THE_SENTENCE).match(self._text, weekday.end) is not None
        is_an_afterthought = is_last and self._joins(r",\s(?:@calendar.on\s)?", date.end, weekday.start)
        if is_an_afterthought or self._joins(_IN_BRACKETS, date.end, weekday.start):
            closes_its_bracket = "(" in self._text[date.end : weekday.start] and self._text.startswith(")", weekday.end)
            return [DatedDay(weekday._replace(end=weekday.end + closes_its_bracket), date)]
        return [DatedDay(weekday, date)] if is_listed and self._joins(_AFTER_ITS_DATE, date.end, weekday.start) else []

    def _names_one_day(self, found: DatedDay) -> bool:
        weekday = found.weekday
        if self._pattern(_NOT_ONE_DAY).search(self._before(weekday.end).rstrip(")")):
            return False
        # Two letters are an abbreviation only where days are written with a full stop: "So 9. 1.", not "So 9 May".
        letters = self._text[weekday.start : weekday.end].rstrip(".)")
        return len(letters) > 2 or self._is_dotted(found.date) or found.date.numeric

    def _is_a_word_of_the_sentence(self, found: DatedDay) -> bool:
        weekday = found.weekday
        if not weekday.may_be_a_word or weekday.start > found.date.start:
            return False
        if self._text[weekday.start].isupper() and not self._is_dotted(found.date):
            return False
        goes_on = self._pattern(_GOES_ON_IN_WORDS).match(self._text, found.span[1])
        follows_a_word = re.search(r"[^\W\d]\s$", self._before(weekday.start)) is not None
        is_inside = follows_a_word and self._text[weekday.start].islower()
        return is_inside or (goes_on is not None and goes_on[0][-1].islower())

    def _may_be_a_preposition(self, found: DatedDay) -> bool:
        written = self._text[found.weekday.start : found.weekday.end]
        if found.weekday.start > found.date.start or self._pattern(_TIME_FOLLOWS).match(self._text, found.span[1]):
            return False
        return self._lexicon.is_one_of("calendar.also_before_a_date", written)

    def _is_dotted(self, date: Date) -> bool:
        return re.match(r"\d\d?\.", self._text[date.start : date.end]) is not None

    def _before(self, offset: int) -> str:
        return self._text[max(0, offset - _REACH) : offset]

    def _joins(self, template: str, start: int, end: int) -> bool:
        return 0 <= end - start <= _REACH and self._pattern(template).fullmatch(self._text, start, end) is not None

    def _pattern(self, template: str) -> re.Pattern[str]:
        return self._lexicon.regex(template, re.IGNORECASE)
