"""How an item's lowest price was arrived at, and what is unsure about it, in words."""

from __future__ import annotations

import datetime
from collections.abc import Iterator

from copygate.base.messages import Message, joined, quoted
from copygate.catalog.items import Item
from copygate.language.amounts import show_money
from copygate.language.dates import show_date
from copygate.prices.history import LOWEST_COLUMN
from copygate.prices.lineage import Charge, Standing
from copygate.prices.lowest import Prior

_WHY_IT_COUNTS: dict[Standing, Message] = {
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
    "If that is not what customers saw, give the true lowest price in the list, in a column {lowest_column}.",
    lowest_column=LOWEST_COLUMN,
)
_TO_BE_SURE = Message(
    "To be sure, give the lowest price in the list, in a column {lowest_column}.", lowest_column=LOWEST_COLUMN
)
_WHY_IT_IS_DOUBTED: dict[Standing, Message] = {
    "inherited": Message("That was on a branch that had not yet taken the new price over."),
    "brief": Message("That price was replaced on the same day."),
    "published": Message(
        "That would be inside the 30 days if the discount was live from the day on which it was prepared."
    ),
}


def explain(prior: Prior, item: Item) -> Message:
    """Which price, and from which day and commit."""
    if prior.price is None:
        return Message("{item} was not on offer in the 30 days before this price.", item=item.label)
    price = show_money(prior.price, item.currency)
    if not prior.charge or not prior.starts:
        return Message(
            "The list gives {price} as the lowest price of {item} ({place}).",
            price=price,
            item=item.label,
            place=item.place,
        )
    working = _lowest(prior.charge, prior.starts, item)
    assumptions = list(_assumptions(prior, prior.charge, item))
    return joined(" ", [working, *assumptions, _IF_THAT_IS_WRONG]) if assumptions else working


def _assumptions(prior: Prior, charge: Charge, item: Item) -> Iterator[Message]:
    """What had to be taken for granted to count the charge."""
    if charge.standing in _WHY_IT_COUNTS:
        yield _WHY_IT_COUNTS[charge.standing]
    elif prior.may_start_later:
        yield _WHY_IT_STARTS_THEN
    if charge.label.casefold() != item.label.casefold():
        name = quoted(charge.label)
        yield Message("The list then called it {name}.", name=name)


def _lowest(charge: Charge, starts: datetime.date, item: Item) -> Message:
    price, charged, origin = show_money(charge.price, item.currency), show_date(charge.day), _origin(charge, item)
    if charge.day >= starts:
        return Message(
            "{item} cost {price} after the discount had begun (on {charged}, {origin}).",
            item=item.label,
            price=price,
            charged=charged,
            origin=origin,
        )
    day = show_date(starts)
    return Message(
        "In the 30 days before {day}, the lowest price of {item} was {price} (on {charged}, {origin}).",
        day=day,
        item=item.label,
        price=price,
        charged=charged,
        origin=origin,
    )


def doubts(prior: Prior, item: Item) -> Message | None:
    """Why the true lowest price may be lower than the one that was found."""
    reasons = list(_doubts(prior, item))
    return joined(" ", [*reasons, _TO_BE_SURE]) if reasons else None


def _doubts(prior: Prior, item: Item) -> Iterator[Message]:
    if prior.unknown_days:
        count, last = len(prior.unknown_days), show_date(prior.unknown_days[-1])
        yield Message(
            "The list's history lacks {item} on {count} of the 30 days before the discount, last on {last}. "
            "If it was sold then, under another name perhaps, its lowest price may be lower.",
            item=item.label,
            count=count,
            last=last,
        )
    if charge := prior.doubted:
        price, day, origin = show_money(charge.price, item.currency), show_date(charge.day), _origin(charge, item)
        yield Message(
            "{item} was listed at {price} on {day} ({origin}), which is not counted as its lowest price.",
            item=item.label,
            price=price,
            day=day,
            origin=origin,
        )
        yield _WHY_IT_IS_DOUBTED[charge.standing]
    if prior.unread:
        yield Message(
            "The lowest price of {item} was found without a version of the list that may have been published.",
            item=item.label,
        )
        yield prior.unread[0]


def _origin(charge: Charge, item: Item) -> str:
    return f"commit {charge.commit[:7]}" if charge.commit else item.place
