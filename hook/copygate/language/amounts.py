"""Amounts of money. The words beside a figure leave no doubt, so they are read in every language."""

from __future__ import annotations

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from copygate.language.lexicon import EVERY_LANGUAGE, any_of
from copygate.language.numbers import NOT_WITHIN_A_NUMBER, NUMBER, parse_number
from copygate.language.words import LETTER, SPACE, Span

DEFAULT_CURRENCY = "CZK"
"""For an amount or a price list that names none."""
DOLLARS = ("USD", "CAD", "AUD", "NZD", "HKD", "SGD")
_COINS = {"¢": "$", "p": "£"}
_MULTIPLYING_LETTERS = {"k": 10**3, "m": 10**6}

_SHARED_CURRENCY_RATIO = 30
"""Numbers that share a currency differ by less. The 2 of "2/590 Kč" is a count."""
_RANGE_RATIO = 10
"""Where the marks leave it open whether two numbers are a range, its ends differ by no more."""
_LOOK_BACK = 30

CURRENCY = any_of(EVERY_LANGUAGE.patterns("currencies").values()) + f"(?!{LETTER})"
_LEADING = r"(?:(?<![^\W_])(?:(?:us|ca?|au?|nz|hk)\$|(?-i:Kč|CZK|EUR|USD|GBP|PLN|CHF|CAD|AUD|NZD|HKD|SGD))|[€$£₹¥])"
_MULTIPLIER = rf"(?:(?-i:[kKmM])|{SPACE}?{any_of(EVERY_LANGUAGE.patterns('multipliers').values())})"
_DASH = r"[,.][-–—]{1,2}(?!\d)"
_LOOSE_DASH = rf"{SPACE}?[,.]{SPACE}?[-–—=]{{1,2}}(?!\d)"
"""It counts only before a currency: "309 ,- Kč"."""
_DEPENDENT_JOINT = any_of(EVERY_LANGUAGE.patterns("range_joints_after").values())
_TO = rf"(?:{SPACE}?[-–—‒]{SPACE}?|\s(?:@amounts.range_joints|{_DEPENDENT_JOINT})\s)"
_SCREEN_HEIGHTS = "144|240|360|480|540|576|720"

_WITH_COINS = rf"""
        (?P<euros>\d{{1,4}})€(?P<cents>\d\d)(?!\d)
    |   (?!(?:{_SCREEN_HEIGHTS})p)(?P<coins>\d{{1,3}}(?:\.\d{{1,3}})?)(?P<coin>¢|(?-i:p)(?!\w|\.m))
"""
_CURRENCY_LAST = rf"""
    (?: (?P<low>{NUMBER})(?:{_DASH})?(?P<low_times>{_MULTIPLIER})?(?P<to>{_TO})
    |   (?P<others>
            (?:{NUMBER}{SPACE}?/{SPACE}?){{1,5}}
        |   {EVERY_LANGUAGE.after("amounts.cut_from")}{NUMBER}\s@amounts.cut_to\s
        )
    )?
    (?P<high>{NUMBER})
    (?: (?:{_LOOSE_DASH}|\+)?(?P<times>{_MULTIPLIER})?\s{{0,2}}(?P<currency>{CURRENCY})(?:{_DASH})?
    |   (?!\.[-–—]\s\d)(?!(?<=\.\d)\.|(?<=\.\d\d)\.){_DASH}  # "31.1.-" is a date.
    )
"""
_CURRENCY_FIRST = rf"""
    (?P<sign>{_LEADING}){SPACE}?(?P<first>{NUMBER})
    (?:(?:[-–]|(?:{SPACE}?[-–]{SPACE}?|\s@amounts.range_joints\s)(?P=sign))(?P<second>{NUMBER}))?
    (?:{_DASH}|(?P<sign_times>{_MULTIPLIER})(?!\w))?(?:{SPACE}(?P<code>{"|".join(DOLLARS)})\b)?
    (?!{SPACE}?(?:%|(?:k?g|m?l|(?!x)@quantities.piece_signs)\b))
"""
# The look at the first character spares most places the rest.
_AMOUNT = rf"(?=[\d€$£₹¥KCEUGPANHS])(?:{NOT_WITHIN_A_NUMBER}(?:{_WITH_COINS}|{_CURRENCY_LAST})|{_CURRENCY_FIRST})"
_DIGIT = re.compile(r"\d")
_WORD_BEFORE = r"(\w+)\s(?:@amounts.roughly\s)?$"


class Amount(NamedTuple):
    start: int
    end: int
    value: Decimal
    value_to: Decimal | None
    currency: str | None
    """None where only ",-" or a table's header says that the number is money."""
    numbers: tuple[Span, ...] = ()
    """Where its figures stand. Empty if it is not written as figures beside a currency of their own."""
    scaled: bool = False
    """Written in thousands or millions."""
    is_any_dollar: bool = False
    """The text does not say whose dollar it is."""


@lru_cache(maxsize=1024)
def currency_of(name: str) -> str | None:
    return EVERY_LANGUAGE.name_for("currencies", name)


def find_currency(text: str) -> str | None:
    found = EVERY_LANGUAGE.regex(rf"(?<![^\W\d_]){CURRENCY}", re.IGNORECASE).search(text)
    return currency_of(found[0]) if found else None


