"""What a catalogue's column holds, by its header and a sample of its cells."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from copygate.catalog.roles import Role
from copygate.language.figures import Bound, Figure, unit_named
from copygate.language.headers import is_a_billing_period, plain_header, role_of
from copygate.language.language import Language
from copygate.language.lexicon import EVERY_LANGUAGE
from copygate.language.quantities import Unit
from copygate.language.tokens import Token
from copygate.language.words import unaccented
from copygate.products.cells import answer_in, figures_in, is_a_dash, stock_in, terms_in, tick_in
from copygate.products.terms import as_words, is_plain, is_telling, term_of, terms_of

_MAY_HOLD_FACTS = (None, Role.VARIANT, Role.QUANTITY, Role.NOTE, Role.NAME, Role.GROUP)
"""The last three may be mere words of a header, as in "Service options"."""
_MONEY = re.compile(r"^\d{2,}[.,]\d\d$")
_IN_BRACKETS = re.compile(r"\((?:\w+ )?(\w+)\.?\)")
_SURELY_MONEY = r"\b@headers.price\b|^@headers.charge$|^@headers.retail$"
_BEFORE_A_PERIOD = "/|@cells.per|@cells.unit_articles"
_OF_MANY_THINGS = ("time", "share", "length")
_PER = r"(?:/|(?<![a-z])@quantities.per)[\s_]?$"
_UNIT_IN_A_HEADER = r"[(\[]\s*([^\s()\[\]]+)\s*[)\]]|(?:\b@columns.in_units\s|[_,]\s?|(?<=[a-z])(?=[A-Z]))([^\W_]+|%)$"


class Holds(StrEnum):
    """The values are the names that `copygate products --list` gives."""

    QUANTITY = "quantity"
    PROPERTY = "property"
    INGREDIENTS = "ingredients"
    ALLERGENS = "allergens"
    STOCK = "stock"


class Attribute(NamedTuple):
    """A column that is understood."""

    header: str
    holds: Holds
    terms: tuple[str, ...] = ()
    """Those of its header, in order."""
    cell_terms: frozenset[str] = frozenset()
    """Those that most of its cells have, as the noun of "5 devices"."""
    unit: Unit | None = None
    """The header's, for cells that have none."""
    measures: frozenset[str] = frozenset()
    """What its figures measure. A count has none."""
    is_plain: bool = False
    """A page may give it by its unit alone, as it does a weight but not how long logs are kept."""
    scale: int = 1
    """What its cells count in, as under "Requests (million)"."""
    period: Unit | None = None
    """What its figures are per."""
    basis: str = ""
    """The key of the amount that its figures are in, as for "Protein per 100 g"."""
    bound: Bound | None = None
    """That of a header such as "Minimum age"."""
    small_words: frozenset[str] = frozenset()
    """The keys of a property's other words, as of "Suitable for" in "Suitable for ovens"."""
    is_an_absence: bool = False
    """Its header says what the item is free from, so that a yes denies its terms."""

    @property
    def lists_things(self) -> bool:
        return self.holds in (Holds.INGREDIENTS, Holds.ALLERGENS)


def is_about_trade(header: str, sample: Sequence[str]) -> bool:
    """Whether it heads money, codes or a shop's own bookkeeping, which are no facts of a product."""
    key = _last_key(header)
    plain_key = plain_header(key)
    holds_money = _most([bool(_MONEY.search(cell)) for cell in sample])
    if holds_money or EVERY_LANGUAGE.is_in("columns.private", plain_header(header)):
        return True
    if is_a_billing_period(key) or EVERY_LANGUAGE.is_one_of("columns.unstated", plain_key):
        return True
    # "Rate limit" has a word for money, but not the word for a price.
    only_hints_at_money = role_of(key) == Role.PRICE and not EVERY_LANGUAGE.regex(_SURELY_MONEY).search(plain_key)
    return role_of(key) not in _MAY_HOLD_FACTS and not only_hints_at_money


def _last_key(header: str) -> str:
    return header if " " in header else header.rpartition(".")[2]


def attribute_of(header: str, sample: Sequence[str], language: Language) -> Attribute | None:
    """None if the column is not understood. `sample` has some of its cells that are not empty."""
    plain = plain_header(_last_key(header))
    tokens = language.tokenize(as_words(header))
    if EVERY_LANGUAGE.is_one_of("columns.stock", plain) and _most([stock_in(cell) is not None for cell in sample]):
        return Attribute(header, Holds.STOCK)
    if EVERY_LANGUAGE.is_one_of("columns.ingredients", plain):
        return Attribute(header, Holds.INGREDIENTS)
    if EVERY_LANGUAGE.is_one_of("columns.allergens", plain):
        return Attribute(header, Holds.ALLERGENS)
    cells = [cell for cell in sample if not is_a_dash(cell)]
    if _are_ticks(cells, tokens):
        return _property(header, tokens)
    figures = {cell: figures_in(cell, language) for cell in cells if tick_in(cell) is None}
    if sum(map(bool, figures.values())) * 2 >= len(figures) > 0:
        return _quantity(header, tokens, figures, language)
    return _property(header, tokens) if _most([tick_in(cell) is not None for cell in cells]) else None


