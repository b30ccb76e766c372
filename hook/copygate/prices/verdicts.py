"""How much evidence it takes to call an amount wrong."""

from __future__ import annotations

from decimal import Decimal
from enum import Enum, IntEnum, auto

from copygate.language.numbers import plain
from copygate.prices.fits import Naming


class Weight(IntEnum):
    """Of a doubt."""

    NONE = 0
    LIGHT = 1
    HEAVY = 2
    FINAL = 3


class Needs(Enum):
    NOTHING = auto()
    SHAPE = auto()
    BOTH = auto()
    """Shape and company."""
    NEVER = auto()


TABLE = {
    # How the label names the item: what else it takes with no doubt, a light one and a heavy one.
    Naming.FULL: (Needs.NOTHING, Needs.SHAPE, Needs.BOTH),
    Naming.CLEAR: (Needs.SHAPE, Needs.SHAPE, Needs.BOTH),
    Naming.FAINT: (Needs.SHAPE, Needs.BOTH, Needs.NEVER),
    Naming.NONE: (Needs.NEVER, Needs.NEVER, Needs.NEVER),
}

_NEAR = Decimal("1.4")


def suffices(naming: Naming, doubt: Weight, has_company: bool, has_shape: bool) -> bool:
    needs = Needs.NEVER if doubt is Weight.FINAL else TABLE[naming][doubt]
    return needs is Needs.NOTHING or (has_shape and (needs is Needs.SHAPE or (needs is Needs.BOTH and has_company)))


def is_a_slip(value: Decimal, price: Decimal) -> bool:
    return price / _NEAR <= value <= price * _NEAR or _is_mistyped(value, price)


def _is_mistyped(value: Decimal, price: Decimal) -> bool:
    """It has a digit more or fewer, its decimal point moved, or the same digits in another order."""
    shorter, longer = sorted((plain(value), plain(price)), key=len)
    dropped = {longer[:index] + longer[index + 1 :] for index in range(len(longer))}
    is_jumbled = sorted(shorter) == sorted(longer)
    return is_jumbled or value in (price * 10, price / 10, price // 10) or (len(shorter) > 2 and shorter in dropped)
