"""Amounts that the text dates ahead: "$12 from 27 November"."""

from __future__ import annotations

import datetime
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from copygate.catalog.index import Catalog
from copygate.language.amounts import Amount
from copygate.language.offers import last_day
from copygate.language.words import Span
from copygate.pages.page import Page


class Dated(NamedTuple):
    day: datetime.date
    is_news: bool
    """It announces a change, which the list may not have yet."""


def dated_ahead(amounts: Sequence[Amount], page: Page, catalog: Catalog, today: datetime.date) -> dict[int, Dated]:
    """By where each amount starts. A sentence dates its own amounts, and one with none dates its section's."""
    dated: dict[int, Dated] = {}
    sections: dict[Span, Dated] = {}
    for offset, sentence, dating in _days_to_come(page, today):
        if own := _within(sentence, amounts):
            following = [amount for amount in own if amount.start > offset]
            dated.update((amount.start, dating) for amount in following or own[-1:])
        elif page.language.offers.mentions_prices(page.text[slice(*sentence)]):
            is_for_the_page = page.block_at(offset).field is not None
            sections.setdefault((0, len(page.text)) if is_for_the_page else page.section_at(offset), dating)
    if sections:
        # A price that is already on sale belongs to today, whatever its section announces.
        on_sale = {item.sale_on(today) for item in catalog.price_list.items}
        return _by_their_sections([amount for amount in amounts if amount.value not in on_sale], sections) | dated
    return dated


def _by_their_sections(amounts: Sequence[Amount], sections: dict[Span, Dated]) -> dict[int, Dated]:
    """Where sections overlap, the date that stands first on the page counts."""
    return {
        amount.start: dating for section, dating in reversed(sections.items()) for amount in _within(section, amounts)
    }


def _days_to_come(page: Page, today: datetime.date) -> Iterator[tuple[int, Span, Dated]]:
    """Each with where its date and its sentence stand."""
    offers = page.language.offers
    for date in offers.find_starts(page.text):
        day = last_day(date, None, today)
        if day and day > today:
            sentence = page.sentence_at(date.start)
            yield date.start, sentence, Dated(day, offers.announces_a_change(page.text[slice(*sentence)]))


def _within(span: Span, amounts: Sequence[Amount]) -> Sequence[Amount]:
    first, last = (bisect_left(amounts, offset, key=lambda amount: amount.start) for offset in span)
    return amounts[first:last]
