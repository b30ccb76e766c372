"""A long list of `words` entries, of which only those are parsed and inflected that a text may have."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property

from copygate.language.grammar import Grammar
from copygate.language.phrases import Phrase, parse_phrase
from copygate.language.words import HEAD, WORD, Span, Words, lowered


class _Entry:
    def __init__(self, text: str, grammar: Grammar) -> None:
        self._text = text
        self._grammar = grammar

    @cached_property
    def phrase(self) -> Phrase:
        return parse_phrase(self._text, self._grammar.forms)

    def places(self, candidates: Iterable[str], words: Words) -> Iterator[Span]:
        for word in filter(self.phrase.slots[0].takes, candidates):
            for start in words.starts_of(word):
                if span := self.phrase.span_at(words.lower, start):
                    yield span


class ListIndex:
    """The packs have thousands of entries, and making all their forms would take longer than the rest of a hook."""

    def __init__(self, entries: Iterable[tuple[str, Grammar]]) -> None:
        self._by_head: dict[str, list[_Entry]] = {}
        self._headless: list[_Entry] = []
        for text, grammar in entries:
            entry, heads = _Entry(text, grammar), _heads_of(lowered(text), grammar)
            for head in heads:
                self._by_head.setdefault(head, []).append(entry)
            if not heads:
                self._headless.append(entry)

    def find(self, words: Words) -> Iterator[Span]:
        for head in self._by_head.keys() & words.by_head.keys():
            for entry in self._by_head[head]:
                yield from entry.places(words.by_head[head], words)
        for entry in self._headless:
            endings = entry.phrase.slots[0].endings
            yield from entry.places([word for word in words.vocabulary if word.endswith(endings)], words)


def _heads_of(entry: str, grammar: Grammar) -> set[str]:
    """The first letters of each word that can open the entry. None are known of an ending, or of a short prefix."""
    first = WORD.search(entry)
    if first is None or entry.endswith("*", 0, first.start()):
        return set()
    if entry.startswith("*", first.end()):
        return {first[0][:HEAD]} if len(first[0]) >= HEAD else set()
    return grammar.heads(first[0])
