"""The rules for a server, which runs for long: they are loaded again whenever one of their files or the day changes."""

from __future__ import annotations

import datetime
from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from copygate.base.messages import SOURCE_LANGUAGE, Lang, as_bad_input
from copygate.base.model import Notice, RulesError
from copygate.rulebook.rules import Rules
from copygate.rulebook.storage import Storage
from copygate.run.accepted import accepted_path
from copygate.run.edited_storage import EditedStorage
from copygate.run.engine import Engine
from copygate.run.plan import Selection, usual_plan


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
        """The very same object, for as long as nothing has changed."""
        if self._day != self._today() or self._storage.has_changed():
            self._reload()
        return self._loaded

    @property
    def storage(self) -> EditedStorage:
        """The one that the rules were last loaded from."""
        return self._storage

    def _reload(self) -> None:
        self._storage, self._day = EditedStorage(self._texts), self._today()
        try:
            self._loaded = self._usable_rules()
        except RulesError as error:
            self._loaded = LoadedRules(None, error.errors, error.lang)
        except Exception as error:
            # The rules from before must not stay in force, as if nothing had happened.
            failure = Notice.of(as_bad_input(error), SOURCE_LANGUAGE)
            self._loaded = LoadedRules(None, [failure], SOURCE_LANGUAGE)

    def _usable_rules(self) -> LoadedRules:
        rules = self._load(self._storage)
        self._storage.watch(accepted_path(rules))
        plan = usual_plan(rules, self._day, Selection())
        return LoadedRules(Engine(plan), plan.errors, rules.message_language)
