"""The values that an amount may have, given a row. Only arithmetic that the text states is done."""

from __future__ import annotations

import datetime
from collections.abc import Container, Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from copygate.catalog.index import Catalog
from copygate.catalog.items import Item
from copygate.language.language import Language
from copygate.language.tokens import Token, skeleton
from copygate.prices.labels import BESIDE, Passage
from copygate.prices.quotes import Quote, Tokens, unit_of

_CZECH_VAT_RATES = (Decimal(21), Decimal(12))
_ONE = Fraction(1)


class Price(NamedTuple):
    """A value that would be right."""

    value: Decimal
    item: Item
    is_sale: bool = False
    basis: str | None = None
    """The words that it was computed from."""

    def is_met_by(self, value: Decimal) -> bool:
        """A listed price must be met exactly. A computed one may be rounded as far as the amount shows."""
        rounding = Decimal(1).scaleb(min(0, int(value.normalize().as_tuple().exponent)))
        return (
            self.value == value
            or (self.item.is_rounded and abs(self.value - value) <= rounding / 2)
            or (self.basis is not None and abs(self.value - value) < min(rounding, value / 20))
        )


class Deal(NamedTuple):
    """What the text says that an amount buys."""

    unit: Tokens
    """The words right after it: "/kg"."""
    before: Tokens
    """The words before it in its clause."""
    own: Tokens
    """The quantities and counts in its clause, or else in its row and column."""
    stated: Tokens
    """All those in its sentence, row and column."""
    pieces: Container[str]
    """The keys of the words that count whatever is being sold."""
    is_each: bool
    """It is said to be for one of several."""
    with_vat: bool | None
    may_be_net: bool
    """The page or the sentence says somewhere that prices are without VAT."""


def deal_of(quote: Quote, label: Sequence[Passage], language: Language, page_is_net: bool) -> Deal:
    beside = [passage.tokens for passage in label if passage.nearness >= BESIDE and passage.place != "sentence"]
    around = [token for tokens in beside for token in tokens]
    unit = unit_of(quote.right, language)
    per = {token.measure for token in unit if token.value}
    own = [token for token in quote.clause if token.value and (token in unit or token.measure not in per)]
    said = [skeleton(tokens, quote.token) for tokens in (quote.clause, quote.stretch, *beside)]
    taxed = (name == "with vat" for words in said for name in ("without vat", "with vat") if language.says(name, words))
    return Deal(
        unit=unit,
        before=quote.clause_left,
        own=own or [token for token in around if token.value],
        stated=[token for token in (*quote.sentence, *around) if token.value],
        pieces=language.pieces,
        is_each=language.says("one of them", said[0])
        or any(token.value == 1 for token in own if token.kind == "number"),
        with_vat=next(taxed, None),
        may_be_net=page_is_net or language.says("without vat", skeleton(quote.sentence)),
    )


def prices_of(item: Item, deal: Deal, catalog: Catalog, day: datetime.date) -> Iterator[Price]:
    """The likeliest first."""
    for factor, basis in _factors(item, deal, catalog):
        for listed, is_sale in ((item.sale_on(day), True), (item.price, False), (item.price_to, False)):
            for value in _taxed(listed, item, deal) if listed is not None else ():
                computed = value * factor.numerator / factor.denominator
                yield Price(computed, item, is_sale, None if computed == listed else basis)


def sizes_of(item: Item, catalog: Catalog) -> dict[str, Fraction]:
    """How much of each measure the row sells. A variant such as "night" sells one."""
    variant = catalog.terms(item.variant or "").words
    sizes = {word.key: _ONE for word in variant if not word.value}
    return sizes | {word.measure: word.value for word in catalog.terms(item.name).words + variant if word.measure}


def unsold_size(item: Item, deal: Deal, catalog: Catalog) -> Token | None:
    """A size in the amount's own words that no row of the product has. A lesson's length is no size of a course."""
    sizes = sizes_of(item, catalog)
    sold = {token.measure for token in deal.stated if catalog.sells(item.name, token.key)}
    asked = (token for token in deal.own if token.kind == "quantity" and sizes.get(token.measure))
    return next(
        (one for one in asked if one.measure not in sold and 1 / 12 <= one.value / sizes[one.measure] <= 12), None
    )


def _factors(item: Item, deal: Deal, catalog: Catalog) -> list[tuple[Fraction, str]]:
    """What the row's price is multiplied by: for another size or period, and then for a count that is bought."""
    sizes, keys = sizes_of(item, catalog), {word.key for word in catalog.terms(item.label).words}
    quoted = {token.measure for token in deal.stated if token.key in keys}
    factors = [] if unsold_size(item, deal, catalog) else [(_ONE, "")]
    for token in deal.own:
        is_another_size = token.kind == "quantity" and sizes.get(token.measure) and token.key not in keys
        is_a_rate = token.measure in quoted and (token.measure != "time" or token.value < sizes.get("time", 0))
        if is_another_size and (is_a_rate or not catalog.sells(item.name, token.key)):
            factors.append((token.value / sizes[token.measure], token.text))
    counts = [token for token in deal.stated if token.kind != "quantity" and token.value > 1]
    others = [token for token in counts if sizes.get(token.measure) != token.value]
    bought = [token for token in others if token.measure in keys or token.measure in deal.pieces]
    multiples = [
        (factor * token.value / (sizes.get(token.measure) or 1), f"{token.value} ×")
        for token in bought[:3]
        for factor, _ in factors[:3]
    ]
    shares = [(1 / token.value, f"1/{token.value}") for token in counts[:3] if deal.is_each or deal.unit]
    # "2 bags of Keňa" are both paid for, while "Keňa, 2 bags" may only describe what one price buys.
    words = [token for token in deal.before if token.key in keys or token in bought or token.kind == "preposition"]
    is_a_total = len(words) > 1 and words[0].measure in deal.pieces and not deal.is_each and not deal.unit
    is_named_next = any(token.key in keys for token in words[1:3])
    return (multiples if is_a_total and is_named_next else factors + multiples) + shares


def vat_rates(item: Item) -> tuple[Decimal, ...]:
    """Its own, or else those that it may have."""
    if item.vat_rate is not None:
        return (item.vat_rate,)
    return _CZECH_VAT_RATES if item.currency == "CZK" else ()


def _taxed(listed: Decimal, item: Item, deal: Deal) -> list[Decimal]:
    """The price with or without VAT, as the text says. Where the text or the list leaves that open, either."""
    with_vat = deal.with_vat
    if item.net_price and item.price:
        net = item.net_price * listed / item.price
        return [listed, net] if with_vat is None else [listed] if with_vat else [net]
    rates = vat_rates(item)
    nets, grosses = [listed * 100 / (100 + rate) for rate in rates], [listed * (100 + rate) / 100 for rate in rates]
    if with_vat is None:
        return [listed, *(grosses if item.includes_vat is False else nets if deal.may_be_net else ())]
    if with_vat == item.includes_vat:
        return [listed]
    return [listed] * (item.includes_vat is None) + (grosses if with_vat else nets)
