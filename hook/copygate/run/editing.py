"""The texts that an editor has open, checked as they stand, saved or not."""

from __future__ import annotations

import datetime
import os
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from copygate.base.decoding import typed
from copygate.base.messages import SOURCE_LANGUAGE, BadInput, Lang
from copygate.base.model import Notice
from copygate.catalog.formats import is_a_price_page
from copygate.rulebook.draft import Draft
from copygate.rulebook.files import RULES_NAMES, is_within, repository_of, rules_file_above, shown
from copygate.rulebook.load import load_rules
from copygate.rulebook.rules import Rules
from copygate.rulebook.storage import Storage
from copygate.run.checked import CheckedPage
from copygate.run.edited_storage import DiskStamp, EditedStorage, disk_stamp
from copygate.run.engine import Engine
from copygate.run.file_roles import Role, may_be_a_page, role_under
from copygate.run.live_rules import LiveRules, LoadedRules
from copygate.run.saved_file import Misreading

_READ_BY_COPYGATE = (Role.PAGE, Role.UNCHECKED_PAGE, Role.RULES, Role.LIST, Role.INPUT)


class Feedback(NamedTuple):
    """What is known of one open file."""

    role: Role
    message_language: Lang = SOURCE_LANGUAGE
    rules_path: str | None = None
    engine: Engine | None = None
    rules_errors: Sequence[Notice] = ()
    """The mistakes in the rules and the price list, each under its own file."""
    page: CheckedPage = CheckedPage(None)
    misreading: Misreading | None = None
    """With one, the file on the disk was used in place of the editor's text."""


class _Site(NamedTuple):
    """The rules for a file, as they are at this moment."""

    path: str | None
    loaded: LoadedRules
    storage: EditedStorage | None = None
    """None if there is no rules file to load."""


class _Basis(NamedTuple):
    """All that a file's feedback depends on."""

    site: _Site
    text: str
    saved: DiskStamp


class OpenFiles:
    def __init__(
        self,
        rules_names: Sequence[str],
        message_language: Lang | None,
        allow_outside: bool,
        today: Callable[[], datetime.date],
    ) -> None:
        self.rules_names = rules_names
        self.message_language = message_language
        """The command line's choice, if it made one."""
        self._allow_outside = allow_outside
        self._today = today
        self._texts: dict[str, str] = {}
        self._live_rules: dict[str, LiveRules] = {}
        self._known_pages: set[str] = set()
        self._bases: dict[str, _Basis] = {}
        self._feedback: dict[str, Feedback] = {}

    @property
    def texts(self) -> Mapping[str, str]:
        """By absolute path."""
        return self._texts

    @property
    def feedback(self) -> Mapping[str, Feedback]:
        """As of the last `refresh`."""
        return self._feedback

    def edit(self, path: str, text: str) -> None:
        self._texts[path] = text

    def close(self, path: str) -> None:
        for by_path in (self._texts, self._bases, self._feedback):
            by_path.pop(path, None)

    def refresh(self) -> list[str]:
        """Checks again each file whose text or rules have changed, in the editor or on the disk. Gives their paths."""
        site_named = cache(self._site_named)
        changed = []
        for path, text in self._texts.items():
            try:
                site = site_named(self.rules_names[0] if self.rules_names else _rules_file_for(path))
            except BadInput as problem:
                language = self.message_language or SOURCE_LANGUAGE
                site = _Site(None, LoadedRules(None, [Notice.of(problem, language)], language))
            basis = _Basis(site, text, disk_stamp(path))
            if basis != self._bases.get(path):
                self._feedback[path] = self._check(path, site)
                self._bases[path] = basis
                changed.append(path)
        return changed

    def draft_of(self, rules_path: str | None) -> Draft:
        """The rules as far as they can be made out, whether or not they can be used."""
        names = self.rules_names or list(filter(None, [rules_path]))
        return Draft(names, EditedStorage(self._texts), self._allow_outside)

    def _check(self, path: str, site: _Site) -> Feedback:
        engine, errors, language = site.loaded
        role = self._role_of(path, site)
        misreading = site.storage.misreading_of(path) if site.storage and role in _READ_BY_COPYGATE else None
        feedback = Feedback(role, language, site.path, engine, errors, misreading=misreading)
        if role is not Role.PAGE or engine is None:
            return feedback
        self._known_pages.add(path)
        page = engine.check_file(path) if misreading else engine.check(path, partial(typed, self._texts[path]))
        unreadable = [] if misreading else _as_saved(path, engine.rules)
        return feedback._replace(page=page._replace(errors=[*page.errors, *unreadable]))

    def _role_of(self, path: str, site: _Site) -> Role:
        if site.loaded.engine:
            role = role_under(site.loaded.engine.rules, path)
        elif site.loaded.errors:
            role = self._role_under_broken_rules(path, site)
        else:
            role = Role.NO_RULES
        return Role.UNUSED_RULES if role is not Role.RULES and os.path.basename(path) in RULES_NAMES else role

    def _role_under_broken_rules(self, path: str, site: _Site) -> Role:
        if self.draft_of(site.path).holds_rules(path):
            return Role.RULES
        if path in self._known_pages:
            return Role.UNCHECKED_PAGE
        if site.storage and site.storage.feeds_the_rules(path) and not is_a_price_page(path, {}):
            return Role.INPUT
        rules_text = site.storage.top.text if site.storage else ""
        return Role.UNCHECKED_PAGE if may_be_a_page(path, rules_text) else Role.NOT_INCLUDED

    def _site_named(self, name: str | None) -> _Site:
        if name is None:
            return _Site(None, LoadedRules(None, [], self.message_language or SOURCE_LANGUAGE))
        if name not in self._live_rules:
            self._live_rules[name] = LiveRules(partial(self._load, name), self._today, self._texts)
        live = self._live_rules[name]
        loaded = live.current()
        return _Site(live.storage.top.path or os.path.abspath(name), loaded, live.storage)

    def _load(self, name: str, storage: Storage) -> Rules:
        return load_rules(
            self.rules_names or [name],
            message_language=self.message_language,
            allow_outside=self._allow_outside,
            storage=storage,
        )


def _as_saved(path: str, rules: Rules) -> list[Notice]:
    """The editor may read a file well that the gate refuses, because it is not in the rules' `encoding`."""
    try:
        if rules.pages.settings.encoding and os.path.exists(path):
            rules.content_of(path)
    except BadInput as problem:
        return [Notice.of(problem.at(shown(path)), rules.message_language)]
    return []


def _rules_file_for(path: str) -> str | None:
    """The one that `check` would use from the editor's folder, or else the nearest above the file."""
    here, folder = os.getcwd(), os.path.dirname(path)
    is_here = is_within(path, here) and repository_of(folder) == repository_of(here)
    return (rules_file_above(here) if is_here else None) or rules_file_above(folder)
