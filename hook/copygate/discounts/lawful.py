"""The percentage that may be claimed for an item on a day, whatever a page says of its price."""

from __future__ import annotations

import datetime
from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from copygate.base.messages import BadInput, Message
from copygate.catalog.items import Item
from copygate.discounts.explanations import explain
from copygate.discounts.lowest import WINDOW, lowest_price
from copygate.past.history import History


class Lawful(NamedTuple):
    item: Item
    percentage: Decimal
    source: Message | None = None
    """Where the price that it is computed from comes from."""


class LawfulDiscounts:
    def __init__(self, history: History, day: datetime.date, is_exempt: Callable[[Item], bool]) -> None:
        self._history = history
        self._day = day
        self._is_exempt = is_exempt

    def of(self, item: Item) -> Lawful:
        """Raises BadInput."""
        if not self._at_most(item) or self._is_exempt(item):
            return Lawful(item, self._at_most(item))
        lowest = lowest_price(item, self._day, self._history)
        return Lawful(item, percentage_off(lowest.price, self._price_of(item)), explain(lowest, item))

    def largest(self, items: Sequence[Item], is_enough: Callable[[Decimal], bool]) -> Lawful | None:
        """Or the first that is enough. Raises BadInput if that may be one whose history is missing."""
        best: Lawful | None = None
        missing: BadInput | None = None
        # History is slow to read, so an item is looked up only while it could still beat the best.
        for item in sorted(filter(self._at_most, items), key=self._at_most, reverse=True):
            if best and (is_enough(best.percentage) or best.percentage >= self._at_most(item)):
                break
            try:
                own = self.of(item)
            except BadInput as problem:
                if is_enough(self._at_most(item)):
                    missing = missing or problem
                    continue
                own = Lawful(item, self._at_most(item))  # No history could make it enough.
            if best is None or own.percentage > best.percentage:
                best = own
        if missing and not (best and is_enough(best.percentage)):
            raise missing
        return best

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
