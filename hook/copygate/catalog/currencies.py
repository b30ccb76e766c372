"""The currency of a price in a list."""

from __future__ import annotations

from functools import lru_cache

from copygate.catalog.columns import Column
from copygate.language.amounts import DOLLARS, find_currency
from copygate.language.price_cells import PriceCell

_CELLS_SEARCHED = 20


class ColumnCurrency:
    """The row's currency cell decides first, then the price itself, then its column, and last the list's default."""

    def __init__(self, column: Column, default: str) -> None:
        self._default = default
        self._dollar = default if default in DOLLARS else "USD"  # This is what a bare "$" means in this list.
        texts = (column.header, *column.sample[:_CELLS_SEARCHED])
        self._of_column = next(filter(None, map(self._named_in, texts)), None)

    def of(self, price: PriceCell, currency_cell: str) -> str:
        if currency_cell:
            return _code_of(currency_cell)
        if price.is_any_dollar:
            return self._of_column or self._dollar
        return price.currency or self._of_column or self._default

    def _named_in(self, text: str) -> str | None:
        currency = find_currency(text)
        is_a_bare_dollar = currency == "USD" and "us" not in text.lower()
        return self._dollar if is_a_bare_dollar else currency


@lru_cache(maxsize=64)  # Every row of an export repeats it.
def _code_of(currency_cell: str) -> str:
    return find_currency(currency_cell) or currency_cell.upper()
