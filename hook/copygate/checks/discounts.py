"""`discounts`: an announced discount is computed from the item's lowest price in the 30 days before it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import lru_cache, partial

from copygate.base.limits import check_deadline
from copygate.base.messages import BadInput, Message
from copygate.catalog.index import Catalog, named_in_any
from copygate.catalog.items import Item
from copygate.checks.check import Check, CheckFailed, Excused, Hit, Reading
from copygate.checks.context import Context
from copygate.checks.spec import Key, Spec
from copygate.discounts.announcements import Announcement, announcements
from copygate.discounts.faults import Fault, faults_of
from copygate.discounts.figures import Figure
from copygate.discounts.lawful import LawfulDiscounts
from copygate.discounts.shop_wide import ShopWide, banners_of
from copygate.language.words import Span
from copygate.pages.page import Page
from copygate.past.history import History
from copygate.prices.compared_rows import ComparedRows

KEYS = (
    Key(
        "exempt",
        "osvobozeno",
        "texts",
        Message(
            "Items whose discounts need not show the lowest price of 30 days, such as perishables and services. Give "
            "their codes or names from the price list."
        ),
    ),
)
REASON = Message("A discount must show, and be computed from, the lowest price of the 30 days before it.")

_DAYS_KEPT = 8


class Discounts(Check):
    depends_on_the_day = True

    def __init__(self, spec: Spec, context: Context) -> None:
        if context.lacks_a_price_list:
            spec.mistake(Message("Discounts are checked against the price list. Add `prices: {{file: …}}`."))
        exempt = _exempt_items(spec, context.price_lists)
        self._exempt = frozenset((item.code, item.label) for item in exempt)
        self._lawful_discounts = lru_cache(_DAYS_KEPT)(partial(LawfulDiscounts, is_exempt=self._is_exempt))

    def find(self, reading: Reading, excused: Excused) -> Iterator[Hit]:
        if not reading.history or not reading.catalog:
            return
        yield from self._of_items(reading, reading.catalog, reading.history, excused)
        yield from self._of_banners(reading, reading.catalog, reading.history, excused)

    def _is_exempt(self, item: Item) -> bool:
        return (item.code, item.label) in self._exempt

    def _of_banners(self, reading: Reading, catalog: Catalog, history: History, excused: Excused) -> Iterator[Hit]:
        banners = banners_of(reading.page)
        discounts_on = partial(self._lawful_discounts, catalog, history)
        shop = ShopWide(reading.mentions_of(catalog), reading.judgements, catalog, reading.day, discounts_on)
        for index, banner in enumerate(banners):
            if excused(*banner.span):
                continue
            try:
                faults = list(shop.faults_of(banner, banners[index + 1 :]))
            except BadInput as problem:
                faults = [_without_history(problem, banner.span, reading)]
            check_deadline()  # Running out of time may have been taken for missing history.
            yield from (_hit(fault, reading.page) for fault in faults)

    def _of_items(self, reading: Reading, catalog: Catalog, history: History, excused: Excused) -> Iterator[Hit]:
        found = announcements(reading.mentions_of(catalog), reading.judgements, catalog, reading.day)
        shown = _earlier_prices_shown(found, reading.page)
        for announcement in found:
            if not announcement.figures and not announcement.is_worded:
                continue
            is_excepted = _is_excepted(announcement, excused)
            basis = ComparedRows(catalog, reading.page, announcement.item, is_a_discount=True)
            for fault in self._faults(announcement, shown[announcement.item], history, reading, is_excepted):
                if not excused(*fault.span):
                    yield _hit(fault, reading.page)._replace(basis=basis)

    def _faults(
        self, announcement: Announcement, shown: list[Figure], history: History, reading: Reading, is_excepted: bool
    ) -> list[Fault]:
        """What the rules except needs no history."""
        item, price = announcement.item, announcement.price
        day = price.day if price and price.day else reading.day
        try:
            return list(faults_of(announcement, shown, self._is_exempt(item), history, day))
        except BadInput as problem:
            return [] if is_excepted else [_without_history(problem, announcement.span, reading)]


def _without_history(problem: BadInput, span: Span, reading: Reading) -> Fault:
    """Missing history fails the check, except on an archived page, where it can no longer be supplied."""
    if not reading.is_past:
        raise CheckFailed(problem.message) from None
    return Fault(span, problem.message, is_note=True)


def _hit(fault: Fault, page: Page) -> Hit:
    expected = page.in_its_language(fault.expected)
    return Hit(*fault.span, expected=expected, detail=fault.detail, by_date=fault.by_date, is_note=fault.is_note)


def _is_excepted(announcement: Announcement, excused: Excused) -> bool:
    """Whether the exceptions cover all that makes it a discount: its figures, or else the price that is called one."""
    spans = [figure.span for figure in announcement.figures] or [announcement.span]
    return all(excused(*span) for span in spans)


def _earlier_prices_shown(found: list[Announcement], page: Page) -> dict[Item, list[Figure]]:
    """The old and lowest prices that a reader sees for each item. One that is repeated is kept once."""
    shown: dict[Item, dict[tuple[str, Decimal], Figure]] = {}
    for announcement in found:
        figures = shown.setdefault(announcement.item, {})
        for figure in announcement.stating("old", "lowest"):
            if not page.is_unseen(figure.span[0]):
                figures[figure.role, figure.value] = figure
    return {item: list(figures.values()) for item, figures in shown.items()}


def _exempt_items(spec: Spec, price_lists: Sequence[Catalog]) -> Iterator[Item]:
    for name, line in spec.entries("exempt"):
        try:
            yield from named_in_any(price_lists, name)
        except BadInput as problem:
            spec.mistake(problem.message, line)


build = Discounts
