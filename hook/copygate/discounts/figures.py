"""The figures that speak of a discount: an old price, a lowest price, a saving and a percentage."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence
from decimal import Decimal
from typing import Literal, NamedTuple

from copygate.catalog.items import Item
from copygate.language.words import Span
from copygate.pages.page import Page
from copygate.prices.judge import Judgement
from copygate.prices.roles import OLD

Role = Literal["old", "lowest", "saving", "percentage"]

_REACH = 1000
"""In characters: how far along its sentence a figure's conditions are looked for."""


class Figure(NamedTuple):
    span: Span
    role: Role
    value: Decimal
    about: Item | None = None
    """For an old price, the row that it was compared with."""

    @property
    def is_a_claim(self) -> bool:
        """Whether it says how large the discount is."""
        return self.role in ("percentage", "saving")


def figures_of(page: Page, judgements: Sequence[Judgement], old_prices: Container[int]) -> list[Figure]:
    """In the page's order. `old_prices` are the starts of amounts that only the layout shows to be old."""
    figures = [*_amounts(judgements, old_prices), *_percentages(page)]
    own = (figure for figure in figures if not (figure.is_a_claim and _is_general(figure, page)))
    return sorted(own, key=lambda figure: figure.span)


def _amounts(judgements: Sequence[Judgement], old_prices: Container[int]) -> Iterator[Figure]:
    for judgement in judgements:
        amount = judgement.amount
        span = amount.start, amount.end
        if judgement.role in OLD or amount.start in old_prices:
            yield Figure(span, "old", amount.value, judgement.about)
        elif judgement.role == "lowest":
            yield Figure(span, "lowest", amount.value)
        elif judgement.role == "saving":
            yield Figure(span, "saving", amount.value)


def _percentages(page: Page) -> Iterator[Figure]:
    for block in page.blocks:
        caption = block.cell.header_text if block.cell else block.key
        for start, end, value in page.language.discounts.find_percentages(block.text, caption):
            yield Figure((block.start + start, block.start + end), "percentage", value)


def _is_general(figure: Figure, page: Page) -> bool:
    """Whether it is offered on many items at once, or only on a condition."""
    start, end = figure.span
    opens, closes = page.sentence_at(start)
    before, after = page.text[max(opens, start - _REACH) : start], page.text[end : min(closes, end + _REACH)]
    return page.language.discounts.is_general(before, after)
