"""The price list's rows, indexed by the words of their names."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from functools import cached_property, lru_cache
from itertools import islice, pairwise
from typing import NamedTuple

from copygate.base import limits
from copygate.base.messages import BadInput, Message, quoted, sentences, suggestion
from copygate.catalog.identity import Rows
from copygate.catalog.items import Item, PriceList
from copygate.catalog.reading import ListFile
from copygate.language.language import StatedLanguage
from copygate.language.stems import ROOT
from copygate.language.tokens import SMALL_WORDS, Token
from copygate.language.words import unaccented

_WEIGHTS = {"generic": 0.5, "praise": 0.6, "adjective": 0.8, "verb": 0.8, "quantity": 0.7, "number": 0.8}
_CANDIDATES = 40
"""A word in more rows than this narrows the search only together with others."""


class Terms(NamedTuple):
    """A name or a variant, as it is looked for."""

    words: tuple[Token, ...]
    """Those that carry meaning."""
    pairs: tuple[str, ...]
    """The keys of all neighbouring words, small ones too, which tell "do 15 kg" from "nad 15 kg"."""


class Entry(NamedTuple):
    """One way to name a row: as the list does, by an alias, or by its code."""

    item: Item
    name: str
    variant: str


class Catalog:
    def __init__(
        self,
        price_list: PriceList,
        aliases: Mapping[str, list[str]],
        language: StatedLanguage,
        files: Sequence[ListFile] = (),
    ) -> None:
        self.price_list = price_list
        self.files = files
        self._aliases = aliases
        items = price_list.items
        self.language = language.of(" ".join(item.label for item in items[:200]))
        self.currencies = list(dict.fromkeys(item.currency for item in items))
        self.terms = lru_cache(maxsize=None)(self._terms)
        self._sold: dict[str, set[str]] = {}
        self._entries = [Entry(item, item.name, item.variant or "") for item in items]
        for target, names in aliases.items():
            self._entries += [Entry(item, name, item.variant or "") for item in self.named(target) for name in names]

    def like(self, price_list: PriceList) -> Catalog:
        """Another version of the list, with the aliases of the items that it has."""
        known = {name.casefold() for item in price_list.items for name in (item.code or "", item.name, item.label)}
        aliases = {target: names for target, names in self._aliases.items() if target.casefold() in known}
        return Catalog(price_list, aliases, StatedLanguage(self.language.code))

    def named(self, target: str) -> list[Item]:
        """The items that the rules mean by a code, a name, or a name with its variant. Raises BadInput."""
        key, items = target.casefold(), self.price_list.items
        if found := [item for item in items if key in map(str.casefold, (item.code or "", item.name, item.label))]:
            return found
        known = [name.casefold() for item in items[:2500] for name in (item.code, item.name) if name]
        raise BadInput(
            sentences(
                Message("{name} is no code or name in the price list.", name=quoted(target)), suggestion(target, known)
            )
        )

    def search(self, query: str) -> list[Item]:
        """Items with this code, or else with all of these words in their name and variant."""
        if coded := self.by_code.get(code_key(query)):
            return coded
        holders = [self._by_key.get(word.key, set()) for word in self.terms(query).words]
        numbers = sorted(set.intersection(*holders)) if holders else []
        return list(dict.fromkeys(self._entries[number].item for number in numbers))

    def _terms(self, text: str) -> Terms:
        """A capital makes a small word part of a name: "Tarif S", "Plus"."""
        text = "/" + text if text.isalpha() and text.islower() and len(text) > 1 else text  # The unit of "€9/mo".
        tokens = [token for token in self.language.tokenize(text) if token.kind != "mark"]
        words = [
            token
            for token in tokens
            if token.kind not in SMALL_WORDS or not token.text.islower() or len(token.word) > 5
        ]
        return Terms(tuple({word.key: word for word in words}.values()), tuple(pair_keys(tokens)))

    @cached_property
    def rows(self) -> Rows:
        return Rows(self.price_list)

    @cached_property
    def by_code(self) -> dict[str, list[Item]]:
        return _grouped((code_key(item.code), item) for item in self.price_list.items if item.code)

    @cached_property
    def by_name(self) -> dict[str, list[Item]]:
        return _grouped((item.name, item) for item in self.price_list.items)

    @cached_property
    def by_label(self) -> dict[str, list[Item]]:
        return _grouped((item.label, item) for item in self.price_list.items)

    @cached_property
    def _by_price(self) -> dict[Decimal, set[int]]:
        numbers: dict[Decimal, set[int]] = {}
        for number, entry in enumerate(self._entries):
            for price in entry.item.prices:
                numbers.setdefault(price, set()).add(number)
        return numbers

    def has_price(self, value: Decimal) -> bool:
        return value in self._by_price

    @cached_property
    def _by_key(self) -> dict[str, set[int]]:
        numbers: dict[str, set[int]] = {}
        for number, entry in enumerate(self._entries):
            for word in self.terms(entry.name).words + self.terms(entry.variant).words:
                for key in (word.key, root_key(word)):
                    numbers.setdefault(key, set()).add(number)
        return numbers

    @cached_property
    def _names_with(self) -> Counter[str]:
        return Counter(word.key for name in self.by_name for word in self.terms(name).words)

    def sells(self, name: str, key: str) -> bool:
        """Whether a row of this product has the size or word."""
        if name not in self._sold:
            terms = map(self.terms, (name, *(item.variant or "" for item in self.by_name[name])))
            self._sold[name] = {word.key for one in terms for word in one.words}
        return key in self._sold[name]

    def prices_of_product(self, name: str) -> set[Decimal]:
        return {price for item in self.by_name[name][:_CANDIDATES] for price in item.prices}

    def is_threshold(self, item: Item) -> bool:
        """Whether the row's price is how much must be bought, as for free shipping."""
        return bool(item.price) and self.language.says("threshold row", item.label.lower())

    def successor(self, old: Item) -> Item | None:
        """The row that an earlier list's row has become."""
        rows = self.by_code.get(code_key(old.code or "")) or self.by_name.get(old.name, [])
        same = [item for item in rows if item.currency == old.currency]
        return next(
            (item for item in same if item.variant == old.variant), same[0] if old.code and len(same) == 1 else None
        )

    def index(self) -> None:
        """Done once, and only when a page has an amount. However long it takes is not that page's time."""
        with limits.outside_deadline():
            _ = self._by_key, self._names_with, self._by_price, self.by_code

    def knows(self, key: str) -> bool:
        return key in self._by_key

    def weight(self, word: Token) -> float:
        """A word says more the fewer names have it."""
        return _WEIGHTS.get(word.kind, 1.0) / (1 + math.log(self._names_with[word.key] or 1) / 2)

    def candidates(self, keys: Iterable[str], value: Decimal) -> list[Entry]:
        """The rows worth scoring for a label, given its keys with the nearest first, and those with this price."""
        chosen: set[int] = set()
        common: set[int] = set()
        for holders in (self._by_key[key] for key in keys if key in self._by_key):
            if len(holders) > _CANDIDATES:
                common = (common & holders or common) if common else holders
            elif len(chosen) < 3 * _CANDIDATES:
                chosen |= holders
        priced = self._by_price.get(value, set())
        for numbers in (common, common & priced, priced):
            chosen.update(islice(numbers, _CANDIDATES))
        return [self._entries[number] for number in sorted(chosen)]


def code_key(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def pair_keys(tokens: Iterable[Token]) -> list[str]:
    return [f"{one.key}|{other.key}" for one, other in pairwise(token for token in tokens if token.kind != "mark")]


def root_key(token: Token) -> str:
    return unaccented(token.word[:ROOT]) + "*" if token.word.isalpha() and not token.value else token.key


def _grouped(pairs: Iterable[tuple[str, Item]]) -> dict[str, list[Item]]:
    groups: dict[str, list[Item]] = {}
    for key, item in pairs:
        groups.setdefault(key, []).append(item)
    return groups
