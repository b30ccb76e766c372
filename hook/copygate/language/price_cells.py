"""A price list's cells and a price page's lines, as people type them in any language."""

from __future__ import annotations

import re
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from copygate.language.amounts import CURRENCY, Amount, find_amounts
from copygate.language.headers import includes_vat, telling_part
from copygate.language.language import language_named
from copygate.language.lexicon import EVERY_LANGUAGE, LANGUAGES
from copygate.language.numbers import NUMBER
from copygate.language.words import Span

_FIGURES = (
    rf"(?:(?:@cells.from|@cells.roughly|\+)\s?)?{NUMBER}(?:\s?(?:[-–—/]|@cells.range_joints)\s?{NUMBER})*"
    r"(?P<after>\+?\**(?:\s(?-i:(?P<code>[A-Z]{3})))?(?:\s?(?:[/+(]|@cells.per\s|@cells.with_or_without\b).*)?)"
)
_OPEN = r"\b(?:@cells.from|@cells.starting_at)\s?$|^\+(?!\s?\w)|^\s?@cells.and_up"
_NO_UNIT = r"^\W*(?:@cells.from|@cells.roughly|@cells.per)\b|^\W+|\W+$"
_OPENING = r"(?:\b@cells.from\s|\+\s?)$"
_UNIT = (
    r"\+?(?:(?!\s/\s\d)\s?(?:/|\b(?:@cells.per|@cells.unit_articles)\s)\s?(?:\d+\s?)?\w+\.?|\s@cells.periods)*"
    r"(?:\s?(?:\+|@cells.with_or_without\.?)\s?(?i:@headers.vat)\b)?"
)
_NO_NAME = r"^[\s,;:)/|–—-]+(?:@cells.name_joints\s)?|(?:[\s.,:…=|(_*–—-]|\b@cells.after_a_name)+$"
_TOTAL = r"@cells.total\b[^\d(]{0,20}"
_NEGATIVE = re.compile(r"[-−]\s?\W?\d")
_BETWEEN_PRICES = re.compile(r"[,;(]|\s/\s")
_SENTENCE_END = re.compile(r"(?<=[^\W\d]{3})[.!?]\s+(?=\w)")
_LEADS_TO_A_PRICE = re.compile(r"(?:[:…=|–—-]|\.\.)\s*$")

_LONGEST_CELL = 120
_MOST_WORDS_OF_A_NAME = 15
_MOST_WORDS_BEFORE_A_FULL_STOP = 5
"""With more, a line that ends in a full stop is a sentence even if no verb is recognised in it."""
_NO_PRICE_ROLES = {"saving", "lowest", "rough", "worth"}


class PriceCell(NamedTuple):
    """One price. With no `value`, it is given on request."""

    value: Decimal | None
    value_to: Decimal | None = None
    currency: str | None = None
    is_any_dollar: bool = False
    words: str = ""
    """What else the cell says of it, such as its unit."""
    is_open: bool = False
    includes_vat: bool | None = None


@lru_cache(maxsize=20_000)  # A long list repeats its prices.
def read_prices(cell: str) -> tuple[PriceCell, ...]:
    """Nothing, if the cell is no price. Several for "350/450" or "500 Kč (děti 300 Kč)"."""
    if _pattern(r"@cells.free\W*").fullmatch(cell):
        return (PriceCell(Decimal(0)),)
    if EVERY_LANGUAGE.is_one_of("cells.no_price", cell):
        return (PriceCell(None),)
    if len(cell) > _LONGEST_CELL or _NEGATIVE.match(cell):
        return ()
    figures = _pattern(_FIGURES).fullmatch(cell)
    if not figures or _pattern(CURRENCY).search(cell):
        return _prices_in(cell)
    # Bare figures are read as an amount would be, so they are given a currency for the while.
    unit = "" if figures["code"] else figures["after"]
    prices = _prices_in(f"{cell[: figures.start('after')]} CZK{unit}")
    return tuple(price._replace(currency=figures["code"]) for price in prices)


def _prices_in(text: str) -> tuple[PriceCell, ...]:
    """Between two amounts, a comma or a bracket says whose the words are."""
    amounts = list(find_amounts(text))
    prices = []
    for index, amount in enumerate(amounts):
        before, after = text[: amount.start], text[amount.end :]
        if index:
            before = _BETWEEN_PRICES.split(text[amounts[index - 1].end : amount.start])[-1]
        if index + 1 < len(amounts):
            after = _BETWEEN_PRICES.split(text[amount.end : amounts[index + 1].start])[0]
        prices.append(_price(amount, before, after))
    return tuple(prices)


