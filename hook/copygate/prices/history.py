"""What an item cost on any day, from the sale dates and the list's earlier versions."""

from __future__ import annotations

import datetime
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cached_property
from itertools import groupby, islice

from copygate.base import limits
from copygate.base.messages import BadInput, Message, sentences
from copygate.catalog.index import Catalog
from copygate.catalog.items import Item, PriceList
from copygate.catalog.old_lists import OldLists
from copygate.catalog.versions import DAY, Timeline, Version
from copygate.prices.lineage import Charge, Lineage
from copygate.prices.lowest import WINDOW, Prior, discount_on, lowest_before, lowest_until

LOWEST_COLUMN = Message('"Lowest price in 30 days"')
"""A header that is recognised as that column."""
_WITHOUT_HISTORY = Message(
    "To do without the old list, give today's a column {lowest_column}.", lowest_column=LOWEST_COLUMN
)


class NoHistory(BadInput):
    pass


class History:
    def __init__(self, catalog: Catalog, timelines: Callable[[], Iterable[Timeline]], today: datetime.date) -> None:
        self.catalog = catalog
        self._timelines = timelines
        self._today = today
        self._catalogs: dict[tuple[Version | None, ...], Catalog | None] = {}
        self._priors: dict[tuple[Item, datetime.date], Prior] = {}

    @cached_property
    def _old_lists(self) -> list[OldLists]:
        return [OldLists(timeline) for timeline in self._timelines()]

    def catalog_on(self, day: datetime.date) -> Catalog | None:
        """None where history does not reach. Raises BadInput if that day's list cannot be read."""
        if day >= self._today:
            return self.catalog
        with limits.outside_deadline():
            versions = tuple(lists.timeline.published_on(day) for lists in self._old_lists)
            if versions not in self._catalogs:
                self._catalogs[versions] = self._catalog_of(versions)
        return self._catalogs[versions]

    def _catalog_of(self, versions: Iterable[Version | None]) -> Catalog | None:
        parts = [
            lists.whole(version, version.listing.in_force).price_list
            for lists, version in zip(self._old_lists, versions, strict=True)
            if version and version.listing.in_force
        ]
        paths, items = [path for part in parts for path in part.paths], [item for part in parts for item in part.items]
        return self.catalog.like(PriceList(paths, items, {}, [])) if parts else None

    def prior(self, item: Item, day: datetime.date) -> Prior:
        """The lowest price before the discount that is in force on the day. Raises BadInput."""
        if item.lowest_price is not None:
            return Prior(item.lowest_price)
        if (item, day) not in self._priors:
            try:
                with limits.outside_deadline():
                    self._priors[item, day] = self._prior(item, day, self.lineage(item, day))
            except NoHistory:
                raise
            except BadInput as unreadable:
                raise BadInput(sentences(unreadable.message, _WITHOUT_HISTORY)) from None
        return self._priors[item, day]

    def lineage(self, item: Item, until: datetime.date, companions: Collection[Item] = ()) -> Lineage:
        return Lineage(item, self._lists_with(item), self.catalog, self._today, until, companions)

    def periods(self, lineage: Lineage) -> Iterator[Charge]:
        """The first day of each published price, the newest first."""
        days = lineage.published_back_from(self._today)
        for price, charges in groupby(days, key=lambda charge: charge and (charge.price, charge.is_sale)):
            if price:
                yield [charge for charge in charges if charge][-1]

    def lowest_lately(self, item: Item, lineage: Lineage) -> Prior:
        """For a discount that is in force or listed ahead; with none, for one that would start tomorrow."""
        if item.lowest_price is not None:
            return Prior(item.lowest_price)
        starts = max(self._today, item.sale_from or self._today)
        if item.sale_on(starts) is not None or item.former_price:
            return self._prior(item, starts, lineage)
        self._need_history(item, self._today + DAY)
        return lowest_until(self._today, list(islice(lineage.published_back_from(self._today), WINDOW)), lineage)

    def _prior(self, item: Item, day: datetime.date, lineage: Lineage) -> Prior:
        discount = discount_on(day, item, lineage)
        if discount is None:
            return Prior(None)
        first = discount.charges[-1]
        self._need_history(item, first.day)
        prior = lowest_before(discount, lineage)
        if discount.window or prior.price is not None:
            return prior
        if first.is_sale or (day - first.day).days < WINDOW:
            raise self._missing(item)
        return Prior(first.price, day, first._replace(day=day - DAY))  # The price has never been any other.

    def _need_history(self, item: Item, starts: datetime.date) -> None:
        """A list that is younger than the window makes its items new. A clone that is cut short does not."""
        timeline = self._lists_with(item).timeline
        is_cut_short = timeline.cut_at is not None and timeline.cut_at > starts - WINDOW * DAY
        if is_cut_short or (timeline.is_empty and starts - WINDOW * DAY < self._today):
            raise self._missing(item)

    def _lists_with(self, item: Item) -> OldLists:
        """An old row may stand in a file that has gone since."""
        return next((lists for lists in self._old_lists if item.path in lists.timeline.paths), self._old_lists[0])

    def _missing(self, item: Item) -> NoHistory:
        column = LOWEST_COLUMN
        if self._lists_with(item).timeline.cut_at:
            remedy = Message(
                "Fetch the history (`git fetch --unshallow`), or add a column {column} to the list.", column=column
            )
        else:
            remedy = Message("Add a column {column} to the list.", column=column)
        return NoHistory(
            Message(
                "The price list's history does not reach the days before the discount of {item}. {remedy}",
                item=item.label,
                remedy=remedy,
            )
        )
