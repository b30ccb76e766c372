"""A page as a catalogue of products: its records, its tables, and its cards with their bullets."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from copygate.base import limits
from copygate.base.decoding import within_limit
from copygate.catalog.cells import Cells
from copygate.catalog.items import Item
from copygate.catalog.reading import ListFile
from copygate.catalog.table import Table, limited
from copygate.catalog.unpriced import product, products_in, tables_with_headers
from copygate.catalog.unpriced_records import Leaf, leaves_of, products_among
from copygate.language.amounts import find_amounts
from copygate.language.lexicon import EVERY_LANGUAGE
from copygate.language.words import unaccented
from copygate.lists.page_records import rows_of_table
from copygate.pages.page import Block, Page
from copygate.pages.reader import Reader

_LONGEST_CARD_NAME = 4
"""In words."""
_FEWEST_CARDS = 2


def products_of_page(file: ListFile) -> list[Item]:
    """Raises BadInput for a file that could not be checked as a page either."""
    reader = Reader(formats=file.formats, decoder=file.decoder)
    content = reader.decode(within_limit(file.data, reader.most_bytes(file.path)), file.path)
    with limits.page_deadline(len(content.text)):
        page = reader.read(content, file.path, file.language)
        records = list(products_among(_leaves(page), file.path, file.columns))
        # In a folder each page is one product. Anywhere else, the title at the top is only the page's own.
        if file.pattern and records:
            return records
        own = [item for item in records if not _is_the_title(item, page)]
        laid_out = [*own, *_in_tables(page, file), *_in_cards(page)]
    return [item._replace(name=_bare_name(item.name)) for item in laid_out] or records


def _leaves(page: Page) -> list[Leaf]:
    if page.front_matter:
        return list(leaves_of(page.front_matter))
    return [Leaf(field.path, field.value, page.position(field.source[0])[0]) for field in page.fields]


def _is_the_title(item: Item, page: Page) -> bool:
    return any(len(field.path) == 1 and field.value == item.name for field in page.fields)


def _in_tables(page: Page, file: ListFile) -> Iterator[Item]:
    """A table that compares the plans with rivals' is left out."""
    tables = {
        id(block.cell.table): block.cell.table for block in page.blocks if block.cell and not _is_about_rivals(block)
    }
    for cells in tables.values():
        for table in tables_with_headers(Table(limited(rows_of_table(page, cells))), file.columns):
            yield from products_in(table, file.path, file.columns)


def _is_about_rivals(block: Block) -> bool:
    return any(EVERY_LANGUAGE.is_in("no_statement.comparison", heading.text) for heading in block.headings[-1:])


def _in_cards(page: Page) -> list[Item]:
    """A card is a short heading over a price and a list. One alone is a mere section."""
    under: dict[Block, list[Block]] = {}
    name = None
    for block in page.blocks:
        if block.kind == "heading" and _bare_name(block.text):
            name = block if len(_bare_name(block.text).split()) <= _LONGEST_CARD_NAME else None
        if name and not block.cell and not block.field:
            under.setdefault(name, []).append(block)
    cards = [
        product(page.name, page.line_at(name.start), name.text, Cells(["features"], [lines], {}))
        for name, blocks in under.items()
        if _has_a_price(blocks) and (lines := "\n".join(block.text for block in blocks if block.listed))
    ]
    return cards if len(cards) >= _FEWEST_CARDS else []


def _has_a_price(blocks: Sequence[Block]) -> bool:
    return any(any(find_amounts(block.text)) or EVERY_LANGUAGE.is_one_of("cells.free", block.text) for block in blocks)


def _bare_name(text: str) -> str:
    """Without its price, and without a word such as "plan"."""
    amount = next(iter(find_amounts(text)), None)
    words = text[: amount.start if amount else None].strip(" :,(–—-").split()
    named = [word for word in words if not EVERY_LANGUAGE.is_one_of("columns.plan", unaccented(word))]
    return " ".join(named or words)
