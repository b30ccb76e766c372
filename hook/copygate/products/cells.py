"""A row's facts by their headers, and what one cell says."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from copygate.catalog.items import Item
from copygate.language.amounts import find_amounts
from copygate.language.figures import Figure
from copygate.language.headers import holds_limits, plain_header
from copygate.language.language import Language
from copygate.language.lexicon import EVERY_LANGUAGE
from copygate.language.words import WORD, unaccented
from copygate.products.terms import terms_of

_LONGEST_TICK = 20
_LONGEST_QUANTITY = 80
"""In characters. A longer cell is a description."""
_MOST_WORDS_BESIDE_A_FIGURE = 6
_MOST_WORDS_OF_A_FEATURE = 6
_REMEMBERED = 50_000


def facts_of(item: Item, language: Language) -> dict[str, str]:
    """Its cells. A list of features gives one for each, and so does a name that has its value in the next cell."""
    cells = item.cells.by_header()
    compound = _compound_headers(tuple(cells))
    for name_header, value_header in compound.pairs.items():
        name, value = cells.pop(name_header), cells.pop(value_header)
        cells.setdefault(name, value)
    for header, key in compound.ingredients.items():
        cells[key] = ", ".join(filter(None, (cells.get(key), cells.pop(header))))
    for header in compound.features:
        for name, text in _features(cells.pop(header), language):
            cells.setdefault(name, text)
    return cells


class _CompoundHeaders(NamedTuple):
    pairs: Mapping[str, str]
    """Each header of names, with that of their values."""
    ingredients: Mapping[str, str]
    """Each such as "ingredients.0.name", with its first key."""
    features: Sequence[str]


@lru_cache(1024)
def _compound_headers(headers: tuple[str, ...]) -> _CompoundHeaders:
    names, values = (_by_owner(headers, part) for part in ("@columns.its_name", "@columns.its_value"))
    lists = {header: header.partition(".")[0] for header in names.values()}
    ingredients = {
        one: key for one, key in lists.items() if EVERY_LANGUAGE.is_one_of("columns.ingredients", plain_header(key))
    }
    pairs = {header: values[owner] for owner, header in names.items() if owner in values and header not in ingredients}
    is_a_list = EVERY_LANGUAGE.regex(r"@columns.features(?:\s\d+\s@columns.its_name)?").fullmatch
    features = [one for one in headers if is_a_list(plain_header(one)) and holds_limits(one) and one not in pairs]
    return _CompoundHeaders(pairs, ingredients, features)


def _by_owner(headers: Sequence[str], part: str) -> dict[str, str]:
    """ "Attribute 1 name" is under "attribute 1"."""
    pattern = EVERY_LANGUAGE.regex(rf"(.*\d.*)\s{part}")
    return {found[1]: header for header in headers if (found := pattern.fullmatch(plain_header(header)))}


def _features(text: str, language: Language) -> Iterator[tuple[str, str]]:
    """The line "50 monitors" is a cell under "monitors", and the line "SSO" a tick under "SSO"."""
    for line in text.split("\n") if "\n" in text else re.split(r"[,;|] ", text):
        figures = language.figures.find(line)
        if len(WORD.findall(line)) > _MOST_WORDS_OF_A_FEATURE or any(find_amounts(line)):
            continue
        if not figures:
            yield line.strip(), "yes"
        elif len({figure.group for figure in figures}) == 1:
            start, end = figures[0].group
            if name := " ".join(f"{line[:start]} {line[end:]}".split()).strip(" :-–"):
                yield name, line[start:end]


@lru_cache(_REMEMBERED)
def tick_in(text: str) -> bool | None:
    """Whether a cell says yes or no. None if it says something else."""
    if len(text) > _LONGEST_TICK:
        return None
    plain = unaccented(text).strip(" .*")
    if EVERY_LANGUAGE.is_one_of("columns.yes", plain):
        return True
    return False if EVERY_LANGUAGE.is_one_of("columns.no", plain) else None


def answer_in(cell: str) -> bool | None:
    """The same for a column that is known to say yes or no, where a mere sign is enough."""
    return False if is_a_dash(cell) else {"1": True, "x": True, "0": False}.get(cell.lower(), tick_in(cell))


def is_a_dash(text: str) -> bool:
    return text in ("-", "–", "—")


@lru_cache(_REMEMBERED)
def figures_in(text: str, language: Language) -> list[Figure]:
    """None in a description or a price, whose figures may be of anything."""
    if len(text) > _LONGEST_QUANTITY or any(find_amounts(text)):
        return []
    figures = language.figures.find(text)
    words = [word for word in WORD.findall(text) if word.isalpha()]
    return figures if len(words) <= _MOST_WORDS_BESIDE_A_FIGURE * len(figures) else []


@lru_cache(_REMEMBERED)
def terms_in(text: str, language: Language) -> frozenset[str]:
    """Those that say what a cell's figures count. In "2 per room", they count no rooms."""
    for figure in reversed(figures_in(text, language)):
        text = f"{text[: figure.start]} {text[figure.end :]}"
    tokens = takewhile(lambda token: not language.lexicon.is_one_of("cells.per", token.word), language.tokenize(text))
    return frozenset(terms_of(tokens))


def stock_in(text: str) -> bool | None:
    plain = unaccented(text)
    if EVERY_LANGUAGE.is_one_of("columns.sold_out", plain):
        return False
    if count := re.fullmatch(r"(-?\d{1,12})(?:[.,]\d+)?(?:\s?\w+)?", plain):
        return int(count[1]) > 0
    return True if EVERY_LANGUAGE.is_one_of("columns.in_stock", plain) else tick_in(text)
