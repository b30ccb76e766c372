"""An old price that is not the regular one may still be right: it may be the lowest price before the discount."""

from __future__ import annotations

import datetime

from copygate.base.messages import sentences
from copygate.catalog.items import Item
from copygate.discounts.explanations import explain
from copygate.discounts.lowest import LowestPrice, NoHistory, lowest_price
from copygate.language.shown import ShownMoney
from copygate.past.history import History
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
        return _advising(lowest, item, judgement, judgement.day or day)
    return judgement._replace(verdict="agrees", why=IS_THE_LOWEST_PRICE, item=item, expected=None, by_date=False)


def _advising(lowest: LowestPrice, item: Item, judgement: Judgement, day: datetime.date) -> Judgement:
    """A wrong old price may break the discount rule too. Only the lowest price mends both, so both advise it."""
    sale = item.sale_on(day)
    if sale is None or lowest.price is None or item.price is None or not sale < lowest.price < item.price:
        return judgement
    if judgement.expected != ShownMoney(item.price, item.currency):
        return judgement
    why = sentences(judgement.why, explain(lowest, item))
    return judgement._replace(expected=ShownMoney(lowest.price, item.currency), why=why)
