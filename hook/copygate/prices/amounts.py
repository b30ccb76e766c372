"""A page's amounts, each with a currency and its place in the page."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from copygate.language.amounts import DOLLARS, Amount
from copygate.language.words import Span
from copygate.mentions.text import TokenizedPage
from copygate.pages.page import Block


class PageAmount(NamedTuple):
    amount: Amount
    """Its offsets are in `Page.text`, and its currency is known."""
    block: Block
    is_bare: bool
    """It is only a number in a table, which may be no money at all."""
    is_struck: bool

    @property
    def span(self) -> Span:
        return self.amount.start, self.amount.end


def amounts_of(text: TokenizedPage, currencies: Sequence[str]) -> list[PageAmount]:
    """In the page's order. `currencies` are the price list's, and the first is for an amount that names none."""
    found = []
    for block, amounts in text.amounts.by_block.items():
        is_bare = not text.has_money(block)
        for amount in amounts:
            placed = amount._replace(
                start=block.start + amount.start,
                end=block.start + amount.end,
                currency=_currency_of(amount, currencies),
                numbers=tuple((block.start + start, block.start + end) for start, end in amount.numbers),
            )
            found.append(PageAmount(placed, block, is_bare, text.page.is_struck(placed.start)))
    return found


def _currency_of(amount: Amount, listed: Sequence[str]) -> str:
    """A plain "$" is the list's own dollar."""
    currency = amount.currency or listed[0]
    if amount.is_any_dollar and currency not in listed:
        return next((own for own in listed if own in DOLLARS), currency)
    return currency
