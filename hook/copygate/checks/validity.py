"""`validity`: a price must say until when it holds, and no offer may have ended."""

from __future__ import annotations

import datetime
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from copygate.base.messages import Message
from copygate.checks.check import Check, Excused, Hit, Reading
from copygate.checks.context import Context
from copygate.checks.days import plain_key
from copygate.checks.scopes import WITHIN, scope_at
from copygate.checks.spec import Spec
from copygate.language.dates import Date, find_dates, show_date
from copygate.language.offers import find_validities, last_day, names_an_offer
from copygate.language.words import Span
from copygate.pages.page import Block, Page
from copygate.prices.judge import Judgement

KEYS = (WITHIN,)
REASON = Message("A price must say until when it holds.")

_VALIDITY_KEY = re.compile(
    r".*(?:platnost|platido|platnedo|valid(?:until|to|through|till|ity)).*(?<!od)|(?:akce|sleva|nabidka|cena)(?:do|konci)|konecakce"
    r"|(?:offer|sale|price|promo)(?:ends?|until|expires)|expires|expiry(?:date)?"
)
_ENDED = Message("The offer has ended.")
_MISSING = Message(
    'Nothing here says until when the price holds. Add a date ("valid until …") or "until further notice".'
)


class _Stated(NamedTuple):
    hit: Hit
    date: Date | None
    is_for_the_page: bool
    is_past: bool = False


class Validity(Check):
    depends_on_the_day = True

    def __init__(self, spec: Spec, _context: Context) -> None:
        self._within = spec.get("within", "page")

    def find(self, reading: Reading, excused: Excused) -> Iterator[Hit]:
        page = reading.page
        scopes: dict[Span, list[Judgement]] = {}
        for judgement in reading.judgements:
            amount = judgement.amount
            if judgement.verdict != "not_a_list_price" and not excused(amount.start, amount.end):
                scopes.setdefault(scope_at(page, amount.start, self._within), []).append(judgement)
        stated = list(_validities(page, reading.writes_month_first)) if scopes or names_an_offer(page.text) else []
        for (start, end), prices in scopes.items():
            own = [one for one in stated if one.is_for_the_page or start <= one.hit.start < end]
            own = [one for one in own if not one.is_past] or own  # Beside a validity in force, a past one is history.
            if not own:
                yield Hit(prices[0].amount.start, prices[0].amount.end, detail=_MISSING, scope=(start, end))
            for one in own:
                yield from _faults(one, reading, excused, prices if len(own) == 1 else [])
        for one in stated:
            is_priced = any(one.is_for_the_page or start <= one.hit.start < end for start, end in scopes)
            if not is_priced and not one.is_past and (one.is_for_the_page or _is_of_an_offer(page, one.hit.start)):
                yield from _faults(one, reading, excused, [])


def _faults(stated: _Stated, reading: Reading, excused: Excused, prices: list[Judgement]) -> Iterator[Hit]:
    hit = stated.hit
    if not stated.date or (not hit.field and excused(hit.start, hit.end)):
        return
    day = last_day(stated.date, reading.page_date, reading.day)
    if day is None:
        yield hit._replace(detail=Message("There is no such day."))
    elif day < reading.day:
        passed = Message("It ran out on {day}.", day=show_date(day))
        yield hit._replace(detail=passed, by_date=True, heading=_ENDED)
    else:
        yield from _outlasted_sales(hit, day, prices)


def _is_of_an_offer(page: Page, offset: int) -> bool:
    """A decree or a timetable holds until a day too."""
    block = page.block_at(offset)
    row = [one for cell in block.cell.row for one in cell.blocks] if block.cell else []
    return any(names_an_offer(one.text) for one in (block, *block.headings[-1:], *row))


def _outlasted_sales(hit: Hit, day: datetime.date, prices: list[Judgement]) -> Iterator[Hit]:
    for item in dict.fromkeys(price.item for price in prices if price.is_sale_price):
        if item and item.sale_until and item.sale_until < day:
            promised, ends = show_date(day), show_date(item.sale_until)
            detail = Message(
                "The offer is valid until {promised}, but the sale of {item} ends on {ends}.",
                promised=promised,
                item=item.label,
                ends=ends,
            )
            yield hit._replace(detail=detail, is_note=True)


def _validities(page: Page, month_first: bool) -> Iterator[_Stated]:
    dated_fields = [field for field in page.fields if _VALIDITY_KEY.fullmatch(plain_key(field))]
    for field in dated_fields:
        dates: Sequence[Date | None] = list(find_dates("do " + field.value))[-1:] or [
            found.last_day for found in find_validities(field.value, "platí")
        ]
        yield from (_Stated(Hit(0, 0, field=field), date, True) for date in dates)
    taken = {id(block) for field in dated_fields for block in field.blocks}
    for block in page.blocks:
        for start, end in page.sentences(block) if id(block) not in taken else ():
            for found in find_validities(page.text[start:end], _label(block), month_first):
                if not page.is_unseen(start + found.start):
                    yield _Stated(Hit(start + found.start, start + found.end), found.last_day, False, found.is_past)


def _label(block: Block) -> str:
    """For a cell that holds only the date: its header, or in a table of two columns its row's first cell."""
    if not block.cell:
        return ""
    labels = [block.cell.header, block.cell.row[0] if len(block.cell.row) == 2 and block.cell.column else None]
    texts = [other.text for cell in labels if cell for other in cell.blocks]
    return next((text for text in reversed(texts) if re.search(r"(?i)plat|valid|\bdo\b|konec|until|ends", text)), "")


build = Validity
