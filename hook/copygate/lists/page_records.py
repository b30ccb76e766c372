"""What a price page lays out as data: the records of its front matter, and tables with codes or sale prices.

These are read as any list's tables are. One that cannot be is left to be read by its amounts, so nothing is refused.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from copygate.base.messages import BadInput, ManyBadInputs
from copygate.catalog.formats.nested import front_matter_tables
from copygate.catalog.items import Item
from copygate.catalog.reading import ListFile, items_of_tables
from copygate.catalog.roles import Role
from copygate.catalog.table import Row, Table, limited
from copygate.language.headers import plain_header, role_of
from copygate.pages.excerpt import LINE_BREAK
from copygate.pages.page import BARRIER, Block, Cell, Page

_ROLES_OF_DATA = (Role.CODE, Role.SALE_PRICE, Role.OLD_PRICE, Role.LOWEST_PRICE, Role.SALE_UNTIL, Role.CURRENCY)
"""A table with such a column says more of an item than its name and price."""


class Records(NamedTuple):
    items: list[Item]
    blocks: set[Block]
    """Those that the items were read from."""
    is_a_product: bool
    """The front matter has a price of its own, so the page is about that one item."""


def records_of(page: Page, file: ListFile) -> Records:
    items, blocks, is_a_product = _of_front_matter(page, file)
    for table in _tables_of_data(page, file):
        if own := _items_of([Table(limited(_rows(page, table)))], file):
            items += own
            blocks.update(block for row in table for cell in row for block in cell.blocks)
    return Records(items, blocks, is_a_product)


def _items_of(tables: Sequence[Table], file: ListFile) -> list[Item]:
    try:
        return items_of_tables(tables, file)
    except (BadInput, ManyBadInputs):
        return []


def _of_front_matter(page: Page, file: ListFile) -> Records:
    """Only records with a key for their price are data. Amounts under other keys are mostly copy."""
    paths = [field.path for field in page.fields]
    priced = [path for path in paths if any(isinstance(key, str) and role_of(key) == Role.PRICE for key in path)]
    if not priced or page.front_matter is None:
        return Records([], set(), is_a_product=False)
    try:
        items = _items_of(front_matter_tables(page), file)
    except BadInput:
        items = []
    records = {path[:-1] for path in priced} if items else set()
    blocks = {block for field in page.fields if field.path[:-1] in records for block in field.blocks}
    has_its_own_price = any(role_of(str(path[0])) == Role.PRICE and int not in map(type, path) for path in priced)
    if items and has_its_own_price:
        return Records([_under_the_title(item, page) for item in items], blocks, is_a_product=True)
    return Records(items, blocks, is_a_product=False)


def _under_the_title(item: Item, page: Page) -> Item:
    """With `price: {small: 10, large: 15}`, the keys are variants of what the page is about."""
    titles = [field.value for field in page.fields if len(field.path) == 1 and role_of(field.key) == Role.NAME]
    if not titles or item.name in titles or not any(item.name in map(str, field.path) for field in page.fields):
        return item
    return item._replace(name=titles[0], variant=item.label)


def _tables_of_data(page: Page, file: ListFile) -> Iterator[list[list[Cell]]]:
    """A table also counts if the rules name one of its columns."""
    named = {plain_header(header) for headers in file.columns.values() for header in headers}
    tables = {id(block.cell.table): block.cell.table for block in page.blocks if block.cell}
    for table in tables.values():
        headers = [_text_of(cell) for cell in table[0]]
        if any(role_of(header) in _ROLES_OF_DATA or plain_header(header) in named for header in headers):
            yield table


def _rows(page: Page, table: Sequence[Sequence[Cell]]) -> Iterator[Row]:
    for cells in table:
        blocks = [block for cell in cells for block in cell.blocks]
        if blocks and not page.is_unseen(blocks[0].start):
            yield Row(page.line_at(blocks[-1].start), _texts_by_column(cells))


def _texts_by_column(cells: Sequence[Cell]) -> list[str]:
    """A price or header that spans columns stands in each of them. A first cell that does heads a section."""
    texts = [""] * (cells[-1].column + 1)
    for cell, following in zip_longest(cells, cells[1:]):
        end = following.column if following and cell.column > 0 else cell.column + 1
        texts[cell.column : end] = [_text_of(cell)] * (end - cell.column)
    return texts


def _text_of(cell: Cell) -> str:
    """The lines below the first only describe the item, unless they belong to a header."""
    lines = LINE_BREAK.join(block.text for block in cell.blocks).replace(BARRIER, "").split(LINE_BREAK)
    return " ".join(lines if cell.row_number == 0 else lines[:1]).strip()
