"""The `calendar` fact: a weekday beside a date must be that date's."""

from __future__ import annotations

import datetime
import re
from collections.abc import Iterator
from functools import cached_property

from copygate.base.limits import check_deadline
from copygate.base.messages import Message
from copygate.checks.check import Hit, Reading
from copygate.checks.rows import text_by_rows
from copygate.language.dated_days import DatedDay, find_dated_days
from copygate.language.dates import YEAR, Date, find_dates
from copygate.language.shown import ShownDay

_FARTHEST_MEANT = datetime.timedelta(days=270)
"""A day with no year may be this far off, either way. So one that is half a year away may be of two years."""
_SAME_SEASON = datetime.timedelta(days=60)
_REACH = 200
_WRONG_DAY = Message("The weekday does not match the date.")


def wrong_weekdays(reading: Reading) -> Iterator[Hit]:
    page = reading.page
    years = _Years(reading)
    for found in find_dated_days(text_by_rows(page), page.language.lexicon, reading.writes_month_first):
        check_deadline()
        days = years.days_meant(found)
        if not days:
            yield Hit(
                *found.span,
                detail=Message("There is no such day in the calendar. Correct the date."),
                heading=_WRONG_DAY,
            )
        elif all(day.weekday() != found.weekday.number for day in days):
            detail = _falls_on(days[0])
            yield Hit(
                *found.span, detail=detail, heading=_WRONG_DAY, by_date=years.was_right_a_year_ago(found, days[0])
            )


class _Years:
    """Works out which days a date may stand for."""

    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._page = reading.page

    def days_meant(self, found: DatedDay) -> list[datetime.date]:
        """The likeliest comes first."""
        date, last = found.date, found.completed_by
        if date.year:
            return _real_days([date, *self._other_order(date)], [date.year])
        if last and last.year:
            return _real_days([date], [last.year - ((date.month, date.day) > (last.month, last.day))])
        written_on = self._reading.page_date or self._reading.day
        around = _real_days([date], [written_on.year - 1, written_on.year, written_on.year + 1])
        around.sort(key=lambda day: abs(day - written_on))
        if not self._page.language.lexicon.is_in("calendar.another_year", self._words_around(date)):
            around = [day for day in around if abs(day - written_on) <= _FARTHEST_MEANT]
        return around + _real_days([date], self._years_named_around(date)) + self._in_the_pages_seasons(date)

    def was_right_a_year_ago(self, found: DatedDay, day: datetime.date) -> bool:
        """An undated page grows wrong by itself, as its days come to mean next year's."""
        earlier = found.date.in_year(day.year - 1)
        is_undated = not found.date.year and not self._reading.page_date
        return is_undated and earlier is not None and earlier.weekday() == found.weekday.number

    def _other_order(self, date: Date) -> list[Date]:
        """English pages write 1/2/2027 in both orders, and their rules seldom say which."""
        is_open = re.match(r"\d\d?/", self._page.text[date.start : date.end]) and self._page.language.code == "en"
        return [date._replace(day=date.month, month=date.day)] if is_open else []

    def _words_around(self, date: Date) -> str:
        block = self._page.block_at(date.start)
        return self._page.text[max(block.start, date.start - _REACH) : min(block.end, date.end + _REACH)]

    def _years_named_around(self, date: Date) -> list[int]:
        """As in the heading "Programme 2019", or in the page's title or path."""
        block = self._page.block_at(date.start)
        labels = [*block.headings, *([block.lead] if block.lead else [])]
        texts = [self._words_around(date), *(label.text[:_REACH] for label in labels), self._titles]
        if block.cell:
            texts.append(block.cell.header_text[:_REACH])
        return [int(year) for year in re.findall(rf"(?<!\d){YEAR}", " ".join(texts))]

    @cached_property
    def _titles(self) -> str:
        titles = [field.value[:_REACH] for field in self._page.fields if field.name == "title"]
        return " ".join([self._page.name, *titles])

    def _in_the_pages_seasons(self, date: Date) -> list[datetime.date]:
        """A page about one event often gives its year once."""
        days = ((date.in_year(known.year), known) for known in self._full_dates)
        return [day for day, known in days if day and abs(day - known) <= _SAME_SEASON]

    @cached_property
    def _full_dates(self) -> set[datetime.date]:
        dates = find_dates(self._page.text, self._reading.writes_month_first)
        return {day for date in dates if date.year and (day := date.in_year(date.year))}


def _real_days(dates: list[Date], years: list[int]) -> list[datetime.date]:
    return [day for date in dates for year in years if (day := date.in_year(year))]


def _falls_on(day: datetime.date) -> Message:
    shown = ShownDay(day)
    return (
        Message("{day} is a Monday.", day=shown),
        Message("{day} is a Tuesday.", day=shown),
        Message("{day} is a Wednesday.", day=shown),
        Message("{day} is a Thursday.", day=shown),
        Message("{day} is a Friday.", day=shown),
        Message("{day} is a Saturday.", day=shown),
        Message("{day} is a Sunday.", day=shown),
    )[day.weekday()]
