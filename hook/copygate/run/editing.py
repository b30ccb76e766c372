"""The texts that an editor has open, checked as they stand, saved or not."""

from __future__ import annotations

import datetime
import os
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from copygate.base.decoding import typed
from copygate.base.messages import SOURCE_LANGUAGE, BadInput, Lang, Message
from copygate.base.model import Finding, Notice, PricedAmount
from copygate.pages.readers import PAGES_BY_DEFAULT
from copygate.rulebook.files import is_within, repository_of, rules_file_above, shown
from copygate.rulebook.load import load_rules
from copygate.rulebook.rules import Rules
from copygate.rulebook.storage import Storage
from copygate.run.live_rules import LiveRules, LoadedRules
from copygate.run.page_files import PageFiles


class Feedback(NamedTuple):
    """What the editor shows for one file."""

    message_language: Lang = SOURCE_LANGUAGE
    errors: Sequence[Notice] = ()
    """They include the mistakes in the rules and the price list, each under its own file."""
    findings: Sequence[Finding] = ()
    amounts: Sequence[PricedAmount] = ()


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
        self._sites: dict[str, LiveRules] = {}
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
        return any(site.is_built_from(path) for site in self._sites.values())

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

    def _why_unchecked(self, path: str, site: LoadedRules) -> list[Notice]:
        """Broken rules cannot say what a page is, so a file that looks like one, or was one, is told."""
        may_be_a_page = not self.feeds_the_rules(path) and (
            path.lower().endswith(PAGES_BY_DEFAULT) or path in self._known_pages
        )
        if not site.errors or not may_be_a_page:
            return []
        broken = Message("This page is not checked, because the rules cannot be used. {error}", error=site.errors[0])
        return [Notice(shown(path), None, broken.say(site.message_language))]

    def _site_of(self, path: str) -> LoadedRules | None:
        name = self._rules_names[0] if self._rules_names else _rules_file_for(path)
        if not name:
            return None
        if name not in self._sites:
            self._sites[name] = LiveRules(partial(self._load, name), self._today, self._texts)
        return self._sites[name].current()

    def _load(self, name: str, storage: Storage) -> Rules:
        return load_rules(
            self._rules_names or [name],
            message_language=self._message_language,
            allow_outside=self._allow_outside,
            storage=storage,
        )


def _rules_file_for(path: str) -> str | None:
    """The one that `check` would use from the editor's folder, or else the nearest above the file."""
    here, folder = os.getcwd(), os.path.dirname(path)
    is_here = is_within(path, here) and repository_of(folder) == repository_of(here)
    return (rules_file_above(here) if is_here else None) or rules_file_above(folder)
