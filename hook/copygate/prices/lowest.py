"""An item's lowest price in the 30 days before its discount."""

from __future__ import annotations

import datetime
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import islice
from typing import NamedTuple

from copygate.base.messages import Message
from copygate.catalog.items import Item
from copygate.catalog.versions import DAY
from copygate.prices.lineage import Charge, Lineage

WINDOW = 30
"""Days, the last of which is the one before the discount starts."""


class Prior(NamedTuple):
    """The price that a discount is computed from. It is None for an item that was not on offer before."""

    price: Decimal | None
    starts: datetime.date | None = None
    charge: Charge | None = None
    """When it was charged, unless the list's own column gives it."""
    unknown_days: Sequence[datetime.date] = ()
    """Those of the window on which history lacks the item, the oldest first."""
    doubted: Charge | None = None
    """A lower price that is not counted, though it may have been charged."""
    unread: Sequence[Message] = ()
    """Why versions that may have been live were not looked at."""
    may_start_later: bool = False
    """The commits' dates also allow that the discount was not yet live on `starts`."""


class Discount(NamedTuple):
    """The published days of a price in force, and of those that it grew from."""

    charges: list[Charge]
    """The newest first."""
    overlooked: list[Charge]
    """The list's regular prices on the days when its sale had begun, but was not yet committed."""
    window: list[Charge | None]
    """The days before it, the newest first. They are fewer than 30 where history ends."""


def discount_on(day: datetime.date, item: Item, lineage: Lineage) -> Discount | None:
    """None if the item has no price on the day."""
    days = lineage.published_back_from(day)
    latest = next(days, None)
    if latest is None:
        return None
    charges, overlooked = [latest], []
    for before in days:
        later = charges[-1]
        if before and _continues(before, later):
            charges.append(before)
        elif before and later.is_sale and _was_committed_late(before, later, item):
            charges.append(later._replace(day=before.day))
            overlooked.append(before)
        else:
            return Discount(charges, overlooked, [before, *islice(days, WINDOW - 1)])
    return Discount(charges, overlooked, [])


def _continues(before: Charge, later: Charge) -> bool:
    """Whether the day before belongs to the same discount, which may grow but not shrink."""
    return before.is_sale and before.price >= later.price if later.is_sale else before.price == later.price


def _was_committed_late(before: Charge, later: Charge, item: Item) -> bool:
    return item.sale_from is not None and item.sale_from <= before.day and before.price >= later.price


def lowest_before(discount: Discount, lineage: Lineage) -> Prior:
    first = discount.charges[-1]
    prepared = _prepared(first, lineage)
    others = [charge for charge in _others_before(first.day, lineage) if charge not in prepared]
    counted = [*filter(None, discount.window), *discount.overlooked]
    doubted: list[Charge] = []
    for charge in others:
        (doubted if charge.standing == "inherited" else counted).append(charge)
    for charge in _interruptions(discount, lineage):
        (doubted if charge.standing in ("inherited", "brief") else counted).append(charge)
    if prepared:
        # Had the discount been live where it was prepared, its window would lie that much earlier.
        earlier = lineage.published_back_from(first.day - (WINDOW + 1) * DAY)
        doubted += filter(None, islice(earlier, (first.day - min(charge.day for charge in prepared)).days))
    if morning := lineage.on_the_morning_of(first.day - WINDOW * DAY):
        doubted.append(morning)
    rivals = (charge for charge in lineage.others_on(first.day) if charge.standing == "misdated")
    may_start_later = any(not _continues(charge, first) for charge in rivals)
    return _prior(first.day, counted, doubted, lineage)._replace(may_start_later=may_start_later)


def lowest_until(day: datetime.date, window: Sequence[Charge | None], lineage: Lineage) -> Prior:
    """For a discount that would start on the next day."""
    others = list(_others_before(day + DAY, lineage))
    counted = [*filter(None, window), *(charge for charge in others if charge.standing != "inherited")]
    return _prior(day + DAY, counted, others, lineage)


def _others_before(starts: datetime.date, lineage: Lineage) -> Iterator[Charge]:
    for days_back in range(1, WINDOW + 1):
        yield from lineage.others_on(starts - days_back * DAY)


def _prepared(first: Charge, lineage: Lineage) -> set[Charge]:
    """The discount's own days on a branch, or between its commit's two dates. It is not its own earlier price."""
    prepared: set[Charge] = set()
    later = first
    while same := [charge for charge in lineage.others_on(later.day - DAY) if _continues(charge, later)]:
        prepared.update(same)
        later = min(same, key=lambda charge: charge.price)
    return prepared


def _interruptions(discount: Discount, lineage: Lineage) -> Iterator[Charge]:
    """Prices under the present one that it may have had while the discount ran, which would then have begun anew."""
    price = discount.charges[0].price
    for published in discount.charges:
        yield from (charge for charge in lineage.others_on(published.day) if charge.price < price)


def _prior(starts: datetime.date, counted: Sequence[Charge], doubted: Iterable[Charge], lineage: Lineage) -> Prior:
    lowest = min(counted, key=lambda charge: charge.price, default=None)
    if lowest is None:
        return Prior(None, starts, unread=lineage.unread)
    window = {starts - days_back * DAY for days_back in range(1, WINDOW + 1)}
    lower = [charge for charge in doubted if charge.price < lowest.price]
    return Prior(
        lowest.price,
        starts,
        lowest,
        unknown_days=sorted(window - {charge.day for charge in counted}),
        doubted=min(lower, key=lambda charge: charge.price, default=None),
        unread=lineage.unread,
    )
