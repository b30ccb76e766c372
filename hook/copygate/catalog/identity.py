"""Which row of an earlier list is the same item as a row of a later one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property

from copygate.catalog.items import Item, PriceList
from copygate.language.tokens import Token
from copygate.language.words import unaccented

Words = Callable[[str], Sequence[Token]]
"""Gives the words of a name that carry meaning."""

_RETYPED = 0.85
"""How alike two names are if one only mends the other's spelling."""


class Rows:
    """One version's items."""

    def __init__(self, price_list: PriceList) -> None:
        self.price_list = price_list
        self._gone: dict[Rows, list[Item]] = {}

    def same_as(self, item: Item) -> Item | None:
        """The row with the item's code and variant, or else with its name and variant."""
        return next((self._index[key] for key in _keys(item) if key in self._index), None)

    def missing_from(self, other: Rows) -> list[Item]:
        if other not in self._gone:
            self._gone[other] = [item for item in self.price_list.items if not other.same_as(item)]
        return self._gone[other]

    def header_rows(self, path: str) -> int:
        return min(item.row for item in self.price_list.items if item.path == path) - 1

    @cached_property
    def _index(self) -> dict[tuple[str | None, ...], Item]:
        return {key: item for item in reversed(self.price_list.items) for key in _keys(item)}


def _keys(item: Item) -> list[tuple[str | None, ...]]:
    """The surest first."""
    label = item.label.casefold()
    if not item.code:
        return [(item.currency, label)]
    code = item.code.casefold()
    return [(item.currency, label, code, None), (item.currency, code, item.variant), (item.currency, label)]


def terms_of(item: Item) -> tuple[object, ...]:
    """All that decides what it costs on a day."""
    return item.price, item.sale_price, item.sale_from, item.sale_until, item.former_price


def before_renaming(item: Item, earlier: Rows, later: Rows, words: Words) -> Item | None:
    """The row that left the list as the item came into it, if a sign says that they are one. The surest sign decides.

    An equal price is no such sign, since a new flavour takes an old one's place at the same price.
    """
    gone = [row for row in earlier.missing_from(later) if row.currency == item.currency]
    for is_a_sign in (_has_its_code, _has_its_words, _has_words_more_or_fewer, _is_retyped, _is_in_the_same_sale):
        rows = [row for row in gone if is_a_sign(row, item, words)]
        if len(rows) > 1:
            rows = [row for row in rows if _has_its_words(row, item, words)] or rows
        if len(rows) > 1:
            rows = [row for row in rows if row.price == item.price]
        if len(rows) == 1:
            return rows[0]
    return None


def _keys_of_words(item: Item, words: Words) -> set[str]:
    return {word.key for word in words(item.label)}


def _sizes(item: Item, words: Words) -> set[str]:
    return {word.key for word in words(item.label) if word.value}


def _has_its_code(row: Item, item: Item, _words: Words) -> bool:
    return item.code is not None and row.code == item.code


def _has_its_words(row: Item, item: Item, words: Words) -> bool:
    """In any order and form: "Med lipový, 0,5 kg" is "Lipový med 500 g"."""
    return bool(words(item.label)) and _keys_of_words(row, words) == _keys_of_words(item, words)


def _has_words_more_or_fewer(row: Item, item: Item, words: Words) -> bool:
    """ "Med" may become "Med BIO" at any price, but "Dárkový med s pistáciemi" only at its own."""
    fewer, more = sorted((_keys_of_words(row, words), _keys_of_words(item, words)), key=len)
    has_another_code = row.code and item.code and row.code != item.code
    is_close = 2 * len(fewer) >= len(more) or row.price == item.price
    return bool(fewer) and fewer <= more and is_close and not has_another_code


def _is_retyped(row: Item, item: Item, words: Words) -> bool:
    from difflib import SequenceMatcher

    if row.price != item.price or _sizes(row, words) != _sizes(item, words):
        return False
    return SequenceMatcher(None, unaccented(row.name.lower()), unaccented(item.name.lower())).ratio() >= _RETYPED


def _is_in_the_same_sale(row: Item, item: Item, words: Words) -> bool:
    is_on_sale = item.sale_price is not None or item.former_price is not None
    return is_on_sale and terms_of(row) == terms_of(item) and _sizes(row, words) == _sizes(item, words)
