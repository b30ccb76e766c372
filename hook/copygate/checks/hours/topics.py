"""Tells the regular opening hours from other hours: an event's, a courier's, or those of a holiday."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import groupby, zip_longest
from typing import NamedTuple

from copygate.base.limits import check_deadline
from copygate.checks.hours.lines import Line, is_of_other_hours
from copygate.checks.hours.statements import Statement
from copygate.language.dates import MONTH, find_dates
from copygate.language.lexicon import EVERY_LANGUAGE, Lexicon
from copygate.pages.page import Block, Page

_CLAUSE_END = re.compile(r"[,;](?!\d)")
_A_MONTH = rf"\b(?!@hours.like_a_month\b){MONTH}"
_A_TERSE_DATE = r"(?<![\d.:–-])[1-3]?\d\.(?:[1-9]|1[0-2])\.(?!\d\d\b)"
_A_LAST_DAY = r"\b@hours.until\s$"
_SEPARATOR = re.compile("[|•·]")
_MOST_WORDS_OF_A_LABEL = 6
_FEWEST_DAYS_OF_A_ROUTINE = 3
_LONGEST_LABEL = 300
_MOST_COLUMNS = 10


class Topic(Enum):
    """What some words say of the hours beside them."""

    EXCEPTION = auto()
    """They hold on certain dates only."""
    SOMETHING_ELSE = auto()
    OPENING = auto()
    PLACE = auto()
    """They are the business's, as after "shop" or "call us". An event there would be introduced in the same way."""
    UNKNOWN = auto()


class Stated(NamedTuple):
    line: Line
    statement: Statement
    is_certain: bool
    """If not, only its shape makes it look like opening hours."""


def opening_hours_in(page: Page, lines: Sequence[Line]) -> Iterator[Stated]:
    reader = _Reader(page)
    for has_hours, group in groupby(lines, key=lambda line: any(one.hours for one in line.statements)):
        run = list(group)
        bare = (line for line in run if has_hours and line.is_bare)
        days = {number for line in bare for one in line.statements for number in one.day_numbers}
        for line in run:
            check_deadline()
            yield from reader.read(line, is_in_a_timetable=len(days) > _FEWEST_DAYS_OF_A_ROUTINE)


