"""Whether an amount looks like a mistake in a given price, and not like some other sum."""

from __future__ import annotations

from decimal import Decimal
from enum import IntEnum

from copygate.language.numbers import plain

_NEAR = Decimal("1.4")
"""An outdated price is seldom more than so many times too high or too low."""
_FEWEST_DIGITS = 3
"""A shorter number is found inside too many prices by chance."""


class Slip(IntEnum):
    NONE = 0
    GARBLED = 1
    """It has a digit more or fewer before its last, as many sums have by chance."""
    LIKELY = 2
    """It is near the price, has its digits in another order, or has one more or fewer at its end."""


def slip_in(price: Decimal, value: Decimal) -> Slip:
    if not value:
        return Slip.NONE
    if price / _NEAR <= value <= price * _NEAR or value in (price * 10, price / 10, price // 10):
        return Slip.LIKELY
    if sorted(plain(value)) == sorted(plain(price)):
        return Slip.LIKELY
    return Slip.GARBLED if _is_garbled(value, price) else Slip.NONE


def is_a_slip(value: Decimal, price: Decimal) -> bool:
    return bool(slip_in(price, value))


def _is_garbled(value: Decimal, price: Decimal) -> bool:
    shorter, longer = sorted((plain(value), plain(price)), key=len)
    without_one_digit = (longer[:index] + longer[index + 1 :] for index in range(len(longer)))
    return len(shorter) >= _FEWEST_DIGITS and shorter in without_one_digit
