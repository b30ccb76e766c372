"""Named lists of words, which rules and packs share."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Final, NamedTuple

from copygate.base.messages import Message, quoted, sentences, suggestion
from copygate.checks.check import Reading
from copygate.checks.matcher import entry_mistake
from copygate.checks.spec import Spec, TextAndLine
from copygate.language.phrases import PhraseIndex, parse_phrase
from copygate.language.words import Span


class ListEntry(NamedTuple):
    """A word or phrase of a list, or `<name>`, which takes in another list."""

    text: str
    line: int
    spec: Spec

    @property
    def included_name(self) -> str | None:
        return self.text[1:-1] if self.text.startswith("<") and self.text.endswith(">") else None


class OwnWords:
    """A list's words, without those of the lists that it takes in. Their forms are made when a page needs them."""

    def __init__(self, entries: Iterable[ListEntry]) -> None:
        self.entries: Final = tuple(entry for entry in entries if entry.included_name is None and _is_usable(entry))

    @cached_property
    def _index(self) -> PhraseIndex:
        return PhraseIndex(parse_phrase(entry.text, entry.spec.source.grammar.forms) for entry in self.entries)

    def find(self, reading: Reading) -> list[Span]:
        if self not in reading.listed_words:
            spans = (span for span, _ in self._index.find(reading))
            reading.listed_words[self] = [span for span in spans if not reading.is_mere_word_of_address(*span)]
        return reading.listed_words[self]


def _is_usable(entry: ListEntry) -> bool:
    """A pack's entries are not examined, since its tests do that."""
    if entry.spec.source.is_pack:
        return True
    mistake = entry_mistake(parse_phrase(entry.text, lambda word: [word]))
    if mistake:
        entry.spec.mistake(mistake, entry.line)
    return mistake is None


class WordList(NamedTuple):
    name: str
    parts: tuple[OwnWords, ...] = ()
    """Its own words, and those of every list that it takes in."""

    @property
    def texts(self) -> set[str]:
        return {entry.text for part in self.parts for entry in part.entries}

    def find(self, reading: Reading) -> list[Span]:
        return sorted({span for part in self.parts for span in part.find(reading)})


class WordLists(NamedTuple):
    """All the lists of one run. Any file may name a list that another defines."""

    by_name: Mapping[str, WordList]
    is_complete: bool
    """False if part of the rules could not be read. A list that is missing may then be defined there."""

    def named(self, name: str, spec: Spec, line: int) -> WordList:
        if name in self.by_name:
            return self.by_name[name]
        if self.is_complete:
            unknown = Message("There is no list {name}.", name=quoted(name))
            spec.mistake(sentences(unknown, suggestion(name, self.by_name), Message("Define it under `lists`.")), line)
        return WordList(name)

    def private_list(self, name: str, texts: Sequence[TextAndLine], spec: Spec) -> WordList:
        """A list that one rule makes for itself. It may take in the shared ones."""
        entries = [ListEntry(text, line, spec) for text, line in texts]
        parts = [OwnWords(entries)]
        for entry in entries:
            if entry.included_name is not None:
                parts += self.named(entry.included_name, spec, entry.line).parts
        return WordList(name, tuple(parts))
