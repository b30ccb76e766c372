"""How an offer is dated, in Czech and English, and what only looks like it."""

from __future__ import annotations

import calendar
import datetime
import re
from collections.abc import Iterator
from typing import NamedTuple

from copygate.language.amounts import find_amounts
from copygate.language.dates import MONTH, YEAR, Date, find_dates, month_number

_HOLDS = (
    r"platí(?!\s(?:se|si)\b)(?<!se\splatí)|(?:bude|budou)\splatit|platn(?:ost\w{0,2}|[ýáé]\w{0,2}|ou)|garant\w+|vyprší|účinn\w+"
    r"|(?<!not\s)valid(?:ity)?|expires?|applies|apply|good|holds?|guaranteed?"
)
_OFFER = (
    r"akc[eií]|akční\w*|slev\w*|zlevn\w+|nabídk\w+|nabízíme|cen(?:[auyě]|ou|ách|ami|ík\w*)?|výprodej\w*|zvýhodn\w+|předprodej\w*|ušetř\w+"
    r"|sazb\w+|stihn\w+|využ(?:ijte|ít|ijete)|objedn(?:ejte|ávejte|at|ávat)|nak(?:upte|upujte|oupit)|rezervujte|uplatn\w+"
    r"|zdarma|gratis|kup[oó]n\w*|dárek|free|coupons?|off"
    r"|offers?|sale|prices?|pricing|deals?|discounts?|promotions?|promo|rates?"
)
_OF_SOMETHING_ELSE = (
    r"doruč\w+|odešl\w+|odesíl\w+|dod[aá]\w*|exped\w+|zavřen\w*|otevřen\w*|splatn\w+|uhra[dď]\w*|vrát\w+|vrácení|spotřeb\w+|trvanliv\w+"
    r"|certifik\w+|osvědčení|záruk\w+|pas|průkaz\w*|smlouv\w+|povolení|stk|zákaz\w?|uzavír\w+|neplat\w+"
    r"|(?:otevírací|provozní)\sdob\w+|deliver\w*|ship(?:s|ped)?|closed|return\w*|certificates?|warranty|passport"
)
_PAST = r"platil\w*|trval\w*|skončil\w*|byl[aoy]?|was|were|ended|ran"
_UNTIL = re.compile(
    r"(?:\b(?:do|až|nejpozději|until|till|through|thru|to|by|končí|skončí|skončil[ao]?|ended|konec\s\w+|vyprší|ends?|expires?)|[\d.]\s?[-–—]|platnost(?:\s\w+)?|validity)"
    r":?\s*(?:(?:dnem?|už|již|on|the|ve?|půlnoci|včetně|midnight|pondělí|úterý|střed[yu]|čtvrt(?:ka|ek)|pát(?:ku|ek)|sobot[yu]|neděl[ei]|\w+day"
    r"|\d\d?:\d\d|hod\w*\.?),?\s+)*$"
)
_ONLY_UNTIL = re.compile(r"\W*(?:ale\s)?(?:jen|pouze|only)\s(?:do|until)\s")
_ON_THE_DAY = re.compile(r"\b(?:platí|valid)\s(?:(?:jen|pouze|only|on|dne|ve?\s\w+)\s)*$")
_OPEN_ENDED = re.compile(
    r"\b(?:do\s(?:odvolání|vyprodání|vyčerpání|naplnění\skapacity|vydání\snového)|until\s(?:further\snotice|sold\sout|stocks?\sruns?\sout)"
    r"|while\s(?:stocks?|supplies)\slasts?)\b"
)
_PERIOD = re.compile(
    rf"\b(?:konce|koncem|end\sof|v|během|po\scelý|pro|na|for|in|during|throughout|through|until|do)\s(?:měsíce\s|the\s)?"
    rf"(?:(?P<month>{MONTH}|lednem)|(?:letošního\s|tohoto\s|this\s)?(?P<whole>rok[u]?|roce|year|sez[oó]nu))(?:\s(?P<year>{YEAR}))?(?!\.?\s?\d)"
)
_FEAST = re.compile(rf"\bdo\s(silvestra|vánoc|štědrého\sdne)\b(?:\s({YEAR}))?")
_START_FOLLOWS = re.compile(r"\s?(?:[-–—]|do\b|až\b|to\b|until\b)")
_FROM = re.compile(
    r"(?i)(?:\b(?:od|from|starting|starts|začíná|startuje|od\s\d\d?\.\sdo)|\d\.?\s?[-–—])"
    r":?\s*(?:(?:už|již|on|ve?|pondělí|úterý|střed[yu]|čtvrt(?:ka|ek)|pát(?:ku|ek)|sobot[yu]|neděl[ei]|\w+day),?\s+)*$"
)
_GRACE = datetime.timedelta(days=31)


class Validity(NamedTuple):
    """The words that date an offer. With no `last_day`, it holds until it is called off."""

    start: int
    end: int
    last_day: Date | None
    is_past: bool = False
    """Told in the past tense, as history is."""


def _says(pattern: str, text: str) -> bool:
    return re.search(rf"\b(?:{pattern})\b", text) is not None


