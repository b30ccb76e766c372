"""An old price that is struck out as a bare number, and so has the new price's currency: "~~150~~ 120 Kč"."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence

from copygate.language.amounts import Amount, find_amounts
from copygate.language.numbers import NOT_WITHIN_A_NUMBER, NUMBER, parse_number

IsStruck = Callable[[int], bool]

_SPACE_BETWEEN_DIGITS = re.compile(r"(?<=\d)\s(?=\d)")
_NUMBER = re.compile(NOT_WITHIN_A_NUMBER + NUMBER)
_SHORT_LINK = re.compile(r"\D{0,12}")
"""What may stand between the two prices, such as an arrow or "nyní jen"."""
_DEEPEST_CUT = 10
"""An old price is at most so many times the new one."""


def amounts_with_struck_numbers(text: str, is_struck: IsStruck) -> list[Amount]:
    """In the text's order."""

    def part(space: re.Match[str]) -> str:
        """Where the line through the digits ends, the space does not group thousands."""
        return space[0] if is_struck(space.start() - 1) == is_struck(space.end()) else "|"

    parted = _SPACE_BETWEEN_DIGITS.sub(part, text)
    amounts = list(find_amounts(parted))
    return sorted([*amounts, *_old_prices(parted, amounts, is_struck)], key=lambda amount: amount.start)


def _old_prices(text: str, amounts: Sequence[Amount], is_struck: IsStruck) -> Iterator[Amount]:
    for number in _NUMBER.finditer(text) if amounts else ():
        start, end = number.span()
        if not _is_struck_alone(text, start, end, is_struck):
            continue
        if any(amount.start < end and start < amount.end for amount in amounts):
            continue
        value = parse_number(number[0])
        for new in amounts:
            between = (end, new.start) if end <= new.start else (new.end, start)
            if _SHORT_LINK.fullmatch(text, *between) and new.value < value <= new.value * _DEEPEST_CUT:
                yield Amount(start, end, value, None, new.currency, is_any_dollar=new.is_any_dollar)
                break


def _is_struck_alone(text: str, start: int, end: int, is_struck: IsStruck) -> bool:
    """Not so the number in "~~250 g~~"."""
    neighbours = (place for place in (start - 1, end) if 0 <= place < len(text))
    return is_struck(start) and not any(map(is_struck, neighbours))
