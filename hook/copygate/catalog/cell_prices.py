"""The prices that one cell holds."""

from __future__ import annotations

import re
from decimal import Decimal
from functools import lru_cache

from copygate.base.messages import BadInput, Message, quoted
from copygate.catalog.table import ExactNumber, StoredNumber
from copygate.language.price_cells import PriceCell, read_prices

CENT = Decimal("0.01")

_SIMPLE_PRICE = re.compile(
    r"""(?P<before>[€$£]?)
        (?P<whole>[1-9][0-9]{0,8}|[1-9][0-9]{0,2}\s[0-9]{3})(?:[.,](?P<cents>[0-9][0-9]))?
        (?P<after>\s?(?:[€$£]|[^\W\d_]{2,3})|,-|)""",
    re.VERBOSE,
)
"""One number that can be read in only one way, with at most a sign or a short word beside it."""
_ANY_NUMBER = 1234
_LONGEST_STORED_NUMBER = 19
"""A longer one is no price, and may have too many digits to be rounded."""
_MOST_EXACT_DECIMALS = 4
_LOWEST_ROUNDED_PRICE = 20
_CHOSEN_ENDINGS = frozenset(map(Decimal, ("0", "0.90", "0.95", "0.99")))


def prices_in(cell: str) -> tuple[PriceCell, ...]:
    """Nothing, if the cell is no price."""
    if isinstance(cell, ExactNumber):
        return (PriceCell(_exact_value(cell)),)
    return _written_prices(cell)


@lru_cache(maxsize=20_000)  # A cell is read when headers are looked for, and again for its item.
def _written_prices(cell: str) -> tuple[PriceCell, ...]:
    simple = _SIMPLE_PRICE.fullmatch(cell)
    model = simple and _model_price(simple["before"], simple["after"])
    if not simple or not model:
        return read_prices(cell)
    number = "".join(simple["whole"].split())
    if simple["cents"]:
        number += "." + simple["cents"]
    return (model._replace(value=Decimal(number)),)


@lru_cache(maxsize=256)
def _model_price(before: str, after: str) -> PriceCell | None:
    """A list writes the same words around all its numbers, so they are read only once, around any number.

    None where they make it no price, or change its value as "mil" does.
    """
    prices = read_prices(f"{before}{_ANY_NUMBER}{after}")
    return prices[0] if [price.value for price in prices] == [_ANY_NUMBER] else None


def names_a_currency(cell: str) -> bool:
    return any(price.currency for price in prices_in(cell))


def required_prices_in(cell: str) -> tuple[PriceCell, ...]:
    """Raises BadInput for a cell that is neither empty nor a price."""
    if not cell:
        return ()
    if type(cell) is StoredNumber and cell[0].isdigit() and len(cell) <= _LONGEST_STORED_NUMBER:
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


def _exact_value(cell: ExactNumber) -> Decimal:
    """Many decimals are what a program's arithmetic left, as in 120.99999999999999."""
    value = Decimal(cell.replace(",", "."))
    if value >= 1 and round(value, _MOST_EXACT_DECIMALS) != value:
        return value.quantize(CENT)
    return Decimal(f"{value.normalize():f}")


def is_rounded_in_print(cell: str, value: Decimal | None) -> bool:
    """A workbook shows its computed 998.25 as 998, but 119.90 is a price that someone chose."""
    if value is None or not isinstance(cell, StoredNumber):
        return False
    if isinstance(cell, ExactNumber):
        return value != value.quantize(CENT)
    return value >= _LOWEST_ROUNDED_PRICE and value % 1 not in _CHOSEN_ENDINGS
