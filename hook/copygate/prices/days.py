"""Amounts that the text dates ahead: "od 27. 11. za 349 Kč"."""

from __future__ import annotations

import datetime
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from copygate.language.offers import find_starts, last_day
from copygate.prices.catalog import Catalog
from copygate.prices.quotes import Quote, Text

_OF_AN_OFFER = re.compile(r"(?i)\b(?:akc|akč|slev|nabídk|výprodej|cen|black friday|offer|sale|deal|pric|discount)")
_NEWS = re.compile(r"(?i)\b(?:bud(?:e|ou)|zdraž\w*|zlevní\w*|měníme|zvyš\w+|nov\w+ cen\w*|ceník|will|new pric\w+)\b")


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
        elif _OF_AN_OFFER.search(page.text, first, last):
            on_sale = {item.sale_on(day) for item in catalog.price_list.items}
            opens, closes = (0, len(page.text)) if page.block_at(start).field else page.section_at(start)
            for amount in (quote.amount for quote in quotes):
                if opens <= amount.start < closes and amount.value not in on_sale:
                    dated.setdefault(amount.start, dating)
    return dated


def _starts(text: Text, day: datetime.date) -> Iterator[tuple[int, Dated]]:
    page = text.page
    for date in find_starts(page.text):
        starts = last_day(date, None, day)
        if starts and starts > day:
            yield date.start, Dated(starts, _NEWS.search(page.text, *page.sentence_at(date.start)) is not None)
