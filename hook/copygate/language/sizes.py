"""Sizes with two or three sides, such as "30 × 40 cm", however they are typed."""

from __future__ import annotations

import re
from collections.abc import Iterator
from fractions import Fraction

from copygate.base.patterns import lazy_pattern
from copygate.language.numbers import NOT_WITHIN_A_NUMBER
from copygate.language.quantities import UNITS, Quantities, Quantity

_LONGEST_UNIT = 30
_SIDE = r"\d{1,4}(?:[.,]\d)?"
_SIZE = lazy_pattern(
    rf"""{NOT_WITHIN_A_NUMBER}(?:
        {_SIDE}(?:\s?[x×]\s?{_SIDE}){{1,2}}\s?(?P<unit>[cm]m)
    |   (?:\d{{2,4}}[x×]){{1,2}}(?P<last>\d{{2,4}})  # With spaces or one digit, it is more likely a count.
    )(?!\w|[.,]\d)""",
    re.VERBOSE,
)


def quantities_and_sides(lower_text: str, quantities: Quantities) -> Iterator[Quantity]:
    """In the text's order. Each side of a size is a length that spans the whole size."""
    if not re.search(r"\d\s?[x×]", lower_text):
        yield from quantities.find(lower_text)
        return
    sides = list(_sides(lower_text, quantities))
    taken = {offset for side in sides for offset in range(side.start, side.end)}
    others = [one for one in quantities.find(lower_text) if taken.isdisjoint(range(one.start, one.end))]
    yield from sorted([*sides, *others], key=lambda one: one.start)


def _sides(lower_text: str, quantities: Quantities) -> Iterator[Quantity]:
    """A size with no unit is taken to be in centimetres."""
    for size in _SIZE.finditer(lower_text):
        if size["last"] and _ends_in_another_unit(size, quantities):
            continue  # "10x60 min" is ten of something.
        unit = UNITS["millimetre" if size["unit"] == "mm" else "centimetre"]
        for figure in dict.fromkeys(re.findall(_SIDE, size[0])):
            yield Quantity(*size.span(), unit.measure, Fraction(figure.replace(",", ".")) * unit.size)


def _ends_in_another_unit(size: re.Match[str], quantities: Quantities) -> bool:
    first = next(quantities.find(size.string[size.start("last") : size.end() + _LONGEST_UNIT]), None)
    return first is not None and first.start == 0
