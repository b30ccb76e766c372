"""What a price list's headers say, in any language. A column with another header is understood from its cells."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from copygate.language.amounts import CURRENCY
from copygate.language.lexicon import EVERY_LANGUAGE
from copygate.language.words import Span, composed, unaccented

ROLES = {
    "code": "kod",
    "name": "nazev",
    "variant": "varianta",
    "price": "cena",
    "currency": "mena",
    "sale_price": "akcni_cena",
    "sale_from": "akce_od",
    "sale_until": "akce_do",
    "lowest_price": "nejnizsi_cena",
    "ignore": "vynechat",
}
"""What the rules file's `columns` can name, with the Czech name of each key."""

_LONGEST_HEADER = 200
_MONEY = "(?:@headers.price|@headers.charge)"
_ANY_CHARGE = "(?:@headers.charge|@headers.retail)"
_SAYS_ONLY_PRICE = (
    rf"(?<!\w)(?:@cells.only_price|(?:@cells.in_currency\s)?{CURRENCY}"
    r"|(?:\+\s?|@cells.with_or_without\.?\s)(?:\d+\s?%\s)?@headers.vat)(?!\w)"
)


class _Meaning(NamedTuple):
    """A header that has all the patterns has the role. Of several columns with one role, the lowest rank wins."""

    role: str
    rank: int
    patterns: tuple[str, ...]


def _whole(role: str, rank: int, header: str) -> _Meaning:
    return _Meaning(role, rank, (f"^{header}$",))


def _with(role: str, rank: int, *words: str) -> _Meaning:
    return _Meaning(role, rank, tuple(rf"\b{word}\b" for word in words))


# The first that fits decides.
_MEANINGS = (
    _with("lowest_price", 0, "@headers.lowest", "@headers.before"),
    _whole("lowest_price", 0, "@headers.lowest_price"),
    _with("quantity", 0, _MONEY, "@headers.no_money"),
    _whole("price", 2, "@headers.retail"),
    _whole("price", 2, rf"(?:{_ANY_CHARGE}\s@headers.billing_period|@headers.billing_period\s{_ANY_CHARGE})"),
    _with("sale_until", 0, "@headers.concession", "@headers.end"),
    _with("concession", 0, "@headers.concession", _MONEY),
    _with("other_price", 0, "@headers.purchase"),
    _with("other_price", 0, _MONEY, "@headers.another_price"),
    _whole("discount", 0, r"@headers.discount(?:\s@headers.discount_unit)*"),
    _with("sale_from", 0, "@headers.sale", "@headers.start"),
    _with("sale_until", 0, "@headers.sale", "@headers.end"),
    _whole("sale_until", 1, "@headers.valid_until"),
    _whole("sale_from", 1, "@headers.valid_from"),
    _whole("sale_until", 0, "@headers.sale_period"),
    _whole("sale_until", 2, "@headers.last_day"),
    _whole("sale_from", 2, "@headers.first_day"),
    _whole("vat_rate", 0, "@headers.vat_rate"),
    _whole("old_price", 0, "@headers.old_price"),
    _with("old_price", 0, _MONEY, "@headers.old"),
    _with("sale_price", 1, "@headers.sale", _MONEY, "@headers.without_vat"),
    _with("sale_price", 0, "@headers.sale", _MONEY),
    _whole("sale_price", 0, "@headers.sale_price"),
    _with("net_price", 0, _MONEY, "@headers.without_vat"),
    _whole("net_price", 0, "@headers.without_vat"),
    _with("price", 3, _MONEY, "@headers.derived_price"),
    _whole("price", 0, "@headers.gross_price"),
    _with("price", 0, _MONEY, "@headers.with_vat"),
    _with("price", 1, "@headers.price"),
    _whole("price", 2, rf"{_MONEY}(?:\s\w+)?"),
    _whole("currency", 0, "@headers.currency"),
    _whole("code", 0, "@headers.code"),
    _whole("code", 1, "@headers.item_number"),
    _whole("code", 2, "@headers.id"),
    _whole("name", 0, "@headers.name"),
    _whole("name", 1, "@headers.thing"),
    _with("name", 2, "@headers.name_part"),
    _whole("group", 0, "@headers.group"),
    _whole("note", 0, "@headers.note"),
    _with("note", 0, "@headers.note_part"),
    _whole("on_offer", 0, "@headers.on_offer"),
    _whole("status", 0, "@headers.status"),
    _whole("hidden", 0, "@headers.hidden"),
    _whole("variant", 0, "@headers.variant"),
    _whole("variant", 1, "@headers.measure"),
    _whole("quantity", 0, "@headers.figure"),
    _with("quantity", 0, "@headers.figure_part"),
)


