"""Amounts of money in Czech and English prose."""

from __future__ import annotations

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from copygate.language.numbers import NOT_WITHIN_A_NUMBER, NUMBER, parse_number
from copygate.language.words import LETTER, SPACE, Span

_CURRENCIES = {
    "CZK": r"k[čc]|czk|(?:česk\w+\s)?korun(?:a|y|u|ou|ám|ách|ami|ě)?(?:\sčeských)?|kaček"
    r"|(?:czech\s)?(?:crowns|korunas)",
    "EUR": r"€|eur(?:o|a|u|em|ům|ech|y|os)?",
    "USD": r"us\$|\$|usd|(?:americk\w+\s)?dolar(?:ů|u|y|ům|ech|em)?|(?:us\s)?dollars?",
    "GBP": r"£|gbp|liber|libr[ayu]|pounds(?:\ssterling)?",
    "PLN": r"zł|pln|zlot(?:ý|é|ých)",
    "CHF": r"chf|(?:švýcarských\s)?franků",
    "HUF": r"huf|forintů",
    "CAD": r"ca?\$|cad",
    "AUD": r"au?\$|aud",
    "NZD": r"nz\$|nzd",
    "INR": r"₹|inr",
    "JPY": r"¥|jpy",
}
_MULTIPLIERS = {
    10**3: r"tis\.?|tisíc\w{0,3}|thousand|k",
    10**6: r"mil\.?|mili[oó]n\w{0,3}|million|mio\.?|m",
    10**9: r"mld\.?|miliard\w{0,3}|billion|bn",
    10**12: r"bil\.|bili[oó]n\w{0,3}|trillion",
}
DOLLARS = ("USD", "CAD", "AUD", "NZD")
_SYMBOLS = {"CZK": "Kč", "EUR": "€", "GBP": "£", **dict.fromkeys(DOLLARS, "$")}
_ANY_DOLLAR = re.compile(r"\$|¢|doll?ar\w*", re.IGNORECASE)
_COINS = {"¢": "$", "p": "£"}

CURRENCY = "(?:" + "|".join(_CURRENCIES.values()) + rf")(?!{LETTER})"
_LEADING = r"(?:(?<![^\W_])(?:(?:us|ca?|au?|nz)\$|(?-i:Kč|CZK|EUR|USD|GBP|PLN|CHF|CAD|AUD|NZD))|[€$£₹¥])"
_MULTIPLIER = rf"(?:(?-i:[kKmM])|{SPACE}?(?:{'|'.join(_MULTIPLIERS.values()).replace('|k|', '|').replace('|m|', '|')}))"
_DASH = r"[,.][-–—]{1,2}(?!\d)"
_LOOSE_DASH = rf"{SPACE}?[,.]{SPACE}?[-–—=]{{1,2}}(?!\d)"
"""Only before a currency: "309 ,- Kč"."""
_TO = rf"(?:{SPACE}?[-–—‒]{SPACE}?|\s(?:až|do|a|to|and)\s)"
_SCREEN_HEIGHTS = "144|240|360|480|540|576|720"
_AMOUNT = re.compile(
    rf"""(?=[\d€$£₹¥KCEUGPAN])(?:
        {NOT_WITHIN_A_NUMBER}(?:
            (?P<euros>\d{{1,4}})€(?P<cents>\d\d)(?!\d)
        |   (?!(?:{_SCREEN_HEIGHTS})p)(?P<coins>\d{{1,3}}(?:\.\d{{1,3}})?)(?P<coin>¢|(?-i:p)(?!\w|\.m))
        |   (?:(?P<low>{NUMBER})(?:{_DASH})?(?P<low_times>{_MULTIPLIER})?(?P<to>{_TO})
            |  (?P<others>(?:{NUMBER}{SPACE}?/{SPACE}?){{1,5}}|(?:(?<=\bz\s)|(?<=\bze\s)){NUMBER}\sna\s)
            )?
            (?P<high>{NUMBER})
            (?:(?:{_LOOSE_DASH}|\+)?(?P<times>{_MULTIPLIER})?\s{{0,2}}(?P<currency>{CURRENCY})(?:{_DASH})?
            |  (?!\.[-–—]\s\d)(?!(?<=\.\d)\.|(?<=\.\d\d)\.){_DASH}  # "31.1.-" is a date.
            )
        )
    |   (?P<sign>{_LEADING}){SPACE}?(?P<first>{NUMBER})
        (?:(?:[-–]|(?:{SPACE}?[-–]{SPACE}?|\sto\s)(?P=sign))(?P<second>{NUMBER}))?
        (?:{_DASH}|(?P<sign_times>{_MULTIPLIER})(?!\w))?(?:{SPACE}(?P<code>{"|".join(DOLLARS)})\b)?
        (?!{SPACE}?(?:%|k?g\b|m?l\b|ks\b))
    )""",
    re.IGNORECASE | re.VERBOSE,
)
_OPENS_A_RANGE = {"do": "od", "a": "mezi", "and": "between", "to": ""}
_WORD_BEFORE = re.compile(r"(\w+)\s(?:(?:cca|asi|zhruba|about)\s)?$")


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


