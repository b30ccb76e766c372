"""Named lists of words, which rules and packs share."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from copygate.base.messages import Message, quoted, sentences, suggestion
from copygate.checks.check import Reading
from copygate.checks.matcher import entry_mistake
from copygate.checks.spec import Spec
from copygate.language.grammar import Grammar
from copygate.language.phrases import PhraseIndex, parse_phrase
from copygate.language.words import Span


class WordList:
    """Its forms are made when a page first needs them. An entry `<name>` takes in another list."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.entries: list[tuple[str, Grammar]] = []
        self.included: list[WordList] = []

    @cached_property
    def _index(self) -> PhraseIndex:
        return PhraseIndex(parse_phrase(entry, grammar.forms) for entry, grammar in self.entries)

    def with_included(self) -> list[WordList]:
        found = [self]
        for one in found:
            found += (other for other in one.included if other not in found)
        return found

    def find(self, reading: Reading) -> list[Span]:
        return sorted({span for one in self.with_included() for span in one._find_own(reading)})

    def _find_own(self, reading: Reading) -> list[Span]:
        if self not in reading.found:
            spans = (span for span, _ in self._index.find(reading))
            reading.found[self] = [span for span in spans if not reading.is_mere_word_of_address(*span)]
        return reading.found[self]


class WordLists:
    """All the lists of one run. Any file may name a list that another defines."""

    def __init__(self) -> None:
        self.by_name: dict[str, WordList] = {}
        self._links: list[tuple[WordList, str, Spec, int]] = []

    def define(self, name: str, entries: list[tuple[str, int]], spec: Spec, line: int) -> None:
        if name in self.by_name:
            spec.mistake(
                Message(
                    "{name} is already a list. Choose another name, or add to it under `adjust`.", name=quoted(name)
                ),
                line,
            )
        self.add(self.by_name.setdefault(name, WordList(name)), entries, spec)

    def add(self, words: WordList, entries: list[tuple[str, int]], spec: Spec) -> WordList:
        for entry, line in entries:
            if entry[0] + entry[-1] == "<>":
                self._links.append((words, entry[1:-1], spec, line))
            elif not spec.source.is_pack and (mistake := entry_mistake(parse_phrase(entry, lambda word: [word]))):
                spec.mistake(mistake, line)
            else:
                words.entries.append((entry, spec.source.grammar))
        return words

    def link(self) -> None:
        """Once every list is defined."""
        while self._links:
            words, name, spec, line = self._links.pop()
            words.included.append(self.named(name, spec, line))

    def named(self, name: str, spec: Spec, line: int) -> WordList:
        if name not in self.by_name:
            unknown = Message("There is no list {name}.", name=quoted(name))
            advice = Message("Define it under `lists`.")
            spec.mistake(sentences(unknown, suggestion(name, self.by_name), advice), line)
        return self.by_name.get(name) or WordList(name)


def listed(spec: Spec, key: str) -> Iterator[tuple[str, int, list[tuple[str, int]]]]:
    """Each name under a key of the shape `lists`, with its line and its entries."""
    pairs = spec.nodes[key].pairs or () if key in spec.values else ()
    for (name, entries), (label, node) in zip(spec.get(key, {}).items(), pairs, strict=True):
        yield name, label.line, list(zip(entries, (item.line for item in node.items or [node]), strict=True))
