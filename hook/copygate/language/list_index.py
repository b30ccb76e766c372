"""A long list of `words` entries, of which only those are parsed and inflected that a text may have."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from copygate.language.grammar import Grammar
from copygate.language.phrases import Phrase, parse_phrase
from copygate.language.words import HEAD, WORD, Span, Words, lowered


class IndexEntry(NamedTuple):
    text: str
    grammar: Grammar
    is_tested: bool
    """It is a pack's, so a test shows that `Grammar.beginnings` is right about it."""


class ListIndex:
    """The packs have thousands of entries, and making all their forms would take longer than the rest of a hook."""

    def __init__(self, entries: Iterable[IndexEntry]) -> None:
        self._by_head: dict[str, list[tuple[tuple[str, ...], IndexEntry]]] = {}
        self._headless: list[IndexEntry] = []
        self._phrases: dict[str, Phrase] = {}
        for entry in entries:
            beginnings = _beginnings_of(entry)
            for head in {beginning[:HEAD] for beginning in beginnings}:
                self._by_head.setdefault(head, []).append((beginnings, entry))
            if not beginnings:
                self._headless.append(entry)

    def find(self, words: Words) -> Iterator[Span]:
        for head in self._by_head.keys() & words.by_head.keys():
            for beginnings, entry in self._by_head[head]:
                for word in words.by_head[head]:
                    if word.startswith(beginnings):
                        yield from self._places(entry, word, words)
        for entry in self._headless:
            endings = self._phrase(entry).slots[0].endings
            for word in [word for word in words.vocabulary if word.endswith(endings)]:
                yield from self._places(entry, word, words)

    def _places(self, entry: IndexEntry, first_word: str, words: Words) -> Iterator[Span]:
        phrase = self._phrase(entry)
        if phrase.slots[0].takes(first_word):
            yield from filter(None, (phrase.span_at(words.lower, start) for start in words.starts_of(first_word)))

    def _phrase(self, entry: IndexEntry) -> Phrase:
        if entry.text not in self._phrases:
            self._phrases[entry.text] = parse_phrase(entry.text, entry.grammar.forms)
        return self._phrases[entry.text]


def _beginnings_of(entry: IndexEntry) -> tuple[str, ...]:
    """How each word begins that can open the entry. Nothing useful is known of an ending, or of a short prefix."""
    text = lowered(entry.text)
    first = WORD.search(text)
    if first is None or text.endswith("*", 0, first.start()):
        return ()
    if text.startswith("*", first.end()):
        return (first[0],) if len(first[0]) >= HEAD else ()
    return tuple(entry.grammar.beginnings(first[0]) if entry.is_tested else entry.grammar.forms(first[0]))
