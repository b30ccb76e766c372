"""The words of a label that the catalogue knows. A word that no row has costs nothing."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from copygate.catalog.index import Catalog
from copygate.catalog.items import Item
from copygate.catalog.name_index import code_key, is_small, pair_keys, root_key
from copygate.language.tokens import Token
from copygate.mentions.passages import Passage, Place
from copygate.mentions.text import Tokens
from copygate.mentions.weights import Length, Nearness


class LabelWord(NamedTuple):
    token: Token
    nearness: float
    place: Place
    is_proper: bool
    """It has a capital though it does not open its passage, so it is hardly an everyday word."""
    is_a_code: bool = False
    """It is a word of the name that a code stands for. Its text is that code, and its offset is not the page's."""


class KnownWords:
    """Those of one passage."""

    def __init__(self, passage: Passage, catalog: Catalog) -> None:
        self.nearness = passage.nearness
        self.place = passage.place
        self.words: dict[str, LabelWord] = {}
        """Under both the word's key and its root's."""
        self.pairs: dict[str, float] = {}
        """The nearness of each two words that stand together."""
        self._rows_by_key = catalog.names.by_key
        self._add_words(passage)
        if catalog.by_code:
            self._add_names_of_codes(passage, catalog)
        self.keys = frozenset([word.token.key for word in self.words.values() if word.token.key in self._rows_by_key])
        """Of the words that some row has as they are, and not only by their root."""

    def _add_words(self, passage: Passage) -> None:
        tokens, has_any = passage.tokens, False
        for token in tokens:
            root = root_key(token)
            if token.key not in self._rows_by_key and root not in self._rows_by_key:
                continue
            has_any = True
            if not is_small(token, Length.SMALL_WORD_CHARACTERS):
                is_proper = token.text[0].isupper() and token is not tokens[0]
                word = LabelWord(token, passage.nearness, passage.place, is_proper)
                self.words.setdefault(token.key, word)
                self.words.setdefault(root, word)
        if has_any:
            self.pairs = dict.fromkeys(pair_keys(tokens), passage.nearness)

    def _add_names_of_codes(self, passage: Passage, catalog: Catalog) -> None:
        """A code counts as its item's name, written out."""
        for item in _items_with_codes_in(passage.tokens, catalog):
            # A page's own code names one variant, but the page may well quote the others.
            name = item.label if passage.nearness >= Nearness.BESIDE else item.name
            for word in catalog.terms(name).words:
                if word.key not in self.words:
                    as_written = word._replace(text=item.code or "")
                    self.words[word.key] = LabelWord(
                        as_written, passage.nearness, passage.place, is_proper=True, is_a_code=True
                    )


class LabelWords:
    """Those of a whole label, each where it stands nearest."""

    def __init__(self, passages: Iterable[KnownWords]) -> None:
        self.passages = sorted(passages, key=lambda passage: -passage.nearness)
        self.words: dict[str, LabelWord] = {}
        self.pairs: dict[str, float] = {}
        for passage in reversed(self.passages):
            self.words.update(passage.words)
            self.pairs.update(passage.pairs)

    @property
    def keys(self) -> list[str]:
        """The nearest first."""
        return list({key: None for passage in self.passages for key in passage.words})


def _items_with_codes_in(tokens: Tokens, catalog: Catalog) -> Iterator[Item]:
    for spelling in dict.fromkeys(_possible_codes(tokens)):
        code = code_key(spelling)
        if len(code) > Length.AMBIGUOUS_CODE_CHARACTERS:
            yield from catalog.by_code.get(code, ())


def _possible_codes(tokens: Tokens) -> Iterator[str]:
    """A code that could be a number or a word must be the whole passage. One in capitals may stand anywhere."""
    if len(tokens) <= Length.CODE_TOKENS:
        yield "".join([token.text for token in tokens])
    for index, token in enumerate(tokens):
        if token.text.isupper():
            spelling = ""
            for part in tokens[index : index + Length.CODE_TOKENS]:
                spelling += part.text
                yield spelling
