"""Finds and reads the files that the entries under the `file` of `prices` or `products` stand for."""

from __future__ import annotations

import operator
import os
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from copygate.base import limits
from copygate.base.messages import BadInput, Message, about, quoted, sentences
from copygate.catalog.reading import ListFile
from copygate.checks.spec import Spec
from copygate.rulebook import globs
from copygate.rulebook.documents import Inputs
from copygate.rulebook.file_patterns import FilePattern, has_wildcards
from copygate.rulebook.files import is_within, shown
from copygate.rulebook.list_entries import NamedList, named_lists
from copygate.rulebook.pages import Pages

_SEVERAL_FILES = Message("To name several files, put them in square brackets: [one.csv, two.csv].")


class _Entry(NamedTuple):
    """What one entry turned out to name: a file with its content, a pattern with its paths, or a mistake."""

    named: NamedList
    file: ListFile | None = None
    pattern: FilePattern | None = None
    paths: Sequence[str] = ()
    problem: BadInput | None = None
    is_the_users: bool = False
    """The command line names it, so it may lie anywhere."""


class ListFiles:
    def __init__(self, section: Spec, inputs: Inputs, pages: Pages, is_the_price_list: bool) -> None:
        self._patterns = inputs.patterns if is_the_price_list else inputs.catalogue_patterns
        self._pages = pages
        self._replacement = inputs.other_price_list if is_the_price_list else None
        self._section = section
        self._inputs = inputs
        self._base = os.path.dirname(os.path.abspath(section.source.path))
        self._rules_files = frozenset(inputs.contents)

    def read(self) -> list[ListFile]:
        """In the order of the entries. Mistakes are reported."""
        entries = self._entries()
        # A file that has an entry of its own goes by that one's settings, and any other by its market's first pattern.
        with_an_entry = {os.path.realpath(entry.file.path) for entry in entries if entry.file and len(entries) > 1}
        taken = {entry.named.file.only: set(with_an_entry) for entry in entries}
        taken.get((), set()).update(_of_certain_pages(entries))
        files: list[ListFile] = []
        for entry in entries:
            try:
                files += self._files_of(entry, taken[entry.named.file.only])
            except BadInput as problem:
                name = entry.named.file.path
                message = sentences(problem.message, _SEVERAL_FILES if entry.problem and ", " in name else None)
                self._section.mistake(about(problem.path or name, message), entry.named.line)
        return files

    def _entries(self) -> list[_Entry]:
        lists = [named for named in named_lists(self._section, self._pages) if named.file.path]
        path = self._replacement
        if path is None or not lists:
            return self._resolved(lists)
        likest = max((named.file.path for named in lists), key=partial(_shared_last_parts, path))
        if _shared_last_parts(path, likest):
            return self._resolved(lists, replaced=likest)
        if os.path.isfile(path) and (entries := self._with_one_match_replaced(lists, path)):
            return entries
        return self._resolved(lists, replaced=lists[0].file.path)

    def _with_one_match_replaced(self, lists: Sequence[NamedList], path: str) -> list[_Entry] | None:
        """The command line's file stands for the one file of its name that a pattern matches, if there is one."""
        matches = {match for named in lists for match in self._matches(named)}
        if os.path.realpath(path) in matches:
            return self._resolved(lists)
        namesakes = {match for match in matches if os.path.basename(match) == os.path.basename(path)}
        if len(namesakes) != 1:
            return None
        return [
            entry._replace(paths=[path if match in namesakes else match for match in entry.paths])
            for entry in self._resolved(lists)
        ]

    def _matches(self, named: NamedList) -> Sequence[str]:
        return self._as_a_pattern(named, self._pattern_of(named)).paths

    def _resolved(self, lists: Sequence[NamedList], replaced: str | None = None) -> list[_Entry]:
        """`replaced` is the path that gives way to the command line's list, in every market that names it."""
        entries: list[_Entry] = []
        for index, named in enumerate(lists):
            entry = self._entry(named, self._replacement if named.file.path == replaced else None)
            takes_files_out = index > 0 and named.file.path.startswith("!") and not entry.file
            if takes_files_out:
                globs.check_pattern(named.file.path, self._section, named.line)
            else:
                entries.append(entry)
        return entries

    def _entry(self, named: NamedList, replacement: str | None) -> _Entry:
        """A real file is that file, whatever signs its name has."""
        if replacement:
            named = NamedList(named.file._replace(path=replacement), named.line)
        try:
            path, data = self._section.source.read(named.file.path, limits.PRICE_LIST_BYTES)
            return _Entry(named, named.file._replace(path=path, data=data))
        except BadInput as problem:
            unread = _Entry(named, problem=problem)
        text = named.file.path
        place = os.path.join(self._base, text.replace("\0", ""))
        if "\0" in text or (os.path.lexists(place) and not os.path.isdir(place)):
            return unread
        pattern = _users_pattern(replacement) if replacement else self._pattern_of(named)
        entry = self._as_a_pattern(named, pattern, is_the_users=replacement is not None)
        if entry.paths or entry.problem:
            return entry
        if os.path.isdir(place) or has_wildcards(text):
            return _Entry(named, problem=BadInput(_why_nothing_matches(pattern.text, os.path.isdir(place))))
        return unread

    def _pattern_of(self, named: NamedList) -> FilePattern:
        text = named.file.path.replace("\0", "")
        return FilePattern(text, self._base, self._base, named.taken_out, self._rules_files)

    def _as_a_pattern(self, named: NamedList, pattern: FilePattern, is_the_users: bool = False) -> _Entry:
        try:
            paths = sorted(self._inputs.files.find(pattern, is_the_users))
        except BadInput as problem:
            return _Entry(named, problem=problem)
        return _Entry(named, pattern=pattern, paths=paths, is_the_users=is_the_users)

    def _files_of(self, entry: _Entry, taken: set[str]) -> Iterator[ListFile]:
        """The files are added to `taken`. Raises BadInput."""
        if entry.problem:
            raise entry.problem
        if entry.file:
            yield entry.file
        if entry.pattern is None:
            return
        if len(entry.paths) > limits.PATTERN_FILES:
            raise _too_much()
        label = shown(entry.named.file.path) if entry.is_the_users else entry.pattern.text
        settings = entry.named.file._replace(pattern=label)
        self._patterns.append((entry.pattern, settings))
        size = 0
        for path in [path for path in entry.paths if path not in taken]:
            taken.add(path)
            is_the_users = entry.is_the_users and is_within(os.path.realpath(path), entry.pattern.folder)
            data = self._inputs.read(path, limits.PRICE_LIST_BYTES, is_the_users)
            size += len(data)
            if size > limits.PRICE_LIST_BYTES:
                raise _too_much()
            yield settings._replace(path=shown(path), data=data)


