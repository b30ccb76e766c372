"""What a row's other cells make of its price: VAT, a sale with its dates, and the prices before the sale."""

from __future__ import annotations

import datetime
import re
from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from copygate.base.messages import BadInput, Message, quoted
from copygate.catalog.cell_prices import CENT, is_rounded_in_print, required_prices_in
from copygate.catalog.column_roles import ColumnRoles
from copygate.catalog.columns import Column
from copygate.catalog.items import Item
from copygate.catalog.roles import Role
from copygate.catalog.table import Row
from copygate.language.dates import find_dates
from copygate.language.headers import is_in_per_cent
from copygate.language.price_cells import is_no, is_no_date

_HIGHEST_VAT_RATE = 30
"""A higher number is the amount of VAT."""
_LEADING_NUMBER = re.compile(r"\d[\d\s]*(?:[.,]\d+)?")
_ISO_TIME_OR_SLASH = re.compile(r"T\d\d:[\d:.+Z-]*/?|(?<=\d{4}-\d\d-\d\d)/")
"""All but the days of a period such as Google's "2026-11-01T00:00+01:00/2026-11-30T23:59+01:00"."""
_ENDS_AT_MIDNIGHT = re.compile(r"(?:/\s*\d{4}-\d\d-\d\dT00:00(?::00(?:\.0+)?)?(?:Z|[+-][\d:]+)?|-\d\d 0:00:00)$")
"""As Google's period and WooCommerce's last day are written. Elsewhere, a program adds midnight to a bare day."""
_SALE_IS_DEARER = Message(
    "The sale price is above the regular one. Correct it, or name the right columns under `columns`."
)


class _Terms(NamedTuple):
    """A row's cells that bear on its price, as they are written. Each field is named after a `Role`."""

    ratio: str = ""
    is_gross: str = ""
    net_price: str = ""
    tax_base: str = ""
    vat_rate: str = ""
    sale_price: str = ""
    old_price: str = ""
    discount: str = ""
    percent_off: str = ""
    sale_from: str = ""
    sale_until: str = ""
    lowest_price: str = ""
    former_price: str = ""

    @property
    def needs_vat_added(self) -> bool:
        return is_no(self.is_gross)


class Pricing:
    """Reads the terms of one table's rows."""

    def __init__(self, roles: ColumnRoles) -> None:
        self._columns = {field: column for field in _Terms._fields if (column := roles.first(Role(field)))}
        self._is_vat_an_amount = any(map(_holds_amounts_of_vat, roles.by_role.get(Role.VAT_RATE, ())))
        discount = roles.first(Role.DISCOUNT)
        self._is_discount_a_percentage = discount is not None and is_in_per_cent(discount.header)

    def complete(self, item: Item, row: Row) -> Item:
        """The item, whose `price` is as its cell says, with all that the row's other cells add. Raises BadInput."""
        cells = {field: cell for field, column in self._columns.items() if (cell := row.at(column.index))}
        if item.price is None or not cells:
            return item
        terms = _Terms(**cells)
        if terms.discount and self._is_discount_a_percentage:
            terms = terms._replace(percent_off=terms.discount)
        item = _with_sale(self._with_vat(_with_ratio(item, terms), terms), terms)
        if item.sale_price:
            item = _with_sale_period(item, terms)
        return item._replace(lowest_price=_value(terms.lowest_price))

    def _with_vat(self, item: Item, terms: _Terms) -> Item:
        price = item.price or Decimal(0)
        if terms.tax_base:
            return item._replace(vat_rate=_rate_between(_value(terms.tax_base), price), includes_vat=True)
        net = _value(terms.net_price)
        rate = self._vat_rate(terms.vat_rate, price, price if item.includes_vat is False else net)
        if not terms.needs_vat_added:
            includes_vat = True if terms.is_gross else item.includes_vat
            return item._replace(net_price=net, vat_rate=rate, includes_vat=includes_vat)
        if not rate:
            return item._replace(vat_rate=rate, includes_vat=False)
        return item._replace(
            price=_gross(price, rate),
            former_price=item.former_price and _gross(item.former_price, rate),
            net_price=price,
            vat_rate=rate,
            includes_vat=True,
            is_rounded=True,
        )

    def _vat_rate(self, cell: str, price: Decimal, net: Decimal | None) -> Decimal | None:
        """In per cent. The cell may hold that, a fraction or the amount of VAT."""
        written = _LEADING_NUMBER.match(cell)
        if not written:
            return None
        number = Decimal("".join(written[0].split()).replace(",", "."))
        if not number or not price or "%" in cell:
            return number
        if number < 1:  # A workbook keeps 21% as 0.21.
            return number * 100
        if number <= _HIGHEST_VAT_RATE and not self._is_vat_an_amount:
            return number
        net = net or price - number
        return (number * 100 / net).quantize(Decimal(1)) if net > 0 else None


