"""Amounts that explain each other: the parts of a total, the rate of a pass, and the price of several."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations

from copygate.catalog.index import Catalog
from copygate.mentions.fits import Naming
from copygate.mentions.text import TokenizedPage
from copygate.mentions.weights import Reach
from copygate.prices.comparisons import Comparison

_MOST_PARTS = 3
_MOST_ROUNDING = Fraction(1, 50)


def is_explained(own: Comparison, others: Sequence[Comparison], text: TokenizedPage, catalog: Catalog) -> bool:
    """`others` are the nearest amounts of its row, its paragraph or its list."""
    is_a_plain_slip = own.slip and own.fit is not None and own.fit.naming is Naming.FULL
    if is_a_plain_slip:
        return _is_for_several(own, text)
    return _is_in_a_sum(own, others) or _is_a_rate(own, others, catalog) or _is_for_several(own, text)


def _is_in_a_sum(own: Comparison, others: Sequence[Comparison]) -> bool:
    """Round prices often add up by chance, as 200 and 300 do to 500, so amounts that the list has are no parts."""
    value = own.candidates.amount.value
    values = [other.candidates.amount.value for other in others]
    unlisted = [other.candidates.amount.value for other in others if not other.match]
    # On its own, a listed price is a total only of a list's items, such as a deposit and the balance.
    is_an_item = own.candidates.context.block.listed
    totals = {*values, *(own.fit.item.prices if own.fit and is_an_item else ())}
    return any(
        value + sum(parts) in totals or (count > 1 and value == sum(parts))
        for count in range(1, _MOST_PARTS + 1)
        for parts in combinations(filter(None, unlisted), count)
    )


def _is_a_rate(own: Comparison, others: Sequence[Comparison], catalog: Catalog) -> bool:
    """As in "10 visits (€17 each): €170". The count must be that of the total's row, if it has one."""
    value = Fraction(own.candidates.amount.value)
    rounding = min(Fraction(1), value * _MOST_ROUNDING)
    counts = [token for token in own.candidates.purchase.all_quantities if token.kind != "quantity" and token.value > 1]
    return any(
        abs(Fraction(total.candidates.amount.value) / count.value - value) < rounding
        for total in others
        for count in counts
        if not total.match or catalog.sells(total.match.item.name, count.key)
    )


def _is_for_several(own: Comparison, text: TokenizedPage) -> bool:
    """An earlier sentence of the paragraph may have said how many are bought."""
    fit, context = own.fit, own.candidates.context
    if fit is None or not fit.item.price:
        return False
    times = Fraction(own.candidates.amount.value) / Fraction(fit.item.price)
    sentences = text.sentences(context.block)[: context.sentence_number + 1][-Reach.SENTENCES :]
    counts = (token for sentence in sentences for token in sentence[-Reach.TOKENS :] if token.measure in fit.keys)
    return times > 1 and any(count.value == times and count.key not in fit.keys for count in counts)
