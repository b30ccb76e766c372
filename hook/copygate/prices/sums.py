"""Amounts that explain each other: the parts of a total, the rate of a pass, and the price of several."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations, takewhile

from copygate.base.patterns import lazy_pattern
from copygate.catalog.index import Catalog
from copygate.language.tokens import Token
from copygate.language.words import lowered
from copygate.mentions.fits import Naming
from copygate.mentions.text import TokenizedPage
from copygate.mentions.weights import Reach
from copygate.prices.comparisons import Comparison

_SIGN = lazy_pattern(r"\s([+×x*])\s")
_MOST_PARTS = 3
_MOST_ROUNDING = Fraction(1, 50)


def is_explained(own: Comparison, others: Sequence[Comparison], text: TokenizedPage, catalog: Catalog) -> bool:
    """`others` are the nearest amounts of its row, its paragraph or its list."""
    if _is_a_result(own) or _is_worked_out_in_brackets(own):
        return True
    return _is_in_a_sum(own, others) or _is_a_rate(own, others, catalog) or _is_for_several(own, text)


def _is_a_result(own: Comparison) -> bool:
    """It follows "=" after other amounts. One that the row's price and a count give is checked as any other."""
    context = own.candidates.context
    follows_the_sign = any(token.word == "=" for token in context.left[-1:])
    is_computed = any(price.computed_from for price in own.candidates.prices_by(own.contenders))
    amounts_before = sum(token.kind == "amount" for token in context.before)
    return follows_the_sign and amounts_before > int(is_computed)


def _is_worked_out_in_brackets(own: Comparison) -> bool:
    """As in "€57 (a fee of €30 + 3 km × €9)". Beside a whole name, the brackets only describe."""
    context = own.candidates.context
    rest = [token for token in (*context.right, *context.after) if token.start > context.token.start]
    if not rest or rest[0].word != "(" or (own.fit and own.fit.naming is Naming.FULL):
        return False
    inside = list(takewhile(lambda token: token.word != ")", rest))
    last = inside[-1].start + len(inside[-1].text)
    signs = _SIGN.findall(context.block.text, rest[0].start, last)
    amounts = sum(token.kind == "amount" for token in inside)
    return any(amounts > 1 if sign == "+" else amounts > 0 for sign in signs)


def _is_in_a_sum(own: Comparison, others: Sequence[Comparison]) -> bool:
    """Round prices often add up by chance, as 200 and 300 do to 500, so amounts that the list has are no parts."""
    value, context = own.candidates.amount.value, own.candidates.context
    unlisted = [part for other in others if not other.match and (part := other.candidates.amount.value)]
    sums = {sum(parts): count for count in range(1, _MOST_PARTS + 1) for parts in combinations(unlisted, count)}
    # A list or a card may split a listed price, as into a deposit and the balance. Neither has the item's name.
    is_an_item = (context.block.listed or context.has_no_words) and not _has_the_name_alone(own)
    if own.fit and is_an_item and any(price - value in sums for price in own.fit.item.prices):
        return True
    if own.slip and own.fit and own.fit.naming is Naming.FULL:
        return False  # A wrong price is often added up rightly.
    is_the_total = sums.get(value, 0) > 1
    return is_the_total or any(other.candidates.amount.value - value in sums for other in others)


def _has_the_name_alone(own: Comparison) -> bool:
    fit, context = own.fit, own.candidates.context
    words = [token for token in context.stretch if token.kind in ("noun", "adjective", "generic")]
    return fit is not None and bool(words) and all(token.key in fit.keys for token in words)


def _is_a_rate(own: Comparison, others: Sequence[Comparison], catalog: Catalog) -> bool:
    """As in "10 visits (€17 each): €170". The count must be that of the total's row, if it has one."""
    value = Fraction(own.candidates.amount.value)
    rounding = min(Fraction(1), value * _MOST_ROUNDING)
    counts = {token.key: _figure_of(token) for token in own.candidates.purchase.all_quantities}
    return any(
        abs(Fraction(total.candidates.amount.value) / count - value) < rounding
        for total in others
        for key, count in counts.items()
        if count > 1 and (not total.match or catalog.sells(total.match.item.name, key))
    )


def _figure_of(quantity: Token) -> Fraction:
    """The 12 of "12 hours", whose value is in minutes."""
    if quantity.kind != "quantity":
        return quantity.value
    return Fraction("".join(takewhile(str.isdecimal, quantity.word)) or 1)


def _is_for_several(own: Comparison, text: TokenizedPage) -> bool:
    """An earlier sentence of the paragraph, or a cell of the row, may have said how many are bought."""
    fit, context = own.fit, own.candidates.context
    if fit is None or not fit.item.price:
        return False
    times = Fraction(own.candidates.amount.value) / Fraction(fit.item.price)
    sentences = text.sentences(context.block)[: context.sentence_number + 1][-Reach.SENTENCES :]
    counts = (token for sentence in sentences for token in sentence[-Reach.TOKENS :] if token.measure in fit.keys)
    is_stated = any(count.value == times and count.key not in fit.keys for count in counts)
    cells = context.block.cell.row[: context.block.cell.index][: Reach.CELLS] if context.block.cell else []
    of_counts = (cell for cell in cells[1:] if text.page.language.says("count column", lowered(cell.header_text)))
    return times > 1 and (is_stated or any(line.text == str(times) for cell in of_counts for line in cell.blocks))
