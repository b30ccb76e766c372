"""Evidence that needs no words: an amount that was a row's price until the list changed."""

from __future__ import annotations

import datetime
from decimal import Decimal
from typing import NamedTuple

from copygate.catalog.index import Catalog
from copygate.catalog.items import Item, Standing
from copygate.language.amounts import Amount
from copygate.language.words import Span
from copygate.mentions.fits import Fit, Naming
from copygate.prices.arithmetic import Price, prices_of
from copygate.prices.comparisons import Comparison
from copygate.prices.evidence import Evidence
from copygate.prices.verdicts import Weight


class Outdated(NamedTuple):
    item: Item
    prices: list[Price]
    """What it may be now."""
    span: Span
    """The amount, or the one end of a range."""


def outdated(before: Evidence, now: Evidence, catalog: Catalog, day: datetime.date) -> Outdated | None:
    """`before` is by the earlier list. An amount is spared if it is called something else, or is still right."""
    candidates = before.comparison.candidates
    for value, span in _figures_of(candidates.amount):
        owner = _row_that_cost(value, before.comparison)
        if not value or not owner or _is_called_something_else(before, owner):
            continue
        new = catalog.successor(owner.item)
        if not new or new.prices == owner.item.prices:
            continue
        prices = list(prices_of(new, candidates.purchase, catalog, day))
        needed = _firmness(owner, before.comparison), owner.score
        fits = now.comparison.candidates.fits
        as_well_named = (fit for fit in fits if (_firmness(fit, now.comparison), fit.score) >= needed)
        suits_another_row = any(value in fit.item.prices for fit in as_well_named)
        if not suits_another_row and not any(price.is_met_by(value) for price in prices):
            return Outdated(new, prices, span)
    return None


def withdrawn(before: Evidence, now: Evidence, catalog: Catalog) -> Item | None:
    """The row that the amount was the price of, if the list no longer has it under the words that the page uses."""
    owner = before.comparison.fit
    if not owner or owner.naming < Naming.CLEAR or not before.is_checked_and_right:
        return None
    # The names of a price page's items change whenever its words do, so there only a price that has gone counts.
    if owner.item.standing < Standing.LISTED and any(map(catalog.has_price, owner.item.prices)):
        return None
    new = catalog.successor(owner.item)
    if new and new.name == owner.item.name:
        return None
    words = {word.token.key for word in owner.name}
    namesakes = [fit for fit in now.comparison.candidates.fits if words <= fit.keys]
    if now.comparison.match and now.comparison.fit in namesakes:
        return None
    is_kept = any(fit.item == new or fit.item.prices == owner.item.prices for fit in namesakes)
    return None if is_kept else owner.item


def _figures_of(amount: Amount) -> list[tuple[Decimal, Span]]:
    """The amount, or each end of a range."""
    if amount.value_to:
        return list(zip((amount.value, amount.value_to), amount.numbers, strict=False))
    return [(amount.value, (amount.start, amount.end))]


def _row_that_cost(value: Decimal, comparison: Comparison) -> Fit | None:
    """Of the rows that have this price, the one that is named most firmly. Or else the one that it is computed from."""
    priced = [fit for fit in (*comparison.contenders, *comparison.candidates.fits) if value in fit.item.prices]
    if priced:
        return max(priced, key=lambda fit: _firmness(fit, comparison))
    return comparison.fit if comparison.match and comparison.match.is_met_by(value) else None


def _firmness(fit: Fit, comparison: Comparison) -> tuple[bool, bool]:
    """Between rows of one price, a whole name decides, and then what the amount is per. Many loose words do not."""
    unit = comparison.candidates.purchase.unit
    return fit.naming is Naming.FULL, any(word.token in unit for word in fit.own_words)


def _is_called_something_else(evidence: Evidence, owner: Fit) -> bool:
    doubt = evidence.doubt
    if doubt is None:
        return False
    if evidence.comparison.candidates.role in ("fee", "history"):
        # A list may sell a fee, and a page may announce a price, so these words yield to a clear name.
        return owner.naming < Naming.CLEAR
    unit = evidence.comparison.candidates.purchase.unit
    has_another_unit = any(token.kind in ("noun", "generic") and token.key not in owner.keys for token in unit)
    is_unnamed = not owner.naming and (doubt.weight is Weight.HEAVY or has_another_unit)
    return doubt.is_no_price or is_unnamed or doubt.name in ("rough", "priced elsewhere", "accessory")
