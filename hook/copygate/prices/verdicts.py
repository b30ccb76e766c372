"""How much evidence it takes to call an amount wrong."""

from __future__ import annotations

from enum import Enum, IntEnum, auto

from copygate.catalog.items import Standing
from copygate.mentions.fits import Fit, Naming
from copygate.mentions.weights import Nearness, Needed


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


class _Tie(Enum):
    """How firmly the amount is tied to the row."""

    WHOLE_NAME = auto()
    MUCH_OF_THE_NAME = auto()
    RARE_WORD = auto()
    RARE_WORD_LATER = auto()
    """It stands only in the next sentence, or as far off."""
    COMMON_WORD = auto()
    TO_PROSE = auto()
    """The row is only an amount in a price page's prose, though the label has a word that is that row's alone."""
    NONE = auto()


_NOTHING, _SLIP, _NEIGHBOURS, _NEVER = Needs
_NEEDS = {
    # With no doubt, a light one, a heavy one and a final one.
    _Tie.WHOLE_NAME: (_NOTHING, _SLIP, _NEIGHBOURS, _NEVER),
    _Tie.MUCH_OF_THE_NAME: (_SLIP, _SLIP, _NEIGHBOURS, _NEVER),
    _Tie.RARE_WORD: (_SLIP, _NEIGHBOURS, _NEIGHBOURS, _NEVER),
    _Tie.RARE_WORD_LATER: (_SLIP, _NEIGHBOURS, _NEVER, _NEVER),
    _Tie.COMMON_WORD: (_NEIGHBOURS, _NEIGHBOURS, _NEVER, _NEVER),
    _Tie.TO_PROSE: (_NEIGHBOURS, _NEIGHBOURS, _NEIGHBOURS, _NEVER),
    _Tie.NONE: (_NEVER, _NEVER, _NEVER, _NEVER),
}


def needs(fit: Fit, doubt: Weight) -> Needs:
    """What it takes, beside the label, to report an amount that is not the row's price."""
    return _NEEDS[_tie_of(fit)][doubt]


def _tie_of(fit: Fit) -> _Tie:
    """A price page lacks some of what the business sells, so half of one of its names may be another product's."""
    standing = fit.item.standing
    if fit.naming is Naming.NONE:
        return _Tie.NONE
    if standing is Standing.MENTIONED:
        return _Tie.TO_PROSE if fit.is_distinct else _Tie.NONE
    if fit.naming is Naming.FULL:
        return _Tie.WHOLE_NAME
    has_much = fit.cover > Needed.MORE_THAN_HALF or len(fit.keys) >= Needed.MANY_WORDS
    if fit.naming is Naming.CLEAR and (standing is Standing.LISTED or has_much):
        return _Tie.MUCH_OF_THE_NAME
    is_a_scrap = standing is Standing.SHOWN and fit.name and fit.cover < Needed.A_SCRAP
    if not fit.is_distinct or is_a_scrap:
        return _Tie.COMMON_WORD
    return _Tie.RARE_WORD if fit.nearest >= Nearness.LOOSE else _Tie.RARE_WORD_LATER
