"""The verdicts on a page that is itself a part of the price list."""

from __future__ import annotations

from decimal import Decimal

from copygate.base.messages import Message
from copygate.catalog.formats import READERS
from copygate.catalog.index import Catalog
from copygate.catalog.items import Item
from copygate.language.headers import role_of
from copygate.pages.page import Block, Page
from copygate.pages.readers import extension_of
from copygate.prices.judge import Judgement

_OWN_ROW = Message("The amount is a part of the price list itself.")
_NO_ITEM = Message(
    "The amount is on the page that serves as the price list, but was not read as any item's price. `copygate prices "
    "--list` shows what was read."
)


def as_the_list_itself(judgements: list[Judgement], page: Page, catalog: Catalog) -> list[Judgement]:
    """The list never disagrees with itself. Only the body of a product's page is held to its front matter."""
    price_list = catalog.price_list
    if page.name not in price_list.paths:
        return judgements
    if extension_of(page.name) in READERS:  # It is a data file, so every amount in it is a part of the list.
        return []
    own = [item for item in price_list.items if item.path == page.name]
    by_price = {price: item for item in reversed(own) for price in _figures_of(item)}
    by_line_and_price = {(item.row, price): item for item in own for price in _figures_of(item)}
    is_a_product = page.name in price_list.product_pages

    def on_its_own_page(judgement: Judgement) -> Judgement:
        amount = judgement.amount
        if is_a_product and not _is_under_a_price_key(page.block_at(amount.start)):
            return judgement
        item = by_line_and_price.get((page.line_at(amount.start), amount.value))
        if item is None and judgement.verdict != "agrees":
            item = by_price.get(amount.value)
        if item:
            return judgement._replace(verdict="agrees", why=_OWN_ROW, item=item, about=item, expected=None)
        if judgement.verdict == "disagrees":
            return judgement._replace(
                verdict="unattributed", why=_NO_ITEM, item=None, expected=None, is_accounted_for=True
            )
        return judgement

    return list(map(on_its_own_page, judgements))


def _figures_of(item: Item) -> list[Decimal | None]:
    return [*item.prices, item.former_price, item.net_price]


def _is_under_a_price_key(block: Block) -> bool:
    roles = (role_of(key) or "" for key in block.field.path if isinstance(key, str)) if block.field else ()
    return any(role.endswith("price") for role in roles)
