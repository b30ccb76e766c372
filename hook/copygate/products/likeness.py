"""How like a product's name the words on a page are. A site sells more than its catalogue lists, under like names."""

from __future__ import annotations

from collections.abc import Iterator, Sequence, Set
from enum import IntEnum
from itertools import takewhile
from typing import NamedTuple

from copygate.language.lexicon import EVERY_LANGUAGE, Lexicon
from copygate.language.tokens import Token
from copygate.language.words import unaccented
from copygate.mentions.text import Tokens
from copygate.mentions.weights import Length
from copygate.products.terms import is_telling, term_of

_MARKS_IN_A_NAME = ("+", "-", "–", "&")


class Kind(IntEnum):
    """The likest first."""

    SAME = 0
    EXTENDED = 1
    """The whole name with a word that may be a brand or a topic: "Acme Team", "Team FAQ"."""
    SHORTENED = 2
    """As "Private offices" is, for "Private Office Single"."""
    ALTERED = 3
    """With a word in place of some of the name, or one that marks an edition: "Team Plus"."""


class Likeness(NamedTuple):
    kind: Kind = Kind.SAME
    other_words: frozenset[str] = frozenset()
    """The keys of those that the name has not."""


class Likenesses:
    def __init__(self, lexicon: Lexicon, terms_of_columns: Set[str]) -> None:
        self._lexicon = lexicon
        self._terms_of_columns = terms_of_columns

    def of(self, name: Sequence[Token], tokens: Tokens, is_shortened: bool) -> Likeness:
        """`name` are those of the tokens that the product's name has."""
        keys = {token.key for token in name}
        beside = [token for token in _words_beside(name, tokens, is_shortened) if token.key not in keys]
        if editions := {token.key for token in beside if self._marks_an_edition(token, name[0].start)}:
            return Likeness(Kind.ALTERED, frozenset(editions))
        if others := frozenset(token.key for token in beside if self._tells_products_apart(token)):
            return Likeness(Kind.ALTERED if is_shortened else Kind.EXTENDED, others)
        return Likeness(Kind.SHORTENED if is_shortened else Kind.SAME)

    def _marks_an_edition(self, token: Token, name_start: int) -> bool:
        if token.kind == "preposition" and token.start < name_start:
            return False  # "Pro" opens many a Czech sentence.
        return token.text[0].isupper() and EVERY_LANGUAGE.is_one_of("columns.editions", unaccented(token.word))

    def _tells_products_apart(self, token: Token) -> bool:
        if not is_telling(token) or token.kind in ("generic", "praise", "verb"):
            return False
        is_the_item_itself = self._lexicon.is_one_of("having.itself", token.word)
        return not is_the_item_itself and term_of(token.word) not in self._terms_of_columns


def _words_beside(name: Sequence[Token], tokens: Tokens, is_shortened: bool) -> Iterator[Token]:
    """Those that may make it another name. A whole name needs one with a capital for that."""
    starts = [token.start for token in name]
    before = [token for token in reversed(tokens) if token.start < min(starts)]
    inside = [token for token in tokens if min(starts) < token.start < max(starts)]
    after = [token for token in tokens if token.start > max(starts)]
    is_a_title = len(tokens) <= Length.NAME_TOKENS
    if is_shortened and is_a_title:
        yield from (*takewhile(_may_be_of_a_name, before), *inside, *takewhile(_may_be_of_a_name, after))
    yield from (token for token in (*before[:1], *inside, *after[:1]) if token.text[0].isupper())


def _may_be_of_a_name(token: Token) -> bool:
    return (is_telling(token) and token.kind != "verb") or token.kind == "preposition" or token.word in _MARKS_IN_A_NAME
