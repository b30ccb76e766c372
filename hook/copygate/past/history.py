"""The price list as it was on any day."""

from __future__ import annotations

import datetime
from collections.abc import Callable, Collection, Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from copygate.base import limits
from copygate.catalog.index import Catalog
from copygate.catalog.items import Item, PriceList
from copygate.past.item_history import ItemHistory
from copygate.past.old_lists import OldLists
from copygate.past.versions import Timeline, Version

if TYPE_CHECKING:
    from copygate.past.former_lists import FormerList


class History:
    """Today's list with its earlier versions. `timelines` asks git, so it is called only if the past is needed."""

    def __init__(self, catalog: Catalog, timelines: Callable[[], Iterable[Timeline]], today: datetime.date) -> None:
        self.catalog = catalog
        self.today = today
        self._timelines = timelines
        self._catalogs: dict[tuple[Version | None, ...], Catalog | None] = {}
        self._items: dict[tuple[Item, datetime.date], ItemHistory] = {}

    def catalog_on(self, day: datetime.date) -> Catalog | None:
        """None where history does not reach. Raises BadInput if that day's list cannot be read."""
        if day >= self.today:
            return self.catalog
        with limits.outside_deadline():
            versions = tuple(lists.timeline.published_on(day) for lists in self._old_lists)
            if versions not in self._catalogs:
                self._catalogs[versions] = self._catalog_of(versions)
        return self._catalogs[versions]

    def of_item(self, item: Item, until: datetime.date, companions: Collection[Item] = ()) -> ItemHistory:
        """`item` is a row of the list of the day `until`. `companions` will be asked for next, and are read with it."""
        if (item, until) not in self._items:
            lists = self._lists_with(item)
            self._items[item, until] = ItemHistory(item, lists, self.catalog, self.today, until, companions)
        return self._items[item, until]

    @cached_property
    def former_lists(self) -> list[FormerList]:
        """The earlier versions that had a row or a price which today's list lacks."""
        from copygate.past.former_lists import former_lists

        with limits.outside_deadline():
            return [former for lists in self._old_lists for former in former_lists(lists, self.catalog)]

    @cached_property
    def _old_lists(self) -> list[OldLists]:
        return [OldLists(timeline) for timeline in self._timelines()]

    def _catalog_of(self, versions: Iterable[Version | None]) -> Catalog | None:
        parts = [
            lists.whole(version, version.listing.in_force).price_list
            for lists, version in zip(self._old_lists, versions, strict=True)
            if version and version.listing.in_force
        ]
        if not parts:
            return None
        paths = [path for part in parts for path in part.paths]
        items = [item for part in parts for item in part.items]
        return self.catalog.like(PriceList(paths, items, {}, []))

    def _lists_with(self, item: Item) -> OldLists:
        """An old row may stand in a file that has gone since. It is then looked for in the first list."""
        return next((lists for lists in self._old_lists if item.path in lists.timeline.paths), self._old_lists[0])
