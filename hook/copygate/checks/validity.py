"""`validity`: a scope with a price must say until when it holds, and that day must exist and not have passed."""

from __future__ import annotations

import datetime
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from copygate.base.messages import Message
from copygate.checks.check import Check, Excused, Hit, Reading
from copygate.checks.scopes import WITHIN, scope_at
from copygate.checks.spec import Spec
from copygate.language.dates import Date, find_dates, show_date
from copygate.language.offers import find_validities, last_day
from copygate.language.words import Span, unaccented
from copygate.pages.page import Block, Field, Page
from copygate.pages.technical import key_words
from copygate.prices.judge import Judgement

KEYS = (WITHIN,)
REASON = Message("A price must say until when it holds.", "U ceny musí být uvedeno, do kdy platí.")

_VALIDITY_KEY = re.compile(
    r".*(?:platnost|platido|platnedo|valid(?:until|to|through|till|ity)).*(?<!od)|(?:akce|sleva|nabidka|cena)(?:do|konci)|konecakce"
    r"|(?:offer|sale|price|promo)(?:ends?|until|expires)|expires|expiry(?:date)?"
)
_PAGE_DATE_KEYS = ("date", "datum", "publishdate", "pubdate", "published", "created")
_MISSING = Message(
    'Nothing here says until when the price holds. Add a date ("valid until …") or "until further notice".',
    "Není tu uvedeno, do kdy cena platí. Doplňte datum („platí do …“), nebo „do odvolání“.",
)


class _Stated(NamedTuple):
    hit: Hit
    date: Date | None
    is_for_the_page: bool
    is_past: bool = False


class Validity(Check):
    def __init__(self, spec: Spec) -> None:
        self._within = spec.get("within", "page")
        self._month_first = spec.source.book.month_first

    def find(self, reading: Reading, excused: Excused) -> Iterator[Hit]:
        page = reading.page
        scopes: dict[Span, list[Judgement]] = {}
        for judgement in reading.judgements:
            amount = judgement.amount
            if judgement.verdict != "not_a_list_price" and not excused(amount.start, amount.end):
                scopes.setdefault(scope_at(page, amount.start, self._within), []).append(judgement)
        stated = list(_validities(page, self._month_first)) if scopes else []
        page_date = _page_date(page)
        for (start, end), prices in scopes.items():
            own = [one for one in stated if one.is_for_the_page or start <= one.hit.start < end]
            own = [one for one in own if not one.is_past] or own  # Beside a validity in force, a past one is history.
            if not own:
                yield Hit(prices[0].amount.start, prices[0].amount.end, detail=_MISSING)
            for hit, date, *_ in own:
                day = last_day(date, page_date, reading.today) if date else None
                if date and not hit.field and excused(hit.start, hit.end):
                    continue
                if date and day is None:
                    yield hit._replace(detail=Message("There is no such day.", "Takový den v kalendáři není."))
                elif day and day < reading.today:
                    passed = Message(f"It ran out on {show_date(day)}.", f"Platnost skončila {show_date(day)}.")
                    yield hit._replace(detail=passed, by_date=True)
                elif day and len(own) == 1:
                    yield from _outlasted_sales(hit, day, prices)


def _outlasted_sales(hit: Hit, day: datetime.date, prices: list[Judgement]) -> Iterator[Hit]:
    for item in dict.fromkeys(price.item for price in prices if price.is_sale_price):
        if item and item.sale_until and item.sale_until < day:
            promised, ends = show_date(day), show_date(item.sale_until)
            detail = Message(
                f"The offer is valid until {promised}, but the sale of {item.label} ends on {ends}.",
                f"Nabídka platí do {promised}, ale akce u položky „{item.label}“ končí už {ends}.",
            )
            yield hit._replace(detail=detail, is_note=True)


def _key(field: Field) -> str:
    return unaccented("".join(key_words(field.key)))


def _page_date(page: Page) -> datetime.date | None:
    fields = {_key(field): field for field in page.fields if len(field.path) == 1}
    dates = (date for key in _PAGE_DATE_KEYS if key in fields for date in find_dates(fields[key].value))
    return next((date.in_year(date.year) for date in dates if date.year), None)


def _validities(page: Page, month_first: bool) -> Iterator[_Stated]:
    dated_fields = [field for field in page.fields if _VALIDITY_KEY.fullmatch(_key(field))]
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
