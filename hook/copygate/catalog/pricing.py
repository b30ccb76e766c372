"""One row's prices: regular, on sale, before a discount, and with or without VAT."""

from __future__ import annotations

import datetime
import re
from decimal import Decimal
from functools import lru_cache

from copygate.base.messages import BadInput, Message, quoted
from copygate.catalog.items import Item
from copygate.catalog.table import Number, Record
from copygate.language.dates import find_dates
from copygate.language.price_cells import PriceCell, is_no_date, read_prices

_CENT = Decimal("0.01")
_HIGHEST_VAT = 30
_SHELF_ENDINGS = (Decimal("0.9"), Decimal("0.95"), Decimal("0.99"))


def prices_in(cell: str) -> tuple[PriceCell, ...]:
    """Raises BadInput for a cell that is neither empty nor a price."""
    if isinstance(cell, Number) and cell[:1].isdigit() and len(cell) < 20:
        value = Decimal(cell)
        return (PriceCell(value.quantize(_CENT) if "." in cell and value >= 1 else value),)
    if (prices := read_prices(cell)) or not cell:
        return prices
    text = quoted(cell)
    raise BadInput(
        Message('{text} cannot be read as a price. Write a number, such as 1 290,00, or "on request".', text=text)
    )


def is_rounded_in_print(cell: str, value: Decimal | None) -> bool:
    """A workbook shows its computed 998.25 as 998, but 119.90 is a price that someone chose."""
    return (
        isinstance(value, Decimal)
        and isinstance(cell, Number)
        and value >= 20
        and value % 1 not in (0, *_SHELF_ENDINGS)
    )


def priced(item: Item, cells: Record) -> Item:
    """The item, whose `price` is as its cell says, with all that the row's other cells add."""
    if item.price is None or not cells:
        return item
    item = _with_sale(_with_vat(item, cells), cells)
    first_day, last_day = _period(cells) if item.sale_price else (None, None)
    lowest, former = _value(cells, "lowest_price"), _value(cells, "former_price")
    return item._replace(sale_from=first_day, sale_until=last_day, lowest_price=lowest, former_price=former)


def _value(cells: Record, role: str) -> Decimal | None:
    return next((price.value or None for price in prices_in(cells.get(role, "").rstrip("% "))), None)


def _with_vat(item: Item, cells: Record) -> Item:
    price = (item.price or Decimal(0)) * (_value(cells, "ratio") or 1)
    stated = re.match(r"\d[\d\s]*(?:[.,]\d+)?", cells.get("vat_rate", ""))
    rate = Decimal(re.sub(r"\s", "", stated[0]).replace(",", ".")) if stated else None
    net = _value(cells, "net_price")
    if rate and price and "%" not in cells["vat_rate"]:
        base = price if item.includes_vat is False else net or price - rate
        if rate < 1:  # A workbook keeps 21% as 0.21.
            rate *= 100
        elif rate > _HIGHEST_VAT or "vat_is_an_amount" in cells:
            rate = (rate * 100 / base).quantize(Decimal(1)) if base > 0 else None
    if cells.get("is_gross") == "0":
        gross = (price * (100 + (rate or 0)) / 100).quantize(_CENT)
        return item._replace(price=gross, net_price=price, vat_rate=rate, includes_vat=bool(rate), is_rounded=True)
    is_computed = price != item.price
    return item._replace(
        price=price.quantize(_CENT) if is_computed else item.price,
        net_price=net,
        vat_rate=rate,
        includes_vat=True if cells.get("is_gross") else item.includes_vat,
        is_rounded=item.is_rounded or is_computed,
    )


def _with_sale(item: Item, cells: Record) -> Item:
    price = item.price or Decimal(0)
    sale, old = _value(cells, "sale_price"), _value(cells, "old_price")
    if sale and cells.get("is_gross") == "0" and item.net_price:
        sale = (sale * price / item.net_price).quantize(_CENT)
    if sale and sale > price and not (old and old > sale):
        raise BadInput(
            Message("The sale price is above the regular one. Correct it, or name the right columns under `columns`.")
        )
    if sale or old:
        return (
            item._replace(price=old, sale_price=price)
            if old and old > price and not sale
            else item._replace(sale_price=sale)
        )
    written = (cells.get("percent_off") or cells.get("discount", "")).lstrip("-−")
    off = _value({"off": written}, "off")
    if off and (cells.get("percent_off") or "%" in written):
        off = price * (off if off < 1 else off / 100)
    return item._replace(sale_price=(price - off).quantize(_CENT), is_rounded=True) if off and off < price else item


def _period(cells: Record) -> tuple[datetime.date | None, datetime.date | None]:
    """The end's cell may hold the whole period."""
    starts, ends = _dates(cells.get("sale_from", "")), _dates(cells.get("sale_until", ""))
    first, last = next(iter(starts or ends[:-1]), None), ends[-1] if ends else None
    if first and last and last < first:
        raise BadInput(Message("The sale ends before it starts. Correct its dates."))
    return first, last


@lru_cache(maxsize=1024)
def _dates(cell: str) -> list[datetime.date]:
    if is_no_date(cell):
        return []
    found = list(find_dates(re.sub(r"T\d\d:[\d:.+Z-]*/?", " ", cell).replace("/20", " 20", cell.count("-") > 3)))
    year = found[-1].year if found else None
    days = [day for date in found if year and (day := date.in_year(year))]
    if not days or len(days) < len(found):
        text = quoted(cell)
        raise BadInput(Message("{text} is not a date. Write it with its year, such as 31. 1. 2027.", text=text))
    return days
