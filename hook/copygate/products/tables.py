"""The products that a table's heads name for a cell."""

from __future__ import annotations

from collections.abc import Iterator

from copygate.mentions.text import TokenizedPage
from copygate.mentions.weights import Reach
from copygate.pages.page import Cell
from copygate.products.naming import LONGEST_NAME, Named, Names


class Tables:
    """Serves one page."""

    def __init__(self, text: TokenizedPage, names: Names) -> None:
        self._language = text.page.language
        self._names = names

    def names_for(self, cell: Cell) -> Named:
        """Where both its row and its column name products, the head that is only a name wins."""
        named = [one for one in map(self._names.in_cell, _heads_of(cell)) if one.surely]
        if named:
            return max(named, key=lambda one: (one.is_only_a_name, one.is_whole))
        if cell.index < Reach.FIRST_CELLS:
            return Named()
        # A name may be parted over two cells.
        parts = (head.blocks[0].text[:LONGEST_NAME] for head in cell.row[: Reach.FIRST_CELLS] if head.blocks)
        return self._names.in_words(self._language.tokenize(" ".join(parts)))

    def heads_other_items(self, cell: Cell) -> bool:
        """Where other columns or rows are items', one with an unknown name is a rival's, whatever the heading."""
        heads = [*cell.table[0][: Reach.CELLS], *(row[0] for row in cell.table[1 : Reach.CELLS] if row)]
        named = (self._names.in_cell(head) for head in heads if head is not cell)
        return any(one.is_whole and one.is_only_a_name for one in named)


def _heads_of(cell: Cell) -> Iterator[Cell]:
    yield from cell.row[: min(Reach.FIRST_CELLS, cell.index)]
    if cell.header:
        yield cell.header
    if cell.row_number > 1 and len(cell.table[0]) < len(cell.table[1]) and (second := cell.under(cell.table[1])):
        yield second  # A header that spans several columns has their own names under it.
    if cell.index and not cell.row[0].blocks:
        # Markdown cannot merge cells, so an empty first cell goes on with the name above it.
        above = cell.table[max(1, cell.row_number - Reach.CELLS) : cell.row_number]
        yield from [row[0] for row in above if row and row[0].blocks][-1:]
