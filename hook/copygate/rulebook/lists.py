"""Builds the word lists from every file's `lists`, and from what `adjust` adds to them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from copygate.base.messages import Message, Note, quoted
from copygate.checks.spec import Spec
from copygate.checks.wordlists import ListEntry, OwnWords, WordList, WordLists, scope_of
from copygate.rulebook.references import reached_from


class _Key(NamedTuple):
    scope: str
    name: str


def build_word_lists(files: Sequence[Spec], adjustments: Sequence[Spec], is_complete: bool) -> WordLists:
    entries = _defined(files)
    known = _by_scope({key: WordList(key.name) for key in entries}, is_complete)
    for adjustment in adjustments:
        if "list" in adjustment and _is_an_addition(adjustment):
            added = [ListEntry(text, line, adjustment) for text, line in adjustment.entries("words")]
            if key := _key_of(adjustment.get("list"), adjustment, adjustment.line, known):
                entries[key] += added
    references = {key: [entry for entry in own if entry.text.endswith(">")] for key, own in entries.items()}
    included = {key: _keys([(one.included_name, one) for one in own], known) for key, own in references.items()}
    alike = {key: _keys([(one.look_alikes_name, one) for one in own], known) for key, own in references.items()}
    own_words = {key: OwnWords(own) for key, own in entries.items()}
    lists = {}
    for key in entries:
        parts = reached_from([key], included)
        look_alikes = reached_from([other for part in parts for other in alike[part]], included)
        lists[key] = WordList(key.name, [own_words[one] for one in parts], [own_words[one] for one in look_alikes])
    return _by_scope(lists, is_complete)


def notes_on_shared_names(files: Sequence[Spec]) -> Iterator[Note]:
    """The owner may have meant to add to the pack's list."""
    own_lists = [(file, *entry) for file in files if not file.source.is_pack for entry in file.named_entries("lists")]
    for file, name, line, _ in own_lists:
        for pack in files:
            if pack.source.is_pack and name in pack.get("lists", ()):
                shared = Message(
                    "{pack} has a list {name} of its own, and does not use yours. Rename yours, or add to the "
                    "pack's under `adjust`.",
                    pack=pack.source.path,
                    name=quoted(name),
                )
                yield Note(shared, line, file.source.path)


def _defined(files: Sequence[Spec]) -> dict[_Key, list[ListEntry]]:
    entries: dict[_Key, list[ListEntry]] = {}
    for file in files:
        for name, line, texts in file.named_entries("lists"):
            key = _Key(scope_of(file), name)
            if key in entries:
                taken = Message(
                    "{name} is already a list. Choose another name, or add to it under `adjust`.", name=quoted(name)
                )
                file.mistake(taken, line)
            entries.setdefault(key, []).extend(ListEntry(text, text_line, file) for text, text_line in texts)
    return entries


def _by_scope(lists: Mapping[_Key, WordList], is_complete: bool) -> WordLists:
    by_scope: dict[str, dict[str, WordList]] = {}
    for key, words in lists.items():
        by_scope.setdefault(key.scope, {})[key.name] = words
    return WordLists(by_scope, is_complete)


def _is_an_addition(adjustment: Spec) -> bool:
    if adjustment.nodes.keys() - {"list", "words"}:
        adjustment.mistake(Message("A list takes only `words`."))
        return False
    return adjustment.need("list") and adjustment.need("words")


def _key_of(name: str, spec: Spec, line: int, known: WordLists) -> _Key | None:
    """An unknown name is reported."""
    known.named(name, spec, line)
    scope = known.scope_with(name, spec)
    return None if scope is None else _Key(scope, name)


def _keys(names: Iterable[tuple[str | None, ListEntry]], known: WordLists) -> list[_Key]:
    keys = [_key_of(name, entry.spec, entry.line, known) for name, entry in names if name is not None]
    return [key for key in keys if key]
