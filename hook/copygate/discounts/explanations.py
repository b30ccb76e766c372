"""How an item's lowest price was arrived at, and what is unsure about it, in words."""

from __future__ import annotations

import datetime
from collections.abc import Iterator

from copygate.base.messages import Message, quoted, sentences
from copygate.catalog.items import Item
from copygate.discounts.lowest import LOWEST_COLUMN, LowestPrice
from copygate.language.shown import ShownDay, ShownMoney
from copygate.past.item_history import DayPrice, Origin

_WHY_IT_COUNTS: dict[Origin, Message] = {
    "branch": Message(
        "That price stood only on a merged branch, and it counts because git cannot tell which branch was published."
    ),
    "brief": Message(
        "That price was replaced on the same day, and it counts because it may have been published meanwhile."
    ),
    "misdated": Message("The commits' dates leave it open when that price stood, so each possible day counts."),
}
_WHY_IT_STARTS_THEN = Message("The commits' dates leave it open when the discount began, so the earlier day counts.")
_IF_THAT_IS_WRONG = Message(
    "If that is not what customers saw, give the true lowest price in the price list, in a column {lowest_column}.",
    lowest_column=LOWEST_COLUMN,
)
_TO_BE_SURE = Message(
    "To be sure, give the lowest price in the price list, in a column {lowest_column}.", lowest_column=LOWEST_COLUMN
)
_WHY_IT_IS_DOUBTED: dict[Origin, Message] = {
    "inherited": Message("That was on a branch that had not yet taken the new price over."),
    "brief": Message("That price was replaced on the same day."),
    "published": Message(
        "That would be inside the 30 days if the discount was live from the day on which it was prepared."
    ),
}


def explain(lowest: LowestPrice, item: Item) -> Message:
    """Says what the lowest price is, and which day and commit it comes from."""
    if lowest.price is None:
        return Message("{item} was not on offer in the 30 days before this price.", item=quoted(item.label))
    price = ShownMoney(lowest.price, item.currency)
    if not lowest.charged or not lowest.discount_starts:
        return Message(
            "The price list gives {price} as the lowest price of {item} ({place}).",
            price=price,
            item=quoted(item.label),
            place=item.place,
        )
    finding = _when_it_was_charged(lowest.charged, lowest.discount_starts, item)
    assumptions = list(_assumptions(lowest, lowest.charged, item))
    return sentences(finding, *assumptions, _IF_THAT_IS_WRONG) if assumptions else finding


def _assumptions(lowest: LowestPrice, charged: DayPrice, item: Item) -> Iterator[Message]:
    """What had to be taken for granted to count this price."""
    if charged.origin in _WHY_IT_COUNTS:
        yield _WHY_IT_COUNTS[charged.origin]
    elif lowest.may_start_later:
        yield _WHY_IT_STARTS_THEN
    if charged.label.casefold() != item.label.casefold():
        yield Message("The price list then called it {name}.", name=quoted(charged.label))


def _when_it_was_charged(charged: DayPrice, starts: datetime.date, item: Item) -> Message:
    price, charged_on, origin = ShownMoney(charged.price, item.currency), ShownDay(charged.day), _source(charged, item)
    if charged.day >= starts:
        return Message(
            "{item} cost {price} after the discount had begun (on {charged}, {origin}).",
            item=quoted(item.label),
            price=price,
            charged=charged_on,
            origin=origin,
        )
    day = ShownDay(starts)
    return Message(
        "In the 30 days before {day}, the lowest price of {item} was {price} (on {charged}, {origin}).",
        day=day,
        item=quoted(item.label),
        price=price,
        charged=charged_on,
        origin=origin,
    )


def uncertainties(lowest: LowestPrice, item: Item) -> Message | None:
    """Why the true lowest price may be lower than the one that was found."""
    reasons = list(_uncertainties(lowest, item))
    return sentences(*reasons, _TO_BE_SURE) if reasons else None


def _uncertainties(lowest: LowestPrice, item: Item) -> Iterator[Message]:
    if lowest.unknown_days:
        count, last = len(lowest.unknown_days), ShownDay(lowest.unknown_days[-1])
        yield Message(
            "The price list's history lacks {item} on {count} of the 30 days before the discount, last on {last}. If "
            "it was sold then, under another name perhaps, its lowest price may be lower.",
            item=quoted(item.label),
            count=count,
            last=last,
        )
    if charged := lowest.doubted:
        price, day, origin = ShownMoney(charged.price, item.currency), ShownDay(charged.day), _source(charged, item)
        yield Message(
            "{item} was listed at {price} on {day} ({origin}), which is not counted as its lowest price.",
            item=quoted(item.label),
            price=price,
            day=day,
            origin=origin,
        )
        yield _WHY_IT_IS_DOUBTED[charged.origin]
    if lowest.unread:
        yield Message(
            "The lowest price of {item} was found without a version of the price list that may have been published.",
            item=quoted(item.label),
        )
        yield lowest.unread[0]


def _source(charged: DayPrice, item: Item) -> str:
    return f"commit {charged.commit[:7]}" if charged.commit else item.place
