"""The words that front matter or a data file gives to a span: its keys, the fields beside it, and the page's title."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from copygate.language import keys
from copygate.mentions.passages import Passage, Place
from copygate.mentions.text import TokenizedPage, Tokens
from copygate.mentions.weights import Kept, Length, Nearness, Reach
from copygate.pages.page import Field
from copygate.pages.technical import key_words, last_key_word

_DEEPEST_TITLE = 2
"""`seo.title` is the page's own, but `items[0].title` is not."""


class RecordLabels:
    def __init__(self, text: TokenizedPage) -> None:
        self._text = text
        self._keys: dict[str, Tokens] = {}

    def around(self, field: Field) -> Iterator[Passage]:
        """Its key and its record's other fields, then those of each record around that."""
        nearness = Nearness.OWN
        for depth in reversed(range(len(field.path))[-Reach.RECORDS :]):
            key = field.path[depth]
            if isinstance(key, str):
                yield Passage(self._tokens_of_key(key), nearness, "record")
                for other in self._fields_beside(field, depth):
                    yield self._passage_of(other, nearness * _share_kept(other), "record")
                nearness *= Kept.OUTER_RECORD

    @cached_property
    def titles(self) -> list[Passage]:
        own = (one for one in self._text.page.fields if 0 < len(one.path) <= _DEEPEST_TITLE)
        names = [field for field in own if isinstance(field.path[-1], str) and _is_a_name(field)]
        return [self._passage_of(field, Nearness.INTRODUCING, "title") for field in names[: Reach.LINES]]

    def _fields_beside(self, field: Field, depth: int) -> list[Field]:
        """The fields at the top describe the page and not one item."""
        if not depth:
            return []
        record = self._text.amounts.records.get(field.path[:depth], [])[: Reach.FIELDS]
        return [other for other in record if other is not field and not any(map(self._text.has_money, other.blocks))]

    def _tokens_of_key(self, key: str) -> Tokens:
        if key not in self._keys:
            words = key[: Reach.KEY_CHARACTERS] if " " in key else " ".join(key_words(key))
            self._keys[key] = self._text.page.language.tokenize(words)
        return self._keys[key]

    def _passage_of(self, field: Field, nearness: float, place: Place) -> Passage:
        """A code is not prose, so it has no blocks to take tokens from."""
        if last_key_word(field.key) in keys.CODE_KEYS:
            return Passage(self._text.page.language.tokenize(field.value[: Reach.CODE_CHARACTERS]), nearness, place)
        return Passage(self._text.tokens(*field.blocks), nearness, place, next(iter(field.blocks), None))


def _is_a_name(field: Field) -> bool:
    key = last_key_word(field.key)
    return key in keys.TITLE_KEYS or key in keys.CODE_KEYS


def _share_kept(field: Field) -> float:
    is_short = len(field.value) <= Length.NAME_FIELD_CHARACTERS
    return Kept.NAME_FIELD if is_short or _is_a_name(field) else Kept.LONG_TEXT
