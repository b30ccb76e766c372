"""The texts that an editor has open, checked as they stand, saved or not."""

from __future__ import annotations

import datetime
import os
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from copygate.base.decoding import typed, within_limit
from copygate.base.messages import SOURCE_LANGUAGE, BadInput, Lang, Message
from copygate.base.model import Finding, Notice, PricedAmount, RulesError
from copygate.pages.readers import PAGES_BY_DEFAULT
from copygate.rulebook.documents import declared_encoding
from copygate.rulebook.file_patterns import FilePattern
from copygate.rulebook.files import ACCEPTED_NAME, is_within, repository_of, rules_file_above, shown
from copygate.rulebook.load import load_rules
from copygate.rulebook.settings import is_an_encoding
from copygate.rulebook.storage import Storage
from copygate.run.accepted import accepted_path
from copygate.run.engine import Engine
from copygate.run.page_files import PageFiles
from copygate.run.plan import Selection, usual_plan

Stamp = str | tuple[int, int] | None
"""Tells whether a file has changed: an open file's text, or a closed one's time and size."""


class Feedback(NamedTuple):
    """What the editor shows for one file."""

    message_language: Lang = SOURCE_LANGUAGE
    errors: Sequence[Notice] = ()
    """They include the mistakes in the rules and the price list, each under its own file."""
    findings: Sequence[Finding] = ()
    amounts: Sequence[PricedAmount] = ()


class _Site(NamedTuple):
    """The rules of one rules file, as they were last loaded."""

    engine: Engine | None
    errors: Sequence[Notice]
    message_language: Lang
    day: datetime.date
    storage: _Edited


class _Edited(Storage):
    """The disk with the open texts over it. It remembers what one loading of the rules found there."""

    def __init__(self, texts: Mapping[str, str]) -> None:
        self.stamps: dict[str, Stamp] = {}
        """One for every file that the rules were built from."""
        self._texts = texts
        self._found: dict[FilePattern, list[str] | None] = {}
        self._top_file: bytes | None = None

    def read(self, path: str, limit: int) -> bytes:
        self.watch(path)
        if path in self._texts:
            # The top rules file is read first, and says in which encoding the others are expected.
            encoding = "utf-8" if self._top_file is None else _expected_encoding(path, self._top_file)
            content = within_limit(self._texts[path].encode(encoding, "replace"), limit)
        else:
            content = super().read(path, limit)
        if self._top_file is None:
            self._top_file = content
        return content

    def find(self, pattern: FilePattern) -> list[str]:
        self._found[pattern] = None  # It stays so if the folder cannot be listed.
        found = self._found[pattern] = super().find(pattern)
        return found

    def watch(self, path: str) -> None:
        self.stamps[path] = self._stamp(path)

    def feeds_the_rules(self, path: str) -> bool:
        return path in self.stamps or any(pattern.matches(path) for pattern in self._found)

    def has_changed(self) -> bool:
        has_other_text = any(self._stamp(path) != was for path, was in self.stamps.items())
        return has_other_text or any(self._found_now(pattern) != was for pattern, was in self._found.items())

    def _found_now(self, pattern: FilePattern) -> list[str] | None:
        try:
            return super().find(pattern)
        except BadInput:
            return None

    def _stamp(self, path: str) -> Stamp:
        if path in self._texts:
            return self._texts[path]
        try:
            status = os.stat(path)
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size


class OpenFiles:
    def __init__(
        self,
        rules_names: Sequence[str],
        message_language: Lang | None,
        allow_outside: bool,
        today: Callable[[], datetime.date],
    ) -> None:
        self._rules_names = rules_names
        self._message_language = message_language
        self._allow_outside = allow_outside
        self._today = today
        self._texts: dict[str, str] = {}
        self._sites: dict[str, _Site] = {}
        self._known_pages: set[str] = set()

    @property
    def texts(self) -> Mapping[str, str]:
        """By absolute path."""
        return self._texts

    def edit(self, path: str, text: str) -> None:
        self._texts[path] = text

    def close(self, path: str) -> None:
        self._texts.pop(path, None)

    def feeds_the_rules(self, path: str) -> bool:
        return any(site.storage.feeds_the_rules(path) for site in self._sites.values())

    def check(self, path: str) -> Feedback:
        try:
            site = self._site_of(path)
        except BadInput as problem:
            language = self._message_language or SOURCE_LANGUAGE
            return Feedback(language, [Notice.of(problem, language)._replace(path=shown(path))])
        if site is None:
            return Feedback()
        if site.engine and PageFiles(site.engine.rules).is_own_page(path):
            self._known_pages.add(path)
            page = site.engine.check(path, partial(typed, self._texts[path]))
            return Feedback(site.message_language, [*page.errors, *site.errors], page.findings, page.amounts)
        return Feedback(site.message_language, [*self._why_unchecked(path, site), *site.errors])

    def _why_unchecked(self, path: str, site: _Site) -> list[Notice]:
        """Broken rules cannot say what a page is, so a file that looks like one, or was one, is told."""
        may_be_a_page = path not in site.storage.stamps and (
            path.lower().endswith(PAGES_BY_DEFAULT) or path in self._known_pages
        )
        if not site.errors or not may_be_a_page:
            return []
        broken = Message("This page is not checked, because the rules cannot be used. {error}", error=site.errors[0])
        return [Notice(shown(path), None, broken.say(site.message_language))]

    def _site_of(self, path: str) -> _Site | None:
        name = self._rules_names[0] if self._rules_names else _rules_file_for(path)
        if not name:
            return None
        if name not in self._sites or self._is_stale(self._sites[name]):
            self._sites[name] = self._load(name)
        return self._sites[name]

    def _is_stale(self, site: _Site) -> bool:
        return site.day != self._today() or site.storage.has_changed()

    def _load(self, name: str) -> _Site:
        storage = _Edited(self._texts)
        day = self._today()
        try:
            rules = load_rules(
                self._rules_names or [name],
                message_language=self._message_language,
                allow_outside=self._allow_outside,
                storage=storage,
            )
        except RulesError as error:
            return _Site(None, error.errors, error.lang, day, storage)
        storage.watch(accepted_path(rules))
        plan = usual_plan(rules, day, Selection())
        return _Site(Engine(plan), plan.errors, rules.message_language, day, storage)


def _rules_file_for(path: str) -> str | None:
    """The one that `check` would use from the editor's folder, or else the nearest above the file."""
    here, folder = os.getcwd(), os.path.dirname(path)
    is_here = is_within(path, here) and repository_of(folder) == repository_of(here)
    return (rules_file_above(here) if is_here else None) or rules_file_above(folder)


def _expected_encoding(path: str, top_file: bytes) -> str:
    encoding = declared_encoding(top_file)
    return encoding if encoding and is_an_encoding(encoding) and os.path.basename(path) != ACCEPTED_NAME else "utf-8"
