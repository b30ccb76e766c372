"""An item's lowest price in the 30 days before its discount."""

from __future__ import annotations

import datetime
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import islice
from typing import NamedTuple

from copygate.base import limits
from copygate.base.messages import BadInput, Message, quoted, sentences
from copygate.catalog.items import Item
from copygate.past.history import History
from copygate.past.item_history import DayPrice, ItemHistory
from copygate.past.versions import DAY

WINDOW_DAYS = 30
"""The last of them is the day before the discount starts."""
WINDOW = WINDOW_DAYS * DAY

LOWEST_COLUMN = Message('"Lowest price in 30 days"')
"""A header that is recognised as the list's own column of lowest prices."""
_WITHOUT_HISTORY = Message(
    "To do without the old list, give today's a column {lowest_column}.", lowest_column=LOWEST_COLUMN
)


class NoHistory(BadInput):
    """Git does not have the days that are needed."""


class LowestPrice(NamedTuple):
    """The price that a discount is computed from. It is None for an item that was not on offer before."""

    price: Decimal | None
    discount_starts: datetime.date | None = None
    charged: DayPrice | None = None
    """When it was charged, unless the list's own column gives it."""
    unknown_days: Sequence[datetime.date] = ()
    """The days of the window on which history lacks the item, the oldest first."""
    doubted: DayPrice | None = None
    """A lower price that is not counted, though it may have been charged."""
    unread: Sequence[Message] = ()
    """The errors from versions that may have been live and could not be read."""
    may_start_later: bool = False
    """The commits' dates also allow that the discount was not yet live on its first day."""


class _Discount(NamedTuple):
    """The price in force, with the higher sale prices that led up to it with no break."""

    days: list[DayPrice]
    """The newest first."""
    committed_late: list[DayPrice]
    """The list's regular prices on the days when its sale had begun, but was not yet committed."""
    window: list[DayPrice | None]
    """The days before it, the newest first. They are fewer than 30 where history ends."""


def lowest_price(item: Item, day: datetime.date, history: History) -> LowestPrice:
    """For the discount that is in force on the day. Raises BadInput."""
    if item.lowest_price is not None:
        return LowestPrice(item.lowest_price)
    try:
        with limits.outside_deadline():
            return _for_the_discount_on(day, history.of_item(item, day))
    except NoHistory:
        raise
    except BadInput as unreadable:
        raise BadInput(sentences(unreadable.message, _WITHOUT_HISTORY)) from None


def lowest_price_lately(past: ItemHistory) -> LowestPrice:
    """For a discount that is in force or listed ahead. With neither, it is for one that would start tomorrow."""
    item, today = past.item, past.today
    if item.lowest_price is not None:
        return LowestPrice(item.lowest_price)
    starts = max(today, item.sale_from or today)
    if item.sale_on(starts) is not None or item.former_price:
        return _for_the_discount_on(starts, past)
    tomorrow = today + DAY
    _require_history_before(tomorrow, past)
    published = filter(None, islice(past.published_back_from(today), WINDOW_DAYS))
    others = list(_unpublished_before(tomorrow, past))
    counted = [*published, *(other for other in others if other.origin != "inherited")]
    return _lowest_of(counted, others, tomorrow, past)


def _for_the_discount_on(day: datetime.date, past: ItemHistory) -> LowestPrice:
    discount = _discount_on(day, past)
    if discount is None:
        return LowestPrice(None)
    first = discount.days[-1]
    _require_history_before(first.day, past)
    lowest = _lowest_before(discount, past)
    if discount.window or lowest.price is not None:
        return lowest
    if first.is_sale or day - first.day < WINDOW:
        raise _no_history(past)
    # The item has had this regular price for as long as the list has existed.
    return LowestPrice(first.price, day, first._replace(day=day - DAY))


def _discount_on(day: datetime.date, past: ItemHistory) -> _Discount | None:
    """None if the item has no price on the day."""
    published = past.published_back_from(day)
    latest = next(published, None)
    if latest is None:
        return None
    days, committed_late = [latest], []
    for earlier in published:
        later = days[-1]
        if earlier and _is_the_same_discount(earlier, later):
            days.append(earlier)
        elif earlier and later.is_sale and _was_committed_late(earlier, later, past.item):
            days.append(later._replace(day=earlier.day))
            committed_late.append(earlier)
        else:
            return _Discount(days, committed_late, [earlier, *islice(published, WINDOW_DAYS - 1)])
    return _Discount(days, committed_late, [])


def _is_the_same_discount(earlier: DayPrice, later: DayPrice) -> bool:
    """A sale may deepen from one day to the next and still be one discount. A regular price may not change."""
    if later.is_sale:
        return earlier.is_sale and earlier.price >= later.price
    return earlier.price == later.price


