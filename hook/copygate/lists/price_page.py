"""A page as a price list. It is never refused for what it says: what cannot be read is left out, and named."""

from __future__ import annotations

from collections.abc import Sequence, Set
from typing import NamedTuple

from copygate.base import limits
from copygate.base.decoding import within_limit
from copygate.base.messages import Note
from copygate.catalog.items import Item, LeftOut, PriceList, Standing
from copygate.catalog.reading import ListFile, TabularFile, described
from copygate.language.amounts import find_amounts
from copygate.lists.clashes import clashes_among, without_stale_prose
from copygate.lists.namesakes import told_apart
from copygate.lists.page_items import Draft, PageItems
from copygate.lists.page_prices import is_no_selling_price, money_of
from copygate.lists.page_records import records_of
from copygate.lists.product_pages import lost_price_of
from copygate.mentions.finder import Mentions
from copygate.pages.page import Page
from copygate.pages.reader import Reader


class PricePage(NamedTuple):
    """One page, before its items are told apart from those of the others."""

    file: ListFile
    records: TabularFile
    rows: Sequence[Item]
    """The items of its records."""
    drafts: Sequence[Draft] = ()
    left_out: Sequence[LeftOut] = ()
    is_a_product: bool = False
    notes: Sequence[Note] = ()
    product_words: Set[str] = frozenset()
    """The keys of the nouns in its product's name."""

    @property
    def has_items(self) -> bool:
        return bool(self.rows or self.drafts)

    def sells_other_things(self, product_words: Set[str]) -> bool:
        """Whether it lays out prices, and most of their names have none of these words."""
        names = [draft.name.head.tokens for draft in self.drafts if draft.name.standing > Standing.MENTIONED]
        foreign = sum(product_words.isdisjoint(token.key for token in name) for name in names)
        return bool(self.rows) or 2 * foreign > len(names)


def read_price_page(file: ListFile) -> PricePage:
    """Raises BadInput for a file that could not be checked as a page either."""
    reader = Reader(formats=file.formats, decoder=file.decoder)
    content = reader.decode(within_limit(file.data, reader.most_bytes(file.path)), file.path)
    with limits.page_deadline(len(content.text)):
        return _read(reader.read(content, file.path, file.language), file)


def _read(page: Page, file: ListFile) -> PricePage:
    records = records_of(page, file)
    if records.is_a_product:
        tokens = (token for item in records.items[:1] for token in page.language.tokenize(item.name))
        nouns = {token.key for token in tokens if token.kind == "noun"}
        return PricePage(
            file, records.tables, records.items, is_a_product=True, notes=records.notes, product_words=nouns
        )
    if file.pattern and (lost := lost_price_of(page)):
        return PricePage(file, records.tables, (), is_a_product=True, notes=[lost])
    mentions = Mentions(page, None)
    amounts = [quoted for quoted in money_of(mentions.text, file) if quoted.block not in records.blocks]
    limits.allow_for_amounts(len(amounts))
    drafts, others = PageItems(mentions).read([one for one in amounts if not is_no_selling_price(one)])
    others += filter(is_no_selling_price, amounts)
    left_out = [
        LeftOut(file.path, page.line_at(quoted.amount.start), "amount", page.shown(*quoted.span), is_money=False)
        for quoted in others
    ]
    return PricePage(file, records.tables, records.items, drafts, left_out, notes=records.notes)


def list_of(pages: Sequence[PricePage]) -> PriceList:
    """Each page's items are in its order."""
    items = [item for page in pages for item in page.rows]
    items += told_apart([draft for page in pages for draft in page.drafts])
    items, stale = without_stale_prose(sorted(items, key=lambda item: item.row))
    price_list = described(items, [page.records for page in pages], variant_headers=())
    return price_list._replace(
        paths=[page.file.path for page in pages if page.has_items],
        left_out=[*price_list.left_out, *(part for page in pages for part in page.left_out)],
        page_notes=[*(note for page in pages for note in page.notes), *stale, *clashes_among(items)],
        columns=price_list.columns or _headers_of(items),
        product_pages=frozenset(page.file.path for page in pages if page.is_a_product),
    )


def _headers_of(items: Sequence[Item]) -> dict[str, list[str]]:
    """The columns that names and prices came from, where the page has tables."""
    headers: dict[str, dict[str, None]] = {"name": {}, "price": {}}
    for item in items:
        for header, text in item.cells.by_header().items():
            if text.startswith(item.name):
                headers["name"][header] = None
            elif text == str(item.price) or any(amount.value == item.price for amount in find_amounts(text)):
                headers["price"][header] = None
    return {role: list(names) for role, names in headers.items()}