def _of_certain_pages(entries: Sequence[_Entry]) -> Iterator[str]:
    """What a pattern with `only` matches is not for all pages, unless the very same pattern is given for those too."""
    for_all = {entry.named.file.path for entry in entries if not entry.named.file.only}
    return (path for entry in entries if entry.named.file.path not in for_all for path in entry.paths)


def _shared_last_parts(path: str, written: str) -> int:
    """Two markets' lists may have one file name, and then their folders tell which is meant."""
    backwards = (reversed(os.path.normpath(one).split(os.sep)) for one in (path, written))
    return sum(takewhile(bool, map(operator.eq, *backwards)))


def _users_pattern(path: str) -> FilePattern:
    """The path is absolute, and the folders that exist are no part of its pattern, whatever their names."""
    base = path
    while not os.path.isdir(base) and os.path.dirname(base) != base:
        base = os.path.dirname(base)
    rest = os.path.relpath(path, base).replace(os.sep, "/")
    return FilePattern(f"./{rest}", base, site=base)


def _why_nothing_matches(text: str, is_a_folder: bool) -> Message:
    if is_a_folder:
        return Message("This folder has no page or data file, or git ignores them. Name the folder of the products.")
    if not globs.is_usable(text):
        return Message('{pattern} is no file, folder or pattern. Write one like "products/*.md".', pattern=quoted(text))
    return Message(
        "This pattern matches no file. It is relative to the rules file, and leaves out the files that git ignores."
    )


def _too_much() -> BadInput:
    return BadInput(
        Message(
            "A folder or pattern may have {files} files, with {size} MB in all. Narrow it, or export one list.",
            files=limits.PATTERN_FILES,
            size=limits.PRICE_LIST_BYTES // limits.MB,
        )
    )
