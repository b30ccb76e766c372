"""Cuts a page into lines: sentences, table rows, and days with the hours that are laid out beside them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import groupby

from copygate.base.limits import check_deadline
from copygate.checks.hours.statements import Statement, find_statements
from copygate.checks.rows import CELL_BREAK
from copygate.language.lexicon import Lexicon
from copygate.language.weekdays import find_weekdays
from copygate.pages.excerpt import LINE_BREAK
from copygate.pages.page import BLOCK_BREAK, Block, Cell, Page

_WORD = re.compile(r"[^\W\d]{3,}")
_MOST_WORDS_OF_A_BARE_LINE = 3
_LONGEST_CELL = 60
_LONGEST_LINE = 2000
"""Text with no full stop is read in pieces of this length, so that the work grows no faster than the page."""
_MOST_JOINS = 14
"""A line is read anew each time that a piece joins it, and a week needs no more."""


class Line:
    def __init__(self, start: int, text: str, block: Block, statements: list[Statement]) -> None:
        """The offsets of the statements are in `text`."""
        self.start = start
        self.text = text
        self.block = block
        self.statements = statements

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @cached_property
    def other_words(self) -> int:
        """How many words it has beside its days and hours."""
        inside = (self.text[part.start : part.end] for one in self.statements for part in one.parts)
        return len(_WORD.findall(self.text)) - sum(len(_WORD.findall(text)) for text in inside)

    @property
    def is_bare(self) -> bool:
        """Whether it is a line of a timetable, and no sentence."""
        return self.other_words <= _MOST_WORDS_OF_A_BARE_LINE


def lines_of(page: Page) -> list[Line]:
    lines: list[Line] = []
    joins = 0
    for line in _pieces(page):
        check_deadline()
        joins = joins + 1 if lines and joins < _MOST_JOINS and _goes_on_with(lines[-1], line, page) else 0
        if joins:
            earlier = lines.pop()
            line = _line(page, earlier.start, line.end, earlier.block)
        lines.append(_under_its_days(line, page.language.lexicon))
    return lines


def _pieces(page: Page) -> Iterator[Line]:
    for _, group in groupby(page.blocks, key=lambda block: id(block.cell.row) if block.cell else id(block)):
        blocks = list(group)
        if _is_a_plain_row(blocks, page.language.lexicon):
            yield _row(page, blocks)
        else:
            for block in blocks:
                yield from _lines_of_a_block(page, block)


def _is_a_plain_row(blocks: list[Block], lexicon: Lexicon) -> bool:
    """A table that only lays a page out has whole texts in its cells, and one with days in its header has no rows."""
    if len(blocks) < 2 or blocks[-1].end - blocks[0].start > _LONGEST_LINE:
        return False
    if any(len(block.text) > _LONGEST_CELL for block in blocks):
        return False
    return sum(any(one.days for one in find_statements(_label_of(block), lexicon)) for block in blocks) < 2


def _row(page: Page, blocks: list[Block]) -> Line:
    """The cells under a header such as "Courier" are blanked."""
    lexicon, texts = page.language.lexicon, [blocks[0].text]
    for block in blocks[1:]:
        header = block.cell.under(block.cell.table[0]) if block.cell else None
        texts.append(" " * len(block.text) if header and is_of_other_hours(header, lexicon) else block.text)
    text = CELL_BREAK.join(texts)
    return Line(blocks[0].start, text, blocks[0], find_statements(text, lexicon))


def is_of_other_hours(header: Cell, lexicon: Lexicon) -> bool:
    text = header.blocks[0].text[:_LONGEST_CELL] if header.blocks else ""
    return lexicon.is_in("hours.something_else", text) or lexicon.is_in("hours.exception", text)


def _label_of(block: Block) -> str:
    """Its column's header, or its key in a data file."""
    label = block.field.key.replace("_", " ") if block.field else block.cell.header_text if block.cell else ""
    return label[:_LONGEST_CELL]


def _lines_of_a_block(page: Page, block: Block) -> Iterator[Line]:
    for start, end in page.sentences(block):
        for piece in re.finditer(f"[^{LINE_BREAK}]{{1,{_LONGEST_LINE}}}", page.text[start:end]):
            yield _line(page, start + piece.start(), start + piece.end(), block)


def _line(page: Page, start: int, end: int, block: Block) -> Line:
    text = page.text[start:end].replace(BLOCK_BREAK, CELL_BREAK)
    return Line(start, text, block, find_statements(text, page.language.lexicon))


def _goes_on_with(earlier: Line, line: Line, page: Page) -> bool:
    """Days and their hours may be laid out as two elements, or be parted by an abbreviation's full stop."""
    if not earlier.statements or not line.statements or line.end - earlier.start > _LONGEST_LINE:
        return False
    last, first = earlier.statements[-1], line.statements[0]
    if _WORD.search(line.text, 0, first.start) or _WORD.search(earlier.text, last.end):
        return False
    if earlier.block is line.block and _ends_with_an_abbreviation(earlier, page):
        return True
    if earlier.block.field is not line.block.field or _are_cells_of_two_rows(earlier.block, line.block):
        return False
    opens_with_hours = first.hours is not None and first.hours.start == first.start
    if last.hours:  # The second shift may have a line of its own.
        is_only_hours = opens_with_hours and first.days is None and not line.other_words
        return is_only_hours and last.days is not None and earlier.block.cell is line.block.cell
    return opens_with_hours and earlier.is_bare


def _are_cells_of_two_rows(one: Block, other: Block) -> bool:
    return one.cell is not None and other.cell is not None and one.cell.row is not other.cell.row


def _ends_with_an_abbreviation(line: Line, page: Page) -> bool:
    weekdays = find_weekdays(line.text, page.language.lexicon)
    return line.text.endswith(".") and any(one.is_abbreviated and one.end == len(line.text) for one in weekdays)


def _under_its_days(line: Line, lexicon: Lexicon) -> Line:
    """Hours alone take the days of their column's header, or of their key."""
    if len(line.statements) != 1 or line.statements[0].days or not (label := _label_of(line.block)):
        return line
    labels = find_statements(label, lexicon)
    if len(labels) != 1 or labels[0].days is None or labels[0].hours or any(map(str.isdigit, label)):
        return line
    own = line.statements[0]
    days = labels[0].days._replace(start=own.start, end=own.start)
    return Line(line.start, line.text, line.block, [own._replace(days=days)])
