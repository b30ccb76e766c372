"""The row that an amount is taken to be about, and how the two compare."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from copygate.catalog.index import Catalog
from copygate.catalog.items import Item, Standing
from copygate.mentions.fits import Fit, Naming, unbeaten
from copygate.prices.arithmetic import Price
from copygate.prices.candidates import Candidates
from copygate.prices.slips import Slip, is_a_slip, slip_in

_CLOSE_ROUNDING = Decimal("0.015")


class Comparison(NamedTuple):
    candidates: Candidates
    contenders: Sequence[Fit]
    """The rows that no other clearly beats."""
    fit: Fit | None
    """The row whose price the amount is, or looks like a slip in, or else the best named."""
    match: Price | None = None
    """The price that the amount equals."""
    slip: Slip = Slip.NONE
    """How much it looks like a slip in the row's price."""


def compare(candidates: Candidates, catalog: Catalog, taken: Collection[Item] = ()) -> Comparison:
    """`taken` are the rows whose price a neighbouring amount gives."""
    fits = _still_free(candidates, taken) if taken else candidates.fits
    contenders = unbeaten(fits)
    match = _match(candidates, contenders, taken)
    if not match and (sure := _without_prose(fits, contenders)):
        fits, contenders = sure, unbeaten(sure)
        match = _match(candidates, contenders, taken)
    if match := match or _named_farther_off(candidates, contenders):
        return Comparison(candidates, contenders, next(fit for fit in candidates.fits if fit.item is match.item), match)
    # A price of the list is wrong only beside a better named row. Any other amount may be a slip in any likely row.
    suspects = contenders if catalog.has_price(candidates.amount.value) else fits
    slips = list(_slips_in(suspects, candidates, catalog))
    fit, slip = max(slips, key=lambda pair: pair[1], default=(contenders[0] if contenders else None, Slip.NONE))
    return Comparison(candidates, contenders, fit, slip=slip)


def _without_prose(fits: Sequence[Fit], contenders: Sequence[Fit]) -> Sequence[Fit]:
    """A price page's prose can seldom show an amount to be wrong, so other rows come first if named as well."""
    if all(fit.item.standing > Standing.MENTIONED for fit in fits):
        return ()
    sure = [fit for fit in fits if fit.item.standing > Standing.MENTIONED]
    named = {word.token.key for fit in contenders for word in fit.name}
    return sure if any(fit in contenders or named <= fit.keys for fit in sure) else ()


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
    matches = (price for price in prices if price.is_met_by(amount.value))
    return next((price for price in matches if not _is_far_fetched(price, candidates)), None)


def _is_far_fetched(price: Price, candidates: Candidates) -> bool:
    """Where a row is sold by the amount's own period, "$4 a month" is a slip in its $5, and no twelfth of $50."""
    value, periods = candidates.amount.value, {one.key for one in candidates.purchase.unit if one.measure == "time"}
    if not price.computed_from or not periods:
        return False
    is_a_true_rate = abs(price.value - value) <= value * _CLOSE_ROUNDING and value < (price.item.price or 0)
    sold_so = [fit for fit in candidates.fits if periods & fit.keys and fit.own_words and fit.item is not price.item]
    listed = (other for other in candidates.prices_by(sold_so) if other.computed_from is None)
    return not is_a_true_rate and any(is_a_slip(value, other.value) for other in listed)


def _named_farther_off(candidates: Candidates, contenders: Sequence[Fit]) -> Price | None:
    """A row's own price is innocent if the label names that row at all, and no other row firmly."""
    amount = candidates.amount
    if amount.value_to is not None:
        return None
    for fit in candidates.fits:
        if amount.value not in fit.item.prices or not fit.naming or any(one.excludes(fit) for one in contenders):
            continue
        # The rest of its sentence belongs to other amounts.
        others = (*candidates.context.before, *candidates.context.after)
        shared = {key for one in contenders if one.item.name != fit.item.name for key in one.keys}
        words = (word.token for word in fit.name if not word.token.value)
        if any(token not in others and token.key not in shared for token in words):
            listed = (price for price in candidates.prices_by([*contenders, fit]) if price.item is fit.item)
            if match := next((price for price in listed if price.value == amount.value), None):
                return match
    return None


def _computed_from_other_sizes(candidates: Candidates, items: Sequence[Item]) -> list[Price]:
    """In "$240 a year, or $20 a month", the second amount comes from the row for a year."""
    products = {item.name for item in items}
    prices = candidates.prices_by(fit for fit in candidates.fits if fit.item.name in products)
    return [price for price in prices if price.computed_from]


def _slips_in(suspects: Sequence[Fit], candidates: Candidates, catalog: Catalog) -> Iterator[tuple[Fit, Slip]]:
    """The rows whose price the amount looks like a slip in. Giving another variant's price is a slip too."""
    amount = candidates.amount
    if amount.value_to is not None:
        suspects = _suspects_for_a_range(amount.value, amount.value_to, suspects, candidates.prices_by(suspects))
    is_listed = catalog.has_price(amount.value)
    for fit in suspects:
        if is_listed and amount.value in catalog.prices_of_product(fit.item.name):
            slip = Slip.LIKELY
        else:
            slip = max((slip_in(price.value, amount.value) for price in candidates.prices_by([fit])), default=Slip.NONE)
        if slip:
            yield fit, slip
        if slip is Slip.LIKELY:
            return


def _suspects_for_a_range(low: Decimal, high: Decimal, suspects: Sequence[Fit], prices: list[Price]) -> Sequence[Fit]:
    """Its upper end must look like a slip too. Where neither end is right, only a whole name ties it to a row."""
    if not any(is_a_slip(high, price.value) for price in prices):
        return ()
    if any(not price.computed_from and price.value in (low, high) for price in prices):
        return suspects
    return [fit for fit in suspects if fit.naming is Naming.FULL]
