"""Sizes with two or three sides, such as "30 × 40 cm", however they are typed."""

from __future__ import annotations

import re
from collections.abc import Iterator
from fractions import Fraction

from copygate.base.patterns import lazy_pattern
from copygate.language.numbers import NOT_WITHIN_A_NUMBER
from copygate.language.quantities import UNITS, Quantities, Quantity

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
    found = quantities.find(lower_text)
    others = [one for one in found if not any(side.start < one.end and one.start < side.end for side in sides)]
    yield from sorted([*sides, *others], key=lambda one: one.start)


def _sides(lower_text: str, quantities: Quantities) -> Iterator[Quantity]:
    """A size with no unit is taken to be in centimetres."""
    for size in _SIZE.finditer(lower_text):
        if size["last"] and _opens_with_a_quantity(lower_text[size.start("last") :], quantities):
            continue  # "10x60 min" is ten of something.
        unit = UNITS["millimetre" if size["unit"] == "mm" else "centimetre"]
        for figure in dict.fromkeys(re.findall(_SIDE, size[0])):
            yield Quantity(*size.span(), unit.measure, Fraction(figure.replace(",", ".")) * unit.size)


def _opens_with_a_quantity(lower_text: str, quantities: Quantities) -> bool:
    first = next(quantities.find(lower_text), None)
    return first is not None and first.start == 0