def currency_of(text: str) -> str | None:
    return next((code for code, names in _CURRENCIES.items() if re.fullmatch(names, text, re.IGNORECASE)), None)


def find_currency(text: str) -> str | None:
    found = re.search(rf"(?<![^\W\d_]){CURRENCY}", text, re.IGNORECASE)
    return currency_of(found[0]) if found else None


def find_amounts(text: str) -> Iterator[Amount]:
    position = 0
    while found := _AMOUNT.search(text, position):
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


def _times(word: str | None) -> int:
    word = (word or "").strip()
    return next((times for times, names in _MULTIPLIERS.items() if re.fullmatch(names, word, re.IGNORECASE)), 1)


def _values(found: re.Match[str], low: str, high: str, times: str | None) -> list[Decimal]:
    factors = {low: _times(found["low_times"] or times), high: _times(times)}
    return [parse_number(found[name], factor > 10**3) * factor for name, factor in factors.items() if found[name]]


def _amount(found: re.Match[str], low: str, high: str, times: str | None, currency: str | None) -> Amount:
    first, *second = _values(found, low, high, times)
    numbers = tuple(found.span(name) for name in (low, high) if found[name])
    code = currency_of(currency) if currency else None
    is_any_dollar = _ANY_DOLLAR.fullmatch(currency or "") is not None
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
        if last.value / 30 < value < last.value * 30:  # The 2 of "2/590 Kč" is a count.
            yield last._replace(start=number.start(), end=number.end(), value=value, numbers=())
    yield last


def _is_weight(found: re.Match[str]) -> bool:
    before = found.string[max(0, found.start() - 30) : found.start()]
    return found["currency"] == "pounds" and not re.search(r"\b(?:costs?|for|pay|price|save)\b", before)


def _is_range(found: re.Match[str]) -> bool:
    """ "od 35 do 40 Kč" is one; "velikost 42 – 1 290 Kč" and "2 do 500 Kč" are a number and then an amount."""
    low, high = _values(found, "low", "high", found["times"])
    joint = found["to"].strip().lower()
    before = _WORD_BEFORE.search(found.string, max(0, found.start() - 24), found.start())
    if not found.start() and joint in "-–" and low != high:  # With nothing before it, the first number is no size.
        return True
    if low >= high:  # Between two prices with no space, one of them is mistyped.
        return found["to"] in "-–" and high < low <= high * 10
    if _OPENS_A_RANGE.get(joint):
        return before is not None and before[1].lower() == _OPENS_A_RANGE[joint]
    is_spaced_dash = not joint.isalpha() and joint != found["to"]
    return not is_spaced_dash or high <= low * 10


def show_money(value: Decimal, currency: str) -> str:
    """As the currency's own readers write it: "1 290 Kč", "$1,290.50"."""
    cents = value.quantize(Decimal("0.01"))
    if value < 1 and cents != value:  # Rates such as $0.015 a gigabyte.
        cents = Decimal(f"{value:.4g}").normalize()
    digits = f"{cents:,.0f}" if cents == cents.to_integral() else f"{cents:,f}"
    if currency in (*DOLLARS, "GBP"):
        return _SYMBOLS[currency] + digits
    return f"{digits.replace(',', ' ').replace('.', ',')} {_SYMBOLS.get(currency, currency)}"
