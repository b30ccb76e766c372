"""The row that an amount is taken to be about, and how the two compare."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from decimal import Decimal
from typing import NamedTuple

from copygate.catalog.index import Catalog
from copygate.catalog.items import Item
from copygate.mentions.fits import Fit, Naming, unbeaten
from copygate.prices.arithmetic import Price
from copygate.prices.candidates import Candidates
from copygate.prices.slips import is_a_slip


class Comparison(NamedTuple):
    candidates: Candidates
    contenders: Sequence[Fit]
    """The rows that no other clearly beats."""
    fit: Fit | None
    """The row whose price the amount is, or looks like a slip in, or else the best named."""
    match: Price | None = None
    """The price that the amount equals."""
    looks_like_a_slip: bool = False


def compare(candidates: Candidates, catalog: Catalog, taken: Collection[Item] = ()) -> Comparison:
    """`taken` are the rows whose price a neighbouring amount gives."""
    fits = _still_free(candidates, taken) if taken else candidates.fits
    contenders = unbeaten(fits)
    if match := _match(candidates, contenders, taken):
        return Comparison(candidates, contenders, next(fit for fit in candidates.fits if fit.item is match.item), match)
    # A price of the list is wrong only beside a better named row. Any other amount may be a slip in any likely row.
    suspects = contenders if catalog.has_price(candidates.amount.value) else fits
    if slipped := _row_slipped_in(candidates, suspects, catalog):
        return Comparison(candidates, contenders, slipped, looks_like_a_slip=True)
    return Comparison(candidates, contenders, contenders[0] if contenders else None)


def _still_free(candidates: Candidates, taken: Collection[Item]) -> Sequence[Fit]:
    """A row that a neighbour has taken counts only if the amount's own words name it too, or compute from it."""
    if candidates.context.block.cell:
        return candidates.fits
    own_words = candidates.context.stretch
    free = [
        fit
        for fit in candidates.fits
        if fit.item not in taken
        or any(word.token in own_words for word in fit.name)
        or any(price.computed_from for price in candidates.prices.get(fit.item, ()))
    ]
    return free if free and free[0].naming else candidates.fits


def _match(candidates: Candidates, contenders: Sequence[Fit], taken: Collection[Item]) -> Price | None:
    amount = candidates.amount
    prices = candidates.prices_by(contenders)
    if candidates.purchase.all_quantities and len(contenders) < len(candidates.fits):
        prices += _computed_from_other_sizes(candidates, [*(fit.item for fit in contenders), *taken])
    if amount.value_to is not None and not any(price.is_met_by(amount.value_to) for price in prices):
        return None
    return next((price for price in prices if price.is_met_by(amount.value)), None)


def _computed_from_other_sizes(candidates: Candidates, items: Sequence[Item]) -> list[Price]:
    """In "$240 a year, or $20 a month", the second amount comes from the row for a year."""
    products = {item.name for item in items}
    prices = candidates.prices_by(fit for fit in candidates.fits if fit.item.name in products)
    return [price for price in prices if price.computed_from]


def _row_slipped_in(candidates: Candidates, suspects: Sequence[Fit], catalog: Catalog) -> Fit | None:
    """The first row whose price the amount looks like a slip in. Giving another variant's price is a slip too."""
    amount, prices = candidates.amount, candidates.prices_by(suspects)
    if amount.value_to is not None:
        suspects = _suspects_for_a_range(amount.value, amount.value_to, suspects, prices)
    is_listed = catalog.has_price(amount.value)
    for fit in suspects:
        if any(is_a_slip(amount.value, price.value) for price in prices if price.item is fit.item):
            return fit
        if is_listed and amount.value in catalog.prices_of_product(fit.item.name):
            return fit
    return None


def _suspects_for_a_range(low: Decimal, high: Decimal, suspects: Sequence[Fit], prices: list[Price]) -> Sequence[Fit]:
    """Its upper end must look like a slip too. Where neither end is right, only a whole name ties it to a row."""
    if not any(is_a_slip(high, price.value) for price in prices):
        return ()
    if any(not price.computed_from and price.value in (low, high) for price in prices):
        return suspects
    return [fit for fit in suspects if fit.naming is Naming.FULL]