def _price(amount: Amount, before: str, after: str) -> PriceCell:
    price = PriceCell(amount.value, amount.value_to, amount.currency, amount.is_any_dollar)
    if not before and not after:
        return price
    words = (_pattern(_NO_UNIT).sub("", telling_part(part)).strip() for part in (before, after))
    is_a_surcharge = before.strip() == "+"
    is_open = (_pattern(_OPEN).search(before) and not is_a_surcharge) or _pattern(_OPEN).search(after)
    return price._replace(words=" ".join(filter(None, words)), is_open=bool(is_open), includes_vat=includes_vat(after))


def whole_price(line: str, amount: Amount, start: int, end: int) -> Span:
    """The amount with its "from" and its unit, within `line[start:end]`."""
    opening = _pattern(_OPENING).search(line, start, amount.start)
    unit = EVERY_LANGUAGE.regex(_UNIT).match(line, amount.end, end)
    return opening.start() if opening else amount.start, unit.end() if unit else amount.end


def name_in(before: str, after: str) -> str | None:
    """The name that a line gives to its price. Empty for "Price: …", and None for a sentence about something else."""
    ends_in_a_full_stop = after.rstrip().endswith(".")
    name = _pattern(_NO_NAME).sub("", _SENTENCE_END.split(before)[-1])
    if not before.strip() and not ends_in_a_full_stop:
        name = _pattern(_NO_NAME).sub("", after)
    words = re.findall(r"\w+", name)
    is_prose = ends_in_a_full_stop and not _LEADS_TO_A_PRICE.search(before) and _reads_as_a_sentence(words)
    if is_prose or len(words) > _MOST_WORDS_OF_A_NAME or _calls_it_no_price(words):
        return None
    return name


def _reads_as_a_sentence(words: list[str]) -> bool:
    has_a_verb = any(language_named(code).word_class(word) == "verb" for word in words[1:] for code in LANGUAGES)
    return has_a_verb or len(words) > _MOST_WORDS_BEFORE_A_FULL_STOP


def _calls_it_no_price(words: list[str]) -> bool:
    skeleton = f"^ {' '.join(words).lower()} ¤"
    return any(language_named(code).role(skeleton) in _NO_PRICE_ROLES for code in LANGUAGES)


def is_no_name(word: str) -> bool:
    return EVERY_LANGUAGE.is_one_of("cells.no_name", word)


def leads_to_a_price(word: str) -> bool:
    return EVERY_LANGUAGE.is_one_of("cells.after_a_name", word)


def is_open_ended(text: str, amount: Amount) -> bool:
    """ "$50+", "50+ Kč" and "$50 and up" are."""
    has_a_plus = "+" in text[amount.start : amount.end]
    return has_a_plus or _pattern(r"\+(?!\s?[\w$€£])|\s?@cells.and_up").match(text, amount.end) is not None


def says_from(variant: str) -> bool:
    """Whether the word is a whole part of it, as in "small, from" but not in "from 5 kg"."""
    return _pattern(r"(?:^|,\s?)@cells.from(?:,|$)").search(variant) is not None


def says_to(variant: str) -> bool:
    return _pattern(r"(?:^|,\s?)@cells.range_joints(?:,|$)").search(variant) is not None


def is_total(name: str) -> bool:
    return _pattern(_TOTAL).fullmatch(name) is not None


def is_withdrawn(role: str, cell: str) -> bool:
    """Whether a cell of the `on_offer`, `hidden` or `status` column takes its row off the list."""
    entry = {"on_offer": "cells.no", "hidden": "cells.yes", "status": "cells.withdrawn"}[role]
    return EVERY_LANGUAGE.is_one_of(entry, cell)


@lru_cache(maxsize=64)
def is_no(cell: str) -> bool:
    return EVERY_LANGUAGE.is_one_of("cells.no", cell)


def is_no_date(cell: str) -> bool:
    return not cell or EVERY_LANGUAGE.is_one_of("cells.no_end", cell)


def _pattern(template: str) -> re.Pattern[str]:
    return EVERY_LANGUAGE.regex(template, re.IGNORECASE)
