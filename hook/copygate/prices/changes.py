"""Evidence that needs no words: an amount that was a row's price until the list changed."""

from __future__ import annotations

import datetime
from decimal import Decimal
from typing import NamedTuple

from copygate.catalog.index import Catalog
from copygate.catalog.items import Item
from copygate.language.words import Span
from copygate.prices.arithmetic import Price, prices_of
from copygate.prices.evidence import Evidence
from copygate.prices.fits import Fit, Naming
from copygate.prices.verdicts import Weight


class Stale(NamedTuple):
    item: Item
    prices: list[Price]
    """What it may be now."""
    span: Span
    """The amount, or the one end of a range."""


def stale(before: Evidence, now: Evidence, catalog: Catalog, day: datetime.date) -> Stale | None:
    """`before` is by the earlier list. An amount is spared if it is called something else, or is still right."""
    amount = before.trial.quote.amount
    ends = zip((amount.value, amount.value_to), amount.numbers, strict=False)
    for value, span in ends if amount.value_to else [(amount.value, (amount.start, amount.end))]:
        owner = _owner(before, value or Decimal(0))
        new = catalog.successor(owner.item) if owner else None
        if not owner or not new or new.prices == owner.item.prices or _is_something_else(before, owner):
            continue
        prices = list(prices_of(new, before.trial.options.deal, catalog, day))
        rivals = [fit for fit in now.trial.options.fits if value in fit.item.prices and fit.score >= owner.score]
        if value and not rivals and not any(price.is_met_by(value) for price in prices):
            return Stale(new, prices, span)
    return None


def withdrawn(before: Evidence, now: Evidence, catalog: Catalog) -> Item | None:
    """The row that the amount was the price of, if the list no longer has it under the words that the page uses."""
    owner = before.trial.fit
    if not owner or not before.trial.match or not before.protects or owner.naming < Naming.CLEAR:
        return None
    new = catalog.successor(owner.item)
    if new and new.name == owner.item.name:
        return None
    words = {seen.token.key for seen in owner.name}
    heirs = (fit for fit in now.trial.options.fits if words <= fit.keys)
    is_kept = any(fit.item == new or owner.item.prices == fit.item.prices for fit in heirs)
    return None if is_kept or (now.trial.match and now.trial.fit and words <= now.trial.fit.keys) else owner.item


def _owner(evidence: Evidence, value: Decimal) -> Fit | None:
    """The best named row that has this price, or else the one that it is computed from."""
    trial = evidence.trial
    computed = trial.fit if trial.match and trial.match.is_met_by(value) else None
    return next((fit for fit in (*trial.contenders, *trial.options.fits) if value in fit.item.prices), computed)


def _is_something_else(evidence: Evidence, owner: Fit) -> bool:
    doubt, role = evidence.doubt, evidence.trial.options.role
    if doubt is None:
        return False
    if role in ("fee", "history"):  # A list may sell a fee, and a page may announce a price.
        return owner.naming < Naming.CLEAR
    is_unnamed = not owner.naming and doubt.weight is Weight.HEAVY
    return doubt.is_no_price or is_unnamed or doubt.name in ("rough", "priced elsewhere", "accessory")
