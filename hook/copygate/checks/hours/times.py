"""The hours of a day: "9–12 and 13–17", "from nine to five", "until noon", "closed"."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from copygate.language.lexicon import Lexicon, any_of

HALF_A_DAY = 12 * 60
A_DAY = 24 * 60

Kind = Literal["shifts", "opening", "closing", "break", "closed", "by_appointment"]

_TIME = r"""
    (?<![\w,/+])(?<!\d[.:])
    (?:(?P<hour>\d\d?)(?:[:.,h](?P<minute>\d\d))?(?!\d|[.,:]\d) | (?P<half>@hours.half_to\s)?(?P<word>{words})\b)
    (?P<unit>\s?@hours.o_clock(?![^\W\d]))?
    (?:\s?(?:(?P<am>@hours.am)|(?P<pm>@hours.pm))(?![^\W\d]))?
"""
_THROUGH = r"\.?\s*(?:[-‐‑–—−]|@hours.until\s)\s*"
_BETWEEN = r"\.?\s@calendar.also\s"
_NEXT_CELL = r"\s\|\s"
_NEXT_SHIFT = r"(?:[\s,;/|&+:]|@calendar.also\b|@hours.part_of_the_day\b)+"
_CLOSED_FOR_A_WHILE = r"[ \xa0](?:@hours.we_are\s)?"
_COUNTS_SOMETHING = r"\s?(?:[%°€$×]|[-–]\d|\.\s?\d\d?\.|@hours.not_a_time\b)"
_NEXT_WORD = re.compile(r"\s?([^\W\d]+)")
_REACH = 40


class Time(NamedTuple):
    minutes: int
    """Since midnight, as it is written."""
    may_be_pm: bool
    """Nothing says which half of the day it is in, as in "9 to 5"."""

    def can_be(self, minutes: int) -> bool:
        return (self.minutes - minutes) % (HALF_A_DAY if self.may_be_pm else A_DAY) == 0


class Hours(NamedTuple):
    start: int
    end: int
    kind: Kind
    times: tuple[Time, ...] = ()
    """Each shift's start and end in turn, or the one time of an opening or a closing."""


class _Written(NamedTuple):
    start: int
    end: int
    time: Time
    has_minutes: bool
    is_surely_a_time: bool


def find_hours(line: str, lexicon: Lexicon) -> list[Hours]:
    reader = _Reader(line, lexicon)
    hours: list[Hours] = []
    for one in sorted([*reader.in_words(), *reader.in_figures()], key=lambda one: (one.start, -one.end)):
        if hours and one.start < hours[-1].end:
            continue
        if hours and (whole := reader.joined(hours[-1], one)):
            hours[-1] = whole
        else:
            hours.append(one)
    return hours


