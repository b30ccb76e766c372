"""A price list's item as it was understood, in the words of `copygate prices --list` and of the HTML pages."""

from __future__ import annotations

from copygate.base.messages import Message, Plural, joined, sentences, verbatim
from copygate.catalog.index import Catalog
from copygate.catalog.items import Item, Standing
from copygate.language.shown import ShownDay, ShownMoney

HEADERS = (Message("row"), Message("code"), Message("name"), Message("variant"), Message("price"), Message("sale"))


def extent_of(catalog: Catalog, items: int) -> Message:
    columns = ", ".join(header for headers in catalog.price_list.columns.values() for header in headers)
    only = ", ".join(catalog.only)
    return sentences(
        Plural("{count} item.", "{count} items.", items),
        Message("Columns read: {columns}.", columns=columns) if columns else None,
        Message("This price list is only for {pages}.", pages=only) if only else None,
    )


def cells_of(item: Item, names_its_file: bool) -> list[Message]:
    """One for each of the `HEADERS`."""
    texts = (item.place if names_its_file else str(item.row), item.code or "", item.name, item.variant or "")
    return [*map(verbatim, texts), _price(item), _sale(item)]


def row_of(item: Item) -> Message:
    named = ", ".join(filter(None, (item.code, item.label)))
    if item.sale_price is None:
        return Message("Row {place}: {item}, {price}.", place=item.place, item=named, price=_price(item))
    return Message(
        "Row {place}: {item}, {price}, on sale for {sale}.",
        place=item.place,
        item=named,
        price=_price(item),
        sale=_sale(item),
    )


def _price(item: Item) -> Message:
    ends = [ShownMoney(price, item.currency) for price in (item.price, item.price_to) if price is not None]
    price = joined(" – ", ends) if ends else Message("on request")
    return Message("from {price}", price=price) if item.open_ended else price


def _sale(item: Item) -> Message:
    if item.sale_price is None and item.former_price:
        return Message("(was {price})", price=ShownMoney(item.former_price, item.currency))
    if item.sale_price is None:
        return Message("(only in prose)") if item.standing is Standing.MENTIONED else verbatim("")
    parts: list[Message | str] = [ShownMoney(item.sale_price, item.currency)]
    if item.sale_from:
        parts.append(Message("from {day}", day=ShownDay(item.sale_from)))
    if item.sale_until:
        parts.append(Message("until {day}", day=ShownDay(item.sale_until)))
    return joined(" ", parts)