def _with_ratio(item: Item, terms: _Terms) -> Item:
    """A ratio below 1 is a discount, so the shop strikes out the price before it, unless it has another to show."""
    ratio = _value(terms.ratio) or 1
    former = _value(terms.former_price)
    if ratio == 1 or not item.price:
        return item._replace(former_price=former)
    before = item.price if ratio < 1 else None
    return item._replace(price=(item.price * ratio).quantize(CENT), former_price=former or before, is_rounded=True)


def _gross(net: Decimal, rate: Decimal) -> Decimal:
    return (net * (100 + rate) / 100).quantize(CENT)


def _rate_between(net: Decimal | None, gross: Decimal) -> Decimal | None:
    """None where no rate explains the two, as when only the gross price has a discount in it."""
    rate = (gross * 100 / net - 100) if net else None
    return rate.quantize(Decimal("0.1")) if rate is not None and 0 <= rate <= _HIGHEST_VAT_RATE else None


def _holds_amounts_of_vat(column: Column) -> bool:
    return column.has_currency or max(column.values, default=0) > _HIGHEST_VAT_RATE


def _value(cell: str) -> Decimal | None:
    """None for a zero too, which exports write where they have no value."""
    prices = required_prices_in(cell.rstrip("% ") if cell.endswith("%") else cell)
    return prices[0].value if prices and prices[0].value else None


def _with_sale(item: Item, terms: _Terms) -> Item:
    """A sale is given by its price, by an old price above the present one, or by a discount."""
    price = item.price or Decimal(0)
    sale, old = _value(terms.sale_price), _value(terms.old_price)
    if sale:
        if terms.needs_vat_added and item.vat_rate:
            sale = _gross(sale, item.vat_rate)
        before_the_ratio = item.former_price if terms.ratio else None
        if sale > price and sale >= (old or before_the_ratio or 0):
            raise BadInput(_SALE_IS_DEARER)
        is_rounded = item.is_rounded or is_rounded_in_print(terms.sale_price, sale)
        return item._replace(sale_price=sale, is_rounded=is_rounded)
    if old:
        return item._replace(price=old, sale_price=price) if old > price else item
    saving = _saving(price, terms)
    if saving and saving < price:
        return item._replace(sale_price=(price - saving).quantize(CENT), is_rounded=True)
    return item


def _saving(price: Decimal, terms: _Terms) -> Decimal | None:
    written = (terms.percent_off or terms.discount).lstrip("-−")
    number = _value(written)
    is_a_percentage = bool(terms.percent_off) or "%" in written
    if not number or not is_a_percentage:
        return number
    share = number if number < 1 else number / 100  # A workbook keeps 20% as 0.2.
    return price * share


def _with_sale_period(item: Item, terms: _Terms) -> Item:
    starts, ends = _days_in(terms.sale_from), _days_in(terms.sale_until)
    if not starts:  # The cell for the end may hold the whole period.
        starts = ends[:-1]
    first = starts[0] if starts else None
    last = ends[-1] if ends else None
    if first and last and last < first:
        raise BadInput(Message("The sale ends before it starts. Correct its dates."))
    if last and last > datetime.date.min and _ENDS_AT_MIDNIGHT.search(terms.sale_until):
        last -= datetime.timedelta(days=1)
    return item._replace(sale_from=first, sale_until=last)


@lru_cache(maxsize=1024)  # Many rows are in the same sale.
def _days_in(cell: str) -> Sequence[datetime.date]:
    """Only the last date needs its year, as in "1. 11. – 30. 11. 2026"."""
    if is_no_date(cell):
        return []
    dates = list(find_dates(_ISO_TIME_OR_SLASH.sub(" ", cell)))
    year = dates[-1].year if dates else None
    if year:
        days = [day for date in dates if (day := date.in_year(year))]
        if len(days) == len(dates):
            return days
    raise BadInput(Message("{cell} is not a date. Write it with its year, such as 31. 1. 2027.", cell=quoted(cell)))
