"""The texts that an editor has open, checked as they stand, saved or not."""

from __future__ import annotations

import datetime
import os
from collections.abc import Callable, Sequence
from typing import NamedTuple

from copygate.base.decoding import read_bytes, typed, within_limit
from copygate.base.messages import BadInput, Lang, Message
from copygate.base.model import Notice, Result, RulesError
from copygate.pages.readers import PAGES_BY_DEFAULT
from copygate.rulebook.files import is_within, repository_of, rules_file_above, shown
from copygate.rulebook.load import load_rules
from copygate.run.accepted import FILE_NAME
from copygate.run.gate import Gate

Stamp = str | tuple[int, int] | None
"""An open file's text, or a closed one's time and size."""


class _Site(NamedTuple):
    gate: Gate | None
    errors: list[Notice]
    lang: Lang
    day: datetime.date
    stamps: dict[str, Stamp]
    """Of every file that it was built from."""


class Desk:
    def __init__(
        self, rules: Sequence[str], lang: Lang | None, allow_outside: bool, today: Callable[[], datetime.date]
    ) -> None:
        self.texts: dict[str, str] = {}
        """By absolute path."""
        self._rules = rules
        self._lang = lang
        self._allow_outside = allow_outside
        self._today = today
        self._sites: dict[str, _Site] = {}
        self._pages: set[str] = set()

    def feeds_the_rules(self, path: str) -> bool:
        return any(path in site.stamps for site in self._sites.values())

    def check(self, path: str) -> tuple[Result, Lang]:
        """The errors include the mistakes in the rules and the price list, each under its own file."""
        result = Result()
        try:
            site = self._site(path)
        except BadInput as problem:
            result.errors = [Notice.of(problem, self._lang or "en")._replace(path=shown(path))]
            return result, self._lang or "en"
        if site is None:
            return result, "en"
        if site.gate and site.gate.selection.is_own_page(path):
            self._pages.add(path)
            result = site.gate.engine.check(path, lambda: typed(self.texts[path]))
        elif (
            site.errors and path not in site.stamps and (path.lower().endswith(PAGES_BY_DEFAULT) or path in self._pages)
        ):
            broken = Message(
                "This page is not checked, because the rules cannot be used. {errors}", errors=site.errors[0]
            )
            result.errors.append(Notice(shown(path), None, broken.say(site.lang)))
        result.errors += site.errors
        return result, site.lang

    def _site(self, path: str) -> _Site | None:
        here, folder = os.getcwd(), os.path.dirname(path)
        is_here = is_within(path, here) and repository_of(folder) == repository_of(here)
        name = next(iter(self._rules), None) or (is_here and rules_file_above(here)) or rules_file_above(folder)
        if not name:
            return None
        site = self._sites.get(name)
        if not site or site.day != self._today() or any(self._stamp(file) != was for file, was in site.stamps.items()):
            site = self._sites[name] = self._load(name)
        return site

    def _load(self, name: str) -> _Site:
        stamps: dict[str, Stamp] = {}

        def read(path: str, limit: int) -> bytes:
            stamps[path] = self._stamp(path)
            if path in self.texts:
                return within_limit(self.texts[path].encode("utf-8", "replace"), limit)
            return read_bytes(path, limit)

        day = self._today()
        try:
            rules = load_rules(
                self._rules or [name], message_language=self._lang, allow_outside=self._allow_outside, read=read
            )
        except RulesError as error:
            return _Site(None, error.errors, error.lang, day, stamps)
        accepted = os.path.join(rules.root, FILE_NAME)
        stamps[accepted] = self._stamp(accepted)
        gate = Gate(rules, day)
        return _Site(gate, gate.result.errors, rules.message_language, day, stamps)

    def _stamp(self, path: str) -> Stamp:
        if path in self.texts:
            return self.texts[path]
        try:
            status = os.stat(path)
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size
