"""How like a product's name the words on a page are. A site sells more than its catalogue lists, under like names."""

from __future__ import annotations

from collections.abc import Iterator, Sequence, Set
from itertools import takewhile
from typing import NamedTuple

from copygate.language.lexicon import Lexicon
from copygate.language.tokens import Token
from copygate.mentions.text import Tokens
from copygate.mentions.weights import Length
from copygate.products.terms import is_telling, term_of

_MARKS_IN_A_NAME = ("+", "-", "–", "&")


class Likeness(NamedTuple):
    """The default is the name itself."""

    is_shortened: bool = False
    """As "Private offices" is, for "Private Office Single"."""
    other_words: frozenset[str] = frozenset()
    """The keys of those that the name has not, as of the "Advanced" in "Advanced Open Water"."""


class Likenesses:
    def __init__(self, lexicon: Lexicon, terms_of_columns: Set[str]) -> None:
        self._lexicon = lexicon
        self._terms_of_columns = terms_of_columns

    def of(self, name: Sequence[Token], tokens: Tokens, is_shortened: bool) -> Likeness:
        """`name` are those of the tokens that the product's name has."""
        keys = {token.key for token in name}
        beside = (token for token in _words_beside(name, tokens, is_shortened) if token.key not in keys)
        return Likeness(is_shortened, frozenset(token.key for token in beside if self._tells_products_apart(token)))

    def _tells_products_apart(self, token: Token) -> bool:
        if not is_telling(token) or token.kind in ("generic", "praise"):
            return False
        if token.kind == "verb" and not self._lexicon.is_one_of("having.participle", token.word):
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
    else:
        yield from (token for token in (*before[:1], *inside, *after[:1]) if token.text[0].isupper())


def _may_be_of_a_name(token: Token) -> bool:
    return (is_telling(token) and token.kind != "verb") or token.kind == "preposition" or token.word in _MARKS_IN_A_NAME
