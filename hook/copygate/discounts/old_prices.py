"""An old price that is not the regular one may still be right: it may be the lowest price before the discount."""

from __future__ import annotations

import datetime

from copygate.catalog.history import History
from copygate.discounts.lowest import NoHistory, lowest_price
from copygate.prices.doubts import IS_THE_LOWEST_PRICE
from copygate.prices.judge import Judgement
from copygate.prices.roles import OLD


def as_a_prior_price(judgement: Judgement, history: History, day: datetime.date) -> Judgement:
    """The judgement, turned to `agrees` if its amount is an old price and equals the item's lowest."""
    item = judgement.about
    if not item or judgement.role not in OLD or judgement.verdict == "agrees":
        return judgement
    try:
        lowest = lowest_price(item, judgement.day or day, history)
    except NoHistory:
        return judgement
    if lowest.price != judgement.amount.value:
        return judgement
    return judgement._replace(verdict="agrees", why=IS_THE_LOWEST_PRICE, item=item, expected=None, by_date=False)
