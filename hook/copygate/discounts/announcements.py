"""What a page says of each item's discount: its new price, and the figures that go with that price."""

from __future__ import annotations

import datetime
import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from copygate.base.limits import check_deadline
from copygate.catalog.index import Catalog
from copygate.catalog.items import Item
from copygate.discounts.figures import Figure, Role, figures_of
from copygate.discounts.quantities import Packs
from copygate.language.words import Span
from copygate.mentions.finder import Mentions
from copygate.mentions.fits import Fit, Naming, unbeaten
from copygate.pages.page import Block
from copygate.prices.judge import Judgement
from copygate.prices.roles import OLD

_WORD = re.compile(r"[^\W\d]{3,}")
_MOST_WORDS_OF_A_BADGE = 4
"""A sentence of no more words only completes the price beside it."""
_LONGEST_BADGE = 19
_LONGEST_CARD = 300
_LONGEST_STATEMENT = 1000
"""These three are in characters."""
_MOST_BLOCKS_OF_A_CARD = 8


class Announcement(NamedTuple):
    item: Item
    price: Judgement | None
    """None where the text names the item but not its price."""
    figures: list[Figure]
    is_worded: bool
    """Words such as "sale" announce it."""

    def stating(self, *roles: Role) -> list[Figure]:
        return [figure for figure in self.figures if figure.role in roles]

    @property
    def claims(self) -> list[Figure]:
        return [figure for figure in self.figures if figure.is_a_claim]

    @property
    def is_announced(self) -> bool:
        """Whether the page calls it a discount. A lowest price alone does not."""
        return self.is_worded or bool(self.claims or self.stating("old"))

    @property
    def price_span(self) -> Span | None:
        return (self.price.amount.start, self.price.amount.end) if self.price else None

    @property
    def span(self) -> Span:
        """Where a finding about the whole of it points."""
        figures = self.claims or self.stating("old")
        return figures[0].span if figures else self.price_span or self.figures[0].span


def announcements(
    mentions: Mentions, judgements: Sequence[Judgement], catalog: Catalog, day: datetime.date
) -> list[Announcement]:
    """One for each price of an item, whether or not it is said to be a discount, and one for each claim without."""
    return _Reader(mentions, judgements, catalog, day).read()


class _Prices:
    """Announcements that have a price, in the page's order, for finding those next to a place."""

    def __init__(self) -> None:
        self._starts: list[int] = []
        self._all: list[Announcement] = []
        self._by_item: dict[Item, list[int]] = {}

    def add(self, start: int, announcement: Announcement) -> None:
        self._starts.append(start)
        self._all.append(announcement)
        self._by_item.setdefault(announcement.item, []).append(start)

    def at(self, start: int) -> Announcement:
        return self._all[bisect_left(self._starts, start)]

    def next_to(self, offset: int, within: Span, items: Iterable[Item] | None = None) -> list[int]:
        """The starts of the last price before the offset and of the first after it, of any item or of each of these."""
        found = []
        for starts in [self._starts] if items is None else [self._by_item.get(item, []) for item in items]:
            index = bisect_left(starts, offset)
            found += [start for start in starts[max(0, index - 1) : index + 1] if within[0] <= start < within[1]]
        return sorted(found)

    def are_of_several_items(self, within: Span) -> bool:
        first, last = (bisect_left(self._starts, offset) for offset in within)
        return any(self._all[index].item != self._all[first].item for index in range(first, last))


