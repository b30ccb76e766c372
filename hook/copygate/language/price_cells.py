"""A price list's cells, as people type them in Czech and English."""

from __future__ import annotations

import re
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from copygate.language.amounts import CURRENCY, Amount, find_amounts
from copygate.language.headers import includes_vat, telling_part
from copygate.language.language import LANGUAGES, language_named
from copygate.language.numbers import NUMBER
from copygate.language.words import Span

_FIGURES = re.compile(
    rf"(?P<before>(?:od|from|cca|asi|about|\+)\s?)?{NUMBER}(?:\s?(?:[-–—/]|až|do|to)\s?{NUMBER})*"
    r"(?P<after>\+?\**(?:\s(?-i:(?P<code>[A-Z]{3})))?(?:\s?(?:/|\+|\(|za\s|per\s|bez\s|s\s|vč|ex|inc).*)?)",
    re.IGNORECASE,
)
_OPEN = re.compile(r"(?:\b(?:od|from|at)\s?$)|^\+(?!\s?\w)|^\s?(?:a více|and up)", re.IGNORECASE)
_NO_UNIT = re.compile(r"^\W*(?:od|from|cca|asi|about|za|per)\b|^\W+|\W+$", re.IGNORECASE)
_OPENING = re.compile(r"(?:\b(?:od|from)\s|\+\s?)$", re.IGNORECASE)
_UNIT = re.compile(
    r"\+?(?:(?!\s/\s\d)\s?(?:/|\b(?:za|per|a)\s)\s?(?:\d+\s?)?\w+\.?|\s(?:měsíčně|ročně|monthly|yearly))*"
    r"(?:\s?(?:\+|bez|s|vč\.|včetně)\s?(?:DPH|VAT))?"
)
_NO_NAME = re.compile(
    r"^[\s,;:)/|–—-]+(?:(?:a|nebo|and|or)\s)?|(?:[\s.,:…=|(_*–—-]|\b(?:cena|price|stojí|costs?|je|is|za|jen|for"
    r"|only|just))+$",
    re.IGNORECASE,
)
_FREE = re.compile(r"(?:zdarma|free|gratis|v ceně|included)\W*", re.IGNORECASE)
_NO_PRICE = re.compile(
    r"[-–—x×?]+|n/a|(?:cena )?(?:na (?:dotaz|vyžádání|poptávku|míru)|(?:dle|po|podle) \D+|dohodou|individuáln\D+)"
    r"|vyprodáno|nelze|není\D*|nenabízíme|zavřeno"
    r"|(?:price )?(?:(?:on|upon) \D+|by (?:arr|app|agr|quo|req|neg|con)\D+)|poa|tb[ad]|call\D*|contact\D*"
    r"|custom\D*|sold out|ask\D*|quote\D*|varies|closed",
    re.IGNORECASE,
)
_TOTAL = re.compile(
    r"(?:(?:cena )?celkem|součet|mezisoučet|suma|průměr|(?:sub|grand )?total|sum|average)\b[^\d(]{0,20}", re.I
)
_NO = frozenset("0 -1 false no ne n off".split())
_YES = frozenset("1 true yes ano a y x on".split())
_WITHDRAWN = re.compile(
    r"draft|archived|hidden|inactive|discontinued|(?:skryt|vyřazen|ukončen|neaktivn|koncept|archiv)\w*"
)
_NO_END = re.compile(r"[-–—]|0000.*|do (?:odvolání|vyprodání\D*)")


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
    if _FREE.fullmatch(cell):
        return (PriceCell(Decimal(0)),)
    if _NO_PRICE.fullmatch(cell):
        return (PriceCell(None),)
    if len(cell) > 120 or re.match(r"[-−]\s?\W?\d", cell):
        return ()
    text, figures = cell, _FIGURES.fullmatch(cell)
    if figures and not re.search(CURRENCY, cell, re.IGNORECASE):  # A currency makes the same words an amount.
        text = f"{cell[: figures.start('after')]} CZK{'' if figures['code'] else figures['after']}"
    amounts = list(find_amounts(text))
    prices = [_price(text, amounts, index) for index in range(len(amounts))]
    return tuple(one._replace(currency=figures["code"]) if figures and text != cell else one for one in prices)


def _price(text: str, amounts: list[Amount], index: int) -> PriceCell:
    """Between two amounts, a comma or bracket says whose the words are."""
    amount = amounts[index]
    before = text[amounts[index - 1].end if index else 0 : amount.start]
    after = text[amount.end : amounts[index + 1].start if index + 1 < len(amounts) else None]
    before = re.split(r"[,;(]|\s/\s", before)[-1] if index else before
    after = re.split(r"[,;(]|\s/\s", after)[0] if index + 1 < len(amounts) else after
    words = " ".join(filter(None, (_NO_UNIT.sub("", telling_part(part)).strip() for part in (before, after))))
    is_open = (_OPEN.search(before) is not None and before.strip() != "+") or _OPEN.search(after) is not None
    return PriceCell(
        amount.value, amount.value_to, amount.currency, amount.is_any_dollar, words, is_open, includes_vat(after)
    )


def whole_price(line: str, amount: Amount, start: int, end: int) -> Span:
    """The amount with its "od" and its unit, within `line[start:end]`."""
    opening, unit = _OPENING.search(line, start, amount.start), _UNIT.match(line, amount.end, end)
    return opening.start() if opening else amount.start, unit.end() if unit else amount.end


def name_in(before: str, after: str) -> str | None:
    """The name that a line gives to its price. Empty for "Cena: …", and None for a sentence about something else."""
    name = _NO_NAME.sub("", re.split(r"(?<=[^\W\d]{3})[.!?]\s+(?=\w)", before)[-1])
    name = name or (_NO_NAME.sub("", after) if not before.strip() and not after.rstrip().endswith(".") else "")
    words = re.findall(r"\w+", name)
    is_set_off = re.search(r"(?:[:…=|–—-]|\.\.)\s*$", before) is not None
    has_verb = any(language_named(language).word_class(word) == "verb" for word in words[1:] for language in LANGUAGES)
    is_prose = after.rstrip().endswith(".") and (has_verb or len(words) > 5) and not is_set_off
    roles = {language_named(language).role(f"^ {' '.join(words).lower()} ¤") for language in LANGUAGES}
    return None if is_prose or len(words) > 15 or roles & {"saving", "lowest", "rough", "worth"} else name


def is_total(name: str) -> bool:
    return _TOTAL.fullmatch(name) is not None


def is_withdrawn(role: str, cell: str) -> bool:
    """Whether a cell of the `on_offer`, `hidden` or `status` column takes its row off the list."""
    word = cell.lower()
    return word in _NO if role == "on_offer" else word in _YES if role == "hidden" else bool(_WITHDRAWN.fullmatch(word))


def is_no_date(cell: str) -> bool:
    return not cell or _NO_END.fullmatch(cell) is not None
