"""What is wrong with "up to 40% off" and "20% off everything"."""

from __future__ import annotations

import datetime
from collections.abc import Callable, Iterator, Sequence
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from copygate.base.limits import check_deadline
from copygate.base.messages import Message, joined, quoted, sentences
from copygate.catalog.index import Catalog
from copygate.catalog.items import Item
from copygate.discounts.faults import Fault
from copygate.discounts.lawful import Lawful, LawfulDiscounts, percentage_off
from copygate.language.banners import Reach, find_banners, without_idle_conditions
from copygate.language.offers import last_day
from copygate.language.shown import ShownDay, ShownPercentage
from copygate.language.words import Span
from copygate.mentions.finder import Mentions
from copygate.pages.page import Page
from copygate.prices.judge import Judgement

_MOST_NAMED = 5
_LONGEST_LABEL = 200
_DATED_WITHIN = 500
"""In characters: how far from a banner the day on which it starts is looked for."""


class PageBanner(NamedTuple):
    span: Span
    percentage: Decimal
    reach: Reach

    def is_met_by(self, percentage: Decimal) -> bool:
        return self.rounded(percentage) >= self.percentage

    def rounded(self, percentage: Decimal) -> Decimal:
        """To the nearest of the digits that the banner shows."""
        return percentage.quantize(self.percentage, ROUND_HALF_UP)


def banners_of(page: Page) -> list[PageBanner]:
    banners = []
    for number, block in enumerate(page.blocks):
        if not page.language.discounts.has_a_percentage(block.text) or _needs_a_code(page, number):
            continue
        label = block.headings[-1].text[:_LONGEST_LABEL] if block.headings else ""
        for start, end in page.sentences(block):
            check_deadline()
            for found in find_banners(page.text[start:end], label, page.language):
                banners.append(PageBanner((start + found.start, start + found.end), found.percentage, found.reach))
    return banners


def _needs_a_code(page: Page, number: int) -> bool:
    """The code may be in the next sentence or paragraph, and a subheading may say whom the offer is for."""
    block, *following = page.blocks[number : number + 2]
    texts = [block.text, *(one.text for one in following if one.kind == "paragraph" and not one.listed)]
    lexicon = page.language.lexicon
    if any(lexicon.is_in("banners.code", without_idle_conditions(text, lexicon)) for text in texts):
        return True
    return any(one.level > 1 and page.language.discounts.sets_a_condition(one.text) for one in block.headings)


