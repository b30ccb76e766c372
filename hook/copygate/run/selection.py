"""Which files are pages."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator

from copygate.base.decoding import unreadable
from copygate.base.messages import BadInput, Message
from copygate.rulebook import globs
from copygate.rulebook.files import RULES_NAMES, is_within, relative, repository_of, shown
from copygate.rulebook.rules import Rules
from copygate.run.git import Git

MARKDOWN = (".md", ".markdown", ".mdx")
WHEN_INCLUDED = (".html", ".htm", ".njk", ".txt")


class Selection:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._include, self._exclude = rules.setting("include"), rules.setting("exclude")
        self.problems: list[BadInput] = []
        self.notes: list[BadInput] = []

    def is_page(self, path: str) -> bool:
        if not path.lower().endswith(MARKDOWN + WHEN_INCLUDED * bool(self._include)):
            return False
        if path in self._rules.sources and not self._is_the_price_page(path):
            return False
        name = relative(path, self._rules.root)
        if not self._include:
            return not globs.matches(self._exclude, name)
        return globs.matches(self._include, name) and not globs.matches(self._exclude, name)

    def _is_the_price_page(self, path: str) -> bool:
        catalog = self._rules.catalog
        return catalog is not None and shown(path) in catalog.price_list.paths and not path.lower().endswith(".txt")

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
                found += self._in_folder(path)
            else:
                found.append(path)
        if not found and not self.problems:
            nothing = Message(
                "No page was found, so nothing was checked. Check the path, and `pages` in the rules.",
                "Nenašla se žádná stránka, nic se nezkontrolovalo. Zkontrolujte cestu a `stranky` v pravidlech.",
            )
            self.problems.append(BadInput(nothing, path=shown(named[0] if named else self.home)))
        return sorted(set(found))

    def _in_folder(self, folder: str) -> list[str]:
        repository = repository_of(folder)
        listed = Git(repository).not_ignored(folder) if repository else None
        files = listed or list(self._walk(folder))
        # The patterns say nothing about a folder that lies elsewhere altogether.
        is_foreign = not is_within(folder, self.home) and not is_within(self.home, folder)
        pages = []
        for path in files:
            if path.lower().endswith(MARKDOWN) if is_foreign else self.is_page(path):
                pages += [path] if os.path.lexists(path) else []
            elif (
                "." not in os.path.basename(path)
                and os.path.isdir(path)
                and self.is_page(os.path.join(path, "page.md"))
            ):
                note = Message(
                    "This folder is a link or another repository, and was not entered. Name it to check it.",
                    "Tato složka je odkaz nebo jiný repozitář a neprocházela se. Pro kontrolu ji uveďte jako cestu.",
                )
                self.notes.append(BadInput(note, path=shown(path)))
        return pages

    def _walk(self, folder: str) -> Iterator[str]:
        def cannot_list(error: OSError) -> None:
            self.problems.append(unreadable(error).at(shown(error.filename)))

        for parent, folders, files in os.walk(folder, onerror=cannot_list):
            folders[:] = [name for name in folders if not name.startswith(".") and name != "node_modules"]
            links = [name for name in folders if os.path.islink(os.path.join(parent, name))]
            yield from (os.path.join(parent, name) for name in files + links)
