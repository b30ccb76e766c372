"""One amount against the rows that its label may name."""

from __future__ import annotations

import datetime
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from copygate.catalog.index import Catalog
from copygate.catalog.items import Item
from copygate.language.language import Language
from copygate.prices.arithmetic import Deal, Price, prices_of
from copygate.prices.fits import Fit, Label, Naming, unbeaten
from copygate.prices.labels import Passage
from copygate.prices.quotes import Quote
from copygate.prices.roles import OLD, role_of
from copygate.prices.verdicts import is_a_slip

_WITHIN_REACH = 0.6
"""How much worse than the best a row may be named, and an amount still be taken for a slip in its price."""


class Options(NamedTuple):
    """What an amount could be the price of."""

    quote: Quote
    deal: Deal
    role: str | None
    fits: Sequence[Fit]
    """Every row that was looked at, the best named first."""
    prices: Mapping[Item, Sequence[Price]]
    """What the amount may be by each row within reach, the likeliest first."""

    def allowed(self, fits: Iterable[Fit]) -> list[Price]:
        """An old price is the regular one, or one that the list gives as such.

        Outside a table, "from" is each product's cheapest.
        """
        prices = [price for fit in fits for price in self.prices.get(fit.item, ())]
        if self.role in OLD:
            items = dict.fromkeys(price.item for price in prices)
            shown = [Price(value, item) for item in items for value in (item.lowest_price, item.former_price) if value]
            return shown + [price for price in prices if not price.is_sale]
        return _cheapest(prices) if self.role == "from" and not self.quote.block.cell else prices


class Trial(NamedTuple):
    """The row that an amount is taken to be about, and how the two compare."""

    options: Options
    contenders: Sequence[Fit]
    """The rows that no other clearly beats."""
    fit: Fit | None
    match: Price | None = None
    has_shape: bool = False

    @property
    def quote(self) -> Quote:
        return self.options.quote


def options_for(
    quote: Quote, label: Sequence[Passage], deal: Deal, language: Language, catalog: Catalog, day: datetime.date
) -> Options:
    amount = quote.amount
    fits = [fit for fit in Label(label, catalog).fits(amount.value) if fit.item.currency == amount.currency]
    role = role_of(quote, label, language)
    if role == "threshold":
        fits = [fit for fit in fits if fit.naming and catalog.is_threshold(fit.item)] or fits
    else:
        fits = [fit for fit in fits if fit.naming is Naming.FULL or not catalog.is_threshold(fit.item)]
    if role != "threshold" and fits and fits[0].naming >= Naming.CLEAR:
        role = role_of(quote, label, language, fits[0].keys)
    reached = [fit for fit in fits if fit.score >= fits[0].score - _WITHIN_REACH or amount.value in fit.item.prices]
    prices = {fit.item: list(prices_of(fit.item, deal, catalog, day)) for fit in reached}
    return Options(quote, deal, role, fits, prices)


def try_options(options: Options, catalog: Catalog, taken: Collection[Item] = ()) -> Trial:
    """`taken` are the rows whose price a neighbour gives."""
    fits = _still_free(options, taken)
    contenders = unbeaten(fits)
    if match := _match(options, contenders, taken):
        return Trial(options, contenders, next(fit for fit in options.fits if fit.item == match.item), match, True)
    # A price of the list is wrong only beside a better named row. Any other amount may be a slip in any likely row.
    suspects = contenders if catalog.has_price(options.quote.amount.value) else fits
    slipped = _slipped(options, suspects, catalog)
    return Trial(options, contenders, slipped or next(iter(contenders), None), has_shape=slipped is not None)


def _still_free(options: Options, taken: Collection[Item]) -> Sequence[Fit]:
    """A row that a neighbour has taken counts only if the amount's own words name it too, or compute from it."""
    own = options.quote.stretch
    free = [
        fit
        for fit in options.fits
        if fit.item not in taken
        or any(seen.token in own for seen in fit.name)
        or any(price.basis for price in options.prices.get(fit.item, ()))
    ]
    return free if free and free[0].naming and not options.quote.block.cell else options.fits


def _match(options: Options, contenders: Sequence[Fit], taken: Collection[Item]) -> Price | None:
    """A computed price may come from another size of the product: "$240 a year, or $20 a month"."""
    amount = options.quote.amount
    products = {fit.item.name for fit in contenders} | {item.name for item in taken}
    kindred = options.allowed(fit for fit in options.fits if fit.item.name in products)
    allowed = options.allowed(contenders) + [price for price in kindred if price.basis]
    if amount.value_to is not None and not any(price.is_met_by(amount.value_to) for price in allowed):
        return None
    return next((price for price in allowed if price.is_met_by(amount.value)), None)


def _slipped(options: Options, suspects: Sequence[Fit], catalog: Catalog) -> Fit | None:
    """The first row whose price the amount looks like a slip in. Both ends of a range must look so."""
    amount, allowed = options.quote.amount, options.allowed(suspects)
    if amount.value_to is not None:
        is_anchored = any(not price.basis and price.value in (amount.value, amount.value_to) for price in allowed)
        suspects = [fit for fit in suspects if is_anchored or fit.naming is Naming.FULL]
        if not any(is_a_slip(amount.value_to, price.value) for price in allowed):
            return None
    near = {price.item for price in allowed if is_a_slip(amount.value, price.value)}
    for fit in suspects if catalog.has_price(amount.value) else ():
        if amount.value in catalog.prices_of_product(fit.item.name):
            near.add(fit.item)
    return next((fit for fit in suspects if fit.item in near), None)


def _cheapest(prices: list[Price]) -> list[Price]:
    """The prices of each product's cheapest row, with the sales and without them."""
    cheapest: dict[tuple[str, bool], Item] = {}
    for price in sorted(prices, key=lambda price: (price.basis is not None, price.value)):
        cheapest.setdefault((price.item.name, True), price.item)
        cheapest.setdefault((price.item.name, price.is_sale), price.item)
    return [price for price in prices if price.item in cheapest.values()]
