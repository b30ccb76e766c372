"""How much evidence it takes to call an amount wrong."""

from __future__ import annotations

from enum import Enum, IntEnum, auto

from copygate.mentions.fits import Naming


class Weight(IntEnum):
    """Of a doubt."""

    NONE = 0
    LIGHT = 1
    HEAVY = 2
    FINAL = 3
    """No evidence outweighs it."""


class Needs(Enum):
    NOTHING = auto()
    SLIP = auto()
    """The amount must look like a slip in the row's price."""
    SLIP_AND_NEIGHBOURS = auto()
    """It must also stand among list prices."""
    IMPOSSIBLE = auto()


_NEEDS = {
    # By how the label names the row: with no doubt, a light one, a heavy one and a final one.
    Naming.FULL: (Needs.NOTHING, Needs.SLIP, Needs.SLIP_AND_NEIGHBOURS, Needs.IMPOSSIBLE),
    Naming.CLEAR: (Needs.SLIP, Needs.SLIP, Needs.SLIP_AND_NEIGHBOURS, Needs.IMPOSSIBLE),
    Naming.FAINT: (Needs.SLIP, Needs.SLIP_AND_NEIGHBOURS, Needs.IMPOSSIBLE, Needs.IMPOSSIBLE),
    Naming.NONE: (Needs.IMPOSSIBLE, Needs.IMPOSSIBLE, Needs.IMPOSSIBLE, Needs.IMPOSSIBLE),
}


def needs(naming: Naming, doubt: Weight) -> Needs:
    """What it takes, beside the label, to report an amount that is not the row's price."""
    return _NEEDS[naming][doubt]
