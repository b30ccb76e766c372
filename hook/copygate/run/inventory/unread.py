"""Says how much copy a run leaves unread, so that a clean result is not taken for more than it is."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from os.path import join

from copygate.base import limits
from copygate.base.decoding import Decoded
from copygate.base.messages import BadInput, Message, Note, Plural, sentences
from copygate.pages.readers import PAGES_BY_DEFAULT, extension_of
from copygate.rulebook.files import relative, shown
from copygate.rulebook.rules import Rules
from copygate.run.inventory.contents import Inventory, take_inventory
from copygate.run.inventory.layout import Layout, Reason
from copygate.run.inventory.patterns import patterns_for

_MOST_READ = limits.MB
"""A note must not cost more than the check. Beyond so many characters, files are counted and words are not."""
_MOST_PATTERNS = 12


class Unread:
    def __init__(self, rules: Rules, others: Iterable[str], all_files: Collection[str]) -> None:
        """`others` are the files that are no pages. The paths are absolute."""
        self._rules = rules
        self._layout = Layout([self._name(path) for path in all_files])
        names = [self._name(path) for path in others]
        self._inventory = take_inventory(names, self._layout, self._rules.pages.reader, self._content_of, _MOST_READ)

    def notes(self) -> Iterator[Note]:
        if self._inventory.copy:
            yield Note(sentences(self._amount(), *self._advice()))
        if unknown := self._inventory.without_a_reader:
            yield Note(without_a_reader(unknown))

    def problems(self, pages: Collection[str]) -> Iterator[BadInput]:
        """A repository's README says nothing of its site."""
        if self._inventory.copy and pages and self._are_for_developers(pages):
            yield BadInput(
                Message(
                    "Only notes for developers were checked, such as the README, and none of the site's copy. "
                    "Add the site to `include` under `pages`, as the note says."
                )
            )

    def _are_for_developers(self, pages: Collection[str]) -> bool:
        names = [self._name(path) for path in pages]
        if not all(name.lower().endswith(PAGES_BY_DEFAULT) for name in names):
            return False
        for name in names:
            one = take_inventory([name], self._layout, self._rules.pages.reader, self._content_of)
            if name not in one.left_out or one.left_out[name].reason is Reason.UNREADABLE:
                return False
        return True

    def _amount(self) -> Message:
        words = Counter(self._inventory.copy)
        [(largest, _)] = words.most_common(1)
        return Message(
            "Files that look like copy and are not checked: {count}, with at least {words}, most in {name}.",
            count=len(words),
            words=Plural("{count} word", "{count} words", words.total()),
            name=shown(join(self._rules.root, largest)),
        )

    def _advice(self) -> Iterator[Message]:
        unread = Inventory(self._inventory.copy, left_out=self._inventory.left_out)
        include, exclude = patterns_for(unread, has_markdown_anywhere=False)
        # Setting `include` ends the default, so the default must be added to it.
        proposed = include if self._rules.pages.include else ["*.md", *include]
        yield Message(
            "To check them, add {patterns} to `include` under `pages`; to end this note, add them to `exclude`.",
            patterns=_listed(proposed),
        )
        if exclude:
            yield Message("Those patterns also need {patterns} in `exclude`.", patterns=_listed(exclude))

    def _name(self, path: str) -> str:
        return relative(path, self._rules.root)

    def _content_of(self, name: str) -> Decoded:
        return self._rules.content_of(join(self._rules.root, name))


def without_a_reader(names: Collection[str]) -> Message:
    return Message(
        "Files that may hold copy, in a format that copygate does not read: {count} ({extensions}). Check the built "
        "site, or give them a format under `pages: formats`.",
        count=len(names),
        extensions=", ".join(sorted(set(map(extension_of, names)))),
    )


def _listed(patterns: list[str]) -> str:
    first = json.dumps(patterns[:_MOST_PATTERNS], ensure_ascii=False)
    return f"{first}…" if len(patterns) > _MOST_PATTERNS else first
