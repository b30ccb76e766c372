"""`discounts`: an announced discount is computed from the item's lowest price in the 30 days before it."""

from __future__ import annotations

import datetime
from collections.abc import Iterator
from decimal import ROUND_HALF_UP, Decimal

from copygate.base.messages import BadInput, Message, joined
from copygate.catalog.history import History
from copygate.catalog.index import Catalog
from copygate.catalog.items import Item
from copygate.checks.check import Check, CheckFailed, Excused, Hit, Reading
from copygate.checks.context import Context
from copygate.checks.spec import Key, Spec
from copygate.discounts.announcements import Announcement, Figure, announcements
from copygate.discounts.explanations import explain, uncertainties
from copygate.discounts.lowest import lowest_price
from copygate.language.amounts import show_money
from copygate.language.dates import show_date
from copygate.prices.basis import ComparedRows

KEYS = (
    Key(
        "exempt",
        "osvobozeno",
        "texts",
        Message("Perishables and services, by code or name. They need no lowest price."),
    ),
)
REASON = Message("A discount must show, and be computed from, the lowest price of the 30 days before it.")


class Discounts(Check):
    depends_on_the_day = True

    def __init__(self, spec: Spec, context: Context) -> None:
        if context.lacks_a_price_list:
            spec.mistake(Message("Discounts are checked against the price list. Add `prices: {{file: …}}`."))
        exempt = _exempt_items(spec, context.catalog) if context.catalog else ()
        self._exempt = frozenset((item.code, item.label) for item in exempt)

    def find(self, reading: Reading, excused: Excused) -> Iterator[Hit]:
        if not reading.history or not reading.catalog:
            return
        found = announcements(reading.page, reading.judgements, reading.catalog)
        shown: dict[Item, list[Figure]] = {}
        for one in found:
            seen = (figure for figure in one.stating("old", "lowest") if not reading.page.is_unseen(figure.span[0]))
            shown.setdefault(one.item, []).extend(seen)
        for one in (one for one in found if one.figures or one.is_worded):
            day = (one.price and one.price.day) or reading.day
            try:
                hits = list(self._faults(one, shown[one.item], reading.history, day))
            except BadInput as problem:
                if reading.is_past:
                    yield Hit(*_place(one), detail=problem.message, is_note=True)
                    continue
                raise CheckFailed(problem.message) from None
            basis = ComparedRows(reading.catalog, reading.page, one.item, is_a_discount=True)
            yield from (hit._replace(basis=basis) for hit in hits if not excused(hit.start, hit.end))

    def _faults(self, one: Announcement, shown: list[Figure], history: History, day: datetime.date) -> Iterator[Hit]:
        item = one.item
        price = one.price.amount.value if one.price else item.sale_on(day) or item.price
        claims = one.stating("percentage", "saving")
        is_announced = bool(claims or one.stating("old") or one.is_worded)
        if price is None:
            return
        if item.sale_price is not None and price != item.sale_on(day):
            yield from _outside_the_sale(one, day) if is_announced else ()
            return
        if (item.code, item.label) in self._exempt:
            base = max((figure.value for figure in one.stating("old")), default=item.former_price or item.price)
            if base and base > price:
                source = Message("The old price is {base}.", base=_money(base, item))
                yield from _overstated(claims, item, price, base, source)
            return
        prior = lowest_price(item, day, history)
        lowest, source = prior.price, explain(prior, item)
        if (is_announced or one.stating("lowest")) and (doubt := uncertainties(prior, item)):
            yield Hit(*_place(one), detail=doubt, is_note=True)
        if lowest is not None:
            for figure in (figure for figure in one.stating("lowest") if figure.value > lowest):
                yield Hit(*figure.span, _money(lowest, item), source)
        if not is_announced:
            return
        if lowest is None or lowest <= price:
            none = Message("At {price}, no discount may be claimed.", price=_money(price, item))
            yield Hit(*_place(one), detail=joined(" ", [source, none]))
            return
        # Git misses coupons and blanket sales, so a lower price that the page states may be the true one.
        base = min([lowest, *(figure.value for figure in shown if figure.role == "lowest" and figure.value > price)])
        yield from _overstated(claims, item, price, base, source)
        if not any(figure.role == "lowest" or figure.value <= lowest for figure in shown):
            advice = Message('Show it as the old price, or as "Lowest price in the last 30 days: …".')
            old = one.stating("old")
            place = old[0].span if old else one.price.amount[:2] if one.price else _place(one)
            yield Hit(*place, _money(lowest, item) if old else None, joined(" ", [source, advice]))


def _exempt_items(spec: Spec, catalog: Catalog) -> Iterator[Item]:
    for name, line in spec.entries("exempt"):
        try:
            yield from catalog.named(name)
        except BadInput as problem:
            spec.mistake(problem.message, line)


def _overstated(claims: list[Figure], item: Item, price: Decimal, base: Decimal, source: Message) -> Iterator[Hit]:
    """A figure may be rounded to the nearest of the digits that it shows."""
    saving = base - price
    for figure in claims:
        is_share = figure.role == "percentage"
        most = (100 * saving / base if is_share else saving).quantize(figure.value, ROUND_HALF_UP)
        if figure.value > most:
            right = (
                f"{most} %".replace(".", "," if item.currency == "CZK" else ".") if is_share else _money(saving, item)
            )
            working = Message(
                "From {base} to {price}, at most {right} may be claimed.",
                base=_money(base, item),
                price=_money(price, item),
                right=right,
            )
            yield Hit(*figure.span, right, joined(" ", [source, working]))


def _outside_the_sale(one: Announcement, day: datetime.date) -> Iterator[Hit]:
    """The page claims a discount at the regular price, or on a day on which the item's sale is not in force."""
    item = one.item
    if item.sale_on(day) is not None and not one.stating("old"):
        return  # It quotes the regular price and what comes off it; the sale price is not stated.
    detail = Message(
        "On {day} the list has no such discount of {item} ({place}).",
        day=show_date(day),
        item=item.label,
        place=item.place,
    )
    yield Hit(*_place(one), detail=detail, by_date=(item.sale_until or day) < day)


def _place(one: Announcement) -> tuple[int, int]:
    figures = one.stating("percentage", "saving") or one.stating("old")
    return figures[0].span if figures else one.price.amount[:2] if one.price else one.figures[0].span


def _money(value: Decimal, item: Item) -> str:
    return show_money(value, item.currency)


build = Discounts