class ShopWide:
    """Judges one page's banners."""

    def __init__(
        self,
        mentions: Mentions,
        judgements: Sequence[Judgement],
        catalog: Catalog,
        day: datetime.date,
        discounts_on: Callable[[datetime.date], LawfulDiscounts],
    ) -> None:
        self._mentions = mentions
        self._page = mentions.text.page
        self._judgements = judgements
        self._catalog = catalog
        self._day = day
        self._discounts_on = discounts_on
        self._named_in: dict[Span, list[Item]] = {}

    def faults_of(self, banner: PageBanner, later: Sequence[PageBanner]) -> Iterator[Fault]:
        """`later` are the banners below it. Raises BadInput."""
        day = self._day_of(banner)
        discounts = self._discounts_on(day)
        if banner.reach == "some":
            items = self._named_with(banner) or self._catalog.price_list.items
        else:
            items = self._priced_beneath(banner, later)
        if banner.reach == "all":
            if short := discounts.lacking(items, banner.is_met_by):
                yield _some_lack_it(banner, short, day)
        elif items:
            # Which items are of a kind is not known, so one of them will do.
            best = discounts.largest(items, banner.is_met_by)
            if best is None or not banner.is_met_by(best.percentage):
                yield _none_has_it(banner, best, day)._replace(by_date=_has_ended(banner, items, day))

    def _named_with(self, banner: PageBanner) -> list[Item]:
        sentence = self._page.sentence_at(banner.span[0])
        if sentence not in self._named_in:
            self._named_in[sentence] = self._variants_named_in(*sentence)
        return self._named_in[sentence]

    def _variants_named_in(self, start: int, end: int) -> list[Item]:
        """Those of the one product that the sentence is about. Of several, each may be only an example."""
        names = {item.name for item in self._mentions.named_in((start, end)) if self._is_goods(item)}
        if len(names) != 1 or self._page.language.lexicon.is_in("banners.and_others", self._page.text[start:end]):
            return []
        variants = self._catalog.by_name[names.pop()]
        return variants if len(variants) > 1 or variants[0].sale_price is not None else []

    def _priced_beneath(self, banner: PageBanner, later: Sequence[PageBanner]) -> list[Item]:
        """To the end of its section, or to another banner. One above all headings stands over the whole page."""
        page, start = self._page, banner.span[1]
        block = page.block_at(banner.span[0])
        end = page.section_at(block.start)[1] if block.level or block.headings else len(page.text)
        others = (page.sentence_at(other.span[0])[0] for other in later if other.percentage != banner.percentage)
        end = min(end, next(others, end))
        prices = (one for one in self._judgements if start <= one.amount.start < end)
        items = (one.item or one.about for one in prices if one.verdict in ("agrees", "disagrees"))
        return [item for item in dict.fromkeys(items) if item and self._is_goods(item)]

    def _is_goods(self, item: Item) -> bool:
        """Nobody takes "everything" to cover postage or a gift voucher."""
        is_an_extra = self._catalog.language.lexicon.is_in("banners.not_goods", item.label)
        return bool(item.price) and not is_an_extra and not self._catalog.is_threshold(item)

    def _day_of(self, banner: PageBanner) -> datetime.date:
        """A sale may be announced before it starts. It is then judged on its first day."""
        page, offset = self._page, banner.span[0]
        start, end = page.section_at(offset)
        start = max(start, offset - _DATED_WITHIN)
        text = page.text[start : min(end, offset + _DATED_WITHIN)]
        for date in page.language.offers.find_starts(text):
            sentence = page.sentence_at(start + date.start)
            is_its_own = sentence == page.sentence_at(offset)
            if is_its_own or page.language.offers.mentions_prices(page.text[slice(*sentence)]):
                day = last_day(date, None, self._day)
                return max(day or self._day, self._day)
        return self._day


def _some_lack_it(banner: PageBanner, short: Sequence[Lawful], day: datetime.date) -> Fault:
    named = [joined("", [one.item.label, " (", _shown(one, banner), ")"]) for one in short[:_MOST_NAMED]]
    listed = joined(", ", [*named, "…"] if len(short) > _MOST_NAMED else named)
    detail = Message(
        "On {day}, these items below it have a smaller discount: {items}.", day=ShownDay(day), items=listed
    )
    return Fault(
        banner.span,
        sentences(detail, short[0].source),
        expected=_shown(short[0], banner) if banner.rounded(short[0].percentage) else None,
        by_date=all(_has_ended(banner, [one.item], day) for one in short),
    )


def _none_has_it(banner: PageBanner, best: Lawful | None, day: datetime.date) -> Fault:
    if best is None or not banner.rounded(best.percentage):
        detail = Message("On {day}, the price list has no discount that this can mean.", day=ShownDay(day))
        return Fault(banner.span, sentences(detail, best.source if best else None))
    largest = _shown(best, banner)
    detail = Message(
        "On {day}, the largest discount that may be claimed is {discount}, for {item}.",
        day=ShownDay(day),
        discount=largest,
        item=quoted(best.item.label),
    )
    return Fault(banner.span, sentences(detail, best.source), expected=largest)


def _has_ended(banner: PageBanner, items: Sequence[Item], day: datetime.date) -> bool:
    """Whether one of them had such a sale, so that only the passing of time made the banner wrong."""
    ended = (item for item in items if item.sale_until and item.sale_until < day)
    return any(banner.is_met_by(percentage_off(item.lowest_price or item.price, item.sale_price)) for item in ended)


def _shown(discount: Lawful, banner: PageBanner) -> Message:
    return ShownPercentage(banner.rounded(discount.percentage))
