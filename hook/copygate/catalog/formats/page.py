"""The price page itself as the list: its front matter, its tables, and its lines that pair a name with a price."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from copygate.base import limits
from copygate.base.decoding import Decoder, within_limit
from copygate.catalog.formats.nested import front_matter_tables
from copygate.catalog.formats.page_lines import heading_above, prices_in_lines, without_struck_amounts
from copygate.catalog.table import Row, Table, limited, table_of
from copygate.language.amounts import find_amounts
from copygate.pages.excerpt import LINE_BREAK
from copygate.pages.page import BARRIER, Block, Cell, Page
from copygate.pages.reader import read_page


def read(data: bytes, path: str, decoder: Decoder) -> list[Table]:
    text = decoder.decode(within_limit(data, limits.PAGE_BYTES)).text
    with limits.page_deadline(len(text)):
        page = read_page(text, path)
    blocks = [block for block in page.blocks if not page.is_unseen(block.start)]
    return [*front_matter_tables(page), *_tables(page, blocks), *_tables_of_lines(page, blocks)]


def _tables_of_lines(page: Page, blocks: Iterable[Block]) -> tuple[Table, Table]:
    """One of the prices that have a name, and one of the amounts in running prose, which are not read."""
    lines = (block for block in blocks if not block.cell and not block.field)
    prices = [price for block in lines for price in prices_in_lines(page, block)]
    named = [(price.line, price.as_record(), price.section) for price in prices if price.name]
    nameless = [Row(price.line, [price.text]) for price in prices if not price.name]
    return table_of(named), Table(nameless, unread=True)


def _tables(page: Page, blocks: Iterable[Block]) -> Iterator[Table]:
    seen = set()
    for block in blocks:
        if block.cell and id(block.cell.table) not in seen:
            seen.add(id(block.cell.table))
            yield Table(limited(_rows(page, block.cell.table)), title=heading_above(block))


def _rows(page: Page, table: Iterable[Sequence[Cell]]) -> list[Row]:
    rows = []
    for cells in table:
        blocks = [block for cell in cells for block in cell.blocks]
        if blocks and not page.is_unseen(blocks[0].start):
            rows.append(Row(page.line_at(blocks[-1].start), _texts_by_column(page, cells)))
    if rows:  # A header whose last cell spans columns must still be as wide as the rows below it.
        width = max(len(row.cells) for row in rows)
        rows[0] = rows[0]._replace(cells=[rows[0].at(index) for index in range(width)])
    return rows


def _texts_by_column(page: Page, cells: Sequence[Cell]) -> list[str]:
    """A price or header that spans columns stands in each of them. A first cell that does heads a section."""
    texts = [""] * (cells[-1].column + 1)
    for cell, following in zip_longest(cells, cells[1:]):
        end = following.column if following and cell.column > 0 else cell.column + 1
        texts[cell.column : end] = [_cell_text(page, cell)] * (end - cell.column)
    return texts


def _cell_text(page: Page, cell: Cell) -> str:
    """The lines below the first only describe the item, unless they have an amount or belong to a header."""
    text = LINE_BREAK.join(without_struck_amounts(page, block) for block in cell.blocks).replace(BARRIER, "")
    first_line, _, rest = text.partition(LINE_BREAK)
    is_a_header = cell.row_number == 0
    if rest and (is_a_header or any(find_amounts(rest))):
        return text.replace(LINE_BREAK, ", ").strip()
    return first_line.strip()
