"""Whether a page's figure agrees with those of a cell."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction

from copygate.language.figures import Figure, units_of

_ABOUT = Fraction(10, 100)
_BETWEEN_UNITS = Fraction(8, 100)
"""A year has 365 days and 12 months of 30, a gigabyte 1024 megabytes, and 4 oz is sold as 115 g."""
_INEXACT_MEASURES = ("time", "data")
_MOST_TIMES_OFF = 8


def comparable(figure: Figure, cell: Sequence[Figure]) -> list[Figure]:
    """The cell's figures that may measure the same thing."""
    is_one_of_a_row = not figure.end_of_range and figure.group != (figure.start, figure.end)
    cell = [own for own in cell if own.is_ordinal == figure.is_ordinal and not (own.is_a_sum and is_one_of_a_row)]
    return [own for own in cell if not figure.unit or not own.unit or figure.measure == own.measure]


def agrees(figure: Figure, cell: Sequence[Figure]) -> bool:
    if figure.end_of_range == "low" and not any(own.end_of_range for own in cell):
        return True  # In "1–5 users" and "from 2 to 5", only the 5 is the row's.
    if figure.end_of_range == "high" and all(own.bound == "at least" for own in cell):
        return True
    return any(_is_equal(figure, own) for own in cell) or _lies_within(figure, cell)


def is_near(figure: Figure, cell: Sequence[Figure]) -> bool:
    """Whether it could be a slip. Three grams of a tea that is sold by 70 g are something else."""
    if figure.number is None or figure.is_ordinal or any(own.number is None for own in cell):
        return True
    pairs = (pair for own in cell for pair in _in_one_unit(figure, own))
    return any(stated <= _MOST_TIMES_OFF * listed and listed <= _MOST_TIMES_OFF * stated for stated, listed in pairs)


def is_below(figure: Figure, cell: Sequence[Figure]) -> bool:
    return figure.number is not None and all(
        stated < listed for own in cell for stated, listed in list(_in_one_unit(figure, own))[:1]
    )


def is_a_fraction_of(figure: Figure, cell: Sequence[Figure]) -> bool:
    return all(2 * stated < listed for own in cell for stated, listed in _in_one_unit(figure, own))


def _is_equal(figure: Figure, own: Figure) -> bool:
    if figure.number is None or own.number is None:
        return figure.number == own.number or figure.bound == "at least"
    if figure.unit == own.unit and figure.number == own.number:
        return True
    tolerance = _tolerance(figure, own)
    for stated, listed in _in_one_unit(figure, own):
        is_rounded_down = figure.bound == "at least" and own.bound is None and not own.end_of_range and stated < listed
        is_rounded_up = figure.bound == "under" and stated > listed
        if is_rounded_down or is_rounded_up or abs(stated - listed) <= tolerance * listed:
            return True
    return False


def _tolerance(figure: Figure, own: Figure) -> Fraction:
    # Where the row only says "about 35", a page has no source for 37.
    if figure.bound == "about" and own.bound != "about":
        return _ABOUT
    if not figure.unit or figure.unit == own.unit or (not own.unit and figure.measure != "data"):
        return Fraction(0)
    is_metric = all(_is_a_power_of_ten(one.unit.size) for one in (figure, own) if one.unit)
    return _BETWEEN_UNITS if figure.measure in _INEXACT_MEASURES or not is_metric else Fraction(0)


def _is_a_power_of_ten(size: Fraction | int) -> bool:
    return str(size.numerator * size.denominator).rstrip("0") == "1"


def _lies_within(figure: Figure, cell: Sequence[Figure]) -> bool:
    """One figure may be any of a range. "Up to" and another range must give its ends."""
    ends = [own for own in cell if own.end_of_range]
    if figure.bound in ("at most", "at least") or figure.end_of_range:
        return False
    return any(
        least <= stated <= most
        for low, high in zip(ends[::2], ends[1::2], strict=False)
        for (stated, least), (_, most) in zip(_in_one_unit(figure, low), _in_one_unit(figure, high), strict=False)
    )


def _in_one_unit(figure: Figure, own: Figure) -> Iterator[tuple[Fraction, Fraction]]:
    """The page's number and the cell's. A cell with no unit may be in any."""
    if figure.number is None or own.number is None:
        return
    if figure.unit and own.unit:
        yield figure.number * figure.unit.size, own.number * own.unit.size
        return
    yield figure.number, own.number
    for unit in units_of(figure.unit.measure) if figure.unit else ():
        yield figure.number * (figure.unit or unit).size, own.number * unit.size
