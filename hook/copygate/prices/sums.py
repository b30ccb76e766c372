"""Amounts that explain each other: the parts of a total, the rate of a pass, and the price of several."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations

from copygate.mentions.fits import Naming
from copygate.mentions.text import TokenizedPage
from copygate.mentions.weights import Reach
from copygate.prices.comparisons import Comparison

_MOST_PARTS = 3


def is_explained(own: Comparison, others: Sequence[Comparison], text: TokenizedPage) -> bool:
    """`others` are the nearest amounts of its row, its paragraph or its list."""
    is_a_plain_slip = own.looks_like_a_slip and own.fit is not None and own.fit.naming is Naming.FULL
    if is_a_plain_slip:
        return _is_for_several(own, text)
    return _is_in_a_sum(own, others) or _is_a_rate(own, others, text) or _is_for_several(own, text)


def _is_in_a_sum(own: Comparison, others: Sequence[Comparison]) -> bool:
    """Round prices often add up by chance, as 200 and 300 do to 500, so amounts that the list has are no parts."""
    value = own.candidates.amount.value
    values = [other.candidates.amount.value for other in others]
    unlisted = [other.candidates.amount.value for other in others if not other.match]
    totals = {*values, *(own.fit.item.prices if own.fit else ())}
    return any(
        value + sum(parts) in totals or (count > 1 and value == sum(parts))
        for count in range(1, _MOST_PARTS + 1)
        for parts in combinations(filter(None, unlisted), count)
    )


def _is_a_rate(own: Comparison, others: Sequence[Comparison], text: TokenizedPage) -> bool:
    """As in "10 visits (€17 each): €170". It may be rounded."""
    value = Fraction(own.candidates.amount.value)
    totals = [Fraction(other.candidates.amount.value) for other in others]
    counts = {token.value for token in own.candidates.purchase.all_quantities if token.kind != "quantity"}
    return any(count > 1 and abs(total / count - value) < min(1, value / 50) for total in totals for count in counts)


def _is_for_several(own: Comparison, text: TokenizedPage) -> bool:
    """An earlier sentence of the paragraph may have said how many are bought."""
    fit, context = own.fit, own.candidates.context
    if fit is None or not fit.item.price:
        return False
    times = Fraction(own.candidates.amount.value) / Fraction(fit.item.price)
    sentences = text.sentences(context.block)[: context.sentence_number + 1][-Reach.SENTENCES :]
    counts = (token for sentence in sentences for token in sentence[-Reach.TOKENS :] if token.measure in fit.keys)
    return times > 1 and any(count.value == times and count.key not in fit.keys for count in counts)