def find_amounts(text: str) -> Iterator[Amount]:
    if not _DIGIT.search(text):
        return
    pattern = EVERY_LANGUAGE.regex(_AMOUNT, re.IGNORECASE | re.VERBOSE)
    position = 0
    while found := pattern.search(text, position):
        if found["sign"]:
            amount = _amount(found, "first", "second", found["sign_times"], found["code"] or found["sign"])
            if amount.value_to is not None and amount.value_to <= amount.value:  # "from $49 to $39" is a price cut.
                amount = amount._replace(end=found.end("first"), value_to=None, numbers=amount.numbers[:1])
            yield amount
            position = amount.end
            continue
        if found["euros"] or found["coins"]:
            yield _with_coins(found)
        elif found["others"]:
            yield from _sharing_a_currency(found)
        elif found["low"] and not _is_range(found):
            position = found.start("high")
            continue
        elif not _is_weight(found):
            yield _amount(found, "low", "high", found["times"], found["currency"])
        position = found.end()


@lru_cache(maxsize=1024)
def _times(multiplier: str | None) -> int:
    if not multiplier:
        return 1
    word = multiplier.strip().lower()
    return _MULTIPLYING_LETTERS.get(word) or int(EVERY_LANGUAGE.name_for("multipliers", word) or 1)


def _values(found: re.Match[str], low: str, high: str, times: str | None) -> list[Decimal]:
    factors = {low: _times(found["low_times"] or times), high: _times(times)}
    return [parse_number(found[name], factor > 10**3) * factor for name, factor in factors.items() if found[name]]


def _amount(found: re.Match[str], low: str, high: str, times: str | None, currency: str | None) -> Amount:
    first, *second = _values(found, low, high, times)
    numbers = tuple(found.span(name) for name in (low, high) if found[name])
    code = currency_of(currency) if currency else None
    is_any_dollar = EVERY_LANGUAGE.is_one_of("amounts.any_dollar", currency or "")
    return Amount(*found.span(), first, second[0] if second else None, code, numbers, bool(times), is_any_dollar)


def _with_coins(found: re.Match[str]) -> Amount:
    """ "19€99", "89¢" and "80p"."""
    value = Decimal(found["coins"] or found["euros"] + found["cents"]) / 100
    currency = currency_of(_COINS.get(found["coin"], "€"))
    return Amount(*found.span(), value, None, currency, is_any_dollar=found["coin"] == "¢")


def _sharing_a_currency(found: re.Match[str]) -> Iterator[Amount]:
    """In "1 300/1 600 Kč" and "z 219 na 149 Kč", the last number's currency is the others' too."""
    last = _amount(found, "low", "high", found["times"], found["currency"])._replace(start=found.start("high"))
    for number in re.compile(NUMBER).finditer(found.string, *found.span("others")):
        value = parse_number(number[0]) * _times(found["times"])
        if last.value / _SHARED_CURRENCY_RATIO < value < last.value * _SHARED_CURRENCY_RATIO:
            yield last._replace(start=number.start(), end=number.end(), value=value, numbers=())
    yield last


def _is_weight(found: re.Match[str]) -> bool:
    if not EVERY_LANGUAGE.regex("@amounts.weights_too").fullmatch(found["currency"] or ""):
        return False
    return not EVERY_LANGUAGE.is_in("amounts.paying", found.string[max(0, found.start() - _LOOK_BACK) : found.start()])


def _is_range(found: re.Match[str]) -> bool:
    """ "From 35 to 40 Kč" is one, but "size 42 – 1 290 Kč" is a number and then an amount."""
    low, high = _values(found, "low", "high", found["times"])
    joint = found["to"].strip().lower()
    if not found.start() and joint in "-–" and low != high:  # With nothing before it, the first number is no size.
        return True
    if low >= high:  # Between two prices with no space, one of them is mistyped.
        return found["to"] in "-–" and high < low <= high * _RANGE_RATIO
    if joint.isalpha():
        return EVERY_LANGUAGE.is_one_of("amounts.range_joints", joint) or _follows_its_opening(found, joint)
    is_spaced = joint != found["to"]
    return not is_spaced or high <= low * _RANGE_RATIO


def _follows_its_opening(found: re.Match[str], joint: str) -> bool:
    """ "And" joins a range only after "between"."""
    before = EVERY_LANGUAGE.regex(_WORD_BEFORE).search(found.string, max(0, found.start() - _LOOK_BACK), found.start())
    joints = EVERY_LANGUAGE.patterns("range_joints_after").get(before[1].lower()) if before else None
    return joints is not None and re.fullmatch(joints, joint) is not None


def is_an_adjective(amount: Amount, text: str) -> bool:
    """In "100Kč poukaz" the amount is rightly written with no space."""
    has_no_space = text[amount.end - 3 : amount.end - 2].isdigit()
    noun = EVERY_LANGUAGE.regex(r"\s@amounts.named_by_their_amount", re.IGNORECASE).match(text, amount.end)
    return has_no_space and noun is not None


def currency_in_words(amount: Amount, text: str) -> str | None:
    """What follows its figures, from the space on, if that is a word and not a sign."""
    rest = text[amount.numbers[-1][1] : amount.end]
    word = EVERY_LANGUAGE.regex(r"\s(?:[^\W\d]{4,}.*|@amounts.short_currency_words)$").search(rest)
    return word[0] if word else None
