"""Whether a row's ingredients have one that a page names. Either answer gives the page the benefit of the doubt."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache

from copygate.language.lexicon import EVERY_LANGUAGE
from copygate.language.stems import are_kin
from copygate.products.terms import Phrase, term_of

_SHORTEST_PART_OF_A_WORD = 4
_REMEMBERED_PAIRS = 50_000


def entries_in(cell: str) -> list[str]:
    """Those in brackets are entries too: "chocolate (cocoa, sugar)"."""
    entries = EVERY_LANGUAGE.regex(r"[,;:()\[\]|\n]|\.\s|\s@columns.joints\s").split(cell.lower())
    return [entry for entry in (entry.strip(" .*") for entry in entries) if entry]


def may_have(ingredient: Phrase, entries: Sequence[Phrase]) -> bool:
    """Copy says "mint" for "peppermint leaves", and "almonds" for "almond oil"."""
    return any(entry and (_is_in(ingredient, entry) or _is_in(entry, ingredient)) for entry in entries)


def surely_has(ingredient: Phrase, entries: Sequence[Phrase]) -> bool:
    """Cane sugar is sugar and dried milk is milk, but coconut milk is none."""
    having_it = [set(entry) for entry in entries if set(entry).issuperset(ingredient)]
    if _terms("columns.many_things").issuperset(ingredient):
        return any(_terms("columns.same_thing").issuperset(entry.difference(ingredient)) for entry in having_it)
    return bool(having_it)


@lru_cache(_REMEMBERED_PAIRS)
def _is_in(few: Phrase, many: Phrase) -> bool:
    return all(any(_are_alike(one, other) for other in many) for one in few)


def _are_alike(one: str, other: str) -> bool:
    return one == other or are_kin(one, other) or (len(one) >= _SHORTEST_PART_OF_A_WORD and one in other)


@cache
def _terms(entry: str) -> frozenset[str]:
    return frozenset(map(term_of, EVERY_LANGUAGE.words(entry)))
