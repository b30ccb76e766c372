"""The percentage that may be claimed for an item on a day, whatever a page says of its price."""

from __future__ import annotations

import datetime
from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from copygate.base.limits import outside_deadline
from copygate.base.messages import BadInput, Message
from copygate.catalog.index import Catalog
from copygate.catalog.items import Item
from copygate.discounts.explanations import explain
from copygate.discounts.lowest import WINDOW, lowest_price
from copygate.past.history import History

IsEnough = Callable[[Decimal], bool]


class Lawful(NamedTuple):
    item: Item
    percentage: Decimal
    source: Message | None = None
    """Where the price that it is computed from comes from."""


class LawfulDiscounts:
    """Those of one day. It serves every page, since a banner in a footer would otherwise rank the list for each."""

    def __init__(
        self, catalog: Catalog, history: History, day: datetime.date, is_exempt: Callable[[Item], bool]
    ) -> None:
        self._catalog = catalog
        self._history = history
        self._day = day
        self._is_exempt = is_exempt
        self._known: dict[Item, Lawful] = {}

    def lacking(self, items: Sequence[Item], is_enough: IsEnough) -> list[Lawful]:
        """The smallest comes first. Raises BadInput if only missing history could show that one lacks it."""
        short: list[Lawful] = []
        missing: BadInput | None = None
        for item in items:
            try:
                own = self._of(item, is_enough)
            except BadInput as problem:
                missing = missing or problem
            else:
                short += [] if is_enough(own.percentage) else [own]
        if missing and not short:
            raise missing
        return sorted(short, key=lambda one: one.percentage)

    def largest(self, items: Sequence[Item], is_enough: IsEnough) -> Lawful | None:
        """Or the first that is enough. Raises BadInput if that may be one whose history is missing."""
        best: Lawful | None = None
        missing: BadInput | None = None
        ranked = self._whole_list_ranked if items is self._catalog.price_list.items else self._ranked(items)
        # History is slow to read, so an item is looked up only while it could still beat the best.
        for at_most, item in ranked:
            if best and (is_enough(best.percentage) or best.percentage >= at_most):
                break
            try:
                own = self._of(item, is_enough)
            except BadInput as problem:
                missing = missing or problem
            else:
                best = own if best is None or own.percentage > best.percentage else best
        if missing and not (best and is_enough(best.percentage)):
            raise missing
        return best

    def _of(self, item: Item, is_enough: IsEnough) -> Lawful:
        """Raises BadInput if its history is missing and could decide."""
        at_most = self._at_most(item)
        if not at_most or self._is_exempt(item):
            return Lawful(item, at_most)
        if item not in self._known:
            try:
                lowest = lowest_price(item, self._day, self._history)
            except BadInput:
                if is_enough(at_most):
                    raise
                return Lawful(item, at_most)
            self._known[item] = Lawful(item, percentage_off(lowest.price, self._price_of(item)), explain(lowest, item))
        return self._known[item]

    @cached_property
    def _whole_list_ranked(self) -> list[tuple[Decimal, Item]]:
        with outside_deadline():
            return self._ranked(self._catalog.price_list.items)

    def _ranked(self, items: Sequence[Item]) -> list[tuple[Decimal, Item]]:
        """Those that may have a discount, each after the most that it can be."""
        bounds = ((self._at_most(item), item) for item in items)
        return sorted((one for one in bounds if one[0]), key=lambda one: one[0], reverse=True)

    def _price_of(self, item: Item) -> Decimal | None:
        sale = item.sale_on(self._day)
        return item.price if sale is None else sale

    def _at_most(self, item: Item) -> Decimal:
        """From the highest price that the item is known to have had lately."""
        if item.lowest_price is not None and not self._is_exempt(item):
            return percentage_off(item.lowest_price, self._price_of(item))
        earlier = (item.price, item.former_price, self._prices_a_month_ago.get((item.label, item.currency)))
        return percentage_off(max(filter(None, earlier), default=None), self._price_of(item))

    @cached_property
    def _prices_a_month_ago(self) -> dict[tuple[str, str], Decimal | None]:
        """A shop may run its sale by cutting the regular prices, which only history shows."""
        try:
            catalog = self._history.catalog_on(self._day - WINDOW)
        except BadInput:
            return {}  # No such cut is then counted, which can only make the check stricter.
        return {(item.label, item.currency): item.price for item in catalog.price_list.items} if catalog else {}


def percentage_off(old: Decimal | None, price: Decimal | None) -> Decimal:
    return 100 * (old - price) / old if old and price is not None and old > price else Decimal(0)
