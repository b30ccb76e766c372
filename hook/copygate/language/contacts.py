"""Phone numbers, company numbers (IČO) and bank accounts in prose, with their labels in any language."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from copygate.base.patterns import lazy_pattern
from copygate.language.amounts import CURRENCY
from copygate.language.lexicon import EVERY_LANGUAGE
from copygate.language.words import SPACE

_DASH_OR_SPACE = rf"{SPACE}?[-‐‑‒–/]{SPACE}?|{SPACE}"
_JOINT = rf"(?:{_DASH_OR_SPACE}|\.)"
_AFTER_AN_AREA = rf"(?:{_DASH_OR_SPACE})?"
_CZECH = rf"[1-9]\d\d(?:{_JOINT}?\d{{3}}{_JOINT}?\d{{3}}|(?:{_JOINT}\d\d){{3}})"
_SLOVAK = (
    rf"\(?0(?:2\)?{_AFTER_AN_AREA}\d\d|[3-5]\d\)?{_AFTER_AN_AREA}\d|[689]\d\d\)?{_AFTER_AN_AREA})\d(?:{SPACE}?\d){{5}}"
)
"""As it is dialled at home: a nought, and nine digits that begin with an area's or a network's code."""
_PHONE = lazy_pattern(
    rf"""(?=[+(\d])(?<![\w+#])(?<!(?<!{SPACE}\d\d\d)/)(?<!\w-)(?<!\d[.,])(?:
        (?P<prefix>\(?(?:\+{SPACE}?|00)(?P<country>42[01])\)?){_JOINT}?(?P<czech>{_CZECH}|\d(?:{SPACE}?\d){{6,10}})
    |   (?P<foreign>\(?\+(?P<code>[17]|2[07]|3[0-469]|4[013-9]|[5689]\d|\d{{3}})\)?)
        (?P<abroad>(?:{_JOINT}?\(?\d\)?){{7,12}})
    |   (?<!\d{SPACE})(?P<local>(?:420{SPACE})?{_CZECH}|(?P<slovak>{_SLOVAK})
        |\(\d{{3}}\){SPACE}?\d{{3}}[-. ]\d{{4}}|\d{{3}}[-.]\d{{3}}[-.]\d{{4}}
        |(?:0\d{{2,4}}{SPACE}|\(0\d{{2,4}}\){SPACE}?)\d{{3,4}}{SPACE}?\d{{3,4}}|0\d{{10}})
    )(?![\w%]|[-.,]\d|/\d(?!\d\d{SPACE}\d))""",
    re.VERBOSE,
)
_OTHER_NUMBER = r"@contacts.other_numbers(?:\s@contacts.after_a_label)*[\s\0:#.]*$"
_CALLING_JUST_BEFORE = r"@contacts.calling\w*(?:\s\w\w){0,2}\W*$"
"""Two short words may stand between, as in "call us on"."""
_COUNTS_SOMETHING = rf"{SPACE}\d{{3}}\b|\s?(?:{CURRENCY}|,-|@contacts.counted_things\b)"
_COMPANY_NUMBER = rf"\b@contacts.company_number\b[\s\0:.]*(\d(?:{SPACE}?\d){{5,8}})(?!\d)"
_COMPANY_NUMBER_DIGITS = range(6, 10)
_ACCOUNT = lazy_pattern(
    rf"(?<![\w/-])(?:(?P<domestic>(?:(?P<prefix>\d{{1,6}})-)?(?P<number>\d{{2,10}}){SPACE}?/{SPACE}?"
    r"(?P<bank>\d{4}))(?![\w/])"
    rf"|[A-Z]{{2}}\d\d(?:{SPACE}?[A-Z]{{4}})?(?:{SPACE}?\d{{4}}){{3,6}}(?:{SPACE}?\d{{1,3}})?\b)"
)
_MOBILE_OR_FREE = lazy_pattern("60[1-8]|7[0237-9]|800|09(?:0[1-8]|1|4[04589]|5[01])|0800")
"""How the Czech and Slovak numbers begin that are phones even when they are not grouped or labelled."""
CZECH_CODE = "420"
SLOVAK_CODE = "421"
_OLD_CZECH_MOBILE = "060"
_NATIONAL_DIGITS = 9
_BRITISH_DIGITS = 11
_LABEL_REACH = 60
_BANKING_REACH = 40
_SHORTEST_LABELLED_ACCOUNT = 5
_SHORTEST_ACCOUNT = 6
_SHORTEST_ACCOUNT_BEFORE_A_YEAR = 8


class Phone(NamedTuple):
    start: int
    end: int
    country: str | None
    national: str
    is_slovak: bool = False
    """By its country code, or by the nought and the digits that stand for that at home."""


class Identifier(NamedTuple):
    start: int
    end: int
    key: str
    """Equal for two spellings of one value."""


def _pattern(template: str) -> re.Pattern[str]:
    return EVERY_LANGUAGE.regex(template, re.IGNORECASE)


def digits(text: str) -> str:
    return re.sub(r"\D", "", text)


def find_phones(text: str, announced: bool = False, expects_slovak: bool = False) -> Iterator[Phone]:
    """`announced` says that the text is known to hold one, as a value in the rules is.

    A file's number may look like a Slovak phone, so one with no label counts only under `expects_slovak`.
    """
    for found in _PHONE.finditer(text):
        if not found["local"]:
            national = digits(found["czech"] or found["abroad"].replace("(0)", ""))
            yield Phone(*found.span(), found["country"] or found["code"], national, found["country"] == SLOVAK_CODE)
        elif announced or _is_phone(found, expects_slovak):
            number = digits(found[0])
            if len(number) == len(CZECH_CODE) + _NATIONAL_DIGITS:
                yield Phone(*found.span(), CZECH_CODE, number[-_NATIONAL_DIGITS:])
            else:
                is_slovak = bool(found["slovak"]) and not number.startswith(_OLD_CZECH_MOBILE)
                yield Phone(*found.span(), None, number.lstrip("0"), is_slovak)


def _is_phone(found: re.Match[str], expects_slovak: bool) -> bool:
    """Nine digits with no country code may as well be an order number or a big count."""
    text, number = found.string, found[0]
    before = text[max(0, found.start() - _LABEL_REACH) : found.start()]
    # Digits that are not grouped like a phone's may have their label in the cell before.
    label = before if number.isdecimal() else before.rpartition("\0")[2]
    if _pattern(_OTHER_NUMBER).search(label) or _pattern(_COUNTS_SOMETHING).match(text, found.end()):
        return False
    if number.isdecimal() and len(number) == _BRITISH_DIGITS:  # A barcode or a parcel's number looks the same.
        return _pattern(_CALLING_JUST_BEFORE).search(before) is not None
    if _pattern("@contacts.calling").search(before):
        return True
    if found["slovak"]:
        return expects_slovak and ("/" in number or _MOBILE_OR_FREE.match(number) is not None)
    if digits(number).endswith("000") or number[0] in "01":
        return False
    return not number.isdecimal() or _MOBILE_OR_FREE.match(number) is not None


def find_company_numbers(text: str, announced: bool = False) -> Iterator[Identifier]:
    if announced:
        if len(digits(text)) in _COMPANY_NUMBER_DIGITS:
            yield Identifier(0, len(text), digits(text).zfill(8))
        return
    for found in EVERY_LANGUAGE.regex(_COMPANY_NUMBER).finditer(text):
        yield Identifier(*found.span(1), digits(found[1]).zfill(8))


def find_accounts(text: str, announced: bool = False) -> Iterator[Identifier]:
    for found in _ACCOUNT.finditer(text):
        if not found["domestic"]:
            iban = re.sub(r"\s", "", found[0])
            # A Czech IBAN holds the bank, the prefix and the number, so both spellings get one key.
            yield Identifier(*found.span(), iban[4:] if iban.startswith("CZ") else iban)
        elif _is_an_account(found, announced):
            prefix = found["prefix"] or ""
            yield Identifier(*found.span(), found["bank"] + prefix.zfill(6) + found["number"].zfill(10))


def _is_an_account(found: re.Match[str], announced: bool) -> bool:
    """A law such as "634/1992" and a season such as "2026/2027" have the same shape."""
    length, bank, start = len(found["number"]), found["bank"], found.start()
    if announced or _pattern("@contacts.banking").search(found.string, max(0, start - _BANKING_REACH), start):
        return length >= _SHORTEST_LABELLED_ACCOUNT
    if "1900" <= bank <= "2100":  # The bank codes that look like years end in 0.
        return length >= _SHORTEST_ACCOUNT_BEFORE_A_YEAR and bank.endswith("0")
    return length >= _SHORTEST_ACCOUNT
