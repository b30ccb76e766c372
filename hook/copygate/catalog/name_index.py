"""The rows of a price list, indexed by the words of their names."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence, Set
from decimal import Decimal
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from copygate.catalog.items import Item, Standing
from copygate.language.headers import telling_part
from copygate.language.keys import says_price
from copygate.language.stems import ROOT
from copygate.language.tokens import SMALL_WORDS, Token
from copygate.language.words import unaccented

NO_ROWS: Set[int] = frozenset()
_REMEMBERED_NAMES = 200
_LONGEST_SMALL_WORD = 5
"""In characters. A longer word carries meaning in a name, whatever its class."""


class Terms(NamedTuple):
    """A name or a variant, as it is looked for."""

    words: tuple[Token, ...]
    """Those that carry meaning."""
    pairs: tuple[str, ...]
    """The keys of all neighbouring words, small ones too, which tell "up to 15 kg" from "over 15 kg"."""


class NamedRow(NamedTuple):
    """A row under one of its names: the list's own, or an alias."""

    item: Item
    name: str
    variant: str


class NameIndex:
    """Its sets hold positions in `rows`, so that they are quick to intersect."""

    def __init__(self, rows: Sequence[NamedRow], terms: Callable[[str], Terms]) -> None:
        self.rows = rows
        by_key: defaultdict[str, set[int]] = defaultdict(set)
        by_price: defaultdict[Decimal, set[int]] = defaultdict(set)
        by_name: defaultdict[str, list[int]] = defaultdict(list)
        for number, row in enumerate(rows):
            by_name[row.name].append(number)
            for word in terms(row.name).words + terms(row.variant).words:
                by_key[word.key].add(number)
                by_key[root_key(word)].add(number)
            for price in row.item.prices:
                by_price[price].add(number)
        self.by_key = dict(by_key)
        """The rows that have a word, under both its key and its root's."""
        self.by_price = dict(by_price)
        self.by_name = dict(by_name)
        names = {row.item.name for row in rows if row.item.standing > Standing.MENTIONED}
        self.names_with = Counter(word.key for name in names for word in terms(name).words)
        """How many of the list's own names have a word."""
        self.by_words: dict[frozenset[str], str] = {
            frozenset(word.key for word in terms(name).words): name for name in by_name
        }
        """A name, by the keys of all its words."""
        self.rows_with_all = lru_cache(_REMEMBERED_NAMES)(self._rows_with_all)
        self.is_of_one_product = cache(self._is_of_one_product)

    def _is_of_one_product(self, key: str) -> bool:
        """A price page's prose repeats the words of its items, so it does not count."""
        items = (self.rows[number].item for number in self.by_key.get(key, NO_ROWS))
        names = (item.name for item in items if item.standing > Standing.MENTIONED)
        first = next(names, None)
        return key in self.by_key and all(name == first for name in names)

    def _rows_with_all(self, keys: frozenset[str]) -> Set[int]:
        """The rarest word is taken first, so that common ones cost little."""
        holders = sorted([self.by_key.get(key, set()) for key in keys], key=len)
        if len(holders) > 1:
            return set.intersection(*holders)
        return holders[0] if holders else NO_ROWS


def terms_of_name(text: str, tokenize: Callable[[str], Sequence[Token]]) -> Terms:
    if len(text) > 1 and text.isalpha() and text.islower():
        # A lone word may be a unit that a page writes after a slash, as the "mo" of "€9/mo".
        text = "/" + text
    tokens = [token for token in tokenize(text) if token.kind != "mark"]
    meaningful = [token for token in tokens if not is_small(token, _LONGEST_SMALL_WORD)]
    # Every amount is a price, so that word names nothing.
    words = {token.key: token for token in [one for one in meaningful if not _says_price(one)] or meaningful}
    return Terms(tuple(words.values()), tuple(pair_keys(tokens)))


def _says_price(token: Token) -> bool:
    return token.kind == "generic" and says_price(token.word) and not telling_part(token.word)


def is_small(token: Token, longest: int) -> bool:
    """Whether it is a word such as "of". A capital makes one a part of a name: "Plan A", "Plus"."""
    return token.kind in SMALL_WORDS and token.text.islower() and len(token.word) <= longest


def code_key(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def pair_keys(tokens: Iterable[Token]) -> list[str]:
    keys = [token.key for token in tokens if token.kind != "mark"]
    return [f"{one}|{other}" for one, other in pairwise(keys)]


def root_key(token: Token) -> str:
    """The same for words that may be made from one another."""
    return _root(token.word) if token.word.isalpha() and not token.value else token.key


@lru_cache(maxsize=100_000)
def _root(word: str) -> str:
    return unaccented(word[:ROOT]) + "*"