def _was_committed_late(earlier: DayPrice, later: DayPrice, item: Item) -> bool:
    return item.sale_from is not None and item.sale_from <= earlier.day and earlier.price >= later.price


def _lowest_before(discount: _Discount, past: ItemHistory) -> LowestPrice:
    first = discount.days[-1]
    prepared = _days_in_preparation(first, past)
    before = [other for other in _unpublished_before(first.day, past) if other not in prepared]
    during = list(_interruptions(discount, past))
    counted = [*filter(None, discount.window), *discount.committed_late]
    doubted: list[DayPrice] = []
    for others, only_doubted in ((before, ["inherited"]), (during, ["inherited", "brief"])):
        for other in others:
            if other.origin in only_doubted:
                doubted.append(other)
            else:
                counted.append(other)
    doubted += _just_outside_the_window(first, prepared, past)
    misdated = (other for other in past.others_on(first.day) if other.origin == "misdated")
    may_start_later = any(not _is_the_same_discount(other, first) for other in misdated)
    return _lowest_of(counted, doubted, first.day, past)._replace(may_start_later=may_start_later)


def _unpublished_before(starts: datetime.date, past: ItemHistory) -> Iterator[DayPrice]:
    """The prices that may have been live in the window beside the published ones."""
    for day in _window_before(starts):
        yield from past.others_on(day)


def _window_before(starts: datetime.date) -> list[datetime.date]:
    return [starts - days_back * DAY for days_back in range(1, WINDOW_DAYS + 1)]


def _days_in_preparation(first: DayPrice, past: ItemHistory) -> set[DayPrice]:
    """The days that the discount waited on a branch, or between its commit's two dates.

    They are left out, since the discount would otherwise count as its own earlier price.
    """
    prepared: set[DayPrice] = set()
    later = first
    while same := [other for other in past.others_on(later.day - DAY) if _is_the_same_discount(other, later)]:
        prepared.update(same)
        later = min(same, key=lambda other: other.price)
    return prepared


def _just_outside_the_window(first: DayPrice, prepared: set[DayPrice], past: ItemHistory) -> Iterator[DayPrice]:
    if prepared:
        # Had the discount been live while it was prepared, its window would lie that much earlier.
        days_waited = (first.day - min(other.day for other in prepared)).days
        yield from filter(None, islice(past.published_back_from(first.day - WINDOW - DAY), days_waited))
    if morning := past.on_the_morning_of(first.day - WINDOW):
        yield morning


def _interruptions(discount: _Discount, past: ItemHistory) -> Iterator[DayPrice]:
    """Lower prices that the item may have had while the discount ran. The discount would then have begun anew."""
    price = discount.days[0].price
    for published in discount.days:
        yield from (other for other in past.others_on(published.day) if other.price < price)


def _lowest_of(
    counted: Sequence[DayPrice], doubted: Iterable[DayPrice], starts: datetime.date, past: ItemHistory
) -> LowestPrice:
    lowest = min(counted, key=lambda day: day.price, default=None)
    if lowest is None:
        return LowestPrice(None, starts, unread=past.unread)
    lower = [day for day in doubted if day.price < lowest.price]
    return LowestPrice(
        lowest.price,
        starts,
        lowest,
        unknown_days=sorted(set(_window_before(starts)) - {known.day for known in counted}),
        doubted=min(lower, key=lambda day: day.price, default=None),
        unread=past.unread,
    )


def _require_history_before(starts: datetime.date, past: ItemHistory) -> None:
    """In a list that is younger than the window, the items are simply new. A shallow clone hides their prices."""
    timeline, opens = past.timeline, starts - WINDOW
    is_cut_short = timeline.cut_at is not None and timeline.cut_at > opens
    if is_cut_short or (timeline.is_empty and opens < past.today):
        raise _no_history(past)


def _no_history(past: ItemHistory) -> NoHistory:
    problem = Message(
        "The price list's history does not reach the days before the discount of {item}.", item=quoted(past.item.label)
    )
    if past.timeline.cut_at:
        remedy = Message(
            "Fetch the history (`git fetch --unshallow`), or add a column {column} to the price list.",
            column=LOWEST_COLUMN,
        )
    else:
        remedy = Message("Fill in its lowest price in the price list, in a column {column}.", column=LOWEST_COLUMN)
    no_sale = Message("The price list gives this item no sale price, so check that it really is on sale.")
    exempt = Message("A service or a perishable needs no lowest price, if the rules name it under `exempt`.")
    return NoHistory(sentences(problem, no_sale if past.item.sale_price is None else None, remedy, exempt))
