"""The rows that an amount could be the price of, and what each would cost."""

from __future__ import annotations

import datetime
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from copygate.catalog.index import Catalog
from copygate.catalog.items import Item, Standing
from copygate.language.amounts import Amount
from copygate.language.language import Language
from copygate.language.tokens import SMALL_WORDS
from copygate.mentions.context import Context
from copygate.mentions.finder import Mention
from copygate.mentions.fits import Fit, Naming
from copygate.mentions.passages import Passage
from copygate.prices.amounts import PageAmount
from copygate.prices.arithmetic import Price, is_for_another_period, prices_of
from copygate.prices.purchases import Purchase
from copygate.prices.roles import OLD, role_of

_WITHIN_REACH = 0.6
"""How much worse than the best a row may score, and the amount still be taken for a slip in its price."""


class Candidates(NamedTuple):
    amount: Amount
    is_bare: bool
    context: Context
    purchase: Purchase
    role: str | None
    fits: Sequence[Fit]
    """Every row that was looked at, the best named first."""
    prices: Mapping[Item, Sequence[Price]]
    """What the amount may be by each row within reach, the likeliest first."""
    caption: Passage | None
    """The name of its row, card or record."""

    def prices_by(self, fits: Iterable[Fit]) -> list[Price]:
        """Those of the rows' prices that suit the amount's role."""
        prices = [price for fit in fits for price in self.prices.get(fit.item, ())]
        if self.role in OLD:
            return _old_prices(prices)
        # In a table, "from" may stand before each variant's own price.
        is_the_lowest = self.role == "from" and not self.context.block.cell and self.amount.value_to is None
        return _cheapest(prices) if is_the_lowest else prices

    def counted_one_way(self, is_computed: bool) -> Candidates:
        """Where the words leave both open, only the worked-out prices stay, or only the listed ones."""
        if not is_computed and (self.purchase.with_vat is None or self.purchase.all_quantities):
            return self  # A row of its own may still be for several pieces.
        prices = {
            item: [price for price in own if (price.computed_from is not None) == is_computed] or own
            for item, own in self.prices.items()
        }
        return self._replace(prices=prices)


def candidates_for(
    quoted: PageAmount, mention: Mention, purchase: Purchase, language: Language, catalog: Catalog, day: datetime.date
) -> Candidates:
    amount = quoted.amount
    role, fits = _role_and_rows(quoted, mention, language, catalog)
    if purchase.unit and fits and fits[0].naming is not Naming.FULL:
        fits = [fit for fit in fits if not is_for_another_period(fit.item, purchase, catalog)]
    best = next((fit.score for fit in fits if fit.item.standing > Standing.MENTIONED), 0.0)
    prices = {
        fit.item: list(prices_of(fit.item, purchase, catalog, day))
        for fit in fits
        if fit.score >= best - _WITHIN_REACH or amount.value in fit.item.prices
    }
    return Candidates(amount, quoted.is_bare, mention.context, purchase, role, fits, prices, mention.caption)


def _role_and_rows(
    quoted: PageAmount, mention: Mention, language: Language, catalog: Catalog
) -> tuple[str | None, list[Fit]]:
    """Each depends on the other: a threshold is compared with the list's threshold row, and a name gives no role."""
    fits = [fit for fit in mention.fits if fit.item.currency == quoted.amount.currency]
    if not _stands_alone_by_a_name(mention, fits, catalog):
        role = role_of(quoted, mention, language)
        fits = _rows_for_the_role(role, fits, catalog)
        if role == "threshold" or not fits or fits[0].naming < Naming.CLEAR:
            return role, fits
    return role_of(quoted, mention, language, named=fits[0].keys), fits


def _stands_alone_by_a_name(mention: Mention, fits: list[Fit], catalog: Catalog) -> bool:
    """Such an amount, as in most tables, is no threshold unless a threshold row is in question."""
    if not mention.context.has_no_words or not fits or fits[0].naming is not Naming.FULL:
        return False
    return not any(catalog.is_threshold(fit.item) for fit in fits)


def _rows_for_the_role(role: str | None, fits: list[Fit], catalog: Catalog) -> list[Fit]:
    """A threshold row is for thresholds, and for any amount that has its whole name."""
    if role == "threshold":
        return [_as_a_threshold(fit) for fit in fits if fit.naming and catalog.is_threshold(fit.item)] or fits
    return [fit for fit in fits if fit.naming is Naming.FULL or not catalog.is_threshold(fit.item)]


def _as_a_threshold(fit: Fit) -> Fit:
    """The role has ruled out the other rows, so "delivery" is enough to tell this one. "Free" alone is not."""
    return fit._replace(is_distinct=any(word.token.kind not in SMALL_WORDS for word in fit.name))


def _old_prices(prices: list[Price]) -> list[Price]:
    """An old price is one that the list gives as such, or the regular one."""
    items = dict.fromkeys(price.item for price in prices)
    listed = [Price(value, item) for item in items for value in (item.lowest_price, item.former_price) if value]
    return listed + [price for price in prices if not price.is_sale]


def _cheapest(prices: list[Price]) -> list[Price]:
    """The prices of each product's cheapest row. Which row that is may depend on whether sales count, so both do."""
    with_sales: dict[str, Item] = {}
    without_sales: dict[str, Item] = {}
    for price in sorted(prices, key=lambda price: (price.computed_from is not None, price.value)):
        with_sales.setdefault(price.item.name, price.item)
        if not price.is_sale:
            without_sales.setdefault(price.item.name, price.item)
    cheapest = {*with_sales.values(), *without_sales.values()}
    return [price for price in prices if price.item in cheapest or _starts_at_its_own_price(price.item)]


def _starts_at_its_own_price(item: Item) -> bool:
    """A price page may give one name to things that are no variants of each other, and say "from" of each."""
    return item.standing is Standing.MENTIONED or (item.standing is Standing.SHOWN and item.open_ended)
