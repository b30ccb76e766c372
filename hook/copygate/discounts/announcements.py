"""What a page says of each item's discount: the new price, the old one, the lowest, a percentage, a saving."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from copygate.base.limits import check_deadline
from copygate.catalog.index import Catalog
from copygate.catalog.items import Item
from copygate.language.words import Span
from copygate.pages.page import Block, Page
from copygate.prices.fits import Label, Naming, unbeaten
from copygate.prices.judge import Judgement
from copygate.prices.labels import Passage
from copygate.prices.roles import OLD

_CARD_BLOCKS = 8
_BARE_WORDS = 4
"""A sentence of no more words only completes the price beside it."""


class Figure(NamedTuple):
    span: Span
    role: str
    """One of price, old, lowest, saving and percentage."""
    value: Decimal


class Announcement(NamedTuple):
    item: Item
    price: Judgement | None
    """None where the text names the item but not its price."""
    figures: list[Figure]
    is_worded: bool
    """Words such as "akce" announce it."""

    def stating(self, *roles: str) -> list[Figure]:
        return [figure for figure in self.figures if figure.role in roles]


def announcements(page: Page, judgements: Sequence[Judgement], catalog: Catalog) -> list[Announcement]:
    """One for each price of an item, whether or not it is said to be a discount."""
    prices = [one for one in judgements if _is_a_selling_price(one)]
    sales = {(one.about, _unit(page, one.amount.start)) for one in prices if one.is_sale_price}
    # A regular price beside the item's sale price is its old price, as in a table with a column for each.
    beside = [one for one in prices if not one.is_sale_price and (one.about, _unit(page, one.amount.start)) in sales]
    found = [
        Announcement(one.about, one, [], _is_worded(page, one)) for one in prices if one.about and one not in beside
    ]
    priced = list(found)
    wrong = {_unit(page, one.amount.start) for one in judgements if one.verdict == "disagrees" and one.role not in OLD}
    for figure, about in _figures(page, judgements, beside):
        check_deadline()
        if _unit(page, figure.span[0]) in wrong:  # The price itself is reported.
            continue
        if owner := _owner(page, figure, about, priced, catalog):
            owner.figures.append(figure)
        elif figure.role in ("percentage", "saving") and (named := _named(page, figure, catalog)):
            item = next((item for item in named if item.sale_price is not None), named[0])
            found.append(Announcement(item, None, [figure], is_worded=False))
        elif figure.role == "lowest":
            for one in found[-1:] if len(found) > len(priced) else ():
                one.figures.append(figure)
    return found


def _is_a_selling_price(one: Judgement) -> bool:
    is_listed = one.about is not None and one.amount.value in one.about.prices
    return is_listed and one.verdict in ("agrees", "unattributed") and one.role not in (*OLD, "lowest", "saving")


def _figures(
    page: Page, judgements: Sequence[Judgement], old: Sequence[Judgement]
) -> Iterator[tuple[Figure, Item | None]]:
    """In the page's order, each with the item that it is the price of."""
    figures: list[tuple[Figure, Item | None]] = []
    for one in judgements:
        role = "old" if one.role in OLD or one in old else one.role
        if role in ("old", "lowest", "saving"):
            figures.append((Figure(one.amount[:2], role, one.amount.value), one.about if role == "old" else None))
    for block in page.blocks:
        for start, end, value in page.language.discounts.find_percentages(
            block.text, block.cell.header_text if block.cell else block.key
        ):
            figures.append((Figure((block.start + start, block.start + end), "percentage", value), None))
    for figure, about in sorted(figures, key=lambda pair: pair[0]):
        is_a_claim = figure.role in ("percentage", "saving")
        start, end = page.sentence_at(figure.span[0])
        if not is_a_claim or not page.language.discounts.is_general(
            page.text[start : figure.span[0]], page.text[figure.span[1] : end]
        ):
            yield figure, about


def _owner(
    page: Page, figure: Figure, about: Item | None, priced: Sequence[Announcement], catalog: Catalog
) -> Announcement | None:
    """The price in the figure's own sentence or row, or else of the item that it names, or else the one above it."""
    start = figure.span[0]
    places = [(one.price.amount.start, one) for one in priced if one.price]
    unit = _unit(page, start)
    if own := [(place, one) for place, one in places if _unit(page, place) == unit]:
        own = [pair for pair in own if pair[1].item == about] or own
        return min(own, key=lambda pair: (_partings(page, pair[0], start), pair[0] > start, abs(pair[0] - start)))[1]
    if named := _named(page, figure, catalog):
        return min(
            (pair for pair in places if pair[1].item in named), key=lambda pair: abs(pair[0] - start), default=(0, None)
        )[1]
    sentence = page.text[slice(*page.sentence_at(start))]
    if figure.role in ("percentage", "saving") and len(re.findall(r"[^\W\d]{3,}", sentence)) > _BARE_WORDS:
        return None
    for first, last in _surroundings(page, page.block_at(start), reaches_all=figure.role == "lowest"):
        near = [(place, one) for place, one in places if first <= place < last]
        near = [pair for pair in near if pair[1].item == about] or near
        above = [one for place, one in near if place < start]
        is_a_banner = figure.role != "lowest" and len({one.item for _, one in near}) > 1 and last - first > 300
        if near:
            return None if is_a_banner else above[-1] if above else near[0][1]
    return None


def _surroundings(page: Page, block: Block, reaches_all: bool) -> Iterator[Span]:
    """Its paragraph, the cards around it, its section and the page."""
    yield block.start, block.end
    box, section = block.box, page.section_at(block.start)
    while box and box.end is not None and box.first < box.end:
        start, end = page.blocks[box.first].start, page.blocks[box.end - 1].end
        if end - start <= max(section[1] - section[0], 300):
            yield start, end
        box = box.parent
    yield section
    if reaches_all or block.field:
        yield 0, len(page.text)


def _unit(page: Page, offset: int) -> Span:
    """The table row or the sentence."""
    cell = page.block_at(offset).cell
    blocks = [block for one in cell.row for block in one.blocks] if cell else []
    return (blocks[0].start, blocks[-1].end) if blocks else page.sentence_at(offset)


def _partings(page: Page, one: int, other: int) -> int:
    return len(page.language.discounts.clauses(page.text[min(one, other) : max(one, other)])) - 1


def _named(page: Page, figure: Figure, catalog: Catalog) -> list[Item]:
    words = catalog.language.tokenize(page.text[slice(*_unit(page, figure.span[0]))][:1000])
    fits = Label([Passage(words, 1.0, "sentence")], catalog).fits(Decimal(0))
    return [fit.item for fit in unbeaten(fits) if fit.naming is Naming.FULL and not catalog.is_threshold(fit.item)]


def _is_worded(page: Page, price: Judgement) -> bool:
    """Any word of a discount near a sale price will do. A regular price must be called reduced in its own clause."""
    offset = price.amount.start
    if not price.is_sale_price:
        return bool(
            page.language.discounts.calls_it_reduced(
                page.language.discounts.clauses(page.text[page.sentence_at(offset)[0] : offset])[-1]
            )
        )
    block = page.block_at(offset)
    card = page.blocks[block.box.first : block.box.end] if block.box else []
    badges = [one.text for one in card if len(one.text) < 20] if len(card) <= _CARD_BLOCKS else []
    around = [*(heading.text for heading in block.headings), block.cell.header_text if block.cell else "", *badges]
    return any(map(page.language.discounts.announces_discount, (page.text[slice(*_unit(page, offset))], *around)))
