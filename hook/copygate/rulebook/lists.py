"""Builds the word lists from every file's `lists`, and from what `adjust` adds to them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from copygate.base.messages import Message, quoted
from copygate.checks.spec import Spec
from copygate.checks.wordlists import ListEntry, OwnWords, WordList, WordLists


def build_word_lists(files: Sequence[Spec], adjustments: Sequence[Spec], is_complete: bool) -> WordLists:
    entries = _defined(files)
    known = WordLists({name: WordList(name) for name in entries}, is_complete)
    for adjustment in adjustments:
        if "list" in adjustment and _is_an_addition(adjustment):
            name = known.named(adjustment.get("list"), adjustment, adjustment.line).name
            added = [ListEntry(text, line, adjustment) for text, line in adjustment.entries("words")]
            entries.get(name, []).extend(added)
    included = {name: _included_names(own, known) for name, own in entries.items()}
    own_words = {name: OwnWords(own) for name, own in entries.items()}
    lists = {name: WordList(name, tuple(own_words[part] for part in _reached(name, included))) for name in entries}
    return WordLists(MappingProxyType(lists), is_complete)


def _defined(files: Sequence[Spec]) -> dict[str, list[ListEntry]]:
    entries: dict[str, list[ListEntry]] = {}
    for file in files:
        for name, line, texts in file.named_entries("lists"):
            if name in entries:
                taken = Message(
                    "{name} is already a list. Choose another name, or add to it under `adjust`.", name=quoted(name)
                )
                file.mistake(taken, line)
            entries.setdefault(name, []).extend(ListEntry(text, text_line, file) for text, text_line in texts)
    return entries


def _is_an_addition(adjustment: Spec) -> bool:
    if adjustment.nodes.keys() - {"list", "words"}:
        adjustment.mistake(Message("A list takes only `words`."))
        return False
    return adjustment.need("list") and adjustment.need("words")


def _included_names(entries: Sequence[ListEntry], known: WordLists) -> list[str]:
    """The lists that the entries take in. An unknown one is reported and left out."""
    names = [
        known.named(entry.included_name, entry.spec, entry.line).name
        for entry in entries
        if entry.included_name is not None
    ]
    return [name for name in names if name in known.by_name]


def _reached(name: str, included: Mapping[str, Sequence[str]]) -> list[str]:
    """The list and all that it takes in, however indirectly. Lists may take each other in."""
    reached = {name: None}
    waiting = [name]
    while waiting:
        for other in included[waiting.pop()]:
            if other not in reached:
                reached[other] = None
                waiting.append(other)
    return list(reached)
