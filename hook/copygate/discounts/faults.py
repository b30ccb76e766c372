"""What is wrong with an announced discount."""

from __future__ import annotations

import datetime
from collections.abc import Iterator, Sequence
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from copygate.base.messages import Message, quoted, sentences
from copygate.discounts.announcements import Announcement
from copygate.discounts.explanations import explain, uncertainties
from copygate.discounts.figures import Figure
from copygate.discounts.lowest import LowestPrice, lowest_price
from copygate.language.shown import ShownDay, ShownMoney, ShownPercentage
from copygate.language.words import Span
from copygate.past.history import History


class Fault(NamedTuple):
    span: Span
    detail: Message
    expected: Message | None = None
    by_date: bool = False
    """It is a fault only because the sale has ended."""
    is_note: bool = False


def faults_of(
    announcement: Announcement, shown: Sequence[Figure], is_exempt: bool, history: History, day: datetime.date
) -> Iterator[Fault]:
    """`shown` are the item's old and lowest prices that a reader sees anywhere on the page. Raises BadInput."""
    item = announcement.item
    price = announcement.price.amount.value if announcement.price else item.price_on(day)
    if price is None:
        return
    if item.sale_price is not None and price != item.sale_on(day):
        yield from _outside_the_sale(announcement, day)
    elif is_exempt:
        yield from _against_the_old_price(announcement, price)
    else:
        yield from _against_the_lowest_price(announcement, price, lowest_price(item, day, history), shown)


def _outside_the_sale(announcement: Announcement, day: datetime.date) -> Iterator[Fault]:
    """The page claims a discount at the regular price, or on a day on which the item's sale is not in force."""
    item = announcement.item
    # A page may quote the regular price and what comes off it, and never state the sale price.
    quotes_the_regular_price = item.sale_on(day) is not None and not announcement.stating("old")
    if announcement.is_announced and not quotes_the_regular_price:
        detail = Message(
            "On {day} the price list has no such discount of {item} ({place}).",
            day=ShownDay(day),
            item=quoted(item.label),
            place=item.place,
        )
        yield Fault(announcement.span, detail, by_date=(item.sale_until or day) < day)


def _against_the_old_price(announcement: Announcement, price: Decimal) -> Iterator[Fault]:
    item = announcement.item
    old = max((figure.value for figure in announcement.stating("old")), default=item.former_price or item.price)
    if old and old > price:
        source = Message("The old price is {old_price}.", old_price=ShownMoney(old, item.currency))
        yield from _overstated_claims(announcement, price, old, source)


def _against_the_lowest_price(
    announcement: Announcement, price: Decimal, lowest: LowestPrice, shown: Sequence[Figure]
) -> Iterator[Fault]:
    item, stated = announcement.item, announcement.stating("lowest")
    source = explain(lowest, item)
    if (announcement.is_announced or stated) and (uncertain := uncertainties(lowest, item)):
        yield Fault(announcement.span, uncertain, is_note=True)
    for figure in stated:
        if lowest.price is not None and figure.value > lowest.price:
            yield Fault(figure.span, source, expected=ShownMoney(lowest.price, item.currency))
    if not announcement.is_announced:
        return
    if lowest.price is None or lowest.price <= price:
        no_discount = Message("At {price}, no discount may be claimed.", price=ShownMoney(price, item.currency))
        yield Fault(announcement.span, sentences(source, no_discount))
        return
    yield from _overstated_claims(announcement, price, _price_to_compute_from(lowest.price, price, shown), source)
    yield from _lowest_price_not_shown(announcement, lowest.price, shown, source)


def _price_to_compute_from(lowest: Decimal, price: Decimal, shown: Sequence[Figure]) -> Decimal:
    """Git misses coupons and blanket sales, so a lower price that the page states may be the true one."""
    return min([lowest, *(figure.value for figure in shown if figure.role == "lowest" and figure.value > price)])


def _lowest_price_not_shown(
    announcement: Announcement, lowest: Decimal, shown: Sequence[Figure], source: Message
) -> Iterator[Fault]:
    if any(figure.role == "lowest" or figure.value <= lowest for figure in shown):
        return
    detail = sentences(source, Message('Show it as the old price, or as "Lowest price in the last 30 days: …".'))
    if old := announcement.stating("old"):
        yield Fault(old[0].span, detail, expected=ShownMoney(lowest, announcement.item.currency))
    else:
        yield Fault(announcement.price_span or announcement.span, detail)


def _overstated_claims(announcement: Announcement, price: Decimal, old: Decimal, source: Message) -> Iterator[Fault]:
    """A claim may be rounded to the nearest of the digits that it shows."""
    currency, saving = announcement.item.currency, old - price
    for claim in announcement.claims:
        is_a_percentage = claim.role == "percentage"
        most = (100 * saving / old if is_a_percentage else saving).quantize(claim.value, ROUND_HALF_UP)
        if claim.value > most:
            allowed = ShownPercentage(most) if is_a_percentage else ShownMoney(saving, currency)
            detail = Message(
                "From {old_price} to {price}, at most {discount} may be claimed.",
                old_price=ShownMoney(old, currency),
                price=ShownMoney(price, currency),
                discount=allowed,
            )
            yield Fault(claim.span, sentences(source, detail), expected=allowed)
