"""The words that announce a discount, in Czech and English."""

from __future__ import annotations

import re
from collections.abc import Iterator
from decimal import Decimal

_REDUCED = r"slev\w*|zlevn\w+|ušetř\w+|úspor\w+|levněj\w+|discount\w*|sav(?:e|es|ing|ings)|reduced|cheaper"
_ANNOUNCES = re.compile(rf"(?i)\b(?:{_REDUCED}|akc[eií]|akční\w*|výprodej\w*|black friday|sale|special offer)\b")
_PERCENTAGE = re.compile(
    r"(?P<minus>(?<![\w%])(?<![\d%]\s)[-−–])?(?<![\d.,])(?P<value>\d\d?(?:[.,]\d\d?)?)\s?(?:%|procent\w*|per ?cent)"
)
_BEFORE = re.compile(rf"(?i)(?:\b(?:{_REDUCED}|akc[eií]|m[ií]nus|sale|off)\b:?(?:\s[^\s,.;%]+){{0,3}}\s?\(?|−\s)$")
_AFTER = re.compile(rf"(?i)\w*\s(?:{_REDUCED}|dolů|off|less)\b")
_CONDITION = re.compile(
    r"(?i)\b(?:kód\w*|kup[oó]n\w*|člen\w*|klub\w*|student\w*|senior\w*|věrnostn\w+|při (?:nákupu|odběru|objednávce)"
    r"|druh[ýéáou]+ (?:kus|balení)|první (?:nákup|objednávk)\w*|předplatn\w+|newsletter\w*"
    r"|code|coupon|members?|orders? (?:over|of)|when you|first order|subscri\w+)\b"
)
_ON_MANY = re.compile(
    r"(?i)\W*(?:\w+\s)?(?:na (?:vš\w+|cel\w+|vybran\w+|ostatní|další)|(?:on )?(?:all|every\w*|selected|sitewide))\b"
)
_UP_TO = re.compile(r"(?i)\b(?:až|up to)(?: o)?\s$")
_CALLS_IT_REDUCED = re.compile(r"(?i)\b(?:v akci|ve slevě|zlevn[iěe]\w+|akční cen\w+|on sale|reduced to)\b")
_DENIED = re.compile(r"(?i)\b(?:není|nejsou|nebude|bude|byl\w?|not|was|will)\b")
_LOWEST = re.compile(
    r"(?i)(?:nejnižší\w* cen\w+ (?:(?:za|v|z|během) (?:\w+ )?(?:30|třicet\w*) d\w+|od [\d. ]+do [\d. ]+)(?: před \w+)?"
    r"|30denní minimum|(?:30|třicet) dn\w+ nestál\w? méně než"
    r"|lowest price (?:\w+ ){0,3}30 days|30-day low(?:est)?(?: price)?)(?:[\s:*\0–-]|byla|je|činí|was|is)*$"
)
_FRACTION = re.compile(
    r"(?i)\b(?:(?P<half>za polovi(?:c|nu|ční cenu)|o polovinu levněj\w+|half[- ]price|half off)"
    r"|(?P<third>o třetinu levněj\w+|a third off)|(?P<quarter>o čtvrtinu levněj\w+|a quarter off))\b"
)
_FRACTIONS = {"half": 50, "third": 33, "quarter": 25}


def calls_it_reduced(before: str) -> bool:
    """Whether the words of an amount's own clause leave no doubt, as a mere "akce" does: it may be an event."""
    return bool(_CALLS_IT_REDUCED.search(before)) and not _DENIED.search(before)


def introduces_the_lowest(before: str) -> bool:
    """Whatever tags part the words from the amount."""
    return _LOWEST.search(before.replace("\xa0", " ")) is not None


def announces_discount(text: str) -> bool:
    return _ANNOUNCES.search(text) is not None


def find_percentages(text: str, label: str = "") -> Iterator[tuple[int, int, Decimal]]:
    """Those that are discounts, not "100% arabika". `label` is a column's header or a key."""
    if "%" in label and announces_discount(label) and re.fullmatch(r"[-−–]?\d\d?", text):
        yield 0, len(text), Decimal(text.lstrip("-−–"))
    yield from ((*found.span(), Decimal(_FRACTIONS[found.lastgroup or ""])) for found in _FRACTION.finditer(text))
    for found in _PERCENTAGE.finditer(text):
        is_labelled = announces_discount(label) and len(text) < 12
        is_said = _BEFORE.search(text[max(0, found.start() - 60) : found.start()]) or _AFTER.match(text, found.end())
        if found["minus"] or is_labelled or is_said:
            yield *found.span(), Decimal(found["value"].replace(",", "."))


def is_general(before: str, after: str) -> bool:
    """Whether the sentence around a figure offers it on many items, or only on a condition."""
    return bool(_ON_MANY.match(after) or _UP_TO.search(before) or _CONDITION.search(f"{before} {after}"))


def clauses(text: str) -> list[str]:
    return re.split(r"[,;](?!\d)| a | and ", text)