class _Reader:
    def __init__(self, line: str, lexicon: Lexicon) -> None:
        self._line = line
        self._lexicon = lexicon

    def in_words(self) -> Iterator[Hours]:
        for found in self._pattern(r"\b@hours.closed\b").finditer(self._line):
            yield Hours(*found.span(), "closed")
        for found in self._pattern(r"\b@hours.by_appointment\b").finditer(self._line):
            yield Hours(*found.span(), "by_appointment")
        for found in self._pattern(r"\b@hours.nonstop\b").finditer(self._line):
            yield Hours(*found.span(), "shifts", (Time(0, False), Time(A_DAY, False)))

    def in_figures(self) -> Iterator[Hours]:
        written = list(self._written_times())
        index = 0
        while index < len(written):
            first, *others = written[index : index + 2]
            if others and self._are_a_range(first, others[0]):
                yield from self._range(first, others[0])
                index += 1
            else:
                yield from self._lone_time(first)
            index += 1

    def joined(self, first: Hours, second: Hours) -> Hours | None:
        """The two as one, if the second goes on with the first one's day."""
        kinds = first.kind, second.kind
        if kinds == ("shifts", "shifts") and self._is_between(_NEXT_SHIFT, first.end, second.start):
            ends, starts = first.times[-1], second.times[0]
            is_later = starts.minutes >= ends.minutes or (starts.may_be_pm and starts.minutes < first.times[0].minutes)
            return first._replace(end=second.end, times=first.times + second.times) if is_later else None
        if kinds == ("shifts", "break") and len(first.times) == 2 and second.start - first.end <= _REACH:
            return first._replace(end=second.end, times=(first.times[0], *second.times, first.times[1]))
        if kinds == ("closed", "shifts") and self._is_between(_NEXT_CELL, first.end, second.start):
            return second._replace(start=first.start)  # The column of the morning says "closed".
        if set(kinds) == {"closed", "shifts"} and self._is_between(_CLOSED_FOR_A_WHILE, first.end, second.start):
            return Hours(first.start, second.end, "break", first.times + second.times)
        return None

    def _written_times(self) -> Iterator[_Written]:
        template = _TIME.format(words=any_of(self._lexicon.patterns("hour_words").values()))
        for found in self._lexicon.regex(template, re.IGNORECASE | re.VERBOSE).finditer(self._line):
            hour = int(found["hour"] or self._lexicon.name_for("hour_words", found["word"]) or 0)
            minute = int(found["minute"] or 0)
            minutes = 60 * hour + minute - (30 if found["half"] else 0)
            if minute >= 60 or minutes > A_DAY:
                continue
            has_its_half = bool(found["am"] or found["pm"])
            if has_its_half and hour <= 12:
                minutes = minutes % HALF_A_DAY + (HALF_A_DAY if found["pm"] else 0)
            is_a_named_hour = bool(found["word"]) and self._lexicon.is_one_of("hours.named_hours", found["word"])
            may_be_pm = 0 < hour <= 12 and not (has_its_half or is_a_named_hour or found[0].startswith("0"))
            is_sure = bool(found["minute"] or found["unit"] or has_its_half or is_a_named_hour)
            yield _Written(*found.span(), Time(minutes, may_be_pm), bool(found["minute"]), is_sure)

    def _are_a_range(self, first: _Written, last: _Written) -> bool:
        if self._line.startswith(".", first.end) and not last.is_surely_a_time:
            return False  # "Od 23. do 26." gives the days of a month.
        if self._is_between(_THROUGH, first.end, last.start):
            return True
        if self._is_between(_BETWEEN, first.end, last.start):
            return self._introduction("@hours.between", first) is not None
        return first.has_minutes and last.has_minutes and self._is_between(_NEXT_CELL, first.end, last.start)

    def _range(self, first: _Written, last: _Written) -> Iterator[Hours]:
        if self._counts_something(last, first.is_surely_a_time or last.is_surely_a_time):
            return
        if pause := self._introduction(
            r"@hours.pause(?:\s\w+){0,2}?:?(?:\s(?:@hours.starting|@hours.between))?", first
        ):
            yield Hours(pause.start(), last.end, "break", (first.time, last.time))
        elif self._pattern(r"\s@hours.pause\b(?!:?\s\d)").match(self._line, last.end):
            yield Hours(first.start, last.end, "break", (first.time, last.time))
        else:
            opening = self._introduction("(?:@hours.starting|@hours.between)", first)
            yield Hours(opening.start() if opening else first.start, last.end, "shifts", (first.time, last.time))

    def _lone_time(self, written: _Written) -> Iterator[Hours]:
        # With a full stop after it, a bare number is a day of the month.
        is_an_ordinal = self._pattern(r"\.\s?\w").match(self._line, written.end) and not written.is_surely_a_time
        if is_an_ordinal or self._counts_something(written, written.is_surely_a_time):
            return
        if opening := self._introduction("(?:@hours.starting|@hours.opens_at)", written):
            yield Hours(opening.start(), written.end, "opening", (written.time,))
        elif closing := self._introduction("(?:@hours.until|@hours.closes_at)", written):
            yield Hours(closing.start(), written.end, "closing", (written.time,))
        elif self._introduction("@hours.at", written):
            yield from self._time_of_a_verb(written)

    def _time_of_a_verb(self, written: _Written) -> Iterator[Hours]:
        """In "we open on Saturday at 9", the day parts the time from its verb."""
        before = re.split("[,;]", self._line[max(0, written.start - _REACH) : written.start])[-1]
        opens, closes = (self._lexicon.is_in(entry, before) for entry in ("hours.opens", "hours.closes"))
        if opens != closes:
            yield Hours(written.start, written.end, "opening" if opens else "closing", (written.time,))

    def _counts_something(self, written: _Written, is_surely_a_time: bool) -> bool:
        """Whether the figure belongs to the word after it, as in "9–10 minutes"."""
        if self._pattern(_COUNTS_SOMETHING).match(self._line, written.end):
            return True
        following = _NEXT_WORD.match(self._line, written.end)
        if is_surely_a_time or following is None or following[1][0].isupper():
            return False
        names_a_day = any(self._lexicon.name_for(one, following[1]) for one in ("weekdays", "short_weekdays"))
        return not names_a_day and not self._lexicon.is_one_of("hours.after_a_time", following[1])

    def _introduction(self, template: str, written: _Written) -> re.Match[str] | None:
        return self._pattern(rf"\b{template}\s$").search(self._line, max(0, written.start - _REACH), written.start)

    def _is_between(self, template: str, start: int, end: int) -> bool:
        return end - start <= _REACH and self._pattern(template).fullmatch(self._line, start, end) is not None

    def _pattern(self, template: str) -> re.Pattern[str]:
        return self._lexicon.regex(template, re.IGNORECASE)
