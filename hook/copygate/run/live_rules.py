"""The rules for a server, which runs for long: they are loaded again whenever one of their files or the day changes."""

from __future__ import annotations

import datetime
import os
from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from copygate.base.decoding import within_limit
from copygate.base.messages import BadInput, Lang
from copygate.base.model import Notice, RulesError
from copygate.rulebook.documents import declared_encoding
from copygate.rulebook.file_patterns import FilePattern
from copygate.rulebook.files import ACCEPTED_NAME
from copygate.rulebook.rules import Rules
from copygate.rulebook.settings import is_an_encoding
from copygate.rulebook.storage import Storage
from copygate.run.accepted import accepted_path
from copygate.run.engine import Engine
from copygate.run.plan import Selection, usual_plan

Stamp = str | tuple[int, int] | None
"""Tells whether a file has changed: an open file's text, or a closed one's time and size."""


class LoadedRules(NamedTuple):
    engine: Engine | None
    """None if the rules cannot be used."""
    errors: Sequence[Notice]
    message_language: Lang


class LiveRules:
    def __init__(
        self,
        load: Callable[[Storage], Rules],
        today: Callable[[], datetime.date],
        texts: Mapping[str, str] = MappingProxyType({}),
    ) -> None:
        """`texts` are those that an editor has open, by absolute path. It may change them at any time."""
        self._load = load
        self._today = today
        self._texts = texts
        self._reload()

    def current(self) -> LoadedRules:
        if self._day != self._today() or self._storage.has_changed():
            self._reload()
        return self._loaded

    def is_built_from(self, path: str) -> bool:
        return self._storage.feeds_the_rules(path)

    def _reload(self) -> None:
        self._storage, self._day = _Edited(self._texts), self._today()
        try:
            rules = self._load(self._storage)
        except RulesError as error:
            self._loaded = LoadedRules(None, error.errors, error.lang)
            return
        self._storage.watch(accepted_path(rules))
        plan = usual_plan(rules, self._day, Selection())
        self._loaded = LoadedRules(Engine(plan), plan.errors, rules.message_language)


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


def _expected_encoding(path: str, top_file: bytes) -> str:
    encoding = declared_encoding(top_file)
    return encoding if encoding and is_an_encoding(encoding) and os.path.basename(path) != ACCEPTED_NAME else "utf-8"
