"""The rows that a price list once had and has no more, with the commits that took them away."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from copygate.base import limits
from copygate.base.messages import BadInput
from copygate.catalog.index import Catalog
from copygate.catalog.items import Item, PriceList
from copygate.past.old_lists import OldLists
from copygate.past.versions import Listing, Version

_FEWEST_VERSIONS = 4


class RetiredRow(NamedTuple):
    item: Item
    successor: Item | None
    """Today's row, if it only has other prices. None if the row has gone, or has another name."""
    commits: list[str | None]
    """Where a page that quotes it was left behind, as in `Replacement.commit`."""


class FormerList(NamedTuple):
    catalog: Catalog
    retired: Sequence[RetiredRow]


def former_lists(lists: OldLists, today: Catalog) -> Iterator[FormerList]:
    """The newest first. A version that cannot be read is passed over, since nobody can mend it."""
    timeline = lists.timeline
    items_of = dict(_read(lists, today))
    todays = _states(today.price_list.items)
    states_of = {listing: _states(items) for listing, items in items_of.items()}
    retired: dict[Listing, dict[Item, list[str | None]]] = {listing: {} for listing in items_of}
    newer = todays
    for old, new, commit in timeline.replacements:
        if old.listing not in items_of:
            continue
        # Where the next version was not read, the nearest one that was stands for it.
        kept = states_of.get(new.listing, newer) if new else todays
        newer = states_of[old.listing]
        for state in [state for state in newer if state not in kept and state not in todays]:
            retired[old.listing].setdefault(newer[state], []).append(commit)
    elsewhere = [item for item in today.price_list.items if item.path not in timeline.paths]
    for listing, rows in retired.items():
        if rows:
            items = [*items_of[listing], *elsewhere]
            catalog = today.like(PriceList(list(dict.fromkeys(item.path for item in items)), items, {}, []))
            yield FormerList(catalog, [RetiredRow(row, _repriced(row, today), rows[row]) for row in rows])


def _read(lists: OldLists, today: Catalog) -> Iterator[tuple[Listing, Sequence[Item]]]:
    versions: dict[Listing, Version] = {}
    for replacement in lists.timeline.replacements:
        versions.setdefault(replacement.old.listing, replacement.old)
    for version in _thinned(list(versions.values()), _affordable_versions(today)):
        with suppress(BadInput):
            yield version.listing, lists.whole(version, version.listing.in_force).price_list.items


def _affordable_versions(today: Catalog) -> int:
    """It goes by size and not by time, so that every machine gives the same result."""
    by_rows = limits.FORMER_ROWS // max(1, len(today.price_list.items))
    by_bytes = limits.FORMER_BYTES // max(1, sum(len(file.data) for file in today.files))
    return max(_FEWEST_VERSIONS, min(limits.FORMER_VERSIONS, by_rows, by_bytes))


def _thinned(newest_first: list[Version], most: int) -> list[Version]:
    """The newest half in full, and of the others every second, fourth or eighth.

    They are counted from the oldest, so that one more commit seldom changes which are taken.
    """
    recent, older = newest_first[: most // 2], newest_first[most // 2 :][::-1]
    while len(recent) + len(older) > most:
        older = older[::2]
    return recent + older[::-1]


def _states(items: Sequence[Item]) -> dict[Hashable, Item]:
    """Each row under all that a page may quote of it. A change of stock, or of its place in the file, is none."""
    return {(item.name, item.variant, item.currency, *item.prices): item for item in items}


def _repriced(row: Item, today: Catalog) -> Item | None:
    successor = today.successor(row)
    return successor if successor and successor.name == row.name else None
