"""How well a label names each row. A word that no row has costs nothing."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from enum import IntEnum
from typing import NamedTuple

from copygate.catalog.index import Catalog, Entry, Terms, code_key, pair_keys, root_key
from copygate.catalog.items import Item
from copygate.language.stems import are_kin
from copygate.language.tokens import SMALL_WORDS, Token
from copygate.prices.labels import BESIDE, Passage, Place
from copygate.prices.quotes import Tokens

_CODE_PARTS = 4
_VAST = 1000
"""Among more names than this, every word of the language is a part of some name."""
_DECIDING = 0.62


class Naming(IntEnum):
    NONE = 0
    FAINT = 1
    """A common word, or only the variant."""
    CLEAR = 2
    """Much of the name beside the amount, or all of it farther off."""
    FULL = 3
    """The whole name, or its own proper noun, beside the amount."""


class Sighting(NamedTuple):
    """A word of the label."""

    token: Token
    nearness: float
    place: Place
    is_proper: bool
    """It has a capital though it opens nothing, so it is hardly an everyday word."""


class Fit(NamedTuple):
    item: Item
    score: float
    naming: Naming
    cover: float
    """The share of the name that the label has, by weight."""
    name: tuple[Sighting, ...]
    variant: tuple[Sighting, ...]
    nearness: Mapping[str, float]
    """Of each of its words and pairs of words that the label has."""

    @property
    def keys(self) -> set[str]:
        return {seen.token.key for seen in self.name + self.variant}

    def beats(self, other: Fit) -> bool:
        """The nearest word that tells two rows apart decides. Without one, it takes a much better score."""
        own, theirs = (
            max((nearness for key, nearness in one.nearness.items() if key not in rival.nearness), default=0)
            for one, rival in ((self, other), (other, self))
        )
        lead = self.score - other.score
        if own >= _DECIDING and own - theirs >= 0.12:
            return lead > (-0.4 if theirs and self.cover >= other.cover and own >= 0.75 else 0.1)
        return lead > (0.3 if own > theirs else 0.6)


def unbeaten(fits: Sequence[Fit]) -> list[Fit]:
    """`fits` has the best first."""
    return [fit for fit in fits if not any(best.beats(fit) for best in fits[:3])] or list(fits[:1])


class Label:
    """The nearest sighting of each word and pair of words."""

    def __init__(self, passages: Iterable[Passage], catalog: Catalog) -> None:
        self._catalog = catalog
        self._words: dict[str, Sighting] = {}
        self._pairs: dict[str, float] = {}
        for tokens, nearness, place in sorted(passages, key=lambda passage: -passage.nearness):
            known = [token for token in tokens if catalog.knows(token.key) or catalog.knows(root_key(token))]
            for token in known:
                if token.kind not in SMALL_WORDS or not token.text.islower() or len(token.word) > 3:
                    seen = Sighting(token, nearness, place, token.text[0].isupper() and token is not tokens[0])
                    self._words.setdefault(token.key, seen)
                    self._words.setdefault(root_key(token), seen)
            for pair in pair_keys(tokens) if known else ():
                self._pairs.setdefault(pair, nearness)
            for item in _coded(tokens, catalog) if catalog.by_code else ():
                # A page's code names one variant, but the page may well quote the others.
                for word in catalog.terms(item.label if nearness >= BESIDE else item.name).words:
                    self._words.setdefault(
                        word.key, Sighting(word._replace(text=item.code or ""), nearness, place, True)
                    )

    def fits(self, value: Decimal) -> list[Fit]:
        """The best first."""
        best: dict[Item, Fit] = {}
        for fit in sorted(map(self._fit, self._catalog.candidates(self._words, value)), key=lambda fit: -fit.score):
            best.setdefault(fit.item, fit)
        return list(best.values())

    def _sighting(self, word: Token) -> tuple[Sighting, float] | None:
        """With how much it counts: a word that is only made from this one counts less."""
        if seen := self._words.get(word.key):
            if word.start and word.text[0].isupper() and seen.token.text[0].isupper():
                seen = seen._replace(is_proper=True)
            return seen, 1.0
        seen = self._words.get(root_key(word))
        return (seen, 0.7) if seen and are_kin(seen.token.word, word.word) else None

    def _found(self, terms: Terms) -> tuple[list[tuple[Sighting, float]], float]:
        """The sightings with their weights, and the weight of all the words."""
        weights = [self._catalog.weight(word) for word in terms.words]
        found = zip(map(self._sighting, terms.words), weights, strict=True)
        return [(seen[0], seen[1] * weight) for seen, weight in found if seen], sum(weights) or 1.0

    def _fit(self, entry: Entry) -> Fit:
        name_terms, variant_terms = self._catalog.terms(entry.name), self._catalog.terms(entry.variant)
        (name, name_weight), (variant, variant_weight) = self._found(name_terms), self._found(variant_terms)
        name_mass, variant_mass = (
            sum(seen.nearness**1.5 * weight for seen, weight in found) for found in (name, variant)
        )
        cover = sum(weight for _, weight in name) / name_weight
        is_proper = any(seen.is_proper and weight == 1 for seen, weight in name)
        named = name_mass / name_weight * (cover**-0.6 if is_proper else 1)
        pairs = {pair: self._pairs[pair] for pair in name_terms.pairs + variant_terms.pairs if pair in self._pairs}
        in_order = sum(pairs.values())
        nearness = {pair: 0.85 * near for pair, near in pairs.items()}
        for found, worth in ((variant, 0.85), (name, 1.0 if is_proper or cover > 0.6 else 0.7)):
            nearness |= {seen.token.key: worth * seen.nearness for seen, weight in found if weight > 0.35}
        unseen = len(variant_terms.words) - len(variant)
        score = (
            named
            + 0.1 * name_mass
            + 0.3 * variant_mass / variant_weight
            + 0.15 * variant_mass
            + 0.1 * in_order
            - 0.02 * unseen
        )
        beside = sum(weight for seen, weight in name if seen.nearness >= BESIDE) / name_weight
        strength = named + 0.3 * variant_mass / variant_weight
        is_scattered = len(name) > 1 and pairs.keys().isdisjoint(name_terms.pairs)
        if len(name) == 1 and cover < 1 and len(self._catalog.by_name) > _VAST:
            naming = Naming.NONE
        elif beside >= (0.4 if is_proper else 2 if is_scattered else 0.8):
            naming = Naming.FULL
        else:
            naming = Naming.CLEAR if strength >= 0.42 else Naming.FAINT if strength >= 0.12 else Naming.NONE
        return Fit(
            entry.item, score, naming, cover, tuple(one for one, _ in name), tuple(one for one, _ in variant), nearness
        )


def _coded(tokens: Tokens, catalog: Catalog) -> Iterator[Item]:
    """The items whose codes stand here. A code that could be a number or a word must stand alone."""
    if len(tokens) <= _CODE_PARTS and len(code := code_key("".join(token.text for token in tokens))) > 2:
        yield from catalog.by_code.get(code, ())
    for index in (index for index, token in enumerate(tokens) if token.text.isupper()):
        for end in range(index + 1, index + _CODE_PARTS + 1):
            code = code_key("".join(token.text for token in tokens[index:end]))
            yield from catalog.by_code.get(code, ()) if len(code) > 2 else ()