def plain_header(header: str) -> str:
    """ "Cena s DPH (Kč)" is "cena s dph kc", and "actionPrice" is "action price"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unaccented(composed(header[:_LONGEST_HEADER])))
    return " ".join(re.findall(r"[^\W_]+", spaced.lower()))


@lru_cache(maxsize=2048)
def classify(header: str) -> tuple[str | None, int]:
    """Its role and rank. A unit, as in "Length (min)", is passed over if the header is not known with it."""
    without_unit = re.sub(r"[(\[]\w+[)\]]\s*$", "", header)
    for plain in dict.fromkeys(map(plain_header, (header, without_unit))):
        for role, rank, patterns in _MEANINGS:
            if all(EVERY_LANGUAGE.regex(pattern).search(plain) for pattern in patterns):
                return role, rank
    return None, 0


def role_of(header: str) -> str | None:
    return classify(header)[0]


@lru_cache(maxsize=2048)
def includes_vat(text: str) -> bool | None:
    """None where a header or cell does not say."""
    plain = plain_header(text.replace("+", " plus "))
    if not plain:
        return None
    if EVERY_LANGUAGE.regex(r"\b(?:@headers.without_vat|plus\s(?:\d+\s)?@headers.vat)\b").search(plain):
        return False
    return True if EVERY_LANGUAGE.regex(r"\b(?:@headers.vat|@headers.gross)\b").search(plain) else None


@lru_cache(maxsize=2048)
def telling_part(header: str) -> str:
    """What a price's header says beyond that it is a price: the "32 cm" of "Price 32 cm (EUR)"."""
    spaced = re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", header)
    rest = EVERY_LANGUAGE.regex(_SAYS_ONLY_PRICE, re.IGNORECASE).sub(" ", spaced)
    return " ".join(re.sub(r"[(\[]\W*[)\]]", " ", rest).split()).strip(" ,:/-–*")


def spans_saying_only_price(text: str, start: int, end: int) -> list[Span]:
    """Where such words as "price", "in EUR" and "incl. VAT" stand in a stretch of the text."""
    return [found.span() for found in EVERY_LANGUAGE.regex(_SAYS_ONLY_PRICE, re.IGNORECASE).finditer(text, start, end)]


def names_an_edition(text: str) -> bool:
    """Whether it tells one issue of a list from another, and not a variant: "2026", "old", "Sheet2"."""
    return EVERY_LANGUAGE.is_in("headers.edition", plain_header(text))


def is_in_cents(header: str) -> bool:
    return EVERY_LANGUAGE.is_in("headers.cents", plain_header(header))


def is_in_per_cent(header: str) -> bool:
    return "%" in header or EVERY_LANGUAGE.is_in("headers.per_cent", plain_header(header))


@lru_cache(maxsize=2048)
def is_a_billing_period(header: str) -> bool:
    return EVERY_LANGUAGE.is_one_of("headers.billing_period", plain_header(header))


@lru_cache(maxsize=2048)
def holds_plans(key: str) -> bool:
    return EVERY_LANGUAGE.is_in("headers.holding_plans", plain_header(key))


def is_a_plans_rate(keys: Sequence[str]) -> bool:
    """Whether a value under these keys is a price, as the 19 of `plans: [{name: Pro, monthly: 19}]` is."""
    return len(keys) > 1 and is_a_billing_period(keys[-1]) and holds_plans(keys[-2])


@lru_cache(maxsize=2048)
def holds_limits(key: str) -> bool:
    return EVERY_LANGUAGE.is_in("headers.holding_limits", plain_header(key))


@lru_cache(maxsize=2048)
def holds_extras(key: str) -> bool:
    return EVERY_LANGUAGE.is_in("headers.holding_extras", plain_header(key))


def holds_variants(key: str) -> bool:
    return EVERY_LANGUAGE.regex("@headers.holding_variants", re.IGNORECASE).match(key) is not None


@lru_cache(maxsize=2048)
def holds_prices(key: str) -> bool:
    return EVERY_LANGUAGE.is_in("headers.holding_prices", plain_header(key))