class _Reader:
    """Reads a page from the top, since a heading or a label sets the topic of the lines below it."""

    def __init__(self, page: Page) -> None:
        self._lexicon = page.language.lexicon
        self._of_labels: dict[str, Topic] = {}
        self._previous: Line | None = None
        self._of_the_previous = Topic.UNKNOWN
        self._label = Topic.UNKNOWN
        titles = [field.value for field in page.fields if field.name == "title"]
        self._title = self._topic_of_a_label(titles[0]) if titles else Topic.UNKNOWN

    def read(self, line: Line, is_in_a_timetable: bool) -> Iterator[Stated]:
        self._leave_the_label_behind(line.block)
        topic, start = self._topic_around(line) if line.statements else Topic.UNKNOWN, 0
        for statement, following in zip_longest(line.statements, line.statements[1:]):
            end = _end_of_its_words(statement, following, line)
            own = self._topic_of_a_statement(line.text[start:end], line.text[start : statement.start])
            topic = self._combined(own, topic, line.text[start:end])
            is_said = own is Topic.OPENING or self._says("open", line.text[:end])
            if _is_a_statement_of_opening(statement, topic, is_said, line) and self._is_affirmed(statement, line):
                yield Stated(line, statement, is_certain=True)
            elif _may_be_opening_hours(statement, topic, own, line, is_in_a_timetable):
                yield Stated(line, statement, is_certain=False)
            start = end
        self._remember(line, topic)

    def _leave_the_label_behind(self, block: Block) -> None:
        previous = self._previous
        if previous and (previous.block.headings != block.headings or previous.block.field is not block.field):
            self._label = Topic.UNKNOWN

    def _tells_of_an_exception(self, latest: Line) -> bool:
        """`latest` is the line that was read last."""
        if not _is_prose(latest):
            return False
        topic = self._of_the_previous if latest.statements else self._topic_of(latest.text)
        return topic is Topic.EXCEPTION

    def _topic_around(self, line: Line) -> Topic:
        previous, block = self._previous, line.block
        # In running text, what one sentence says of a date holds for the next.
        if previous and previous.block is block and self._tells_of_an_exception(previous):
            return Topic.EXCEPTION
        labels = [self._topic_of_a_label(text) for text in _labels_above(block, self._lexicon)]
        topics = [self._label, *labels, self._title]
        if Topic.EXCEPTION in labels and self._label is not Topic.SOMETHING_ELSE and not self._is_regular(block):
            return Topic.EXCEPTION
        return next((topic for topic in topics if topic is not Topic.UNKNOWN), Topic.UNKNOWN)

    def _is_regular(self, block: Block) -> bool:
        """Under "Holiday hours", a label such as "Our usual hours" returns to the regular ones."""
        previous = self._previous.text if self._previous and not self._previous.statements else ""
        return any(self._says("regular", text) for text in (previous, *_labels_above(block, self._lexicon)))

    def _remember(self, line: Line, topic: Topic) -> None:
        self._previous = line
        self._of_the_previous = topic
        if line.block.kind == "heading":
            return
        is_a_label = line.text.rstrip().endswith(":") or line.other_words <= _MOST_WORDS_OF_A_LABEL
        if any(one.hours for one in line.statements):
            # "Courier: Mon–Fri 8–20" labels the lines below it too. A holiday in a table is only its own row.
            own = self._topic_of(line.text[: line.statements[0].start])
            is_one_date = own is Topic.EXCEPTION and line.statements[0].days is None
            if own is not Topic.UNKNOWN and not is_one_date and not line.block.cell and is_a_label:
                self._label = own
        elif not is_a_label or self._tells_of_an_exception(line):
            self._label = Topic.UNKNOWN
        elif (own := self._topic_of_a_label(line.text)) is not Topic.UNKNOWN:
            is_less_exact = own is Topic.PLACE and self._label is Topic.OPENING
            self._label = self._label if is_less_exact else own

    def _topic_of_a_statement(self, words: str, before: str) -> Topic:
        """In "Come to a tasting, we are open…", the statement's own clause decides."""
        whole = self._topic_of(words)
        clause = words[len(before) - len(_CLAUSE_END.split(before)[-1]) :]
        if whole is Topic.SOMETHING_ELSE and self._topic_of(clause) is Topic.OPENING:
            return Topic.OPENING
        # A top bar sets unrelated things side by side: "Free delivery | Shop Mon–Fri 9–17".
        piece = self._topic_of(words[len(before) - len(_SEPARATOR.split(before)[-1]) :])
        return piece if whole is Topic.SOMETHING_ELSE and piece in (Topic.OPENING, Topic.PLACE) else whole

    def _combined(self, own: Topic, around: Topic, words: str) -> Topic:
        if around is Topic.EXCEPTION:
            return Topic.OPENING if self._says("regular", words) and own is not Topic.SOMETHING_ELSE else around
        if own is Topic.OPENING and around is Topic.SOMETHING_ELSE and not self._says("ours", words):
            return around  # What is open under "Our stall at the fair" is the stall.
        is_less_exact = own is Topic.PLACE and around is Topic.OPENING
        return around if own is Topic.UNKNOWN or is_less_exact else own

    def _topic_of_a_label(self, text: str) -> Topic:
        if text not in self._of_labels:
            self._of_labels[text] = self._topic_of(text[:_LONGEST_LABEL])
        return self._of_labels[text]

    def _topic_of(self, text: str) -> Topic:
        text = self._lexicon.regex(r"\b@hours.holidays_as_a_rule\b", re.IGNORECASE).sub("", text)
        if self._says("exception", text) or _names_a_date(text):
            return Topic.EXCEPTION
        if self._says("something_else", text):
            return Topic.SOMETHING_ELSE
        if self._says("open", text) or self._says("closed", text) or self._says("labels", text):
            return Topic.OPENING
        return Topic.PLACE if self._says("place", text) else Topic.UNKNOWN

    def _is_affirmed(self, statement: Statement, line: Line) -> bool:
        """A question states nothing, nor does "closed in the afternoon". Days with no hours need a plain "open"."""
        if line.text.rstrip().endswith("?"):
            return False
        before = _CLAUSE_END.split(line.text[: statement.start])[-1]
        after = _CLAUSE_END.split(line.text[statement.end :])[0]
        if statement.hours is None:
            return self._says_it_is_open(before, after) and not any(one.hours for one in line.statements)
        if statement.hours.kind == "closed":
            own = line.text[statement.start : statement.end] + " ".join(after.split(" ")[:2])
            return not self._says("part_of_the_day", own) and re.search(r"\d", own) is None
        return statement.hours.kind != "break"

    def _says_it_is_open(self, before: str, after: str) -> bool:
        """On the days between the two texts. "We close on Sunday" and "open until Sunday" do not say so."""
        words = f"{before} {after}"
        if self._says("not_so", words) or self._says("closes", words):
            return False
        return self._says("open", words) and not self._lexicon.regex(_A_LAST_DAY, re.IGNORECASE).search(before)

    def _says(self, entry: str, text: str) -> bool:
        return self._lexicon.is_in(f"hours.{entry}", text)


