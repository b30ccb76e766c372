"""The days that hours are given for: "Mon–Fri", "Saturday and Sunday", "daily except Monday"."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from copygate.language.lexicon import Lexicon
from copygate.language.weekdays import DAYS_IN_A_WEEK, Weekday, find_weekdays

EVERY_DAY = frozenset(range(DAYS_IN_A_WEEK))
WEEKEND = frozenset([5, 6])

_GROUPS = (
    (r"\b@hours.working_days\b", range(5)),
    (r"\b@hours.weekend\b", WEEKEND),
    (r"\b@hours.every_day\b", EVERY_DAY),
)
_THROUGH = r"\s*(?:[-‐‑–—−]|@calendar.through\s)\s*"
_ALSO = r"\s*(?:[,/&+]|,?\s?@calendar.also\s)\s*(?:@calendar.on\s)?"
_EXCEPT_BEFORE = r"\b@hours.except\s(?:@calendar.on\s)?$"
_OPENS_A_RANGE = r"\d\d?(?:[:.]\d\d)?\s?(?:[-‐‑–—−|]|(?:@hours.am|@hours.pm|@hours.until)\b)|@hours.starting\s\d"
_BEFORE_ITS_HOURS = (
    rf"[\s:|.–-]*(?:{_OPENS_A_RANGE}|(?:@hours.closed|@hours.by_appointment|@hours.holidays_as_a_rule)\b|$)"
)
_REACH = 30


class Days(NamedTuple):
    start: int
    end: int
    numbers: frozenset[int]
    """Monday is 0."""
    is_left_out: bool = False
    """It follows a word such as "except"."""


def find_days(line: str, lexicon: Lexicon) -> list[Days]:
    """Each is one day, a range or a word for several."""
    groups = [
        Days(*found.span(), frozenset(numbers))
        for template, numbers in _GROUPS
        for found in lexicon.regex(template, re.IGNORECASE).finditer(line)
    ]
    days: list[Days] = []
    for one in sorted([*_named_days(line, lexicon), *groups], key=lambda one: (one.start, -one.end)):
        if not days or one.start >= days[-1].end:
            before = line[max(0, one.start - _REACH) : one.start]
            is_left_out = lexicon.regex(_EXCEPT_BEFORE, re.IGNORECASE).search(before) is not None
            days.append(one._replace(is_left_out=is_left_out))
    return days


def joined_days(first: Days, second: Days, line: str, lexicon: Lexicon) -> Days | None:
    """The two as one, if only a word such as "and" or "except" parts them."""
    if len(first.numbers) > 1 and _is_between(r",\s@calendar.on\s", first.end, second.start, line, lexicon):
        return None  # As in "open Mon–Sat, on Saturday until 12".
    if _is_between(_ALSO, first.end, second.start, line, lexicon):
        return first._replace(end=second.end, numbers=first.numbers | second.numbers)
    if _is_between(r"[\s,(]+", first.end, second.start, line, lexicon) and second.numbers <= first.numbers:
        # "Daily Mon–Fri" says the same thing twice, and the second time more exactly.
        return first._replace(end=second.end, numbers=second.numbers) if len(second.numbers) > 2 else None
    return None


def _named_days(line: str, lexicon: Lexicon) -> Iterator[Days]:
    weekdays = list(find_weekdays(line, lexicon))
    index = 0
    while index < len(weekdays):
        first, *others = weekdays[index : index + 2]
        if others and _is_between(_THROUGH, first.end, others[0].start, line, lexicon):
            length = (others[0].number - first.number) % DAYS_IN_A_WEEK + 1
            numbers = ((first.number + step) % DAYS_IN_A_WEEK for step in range(length))
            yield Days(first.start, others[0].end, frozenset(numbers))
            index += 1
        elif _is_used_as_a_day(first, weekdays[max(0, index - 1) : index + 2], line, lexicon):
            yield Days(first.start, first.end, frozenset([first.number]))
        index += 1


def _is_used_as_a_day(weekday: Weekday, neighbours: list[Weekday], line: str, lexicon: Lexicon) -> bool:
    """ "Po" is Monday before its hours or in a list of days, and elsewhere it means "after"."""
    is_short = len(line[weekday.start : weekday.end].rstrip(".")) <= 2
    if not weekday.may_be_a_word and not is_short:
        return True
    for other in neighbours:
        first, second = sorted((weekday, other))
        if other != weekday and other.is_abbreviated and _is_between(_ALSO, first.end, second.start, line, lexicon):
            return True
    if lexicon.regex(_BEFORE_ITS_HOURS, re.IGNORECASE).match(line, weekday.end):
        return True
    return line[weekday.start].isupper() and line[weekday.end : weekday.end + 1] in (",", ")", ":")


def _is_between(template: str, start: int, end: int, line: str, lexicon: Lexicon) -> bool:
    return end - start <= _REACH and lexicon.regex(template, re.IGNORECASE).fullmatch(line, start, end) is not None
