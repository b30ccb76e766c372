"""Items grouped into products, and indexed by the words of their names."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from copygate.base.messages import BadInput, Message, quoted, suggestion
from copygate.catalog.items import Item, PriceList
from copygate.catalog.tokens import SMALL_WORDS, Token, tokenize
from copygate.language.cues import Cues, cues_for, roots, stems
from copygate.language.words import unaccented

_SAY_NOTHING = ("pro", "při", "for", "per", "the", "and")
PIECES = frozenset(["ks", "kus", "pcs", "piece"])
FEW_PRODUCTS = 3
"""Among more products than this, any amount is near some price, so nearness proves nothing."""
PREFIX = 5
"""How many first letters a word must share with a name's to be taken as made from it: "saunování"."""


class Features(NamedTuple):
    """What tells one variant from another."""

    quantities: list[tuple[frozenset[str], Fraction]]
    """What is measured or counted, and how much of it."""
    words: list[frozenset[str]]
    figures: frozenset[str]
    """The numbers as written, for a text that leaves the unit out: "180 × 200"."""


class Product:
    """The items that share a name."""

    def __init__(self, cues: Cues) -> None:
        self.items: list[Item] = []
        self._cues = cues

    @cached_property
    def features(self) -> dict[Item, Features]:
        return {item: _features(item, self._cues) for item in self.items}

    def is_called(self, word: str) -> bool:
        """By a word of its name or variants. What is sold by the hour or day is a "hire" too."""
        return not self._vocabulary.isdisjoint(roots(word)) or (self._is_hired and self._cues.says("hire", word))

    @cached_property
    def _is_hired(self) -> bool:
        is_timed = any("time" in what for found in self.features.values() for what, _ in found.quantities)
        return is_timed or self._cues.says("hire", self.items[0].name.lower())

    @cached_property
    def _vocabulary(self) -> frozenset[str]:
        words = [token.word for item in self.items for token in tokenize(item.label, self._cues)]
        return frozenset().union(*map(roots, words), *(found.figures for found in self.features.values()))


class Name(NamedTuple):
    """A product's name or an alias."""

    product: Product
    words: tuple[str, ...]
    """As written, without the small words."""
    items: tuple[Item, ...] = ()
    """Where an alias names only some of the product's items."""


class Catalog:
    def __init__(self, price_list: PriceList, aliases: Mapping[str, list[str]]) -> None:
        self.price_list = price_list
        self.cues = cues_for(" ".join(item.label for item in price_list.items[:200]).lower())
        self._aliases = aliases
        self._by_name = {item.name.casefold(): item for item in price_list.items}
        self.by_code = {item.code.casefold(): item for item in price_list.items if item.code}
        for target in aliases:
            self._aliased(target)

    @cached_property
    def index(self) -> NameIndex:
        """Built on the first page with an amount."""
        index = NameIndex(self.price_list.items, self.cues)
        for target, aliases in self._aliases.items():
            item, only_it = self._aliased(target)
            for alias in aliases:
                index.add(Name(index.product_of[item.name], _name_words(alias, self.cues), (item,) if only_it else ()))
        return index

    def _aliased(self, target: str) -> tuple[Item, bool]:
        key = target.casefold()
        if key in self.by_code or key in self._by_name:
            return self.by_code.get(key) or self._by_name[key], key in self.by_code
        for item in self.price_list.items:
            if item.label.casefold() == key:
                return item, True
        unknown = Message(" is no code or name in the price list.", " není kód ani název z ceníku.")
        raise BadInput(quoted(target) + unknown + suggestion(target, [*self.by_code, *self._by_name][:5000]))

    def search(self, query: str) -> list[Item]:
        """Items with this code, or else with all of these words in their name and variant."""
        if query.strip().casefold() in self.by_code:
            return [self.by_code[query.strip().casefold()]]
        words = [stems(word) for word in re.findall(r"[^\W\d_]+|\d+", query.lower())]
        labels = [(item, item.label) for item in self.price_list.items]
        for target, aliases in self._aliases.items():
            item, only_it = self._aliased(target)
            named = [item] if only_it else [other for other in self.price_list.items if other.name == item.name]
            labels += [(other, f"{alias} {other.variant or ''}") for other in named for alias in aliases]
        found = []
        for item, label in labels:
            known = frozenset().union(*map(stems, re.findall(r"[^\W\d_]+|\d+", label.lower())))
            if words and all(word & known for word in words):
                found.append(item)
        return list(dict.fromkeys(found))

    @cached_property
    def thresholds(self) -> list[Item]:
        """Rows such as "Doprava zdarma", whose price is how much must be bought."""
        items = (item for item in self.price_list.items if item.price)
        return [item for item in items if self.cues.says("threshold item", item.label.lower())]


