"""Whether an amount looks like a mistake in a given price, and not like some other sum."""

from __future__ import annotations

from decimal import Decimal

from copygate.language.numbers import plain

_NEAR = Decimal("1.4")
"""An outdated price is seldom more than so many times too high or too low."""
_FEWEST_DIGITS = 3
"""A shorter number is found inside too many prices by chance."""


def is_a_slip(value: Decimal, price: Decimal) -> bool:
    return bool(value) and (price / _NEAR <= value <= price * _NEAR or _is_mistyped(value, price))


def _is_mistyped(value: Decimal, price: Decimal) -> bool:
    """It has its decimal point moved, the same digits in another order, or a digit more or fewer."""
    shorter, longer = sorted((plain(value), plain(price)), key=len)
    if value in (price * 10, price / 10, price // 10) or sorted(shorter) == sorted(longer):
        return True
    without_one_digit = (longer[:index] + longer[index + 1 :] for index in range(len(longer)))
    return len(shorter) >= _FEWEST_DIGITS and shorter in without_one_digit
