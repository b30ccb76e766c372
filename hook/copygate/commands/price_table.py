"""The price list as a table for a terminal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from copygate.base.messages import Message
from copygate.catalog.items import Item, Standing
from copygate.commands.console import Console
from copygate.language.amounts import show_money
from copygate.language.dates import show_date

_HEADERS = (Message("row"), Message("code"), Message("name"), Message("variant"), Message("price"), Message("sale"))
_WIDEST_COLUMN = 50


def item_lines(items: Sequence[Item], console: Console) -> Iterator[str]:
    names_files = len({item.path for item in items}) > 1
    rows = [[console.say(header) for header in _HEADERS], *(_cells(item, names_files, console) for item in items)]
    widths = [min(_WIDEST_COLUMN, max(map(len, column))) for column in zip(*rows, strict=True)]
    return ("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip() for row in rows)


def _cells(item: Item, names_files: bool, console: Console) -> list[str]:
    ends = [show_money(price, item.currency) for price in (item.price, item.price_to) if price is not None]
    price = " – ".join(ends) or console.say(Message("on request"))
    if item.open_ended:
        price = console.say(Message("from {price}", price=price))
    return [
        item.place if names_files else str(item.row),
        item.code or "",
        item.name,
        item.variant or "",
        price,
        _sale(item, console),
    ]


def _sale(item: Item, console: Console) -> str:
    if item.sale_price is None and item.former_price:
        return console.say(Message("(was {price})", price=show_money(item.former_price, item.currency)))
    if item.sale_price is None:
        return console.say(Message("(only in prose)")) if item.standing is Standing.MENTIONED else ""
    parts = [show_money(item.sale_price, item.currency)]
    if item.sale_from:
        parts.append(console.say(Message("from {day}", day=show_date(item.sale_from))))
    if item.sale_until:
        parts.append(console.say(Message("until {day}", day=show_date(item.sale_until))))
    return " ".join(parts)