class _Reader:
    def __init__(
        self, mentions: Mentions, judgements: Sequence[Judgement], catalog: Catalog, day: datetime.date
    ) -> None:
        self._mentions = mentions
        self._page = mentions.text.page
        self._judgements = judgements
        self._catalog = catalog
        self._day = day
        self._prices = _Prices()
        self._rows: dict[int, Span] = {}

    def read(self) -> list[Announcement]:
        selling = [one for one in self._judgements if _is_a_selling_price(one)]
        old_prices = self._beside_their_sale_price(selling)
        priced = [
            self._add_price(one.about, one) for one in selling if one.about and one.amount.start not in old_prices
        ]
        # Where the price itself is reported, the figures beside it are not worth a second finding.
        wrong = {self._statement_at(one.amount.start) for one in self._judgements if _is_a_wrong_price(one)}
        with_a_code = {self._statement_at(one.amount.start) for one in self._judgements if one.needs_a_code}
        unpriced: list[Announcement] = []
        for figure in figures_of(self._page, self._judgements, old_prices):
            check_deadline()
            statement = self._statement_at(figure.span[0])
            if statement not in wrong and not (figure.role == "old" and statement in with_a_code):
                self._place(figure, unpriced)
        return [self._with_only_reductions(one) for one in priced + unpriced]

    def _with_only_reductions(self, announcement: Announcement) -> Announcement:
        """Takes away the figures that tell of a coupon or a bigger pack, where no price was reduced."""
        check_deadline()
        figures = [one for one in announcement.figures if not self._is_what_a_coupon_comes_off(one, announcement)]
        if not any(figure.role == "old" for figure in figures):  # Beside an old price, a saving comes off that.
            figures = [one for one in figures if not (one.is_a_claim and self._is_by_quantity(one, announcement))]
        return announcement._replace(figures=figures)

    def _is_what_a_coupon_comes_off(self, figure: Figure, announcement: Announcement) -> bool:
        """In "with the code it is $8 instead of $10", the old price is the one in force."""
        if figure.role != "old" or not announcement.price or figure.value != announcement.price.amount.value:
            return False
        start, end = self._statement_around(figure.span[0])
        return self._page.language.discounts.sets_a_condition(self._page.text[start:end])

    def _is_by_quantity(self, claim: Figure, announcement: Announcement) -> bool:
        page, item = self._page, announcement.item
        start, end = self._statement_around(claim.span[0])
        words, text = page.language.discounts, page.text[start:end]
        # Words alone do not show that a claim is not about the item's running sale.
        if item.sale_on(self._day) is None and words.compares_quantities(text):
            return True
        if announcement.price:
            paid = [announcement.price.amount.value]
        else:  # Several packs may be offered at a price that the list lacks.
            first, last = (bisect_left(self._judgements, at, key=lambda one: one.amount.start) for at in (start, end))
            paid = [one.amount.value for one in self._judgements[first:last] if one.amount.start != claim.span[0]]
        packs = Packs(item, self._catalog, self._day, page.language.tokenize(text))
        is_rounded_down = words.rounds_down(page.text[start : claim.span[0]])
        return any(packs.explain(claim, price, is_rounded_down) for price in paid or item.prices)

    def _beside_their_sale_price(self, prices: Sequence[Judgement]) -> set[int]:
        """The starts of regular prices that are old ones for that reason, as in a table with a column for each."""
        sales = {(one.about, self._statement_at(one.amount.start)) for one in prices if one.is_sale_price}
        regular = (one for one in prices if not one.is_sale_price)
        return {one.amount.start for one in regular if (one.about, self._statement_at(one.amount.start)) in sales}

    def _add_price(self, item: Item, price: Judgement) -> Announcement:
        announcement = Announcement(item, price, [], self._is_worded(price))
        self._prices.add(price.amount.start, announcement)
        return announcement

    def _place(self, figure: Figure, unpriced: list[Announcement]) -> None:
        """Gives the figure to the price that it goes with. A claim about an item with no price stands by itself."""
        owner, named = self._price_in_its_statement(figure), []
        if owner is None:
            fits = self._rows_named_for(figure)
            named = [fit.item for fit in fits if _is_named_in_the_statement(fit)]
            named = named or self._named_anywhere_in_its_statement(figure)
            owner = self._nearest_price_of(named, figure) if named else self._price_around(figure, fits)
        if owner:
            owner.figures.append(figure)
        elif figure.is_a_claim and named:
            item = next((item for item in named if item.sale_price is not None), named[0])
            unpriced.append(Announcement(item, None, [figure], is_worded=False))
        elif figure.role == "lowest" and unpriced:
            unpriced[-1].figures.append(figure)

    def _price_in_its_statement(self, figure: Figure) -> Announcement | None:
        """The one that the fewest clauses part from it, and of two such the one before it."""
        offset = figure.span[0]
        statement = self._statement_at(offset)
        starts = self._prices.next_to(offset, statement, [figure.about]) if figure.about else []
        starts = starts or self._prices.next_to(offset, statement)
        if len(starts) > 1:
            starts.sort(key=lambda start: self._clauses_between(start, offset))
        return self._prices.at(starts[0]) if starts else None

    def _rows_named_for(self, figure: Figure) -> list[Fit]:
        fits = unbeaten(self._mentions.of(figure.span).fits)
        return [fit for fit in fits if not self._catalog.is_threshold(fit.item)]

    def _named_anywhere_in_its_statement(self, figure: Figure) -> list[Item]:
        items = self._mentions.named_in(self._statement_at(figure.span[0]))
        return [item for item in items if not self._catalog.is_threshold(item)]

    def _nearest_price_of(self, items: Sequence[Item], figure: Figure) -> Announcement | None:
        offset = figure.span[0]
        starts = self._prices.next_to(offset, (0, len(self._page.text)), items)
        return self._prices.at(min(starts, key=lambda start: abs(start - offset))) if starts else None

    def _price_around(self, figure: Figure, fits: Sequence[Fit]) -> Announcement | None:
        """For a figure whose own words name nothing: the price above it, or else below, in the smallest part."""
        offset = figure.span[0]
        if figure.is_a_claim and not self._is_a_badge(offset):
            return None
        items = [figure.about] if figure.about else [fit.item for fit in fits if fit.naming is Naming.FULL]
        for part in self._parts_around(self._page.block_at(offset), up_to_the_page=figure.role == "lowest"):
            own = self._prices.next_to(offset, part, items)
            if starts := own or self._prices.next_to(offset, part):
                if not own and self._is_a_banner(figure, part):
                    return None
                return self._prices.at(max((start for start in starts if start < offset), default=starts[0]))
        return None

    def _is_a_badge(self, offset: int) -> bool:
        start, end = self._page.sentence_at(offset)
        return (
            len(_WORD.findall(self._page.text, start, min(end, start + _LONGEST_STATEMENT))) <= _MOST_WORDS_OF_A_BADGE
        )

    def _is_a_banner(self, figure: Figure, part: Span) -> bool:
        """Whether it stands over several items, and so belongs to none of them."""
        is_larger_than_a_card = part[1] - part[0] > _LONGEST_CARD
        return figure.role != "lowest" and is_larger_than_a_card and self._prices.are_of_several_items(part)

    def _parts_around(self, block: Block, up_to_the_page: bool) -> Iterator[Span]:
        """Its paragraph, the cards around it, its section and the page."""
        page = self._page
        yield block.start, block.end
        box, section = block.box, page.section_at(block.start)
        while box and box.end is not None and box.first < box.end:
            start, end = page.blocks[box.first].start, page.blocks[box.end - 1].end
            if end - start <= max(section[1] - section[0], _LONGEST_CARD):
                yield start, end
            box = box.parent
        yield section
        if up_to_the_page or block.field:
            yield 0, len(page.text)

    def _statement_at(self, offset: int) -> Span:
        """The table row, or else the sentence."""
        cell = self._page.block_at(offset).cell
        if cell is None:
            return self._page.sentence_at(offset)
        if id(cell.row) not in self._rows:
            # A cell that hangs down from an earlier row is left out, or the row would take in all between the two.
            blocks = [block for other in cell.row if other.row is cell.row for block in other.blocks]
            self._rows[id(cell.row)] = blocks[0].start, blocks[-1].end
        return self._rows[id(cell.row)]

    def _statement_around(self, offset: int) -> Span:
        """As much of a long one as can bear on the place."""
        start, end = self._statement_at(offset)
        return max(start, offset - _LONGEST_STATEMENT), min(end, offset + _LONGEST_STATEMENT)

    def _clauses_between(self, one: int, other: int) -> int:
        start, end = sorted((one, other))
        return len(self._page.language.discounts.clauses(self._page.text[start : min(end, start + _LONGEST_STATEMENT)]))

    def _is_worded(self, price: Judgement) -> bool:
        """Any word of a discount near a sale price will do. A regular price must be called reduced in its clause."""
        page, offset = self._page, price.amount.start
        words = page.language.discounts
        if price.is_sale_price:
            return any(map(words.announces_discount, self._texts_around(offset)))
        before = page.text[max(page.sentence_at(offset)[0], offset - _LONGEST_STATEMENT) : offset]
        clause = words.clauses(before)[-1]
        return words.calls_it_reduced(clause) and not words.sets_a_condition(clause)

    def _texts_around(self, offset: int) -> Iterator[str]:
        """Its row or sentence, its headings, its column's header and the badges of its card."""
        page, block = self._page, self._page.block_at(offset)
        start, end = self._statement_around(offset)
        yield page.text[start:end]
        yield from (heading.text for heading in block.headings)
        if block.cell:
            yield block.cell.header_text
            hanging = (cell for cell in block.cell.row if cell.row is not block.cell.row)
            yield from (line.text for cell in hanging for line in cell.blocks)
        if block.box:
            first, last = block.box.first, block.box.end or len(page.blocks)
            if last - first <= _MOST_BLOCKS_OF_A_CARD:
                yield from (line.text for line in page.blocks[first:last] if len(line.text) <= _LONGEST_BADGE)


def _is_a_selling_price(judgement: Judgement) -> bool:
    is_listed = judgement.about is not None and judgement.amount.value in judgement.about.prices
    is_called_otherwise = judgement.role in (*OLD, "lowest", "saving")
    return is_listed and judgement.verdict in ("agrees", "unattributed") and not is_called_otherwise


def _is_a_wrong_price(judgement: Judgement) -> bool:
    return judgement.verdict == "disagrees" and judgement.role not in OLD


def _is_named_in_the_statement(fit: Fit) -> bool:
    """The figure's own sentence or row must have the whole name, or enough of it right beside the figure."""
    is_there = [word.place in ("sentence", "row") for word in fit.name]
    return any(is_there) if fit.naming is Naming.FULL else fit.cover == 1 and all(is_there)