def _end_of_its_words(statement: Statement, following: Statement | None, line: Line) -> int:
    """The words after it are its own as far as the next comma, unless they lead to other hours."""
    if comma := _CLAUSE_END.search(line.text, statement.end, following.start if following else len(line.text)):
        return comma.start()
    return statement.end if following else len(line.text)


def _is_prose(line: Line) -> bool:
    """A line of a timetable may end with a full stop too."""
    return line.text.endswith((".", "!")) and line.other_words > 1 and not (line.statements and line.is_bare)


def _labels_above(block: Block, lexicon: Lexicon) -> list[str]:
    """The nearest comes first."""
    labels = [heading.text for heading in reversed(block.headings)]
    if block.field:
        return [re.sub(r"[_.-]|(?<=[a-z])(?=[A-Z])", " ", block.field.name)]
    if block.cell and block.cell.row is not block.cell.table[0]:
        # A column about something else is not read at all, so its header is no label.
        cells = (cell for cell in block.cell.table[0][:_MOST_COLUMNS] if cell.blocks)
        header = (cell.blocks[0].text for cell in cells if not (cell.column and is_of_other_hours(cell, lexicon)))
        labels.insert(0, " ".join(text for text in header if not any(map(str.isdigit, text))))
    return labels


def _names_a_date(text: str) -> bool:
    patterns = (EVERY_LANGUAGE.regex(template, re.IGNORECASE) for template in (_A_MONTH, _A_TERSE_DATE))
    return any(pattern.search(text) for pattern in patterns) or any(find_dates(text))


def _is_a_statement_of_opening(statement: Statement, topic: Topic, is_said: bool, line: Line) -> bool:
    """`is_said` is whether its own line speaks of being open, and not only a heading above it."""
    hours, is_bare = statement.hours, line.is_bare
    if topic not in (Topic.OPENING, Topic.PLACE):
        return False
    if hours is None:
        return topic is Topic.OPENING and is_said
    if statement.days is None:
        return topic is Topic.OPENING and is_said and hours.kind in ("shifts", "opening", "closing")
    if topic is Topic.OPENING:
        return is_said or is_bare or hours.kind == "shifts"
    return hours.kind == "shifts" and (is_bare or any(map(_is_a_routine, line.statements)))


def _may_be_opening_hours(statement: Statement, topic: Topic, own: Topic, line: Line, is_in_a_timetable: bool) -> bool:
    """`own` is the topic of its own words, without the labels above it."""
    if statement.days is None or statement.hours is None or statement.hours.kind != "shifts":
        return False
    if topic is Topic.SOMETHING_ELSE:
        # A footer stands under whatever heading came last.
        return own is Topic.OPENING and _is_a_routine(statement)
    if topic is not Topic.UNKNOWN:
        return topic is Topic.PLACE
    return any(map(_is_a_routine, line.statements)) or (is_in_a_timetable and not line.other_words)


def _is_a_routine(statement: Statement) -> bool:
    return len(statement.day_numbers) >= _FEWEST_DAYS_OF_A_ROUTINE
