"""The prices that one cell holds."""

from __future__ import annotations

import re
from decimal import Decimal
from functools import lru_cache

from copygate.base.messages import BadInput, Message, quoted
from copygate.catalog.table import StoredNumber
from copygate.language.price_cells import PriceCell, read_prices

CENT = Decimal("0.01")

_BARE_NUMBER = re.compile(r"[1-9][0-9]{0,8}(?:[.,][0-9][0-9])?")
_LONGEST_STORED_NUMBER = 19
"""A longer one is no price, and may have too many digits to be rounded."""
_LOWEST_ROUNDED_PRICE = 20
_CHOSEN_ENDINGS = frozenset(map(Decimal, ("0", "0.90", "0.95", "0.99")))


@lru_cache(maxsize=20_000)  # A cell is read when headers are looked for, and again for its item.
def prices_in(cell: str) -> tuple[PriceCell, ...]:
    """Nothing, if the cell is no price. Most prices are bare numbers, which need no knowledge of a language."""
    if _BARE_NUMBER.fullmatch(cell):
        return (PriceCell(Decimal(cell.replace(",", "."))),)
    return read_prices(cell)


def names_a_currency(cell: str) -> bool:
    return any(price.currency for price in prices_in(cell))


def required_prices_in(cell: str) -> tuple[PriceCell, ...]:
    """Raises BadInput for a cell that is neither empty nor a price."""
    if not cell:
        return ()
    if isinstance(cell, StoredNumber) and cell[0].isdigit() and len(cell) <= _LONGEST_STORED_NUMBER:
        return (PriceCell(_stored_value(cell)),)
    if prices := prices_in(cell):
        return prices
    raise BadInput(
        Message(
            '{cell} cannot be read as a price. Write a number, such as 1 290,00, or "on request".', cell=quoted(cell)
        )
    )


def _stored_value(cell: StoredNumber) -> Decimal:
    """A formula leaves more decimals than money has. A rate below 1, such as 0.004 a message, needs them all."""
    value = Decimal(cell)
    return value.quantize(CENT) if "." in cell and value >= 1 else value


def is_rounded_in_print(cell: str, value: Decimal | None) -> bool:
    """A workbook shows its computed 998.25 as 998, but 119.90 is a price that someone chose."""
    if value is None or not isinstance(cell, StoredNumber):
        return False
    return value >= _LOWEST_ROUNDED_PRICE and value % 1 not in _CHOSEN_ENDINGS