class NameIndex:
    def __init__(self, items: list[Item], cues: Cues) -> None:
        self.names: list[Name] = []
        self.product_of: dict[str, Product] = {}
        self.by_stem: dict[str, set[int]] = {}
        self.by_prefix: dict[str, set[int]] = {}
        self.by_action: dict[str, set[int]] = {}
        self.by_length: dict[int, set[int]] = {}
        by_words: dict[str, Product] = {}
        for item in items:
            if item.name not in self.product_of:
                words = _name_words(item.name, cues)
                key = " ".join(words).lower()
                if key not in by_words:
                    by_words[key] = Product(cues)
                    self.add(Name(by_words[key], words))
                self.product_of[item.name] = by_words[key]
            self.product_of[item.name].items.append(item)

    def add(self, name: Name) -> None:
        number = len(self.names)
        self.names.append(name)
        self.by_length.setdefault(len(name.words), set()).add(number)
        self.by_action.setdefault(unaccented("".join(name.words[:1])[:4].lower()), set()).add(number)
        for word in name.words:
            for stem in stems(word.lower()):
                self.by_stem.setdefault(stem, set()).add(number)
            self.by_prefix.setdefault(prefix_of(word.lower()), set()).add(number)


def prefix_of(word: str) -> str:
    return unaccented(word.rstrip("aeiouyáéěíý")[:PREFIX])


def _name_words(name: str, cues: Cues) -> tuple[str, ...]:
    """Sizes and counts in a name belong to the variant: "Roční permanentka" is a "permanentka"."""
    tokens = tokenize(name, cues)
    counted = {id(token) for pair in counts(tokens) for token in pair}
    words = [
        token
        for token in tokens
        if token.kind != "mark" and not token.is_size and not is_small(token, token is tokens[0])
    ]
    return tuple(token.text for token in [token for token in words if id(token) not in counted] or words[-1:])


def is_small(token: Token, opens_text: bool) -> bool:
    """A capital makes a small word part of a name: "Tarif S", "Plan Pro"."""
    is_brief = token.kind in SMALL_WORDS and (len(token.word) < 5 or token.kind == "preposition")
    return is_brief and (opens_text or token.text.islower())


def counts(tokens: list[Token]) -> Iterator[tuple[Token, Token]]:
    """Each number with the word that it counts: "10 vstupů", "dva velké sáčky"."""
    for index, token in enumerate(tokens):
        if token.kind == "number" and 0 < token.value < 1900:
            following = (
                later
                for later in tokens[index + 1 : index + 5]
                if later.kind not in ("adjective", "praise") and later.word != "of" and not later.is_size
            )
            noun = next(following, None)
            is_dimension = [later.kind for later in tokens[index + 1 : index + 3]] == [
                "function",
                "number",
            ] and token.value > 20
            if (
                noun
                and not is_dimension
                and (
                    noun.kind == "name"
                    or noun.word in ("x", "ks")
                    or (noun.kind in ("noun", "generic") and noun.text.islower())
                )
            ):
                yield token, noun


def _features(item: Item, cues: Cues) -> Features:
    name, variant = tokenize(item.name, cues), tokenize(item.variant or "", cues)
    quantities = [(stems(token.measure), token.value) for token in name + variant if token.kind == "quantity"]
    counted = [*counts(name), *counts(variant)]
    quantities += [(stems(noun.word), number.value) for number, noun in counted]
    words = [token for token in variant if is_telling(token) and not any(token in pair for pair in counted)]
    return Features(
        [quantity for quantity in quantities if quantity[1]],
        [roots(token.word) for token in words],
        frozenset(re.findall(r"\d+", item.variant or "")),
    )


def is_telling(token: Token) -> bool:
    """Whether a word can tell variants apart. Of the small words, only size letters and such as "mimo" can."""
    if token.kind in SMALL_WORDS:
        return token.text.isupper() or (len(token.word) > 2 and token.word not in _SAY_NOTHING)
    return token.kind not in ("mark", "amount", "quantity")
