"""`validity`: a price must say until when it holds, and no offer may have ended."""

from __future__ import annotations

import datetime
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from copygate.base.messages import Message
from copygate.checks.check import Check, Excused, Hit, Reading
from copygate.checks.context import Context
from copygate.checks.days import plain_key
from copygate.checks.scopes import WITHIN, scope_at
from copygate.checks.spec import Key, Spec
from copygate.language.dates import Date
from copygate.language.keys import says_validity
from copygate.language.offers import last_day
from copygate.language.shown import ShownDay
from copygate.language.words import Span
from copygate.pages.page import Block, Page
from copygate.prices.judge import Judgement

KEYS = (
    WITHIN._replace(
        doc=Message(
            "How near to a price the page must say until when it holds: in the same sentence, paragraph or section, "
            "or anywhere on the page (the default)."
        )
    ),
    Key(
        "expired_only",
        "jen_prosle",
        "flag",
        Message(
            "`true` reports only offers that have ended and dates that do not exist. By default a price that does not "
            "say until when it holds is reported too."
        ),
    ),
)
REASON = Message("A price must say until when it holds.")

_ENDED = Message("The offer has ended.")
_MISSING = Message(
    'Nothing here says until when the price holds. Add a date ("valid until …") or "until further notice".'
)


class _Stated(NamedTuple):
    """A validity that the page states."""

    hit: Hit
    last_day: Date | None
    is_past: bool = False

    def covers(self, scope: Span) -> bool:
        """One in the front matter covers the whole page."""
        return self.hit.field is not None or scope[0] <= self.hit.start < scope[1]


class Validity(Check):
    depends_on_the_day = True

    def __init__(self, spec: Spec, _context: Context) -> None:
        self._within = spec.get("within", "page")
        self._is_optional = spec.get("expired_only", False)

    def find(self, reading: Reading, excused: Excused) -> Iterator[Hit]:
        page = reading.page
        scopes = self._prices_by_scope(reading, excused)
        if not scopes and not page.language.offers.names_an_offer(page.text):
            return
        stated = list(_validities(page, reading.writes_month_first))
        if self._is_optional:
            # A price needs no validity, so one in the past tense is only history.
            stated = [validity for validity in stated if not validity.is_past]
        for scope, prices in scopes.items():
            own = [validity for validity in stated if validity.covers(scope)]
            if not own and not self._is_optional:
                yield Hit(prices[0].amount.start, prices[0].amount.end, detail=_MISSING, scope=scope)
            yield from _faults_of_a_scope(own, prices, reading, excused)
        for validity in stated:
            has_prices = any(map(validity.covers, scopes))
            if not has_prices and not validity.is_past and _is_of_an_offer(page, validity.hit):
                yield from _faults(validity, reading, excused, [])

    def _prices_by_scope(self, reading: Reading, excused: Excused) -> dict[Span, list[Judgement]]:
        scopes: dict[Span, list[Judgement]] = {}
        for judgement in reading.judgements:
            amount = judgement.amount
            if judgement.verdict != "not_a_list_price" and not excused(amount.start, amount.end):
                scopes.setdefault(scope_at(reading.page, amount.start, self._within), []).append(judgement)
        return scopes


def _faults_of_a_scope(
    own: Sequence[_Stated], prices: list[Judgement], reading: Reading, excused: Excused
) -> Iterator[Hit]:
    # Beside a validity that is in force, one in the past tense is only history.
    current = [validity for validity in own if not validity.is_past] or own
    # Of several validities, it is not known which is whose.
    dated_prices = prices if len(current) == 1 else []
    for validity in current:
        yield from _faults(validity, reading, excused, dated_prices)


def _faults(stated: _Stated, reading: Reading, excused: Excused, prices: list[Judgement]) -> Iterator[Hit]:
    hit = stated.hit
    if not stated.last_day or (not hit.field and excused(hit.start, hit.end)):
        return
    day = last_day(stated.last_day, reading.page_date, reading.day)
    if day is None:
        yield hit._replace(detail=Message("There is no such day in the calendar. Correct the date."))
    elif day < reading.day:
        passed = Message("It ran out on {day}. Remove the offer, or give its new end date.", day=ShownDay(day))
        yield hit._replace(detail=passed, by_date=True, heading=_ENDED)
    else:
        yield from _outlasted_sales(hit, day, prices)


def _is_of_an_offer(page: Page, hit: Hit) -> bool:
    """A decree or a timetable holds until a day too."""
    if hit.field:
        return True
    block = page.block_at(hit.start)
    row = [one for cell in block.cell.row for one in cell.blocks] if block.cell else []
    return any(page.language.offers.names_an_offer(one.text) for one in (block, *block.headings[-1:], *row))


def _outlasted_sales(hit: Hit, day: datetime.date, prices: list[Judgement]) -> Iterator[Hit]:
    for item in dict.fromkeys(price.item for price in prices if price.is_sale_price):
        if item and item.sale_until and item.sale_until < day:
            promised, ends = ShownDay(day), ShownDay(item.sale_until)
            detail = Message(
                "The offer is valid until {promised}, but the sale of {item} ends on {ends}.",
                promised=promised,
                item=item.label,
                ends=ends,
            )
            yield hit._replace(detail=detail, is_note=True)


def _validities(page: Page, month_first: bool) -> Iterator[_Stated]:
    offers = page.language.offers
    fields = [field for field in page.fields if says_validity(plain_key(field))]
    for field in fields:
        for day in offers.last_days_in_a_field(field.value):
            yield _Stated(Hit(0, 0, field=field), day)
    already_read = {block for field in fields for block in field.blocks}
    for block in page.blocks:
        if block in already_read:
            continue
        label = _label(page, block)
        for start, end in page.sentences(block):
            for found in offers.find_validities(page.text[start:end], label, month_first):
                if not page.is_unseen(start + found.start):
                    yield _Stated(Hit(start + found.start, start + found.end), found.last_day, found.is_past)


def _label(page: Page, block: Block) -> str:
    """For a cell that holds only the date: its header, or in a table of two columns its row's first cell."""
    if not block.cell:
        return ""
    labels = [block.cell.header, block.cell.row[0] if len(block.cell.row) == 2 and block.cell.column else None]
    texts = [other.text for cell in labels if cell for other in cell.blocks]
    return next(filter(page.language.offers.labels_a_validity, reversed(texts)), "")


build = Validity
