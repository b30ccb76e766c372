"""What a wrong amount should be. People obey it, so there is none unless one row and one way to count clearly win."""

from __future__ import annotations

from collections.abc import Sequence
from decimal import Decimal

from copygate.catalog.items import Item, Standing
from copygate.mentions.fits import Fit, Naming
from copygate.prices.arithmetic import Price
from copygate.prices.comparisons import Comparison
from copygate.prices.slips import Slip, slip_in


def advice_for(comparison: Comparison) -> list[Price]:
    """The right price, or both ends of a range."""
    fit, candidates = comparison.fit, comparison.candidates
    if fit is None or fit not in comparison.contenders or fit.naming < Naming.CLEAR:
        return []
    by_row: dict[Item, list[Price]] = {}
    for price in candidates.prices_by(_advisable(comparison)):
        by_row.setdefault(price.item, []).append(price)
    likeliest = [likeliest_of(prices, candidates.amount.value) for prices in by_row.values()]
    if fit.item.standing is Standing.MENTIONED or None in likeliest:
        return []
    prices = sorted(filter(None, likeliest), key=lambda price: price.value)
    if len(prices) == 1 and (high := prices[0].item.price_to):
        return [prices[0], prices[0]._replace(value=high)]
    if candidates.amount.value_to is not None:
        is_one_product = len({item.name for item in by_row}) == 1
        # A range spans all the variants, unless its label names one. Then only two rows can be its ends.
        are_the_ends = len(prices) == 2 or (len(prices) > 1 and not fit.variant)
        return [prices[0], prices[-1]] if is_one_product and are_the_ends else []
    is_one_price = len({price.value for price in prices}) == 1
    return prices[:1] if is_one_price and not _may_be_a_rate_instead(prices[0], comparison) else []


def _may_be_a_rate_instead(advised: Price, comparison: Comparison) -> bool:
    """Beside a year's price, an amount per month may be meant as a twelfth of it, and not as the monthly plan."""
    candidates = comparison.candidates
    siblings = (fit for fit in candidates.fits if fit.item.name == advised.item.name and fit.item is not advised.item)
    rates = (price for price in candidates.prices_by(siblings) if price.computed_from and price.value != advised.value)
    return bool(candidates.purchase.periods_around) and any(
        slip_in(rate.value, candidates.amount.value) is Slip.LIKELY for rate in rates
    )


def _advisable(comparison: Comparison) -> Sequence[Fit]:
    candidates, contenders = comparison.candidates, comparison.contenders
    unit = {token.key for token in candidates.purchase.unit if token.kind in ("quantity", "noun", "generic")}
    is_sold_so = any(unit & fit.keys for fit in candidates.fits)
    is_worked_out = any(price.computed_from for price in candidates.prices_by(contenders))
    if is_sold_so and not is_worked_out and not any(unit & fit.keys for fit in contenders):
        return ()  # The price of something else is no answer to an amount per kilometre.
    return contenders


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
    near = [price for price in ways.values() if slip_in(price.value, written) is Slip.LIKELY]
    return near[0] if len(near) == 1 else None
