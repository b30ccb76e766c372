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


def announces_discount(text: str) -> bool:
    return _ANNOUNCES.search(text) is not None


def find_percentages(text: str, label: str = "") -> Iterator[tuple[int, int, Decimal]]:
    """Those that are discounts, not "100% arabika". `label` is a column's header or a key."""
    for found in _PERCENTAGE.finditer(text):
        is_labelled = announces_discount(label) and len(text) < 12
        is_said = _BEFORE.search(text[max(0, found.start() - 60) : found.start()]) or _AFTER.match(text, found.end())
        if found["minus"] or is_labelled or is_said:
            yield *found.span(), Decimal(found["value"].replace(",", "."))


def is_general(before: str, after: str) -> bool:
    """Whether the sentence around a figure offers it on many items, or only on a condition."""
    return bool(_ON_MANY.match(after) or _UP_TO.search(before) or _CONDITION.search(f"{before} {after}"))
