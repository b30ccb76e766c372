"""Which files are pages."""

from __future__ import annotations

import errno
import json
import os
from collections.abc import Iterable, Iterator

from copygate.base.decoding import unreadable
from copygate.base.messages import BadInput, Message, Note
from copygate.pages.readers import PAGES_BY_DEFAULT, PAGES_UNDER_ANY_PATTERN, extension_of
from copygate.rulebook import globs
from copygate.rulebook.files import RULES_NAMES, is_within, relative, repository_of, shown
from copygate.rulebook.rules import Rules
from copygate.run.accepted import FILE_NAME
from copygate.run.git import Git
from copygate.run.unread import patterns_for_copy


def is_gone(path: str) -> bool:
    """A file in a folder that cannot be read is not gone, and reading it is an error."""
    try:
        os.lstat(path)
    except OSError as error:
        return not isinstance(error, PermissionError)
    return False


class Selection:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._include, self._exclude = rules.pages.include, rules.pages.exclude
        self._unnamed = (*(PAGES_UNDER_ANY_PATTERN if self._include else PAGES_BY_DEFAULT), *rules.pages.reader.formats)
        self.problems: list[BadInput] = []
        self.notes: list[Note] = []
        self._inner_sites: list[str] = []

    def leave_to(self, sites: Iterable[str]) -> None:
        """The folders of other sites. One that lies inside this site has its pages to itself."""
        self._inner_sites = [folder for folder in sites if is_within(folder, self._rules.root)]

    def is_page(self, path: str) -> bool:
        extension = extension_of(path)
        # "sites/*.cz" names no extension where what it matches is a folder.
        is_named = self._rules.pages.is_named_by_extension(path) and not os.path.isdir(path)
        if not is_named and extension not in self._unnamed:
            return False
        is_words_lock = extension == ".docx" and os.path.basename(path).startswith("~$")
        if is_words_lock or any(is_within(path, folder) for folder in self._inner_sites):
            return False
        name = relative(path, self._rules.root)
        if not is_named and path in self._rules.sources and not self._is_the_price_page(path):
            return False
        is_included = not self._include or globs.matches(self._include, name)
        return is_included and not globs.matches(self._exclude, name) and not self._holds_rules(path)

    def _holds_rules(self, path: str) -> bool:
        return path in self._rules.rules_files or os.path.basename(path) in (*RULES_NAMES, FILE_NAME)

    def _is_the_price_page(self, path: str) -> bool:
        catalog = self._rules.catalog
        return catalog is not None and shown(path) in catalog.price_list.paths and extension_of(path) != ".txt"

    def _note_unread_copy(self, files: Iterable[str]) -> None:
        rules = self._rules
        others = (path for path in files if path not in rules.sources and not self.is_page(path))
        names = [name for path in others if not globs.matches(self._exclude, name := relative(path, rules.root))]
        if patterns := patterns_for_copy(names):
            total, listed = (
                sum(patterns.values()),
                json.dumps([*(() if self._include else ["*.md"]), *patterns], ensure_ascii=False),
            )
            note = Message(
                "Files that look like copy and are not checked: {total}. To check them, add {listed} to "
                "`include` under `pages`; to end this note, add them to `exclude`.",
                total=total,
                listed=listed,
            )
            self.notes.append(Note(note))

    def is_own_page(self, path: str) -> bool:
        """For files that nobody named one by one: those of a commit, or one that an agent edited."""
        return is_within(path, self.home) and self.is_page(path)

    @property
    def home(self) -> str:
        """The folder that "every page" means."""
        rules, here = self._rules, os.getcwd()
        if self._include:
            steps_up = max(pattern.count("../") for pattern in self._include)
            above = os.path.normpath(os.path.join(rules.root, *[".."] * steps_up))
            return above if is_within(above, rules.files.boundary) else rules.files.boundary
        if os.path.basename(rules.path) in RULES_NAMES or is_within(here, rules.root):
            return rules.root
        return repository_of(here) or here  # Rules kept elsewhere, and named with --rules.

    def pages(self, paths: Iterable[str]) -> list[str]:
        """A file that is named is checked, whatever `pages` says. A folder gives its pages."""
        found: list[str] = []
        named = [os.path.abspath(path) for path in paths]
        for path in named or [self.home]:
            if os.path.isdir(path):
                found += self._in_folder(path, is_everything=not named)
            else:
                found.append(path)
        if not found and not self.problems and not self._inner_sites:
            nothing = Message("No page was found, so nothing was checked. Check the path, and `pages` in the rules.")
            self.problems.append(BadInput(nothing, path=shown(named[0] if named else self.home)))
        return sorted(set(found))

    def _in_folder(self, folder: str, is_everything: bool) -> list[str]:
        repository = repository_of(folder)
        git = Git(repository or folder)
        listed = git.not_ignored(folder) if repository else None
        for path in (os.path.join(git.repository, name) for name in git.unreadable):
            if self.is_page(os.path.join(path, "page.md")):
                self.problems.append(unreadable(PermissionError(errno.EACCES, "Permission denied")).at(shown(path)))
        files = listed or list(self._walk(folder))
        if is_everything:
            self._note_unread_copy(files)
        # The patterns say nothing about a folder that lies elsewhere altogether.
        is_foreign = not is_within(folder, self.home) and not is_within(self.home, folder)
        pages = []
        for path in files:
            if path.lower().endswith(PAGES_BY_DEFAULT) if is_foreign else self.is_page(path):
                pages.append(path)
            elif os.path.isdir(path) and self.is_page(os.path.join(path, "page.md")):
                note = Message("This folder is a link or another repository, and was not entered. Name it to check it.")
                self.notes.append(Note(note, path=shown(path)))
        gone = set(filter(is_gone, pages))
        if gone and (sparse := len(gone.intersection(git.outside_sparse_checkout()))):
            note = Message("Pages outside the sparse checkout were not checked: {sparse}.", sparse=sparse)
            self.notes.append(Note(note))
        return [path for path in pages if path not in gone]

    def _walk(self, folder: str) -> Iterator[str]:
        def cannot_list(error: OSError) -> None:
            self.problems.append(unreadable(error).at(shown(error.filename)))

        for parent, folders, files in os.walk(folder, onerror=cannot_list):
            folders[:] = [name for name in folders if not name.startswith(".") and name != "node_modules"]
            links = [name for name in folders if os.path.islink(os.path.join(parent, name))]
            yield from (os.path.join(parent, name) for name in files + links)
