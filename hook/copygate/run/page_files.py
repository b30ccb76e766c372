"""Which files are pages."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import Final

from copygate.pages.readers import PAGES_BY_DEFAULT, PAGES_UNDER_ANY_PATTERN, extension_of
from copygate.rulebook import globs
from copygate.rulebook.files import ACCEPTED_NAME, RULES_NAMES, is_within, relative, repository_of, shown
from copygate.rulebook.rules import Rules


class PageFiles:
    def __init__(self, rules: Rules, other_sites: Iterable[str] = ()) -> None:
        """`other_sites` are the folders of the repository's other rules files."""
        self.rules: Final = rules
        self.inner_sites: Final = [folder for folder in other_sites if is_within(folder, rules.root)]
        """A site that lies inside this one has its pages to itself."""
        usual = PAGES_UNDER_ANY_PATTERN if rules.pages.include else PAGES_BY_DEFAULT
        self._extensions = (*usual, *rules.pages.reader.formats)

    @property
    def home(self) -> str:
        """The folder that "every page" means."""
        rules, here = self.rules, os.getcwd()
        if rules.pages.include:
            steps_up = max(pattern.count("../") for pattern in rules.pages.include)
            above = os.path.normpath(os.path.join(rules.root, *[".."] * steps_up))
            return above if is_within(above, rules.files.boundary) else rules.files.boundary
        if os.path.basename(rules.path) in RULES_NAMES or is_within(here, rules.root):
            return rules.root
        # The rules are kept elsewhere, and were named with --rules.
        return repository_of(here) or here

    def is_page(self, path: str) -> bool:
        return self._has_a_pages_format(path) and self._is_included(path) and not self._serves_another_purpose(path)

    def pages_among(self, files: Iterable[str], folder: str) -> list[str]:
        """The patterns say nothing about a folder that lies elsewhere altogether, so there the default holds."""
        if is_within(folder, self.home) or is_within(self.home, folder):
            return list(filter(self.is_page, files))
        return [path for path in files if path.lower().endswith(PAGES_BY_DEFAULT)]

    def is_own_page(self, path: str) -> bool:
        """For files that nobody named one by one: those of a commit, or one that an agent edited."""
        return is_within(path, self.home) and self.is_page(path)

    def could_hold_pages(self, folder: str) -> bool:
        return self.is_page(os.path.join(folder, "page.md"))

    def is_excluded(self, path: str) -> bool:
        return globs.matches(self.rules.pages.exclude, relative(path, self.rules.root))

    def could_be_included(self, path: str) -> bool:
        """Whether a file that is no page was neither left out on purpose, nor is needed by the rules."""
        return not (path in self.rules.sources or self._serves_another_purpose(path) or self.is_excluded(path))

    def _has_a_pages_format(self, path: str) -> bool:
        # "sites/*.cz" names no extension where what it matches is a folder.
        if self.rules.pages.is_named_by_extension(path) and not os.path.isdir(path):
            return True
        if extension_of(path) not in self._extensions:
            return False
        # A file that the rules read, such as their approved wordings, is no page unless it is the price page.
        return path not in self.rules.sources or self._is_the_price_page(path)

    def _is_included(self, path: str) -> bool:
        include = self.rules.pages.include
        is_wanted = not include or globs.matches(include, relative(path, self.rules.root))
        return is_wanted and not self.is_excluded(path)

    def _serves_another_purpose(self, path: str) -> bool:
        name = os.path.basename(path)
        holds_rules = path in self.rules.rules_files or name in (*RULES_NAMES, ACCEPTED_NAME)
        is_a_word_lock_file = name.startswith("~$") and extension_of(path) == ".docx"
        return holds_rules or is_a_word_lock_file or any(is_within(path, folder) for folder in self.inner_sites)

    def _is_the_price_page(self, path: str) -> bool:
        return shown(path) in self.rules.list_paths and extension_of(path) != ".txt"