def find_validities(sentence: str, label: str = "", month_first: bool = False) -> Iterator[Validity]:
    """`label` is what introduces the sentence, such as its column's header."""
    lower = sentence.lower()
    for found in _OPEN_ENDED.finditer(lower):
        clause = re.split(r"[,;]\s", lower[: found.start()])[-1] + re.split(r"[,;]\s", lower[found.start() :])[0]
        is_of_something_else = _says(_OF_SOMETHING_ELSE, clause) and not _says(f"{_HOLDS}|{_OFFER}", clause)
        if not _says("souhlas\\w*|údaj\\w+|consent", lower) and not is_of_something_else:
            yield Validity(*found.span(), None)
    dates = list(find_dates(sentence, month_first))
    for date, following in zip(dates, [*dates[1:], None], strict=False):
        before = f"{label.lower()} {lower[max(0, date.start - 200) : date.start]}"
        opens_range = following and _START_FOLLOWS.fullmatch(lower[date.end : following.start].rstrip())
        if (
            not opens_range
            and (_UNTIL.search(before) or _ON_THE_DAY.search(before))
            and _dates_an_offer(before, lower[date.end : date.end + 200])
        ):
            yield Validity(date.start, date.end, date, _says(_PAST, before))
    for found in _FEAST.finditer(lower):
        if _dates_an_offer(lower[max(0, found.start() - 200) : found.start(1)], lower[found.end() : found.end() + 200]):
            span = found.start(1), found.end()
            yield Validity(
                *span, Date(*span, 31 if found[1] == "silvestra" else 24, 12, int(found[2] or 0) or None, False)
            )
    for found in _PERIOD.finditer(lower):
        before = f"{label.lower()} {lower[max(0, found.start() - 200) : found.start()]}"
        is_end = found[0].startswith(("konce", "end", "until", "through ", "do")) and not (
            found["whole"] and found[0].startswith("do")
        )
        is_period = _says(_HOLDS, before[-30:]) and bool(found["month"] or found["year"])
        if (is_end or is_period) and _dates_an_offer(before, lower[found.end() : found.end() + 200]):
            month = month_number(found["month"].replace("lednem", "leden")) if found["month"] else 12
            start = (
                found.start()
                if found[0].startswith(("konce", "end"))
                else found.start("month" if found["month"] else "whole")
            )
            yield Validity(
                start, found.end(), Date(start, found.end(), 0, month, int(found["year"] or 0) or None, False)
            )


def find_starts(text: str) -> Iterator[Date]:
    """The dates from which something holds. Of "27.–30. 11." it is the end, the only part with a month."""
    end = -10
    for date in find_dates(text):
        closes_range = _START_FOLLOWS.fullmatch(text[end : date.start].rstrip()) if date.start - end < 10 else None
        opens_range = _START_FOLLOWS.match(text, date.end) and re.match(r"\D{1,8}\d", text[date.end : date.end + 9])
        if not closes_range and (opens_range or _FROM.search(text[max(0, date.start - 40) : date.start])):
            yield date
        end = date.end


def names_an_offer(sentence: str) -> bool:
    return "%" in sentence or _says(_OFFER, sentence.lower())


def _dates_an_offer(before: str, after: str) -> bool:
    clause = re.split(r"[,;]\s|\s(?:a|and)\s", before)[-1]
    rest = re.split(r"[,;]\s", after)[0]
    if _says(_OF_SOMETHING_ELSE, re.sub(r"doručení zdarma|free delivery", "", clause)):
        return False
    if _says(_HOLDS, clause) or (_ONLY_UNTIL.fullmatch(before) and not re.search(r"\w", after)):
        return True
    if _says(_OF_SOMETHING_ELSE, rest):
        return False
    is_bare = len(re.findall(r"[^\W\d]{3,}", clause)) <= 2  # "…, ale jen do 31. 1."
    said = f"{before if is_bare else clause} {rest}"
    return _says(f"{_HOLDS}|{_OFFER}", said) or any(find_amounts(said))


def last_day(date: Date, page_date: datetime.date | None, today: datetime.date) -> datetime.date | None:
    """None if there is no such day. Day 0 is the month's last.

    With no year, it is the first such day from a month before the page's date, or else the one nearest to today.
    """
    anchor = page_date or today
    days = []
    for year in [date.year] if date.year else range(anchor.year - 1, anchor.year + 2):
        if 1 <= date.month <= 12:
            # An impossible day still has a place in the year, which says what year is meant.
            length = calendar.monthrange(year, date.month)[1]
            days.append((datetime.date(year, date.month, min(date.day or length, length)), date.day <= length))
    if page_date and not date.year:
        days = [day for day in days if day[0] >= page_date - _GRACE][:1]
    day, exists = min(days, key=lambda day: abs(day[0] - today), default=(None, False))
    return day if exists else None


_OF_AN_OFFER = re.compile(r"(?i)\b(?:akc|akč|slev|nabídk|výprodej|cen|black friday|offer|sale|deal|pric|discount)")
_NEWS = re.compile(r"(?i)\b(?:bud(?:e|ou)|zdraž\w*|zlevní\w*|měníme|zvyš\w+|nov\w+ cen\w*|ceník|will|new pric\w+)\b")


def mentions_prices(sentence: str) -> bool:
    return _OF_AN_OFFER.search(sentence) is not None


def announces_a_change(sentence: str) -> bool:
    return _NEWS.search(sentence) is not None
