"""Chooses the pages for a new rules file, and says what they cover."""

from __future__ import annotations

import os
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from functools import cached_property, partial

from copygate.base.decoding import Decoded, read_bytes
from copygate.base.messages import Message, Plural, first_few
from copygate.commands.setup.project import Project
from copygate.pages.reader import Reader
from copygate.pages.readers import BUILT_PAGES, extension_of
from copygate.rulebook import globs
from copygate.rulebook.files import relative
from copygate.run.inventory.contents import MERE_TABLES, Inventory, take_inventory
from copygate.run.inventory.layout import Layout, LeftOut, Reason
from copygate.run.inventory.patterns import Patterns, literal, patterns_for
from copygate.run.inventory.unread import without_a_reader

_MOST_PLACES = 4


def inventory_of(project: Project) -> Inventory:
    names = [relative(path, project.root) for path in project.files if not os.path.islink(path)]
    inventory = take_inventory(names, Layout(names), Reader(), partial(_content_of, project))
    if not inventory.copy:
        _take_the_built_site(inventory)
    return inventory


class Coverage:
    def __init__(self, inventory: Inventory, price_lists: Collection[str]) -> None:
        self._inventory = inventory
        tables = [name for name in price_lists if extension_of(name) in MERE_TABLES]
        for name in tables:
            self._inventory.copy.pop(name, None)
            self._inventory.left_out[name] = LeftOut(Reason.PRICE_LIST, name)
        include, exclude = patterns_for(self._inventory, has_markdown_anywhere=True)
        # A run would otherwise take a list that is not yet in the rules for unread copy.
        self.patterns = Patterns(include, sorted({*exclude, *map(literal, tables)}))

    @cached_property
    def pages(self) -> list[str]:
        own = (*self._inventory.copy, *self._inventory.wordless)
        return [name for name in own if globs.matches(self.patterns.include, name)]

    def told(self) -> Iterator[Message]:
        if not self.patterns.include:
            yield Message("No copy was found. Every Markdown file will be checked.")
        else:
            yield Message("These hold the site's copy, and will be checked:")
            yield from map(self._covered_by, self.patterns.include)
        if self._inventory.left_out:
            yield Message("These were left out:")
            yield from self._left_out()
        if self._inventory.without_a_reader:
            yield without_a_reader(self._inventory.without_a_reader)

    def _covered_by(self, pattern: str) -> Message:
        names = [name for name in self.pages if globs.matches([pattern], name)]
        words = sum(self._inventory.copy.get(name, 0) for name in names)
        if not words:
            return Message("  {what}: {files}", what=pattern, files=_files(len(names)))
        counted = Plural("{count} word", "{count} words", words)
        return Message("  {what}: {files}, {words}", what=pattern, files=_files(len(names)), words=counted)

    def _left_out(self) -> Iterator[Message]:
        places: dict[Reason, Counter[str]] = defaultdict(Counter)
        for reason, place in self._inventory.left_out.values():
            places[reason][place] += 1
        for reason in filter(places.__contains__, Reason):
            largest = [place for place, _ in places[reason].most_common()]
            yield Message(
                "  {what}: {files} ({places})",
                what=reason.value,
                files=_files(places[reason].total()),
                places=first_few(largest, len(largest) if reason is Reason.UNREADABLE else _MOST_PLACES),
            )


def _content_of(project: Project, name: str) -> Decoded:
    reader = Reader()
    return reader.decode(read_bytes(project.path(name), reader.most_bytes(name)), name)


def _take_the_built_site(inventory: Inventory) -> None:
    """Where a repository has no sources, its built pages are all that there is to check."""
    for name, left_out in list(inventory.left_out.items()):
        if left_out.reason is Reason.BUILT:
            del inventory.left_out[name]
            if extension_of(name) in BUILT_PAGES:
                inventory.copy[name] = 0


def _files(count: int) -> Message:
    return Plural("{count} file", "{count} files", count)
