"""Amounts that the text dates ahead: "od 27. 11. za 349 Kč"."""

from __future__ import annotations

import datetime
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from copygate.catalog.index import Catalog
from copygate.language.offers import last_day
from copygate.prices.quotes import Quote, Text


class Dated(NamedTuple):
    day: datetime.date
    is_news: bool
    """It announces a change, which the list may not have yet."""


def dated_ahead(quotes: Sequence[Quote], text: Text, catalog: Catalog, day: datetime.date) -> dict[int, Dated]:
    """By where each amount starts. A sentence dates its own amounts, and one with none dates its section's."""
    page = text.page
    dated: dict[int, Dated] = {}
    for start, dating in _starts(text, day) if quotes else ():
        first, last = page.sentence_at(start)
        if own := [quote.amount.start for quote in quotes if first <= quote.amount.start < last]:
            dated |= dict.fromkeys([place for place in own if place > start] or own[-1:], dating)
        elif page.language.offers.mentions_prices(page.text[first:last]):
            on_sale = {item.sale_on(day) for item in catalog.price_list.items}
            opens, closes = (0, len(page.text)) if page.block_at(start).field else page.section_at(start)
            for amount in (quote.amount for quote in quotes):
                if opens <= amount.start < closes and amount.value not in on_sale:
                    dated.setdefault(amount.start, dating)
    return dated


def _starts(text: Text, day: datetime.date) -> Iterator[tuple[int, Dated]]:
    page = text.page
    for date in page.language.offers.find_starts(page.text):
        starts = last_day(date, None, day)
        if starts and starts > day:
            yield (
                date.start,
                Dated(starts, page.language.offers.announces_a_change(page.text[slice(*page.sentence_at(date.start))])),
            )
