"""Opening hours that a page states otherwise than they are known."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from copygate.base.messages import Message
from copygate.checks.check import Hit
from copygate.checks.hours.lines import lines_of
from copygate.checks.hours.topics import Stated, opening_hours_in
from copygate.checks.hours.week import Week, read_weeks
from copygate.pages.page import Page

_OTHER_HOURS = Message("The opening hours differ from those in the rules.")


class OpeningHours:
    def __init__(self, entries: Sequence[str]) -> None:
        """Raises BadInput."""
        self._weeks = read_weeks(entries)
        self._known = Message(
            "The rules give: {values}", values="; ".join(" ".join(entry.split()) for entry in entries)
        )

    def find(self, page: Page) -> Iterator[Hit]:
        found = list(opening_hours_in(page, lines_of(page)))
        # Hours that nothing calls opening hours are taken for them only where they are much like the known ones.
        # In a timetable, one such line speaks for the others.
        timetables = {one.line.block.headings for one in found if one.line.is_bare and self._resembles(one)}
        for stated in found:
            is_in_one = not stated.line.other_words and stated.line.block.headings in timetables
            if (stated.is_certain or is_in_one or self._resembles(stated)) and not self._agrees(stated, page):
                yield self._hit(stated)

    def _resembles(self, stated: Stated) -> bool:
        return any(week.resembles(stated.statement) for week in self._weeks)

    def _agrees(self, stated: Stated, page: Page) -> bool:
        block = stated.line.block
        words = f"{stated.line.text} {block.cell.header_text if block.cell else ''}"
        may_be_one_shift = page.language.lexicon.is_in("hours.part_of_the_day", words)
        return any(week.agrees_with(stated.statement, may_be_one_shift) for week in self._weeks)

    def _hit(self, stated: Stated) -> Hit:
        """It points at the hours where other hours would mend it, and otherwise at their days too."""
        statement, offset = stated.statement, stated.line.start
        right = _right_hours(stated, self._weeks)
        wrong = statement.hours if right and statement.hours else statement
        return Hit(offset + wrong.start, offset + wrong.end, right, self._known, heading=_OTHER_HOURS)


def _right_hours(stated: Stated, weeks: Sequence[Week]) -> str | None:
    """As the rules write them, if all of the statement's days have the same."""
    statement = stated.statement
    days = {week.day(number) for week in weeks for number in statement.day_numbers}
    if statement.hours is None or statement.hours.kind != "shifts" or len({day.minutes for day in days}) != 1:
        return None
    return min(day.written for day in days) if all(day.minutes for day in days) else None
