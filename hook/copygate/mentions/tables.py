"""The words that a table gives to a cell: those of its row, and the headers of its column."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from itertools import dropwhile, takewhile

from copygate.mentions import cards
from copygate.mentions.passages import SHARED_PASSAGES, Passage
from copygate.mentions.text import TokenizedPage
from copygate.mentions.weights import Kept, Length, Nearness, Reach
from copygate.pages.excerpt import LINE_BREAK
from copygate.pages.page import Block, Cell

Row = list[Cell]
RowNumbers = tuple[int, ...]


class TableLabels:
    """Serves one table. A cell's words, and a column's headers, are worked out once for all the cells that use them."""

    def __init__(self, table: list[Row], text: TokenizedPage) -> None:
        self._table = table
        self._text = text
        self._words_of = lru_cache(SHARED_PASSAGES)(self._read_cell)
        self._headers: dict[tuple[int, RowNumbers], list[Passage]] = {}
        self._rows_of_words = [number for number, row in enumerate(table) if number and self._has_only_words(row)]

    def in_own_cell(self, block: Block, cell: Cell) -> list[Passage]:
        """A cell of several paragraphs is a card, as e-mails lay them out. Its first since another price names it."""
        if len(cell.blocks) == 1:
            return []
        number = self._text.page.block_number(block.start)
        above = reversed(self._text.page.blocks[max(0, number - Reach.LINES) : number])
        lines = list(takewhile(lambda line: line.cell is cell or line.kind == "label", above))
        lines = list(dropwhile(self._text.has_money, (line for line in lines if line.cell)))
        lines = list(takewhile(lambda line: not self._text.has_money(line), lines))
        return list(cards.in_card(block, lines[::-1], self._text))

    def in_row(self, cell: Cell) -> list[Passage]:
        """Where names and prices alternate along a row, the names before the previous price are not this cell's."""
        passages: list[Passage] = []
        nearness, has_a_name = Nearness.OWN, False
        for other in _cells_before(cell):
            if self._has_money(other):
                nearness = Nearness.ANOTHERS if has_a_name else nearness
            elif other.blocks:
                has_a_name = has_a_name or len(other.blocks[0].text) > Length.ORDINAL_CHARACTERS
                passages += self._words_of(other, nearness)
        for other in cell.row[cell.index + 1 : cell.index + Reach.CELLS]:
            if not self._has_money(other):
                passages += self._words_of(other, Nearness.ANOTHERS if has_a_name else Nearness.ADJACENT)
        first = cell.row[0]
        if cell.index and not passages and len(first.blocks) == 1 and len(cell.blocks) == 1:
            passages += self._words_of(first, Nearness.ANOTHERS)  # A name may have an amount in it.
        if not first.blocks:
            passages += self._name_carried_down(cell)
        return passages

    def in_column(self, cell: Cell) -> list[Passage]:
        if not cell.row_number:
            return []
        subheaders = self._rows_of_words_above(cell) if self._has_figures(cell) else ()
        key = cell.column, subheaders
        if key not in self._headers:
            self._headers[key] = list(self._headers_over(cell, subheaders))
        return self._headers[key]

    def _name_carried_down(self, cell: Cell) -> list[Passage]:
        """Markdown cannot merge cells, so an empty first cell goes on with the name above it."""
        for row in reversed(self._table[max(1, cell.row_number - Reach.CELLS) : cell.row_number]):
            if row and row[0].blocks:
                return self._words_of(row[0], Nearness.SHARED)
        return []

    def _read_cell(self, cell: Cell, nearness: float) -> list[Passage]:
        """The first line of a cell is its name, and what follows describes it."""
        if not cell.blocks:
            return []
        tokens = self._text.tokens(*cell.blocks)
        first_line = tokens
        if len(cell.blocks) > 1 or any(LINE_BREAK in block.text for block in cell.blocks):
            first_line = list(takewhile(lambda token: token.word != LINE_BREAK, self._text.tokens(cell.blocks[0])))
        is_a_name = len(first_line) <= Length.NAME_IN_A_CELL_TOKENS
        passages = [Passage(first_line, nearness if is_a_name else Kept.LONG_TEXT * nearness, "row", cell.blocks[0])]
        if rest := tokens[len(first_line) :]:
            passages.append(Passage(rest, Kept.DESCRIPTION * nearness, "row"))
        return passages

    def _rows_of_words_above(self, cell: Cell) -> RowNumbers:
        """Among rows of figures, a row of words continues the header, repeats it, or opens a section."""
        first = bisect_left(self._rows_of_words, cell.row_number - Reach.ROWS)
        return tuple(self._rows_of_words[first : bisect_left(self._rows_of_words, cell.row_number)])

    def _headers_over(self, cell: Cell, subheaders: RowNumbers) -> Iterator[Passage]:
        top = list(takewhile(subheaders.__contains__, range(1, Reach.HEADER_ROWS)))
        if self._has_a_header(cell):
            top.insert(0, 0)
        is_repeated = bool(subheaders) and subheaders[-1] not in top
        for number in top:
            yield from self._cell_over(cell, number, Nearness.BESIDE if is_repeated else Nearness.COLUMN_HEADER)
        for number in subheaders[-2:]:
            # A repeated header may be two rows high.
            if number >= subheaders[-1] - 1:
                yield from self._cell_over(cell, number, Nearness.REPEATED_HEADER)
        for number in top:
            if not (is_repeated and self._opens_a_section(number)):
                yield from self._first_cell(number, Nearness.ANOTHERS)
        if subheaders:
            yield from self._first_cell(subheaders[-1], Nearness.ABOVE)

    def _cell_over(self, cell: Cell, row_number: int, nearness: float) -> Iterator[Passage]:
        if (above := cell.under(self._table[row_number])) and above.blocks:
            yield Passage(self._text.tokens(*above.blocks), nearness, "column", above.blocks[0])

    def _first_cell(self, row_number: int, nearness: float) -> Iterator[Passage]:
        if (row := self._table[row_number]) and row[0].blocks:
            yield Passage(self._text.tokens(*row[0].blocks), nearness, "above", row[0].blocks[0])

    def _has_a_header(self, cell: Cell) -> bool:
        top = cell.header
        if top is None:
            return False
        if not self._has_figures(top):
            return True
        is_a_card_above_a_card = len(top.blocks) > 1 and len(cell.blocks) > 1
        return not is_a_card_above_a_card and len(self._text.tokens(*top.blocks)) > Length.FIGURE_CELL_TOKENS

    def _opens_a_section(self, row_number: int) -> bool:
        """Such a row has only its first cell, and holds until the next one."""
        return not any(cell.blocks for cell in self._table[row_number][1 : Reach.CELLS])

    def _has_only_words(self, row: Row) -> bool:
        return bool(row) and not any(map(self._has_figures, row[: 2 * Reach.CELLS]))

    def _has_figures(self, cell: Cell) -> bool:
        return not self._text.amounts.by_block.keys().isdisjoint(cell.blocks)

    def _has_money(self, cell: Cell) -> bool:
        return not self._text.amounts.with_money.isdisjoint(cell.blocks)


def _cells_before(cell: Cell) -> list[Cell]:
    """The nearest first."""
    first = cell.row[: min(Reach.FIRST_CELLS, cell.index)]
    near = cell.row[max(Reach.FIRST_CELLS, cell.index - Reach.CELLS) : cell.index]
    return (first + near)[::-1]
