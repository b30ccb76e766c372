"""What a price page lays out as data: the records of its front matter, and tables with codes or sale prices.

These are read as any list's tables are. One that cannot be is not refused: it gets a note, and is read by its amounts.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from copygate.base.messages import BadInput, ManyBadInputs, Message, Note, sentences
from copygate.catalog.formats.nested import front_matter_tables
from copygate.catalog.formats.records import PRICE_ROLES, is_hidden
from copygate.catalog.items import Item, Standing
from copygate.catalog.reading import ListFile, TabularFile, joined_list
from copygate.catalog.roles import PriceRank, Role
from copygate.catalog.table import Row, Table, limited
from copygate.language.amounts import find_amounts
from copygate.language.headers import classify, holds_prices, holds_variants, plain_header, role_of
from copygate.pages.excerpt import LINE_BREAK
from copygate.pages.page import BARRIER, Block, Cell, Page

_Path = tuple[str | int, ...]

_ROLES_OF_DATA = (Role.CODE, Role.SALE_PRICE, Role.OLD_PRICE, Role.LOWEST_PRICE, Role.SALE_UNTIL, Role.CURRENCY)
"""A table with such a column says more of an item than its name and price."""
_MOST_PRICES_OF_A_PRODUCT = 6
"""In paragraphs or cells."""
_FEWEST_LINES_OF_A_LIST = 2


class Records(NamedTuple):
    tables: TabularFile
    items: list[Item]
    blocks: set[Block]
    """Those that the items were read from."""
    is_a_product: bool
    """The front matter has a price of its own, so the page is about that one item."""
    notes: Sequence[Note] = ()


class _Part(NamedTuple):
    """The front matter, or one table."""

    sheets: list[Table]
    blocks: set[Block]


def records_of(page: Page, file: ListFile) -> Records:
    priced = _paths_of_prices(page, file)
    front_matter = _front_matter(page, priced)
    items, notes = _items_of(front_matter, file)
    if any(map(_is_the_pages_own, priced)):
        items = [_under_the_title(item, page) for item in items]
        is_a_draft = _is_a_draft(page)
        if (items or notes or is_a_draft) if file.pattern else (items and not _has_a_list(page)):
            tables = TabularFile(file, front_matter.sheets if items else [])
            return Records(tables, items, front_matter.blocks, is_a_product=True, notes=[] if is_a_draft else notes)
        items = [_as_a_summary(item, page) if item.row == 1 else item for item in items]
    readable = [front_matter] if items else []
    for table in _tables_of_data(page, file):
        blocks = {block for row in table for cell in row for block in cell.blocks}
        part = _Part([Table(limited(rows_of_table(page, table)))], blocks)
        own, problems = _items_of(part, file)
        readable += [part] if own else []
        items += own
        notes += problems
    tables = TabularFile(file, [sheet for part in readable for sheet in part.sheets])
    blocks = {block for part in readable for block in part.blocks}
    return Records(tables, items, blocks, is_a_product=False, notes=list(map(_with_its_outcome, notes)))


def _with_its_outcome(note: Note) -> Note:
    outcome = Message("Until then, every amount of this table is taken as a right price.")
    return note._replace(message=sentences(note.message, outcome))


def _as_a_summary(item: Item, page: Page) -> Item:
    """A price page may repeat one of its prices in the front matter, for search engines."""
    in_the_body = {amount.value for block in page.blocks if not block.field for amount in find_amounts(block.text)}
    return item._replace(standing=Standing.MENTIONED) if item.price in in_the_body else item


def _is_a_draft(page: Page) -> bool:
    return is_hidden({field.key: field.value for field in page.fields if len(field.path) == 1})


def _has_a_list(page: Page) -> bool:
    """In its body."""
    priced = [block for block in page.blocks if not block.field and any(find_amounts(block.text))]
    lines = [block for block in priced if block.cell or block.listed]
    return len(priced) > _MOST_PRICES_OF_A_PRODUCT or len(lines) >= _FEWEST_LINES_OF_A_LIST


def _items_of(part: _Part, file: ListFile) -> tuple[list[Item], list[Note]]:
    """Either its items, or why it has none."""
    try:
        return joined_list([TabularFile(file, part.sheets)]).items if part.sheets else [], []
    except BadInput as only:
        problem = only
    except ManyBadInputs as many:
        problem = many.problems[0]
    return [], [Note(problem.message, problem.line, file.path)]


def _paths_of_prices(page: Page, file: ListFile) -> list[_Path]:
    """Only records with a key for their price are data. Amounts under other keys are mostly copy."""
    named = _named_headers(file)

    def says_price(key: str | int) -> bool:
        return isinstance(key, str) and (role_of(key) in PRICE_ROLES or plain_header(key) in named)

    return [field.path for field in page.fields if any(map(says_price, field.path))] if page.front_matter else []


def _is_the_pages_own(path: _Path) -> bool:
    """`price`, `price.large` and `variants[0].price` are, but `prices.haircut` and `plans[0].price` are not."""
    key = str(path[0])
    if holds_variants(key):
        return not holds_prices(key)
    return len(path) == 1 or (classify(key) == (Role.PRICE, PriceRank.PLAIN) and isinstance(path[1], str))


def _front_matter(page: Page, priced: Sequence[_Path]) -> _Part:
    records = {path[:-1] for path in priced}
    blocks = {block for field in page.fields if field.path[:-1] in records for block in field.blocks}
    try:
        return _Part(front_matter_tables(page) if priced else [], blocks)
    except BadInput:
        return _Part([], set())


def _under_the_title(item: Item, page: Page) -> Item:
    """With `price: {small: 10, large: 15}`, the keys are variants of what the page is about."""
    titles = [field.value for field in page.fields if len(field.path) == 1 and role_of(field.key) == Role.NAME]
    if not titles or item.name in titles or not any(item.name in map(str, field.path) for field in page.fields):
        return item
    return item._replace(name=titles[0], variant=item.label)


def _named_headers(file: ListFile) -> set[str]:
    return {plain_header(header) for headers in file.columns.values() for header in headers}


def _tables_of_data(page: Page, file: ListFile) -> Iterator[list[list[Cell]]]:
    """Where the rules name columns, they speak of all the tables."""
    tables = {id(block.cell.table): block.cell.table for block in page.blocks if block.cell}
    for table in tables.values():
        if file.columns or any(role_of(_text_of(page, cell)) in _ROLES_OF_DATA for cell in table[0]):
            yield table


def rows_of_table(page: Page, table: Sequence[Sequence[Cell]]) -> Iterator[Row]:
    for cells in table:
        blocks = [block for cell in cells for block in cell.blocks]
        if blocks and not page.is_unseen(blocks[0].start):
            yield Row(page.line_at(blocks[-1].start), _texts_by_column(page, cells))


def _texts_by_column(page: Page, cells: Sequence[Cell]) -> list[str]:
    """A price or header that spans columns stands in each of them. A first cell that does heads a section."""
    texts = [""] * (cells[-1].column + 1)
    for cell, following in zip_longest(cells, cells[1:]):
        end = following.column if following and cell.column > 0 else cell.column + 1
        texts[cell.column : end] = [_text_of(page, cell)] * (end - cell.column)
    return texts


def _text_of(page: Page, cell: Cell) -> str:
    """The lines below the first only describe the item, unless they belong to a header."""
    lines = LINE_BREAK.join(_not_struck_out(page, block) for block in cell.blocks).split(LINE_BREAK)
    return " ".join(lines if cell.row_number == 0 else lines[:1]).replace(BARRIER, "").strip()


def _not_struck_out(page: Page, block: Block) -> str:
    if not page.has_struck_text:
        return block.text
    return "".join(letter for offset, letter in enumerate(block.text, block.start) if not page.is_struck(offset))
