"""What a wrong amount should be. People obey it, so there is none unless one row and one way to count clearly win."""

from __future__ import annotations

from collections.abc import Sequence
from decimal import Decimal

from copygate.catalog.items import Item, Standing
from copygate.mentions.fits import Naming
from copygate.prices.arithmetic import Price
from copygate.prices.comparisons import Comparison
from copygate.prices.slips import is_a_slip


def advice_for(comparison: Comparison) -> list[Price]:
    """The right price, or both ends of a range."""
    fit, candidates = comparison.fit, comparison.candidates
    if fit is None or fit not in comparison.contenders or fit.naming < Naming.CLEAR:
        return []
    by_row: dict[Item, list[Price]] = {}
    for price in candidates.prices_by(comparison.contenders):
        by_row.setdefault(price.item, []).append(price)
    likeliest = [likeliest_of(prices, candidates.amount.value) for prices in by_row.values()]
    if fit.item.standing is Standing.MENTIONED or None in likeliest:
        return []
    prices = sorted(filter(None, likeliest), key=lambda price: price.value)
    if len(prices) == 1 and (high := prices[0].item.price_to):
        return [prices[0], prices[0]._replace(value=high)]
    if candidates.amount.value_to is not None:
        is_one_product = len({item.name for item in by_row}) == 1
        return [prices[0], prices[-1]] if is_one_product and len(prices) > 1 else []
    return prices[:1] if len({price.value for price in prices}) == 1 else []


def likeliest_of(prices: Sequence[Price], written: Decimal) -> Price | None:
    """Of one row's prices. The text may leave open whether it is for one or for three, or with or without VAT.

    Then only the size of the written amount can tell which was meant.
    """
    ways: dict[str | None, Price] = {}
    for price in prices:
        if not price.is_a_guess:
            ways.setdefault(price.computed_from, price)
    if len({price.value for price in ways.values()}) <= 1:
        return next(iter(ways.values()), None)
    near = [price for price in ways.values() if is_a_slip(written, price.value)]
    return near[0] if len(near) == 1 else None