def _most(answers: Sequence[bool]) -> bool:
    return 2 * sum(answers) > len(answers)


def _are_ticks(cells: Sequence[str], header: Sequence[Token]) -> bool:
    """Ones and zeros are ticks only under a word that no figure follows, such as "Vegan"."""
    if set(cells) <= {"0", "1"}:
        return any(token.kind == "adjective" or term_of(token.word) in ("=vegan", "=organic") for token in header)
    return all(answer_in(cell) is not None for cell in cells if cell not in ("0", "1")) and "1" not in cells


def _property(header: str, tokens: Sequence[Token]) -> Attribute | None:
    words = unaccented(" ".join(token.word for token in tokens))
    rest = EVERY_LANGUAGE.regex(r"(?:^|(?<=\s))@having.without\s|\s@having.free$").sub("", words)
    if found := EVERY_LANGUAGE.regex("@having.without_in_a_word").search(words):
        return Attribute(header, Holds.PROPERTY, (term_of(found[0]),), is_an_absence=True)
    kept = rest.split()
    terms = terms_of(token for token in tokens if unaccented(token.word) in kept)
    if not terms:
        return None
    if rest != words:
        return Attribute(header, Holds.PROPERTY, tuple(terms), is_an_absence=True)
    small_words = frozenset(
        token.key for token in tokens if token.kind not in ("mark", "verb") and not is_telling(token)
    )
    return Attribute(header, Holds.PROPERTY, tuple(terms), small_words=small_words)


def _quantity(
    header: str, tokens: Sequence[Token], figures: dict[str, list[Figure]], language: Language
) -> Attribute | None:
    """`figures` are those of each sampled cell."""
    written_unit = _unit_written_in(header)
    in_brackets = _IN_BRACKETS.search(header)
    scale = EVERY_LANGUAGE.name_for("multipliers", in_brackets[1].lower()) if in_brackets else None
    written_measure = in_brackets[1] if in_brackets and scale else written_unit
    words = [token for token in tokens if token.word != written_measure.lower()]
    unit = unit_named(written_unit) if written_unit else None
    in_cells = {figure.measure for own in figures.values() for figure in own if figure.measure}
    if not unit and not in_cells:
        if header == "weight":  # Site generators order their pages by it, and shops weigh their parcels.
            return None
        unit = _unit_that_heads(tokens)
    measures = _measures(in_cells | ({unit.measure} if unit else set()), words)
    terms = tuple(dict.fromkeys(terms_of(words)))
    cell_terms = Counter(term for cell in figures for term in terms_in(cell, language))
    period = period_in(tokens) or period_in(language.tokenize(next(iter(figures))))
    return Attribute(
        header,
        Holds.QUANTITY,
        terms,
        frozenset(term for term, count in cell_terms.items() if 2 * count > len(figures)),
        unit,
        frozenset(measures),
        is_plain=not terms or any(is_plain([term]) for term in terms) or measures.isdisjoint(_OF_MANY_THINGS),
        scale=int(scale or 1),
        bound=bound_in(header),
        period=None if unit and unit.measure == "time" else period,
        basis=next(
            (token.key for token in tokens if token.measure in ("mass", "volume") and token.word[0].isdigit()), ""
        ),
    )


def bound_in(header: str) -> Bound | None:
    plain = plain_header(header)
    if EVERY_LANGUAGE.is_in("columns.most", plain):
        return "at most"
    return "at least" if EVERY_LANGUAGE.is_in("columns.least", plain) else None


def _unit_written_in(header: str) -> str:
    """The "g" of "Weight (g)" and of "weight_g", but not the "month" of "emails_per_month"."""
    found = EVERY_LANGUAGE.regex(_UNIT_IN_A_HEADER).search(header)
    written = (found[1] or found[2]) if found else ""
    is_a_period = EVERY_LANGUAGE.regex(_PER).search(header.removesuffix(written).lower())
    return written if written and unit_named(written) and not is_a_period else ""


def _measures(stated: set[str], header: Sequence[Token]) -> set[str]:
    """Where no unit states them, a word such as "RAM" may."""
    words = [unaccented(token.word) for token in header]
    patterns = EVERY_LANGUAGE.patterns("dimensions")
    implied = {name for name, one in patterns.items() if any(map(EVERY_LANGUAGE.regex(one).fullmatch, words))}
    if "length" in stated - implied and "time" in stated | implied:
        return {"time"}  # "10m" is ten minutes here.
    return stated or implied


def _unit_that_heads(tokens: Sequence[Token]) -> Unit | None:
    """As in "Days of history" and "Hours per month"."""
    units = (unit_named(token.word) for token in tokens if token.kind == "quantity" and token.text.isalpha())
    return next((unit for unit in units if unit != period_in(tokens)), None)


def period_in(tokens: Sequence[Token]) -> Unit | None:
    """That of "per month", "/mo" and "monthly"."""
    for before, token in zip([None, *tokens], tokens, strict=False):
        if token.measure == "time" and token.text.isalpha():
            is_per = before is not None and EVERY_LANGUAGE.regex(_BEFORE_A_PERIOD).fullmatch(before.word)
            if is_per or EVERY_LANGUAGE.is_one_of("figures.periodic", token.word):
                return unit_named(token.word)
    return None
