"""The rules and the pages as they are on the disk now."""

from __future__ import annotations

import datetime
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Final

from copygate.base.messages import Lang
from copygate.base.model import RulesError
from copygate.reports import Report
from copygate.rulebook.files import shown
from copygate.rulebook.rules import Rules
from copygate.rulebook.storage import Storage
from copygate.run.digest import digest_of
from copygate.run.edited_storage import disk_stamp
from copygate.run.gate import Run, run_gate
from copygate.run.git import Git
from copygate.run.live_rules import LiveRules
from copygate.run.page_files import PageFiles
from copygate.run.plan import Plan
from copygate.run.selection import select

Load = Callable[[Lang | None, Storage], Rules]


class Checked:
    """One check of every page."""

    def __init__(self, plan: Plan) -> None:
        self.run: Final[Run] = run_gate(plan._replace(keeps_surroundings=True))

    @cached_property
    def report(self) -> Report:
        rules, digest = self.run.plan.rules, digest_of([self.run])
        return Report(self.run.result.with_errors(digest.errors), rules.message_language, rules, digest)


class Site:
    """Findings are worded as they are made, so a site speaks one language."""

    def __init__(self, rules: LiveRules) -> None:
        self._rules = rules
        self._last: tuple[Sequence[object], Checked] | None = None

    def plan(self) -> Plan:
        """It has no pages yet. Raises RulesError."""
        loaded = self._rules.current()
        if loaded.engine is None:
            raise RulesError(list(loaded.errors))
        return loaded.engine.plan

    def plan_for_every_page(self) -> Plan:
        plan = self.plan()
        return plan._replace(selection=select(PageFiles(plan.rules), []))

    def pages(self) -> dict[str, str]:
        """Each page's absolute path, by the name that its findings have. No other file is ever shown."""
        return {shown(path): path for path in self.plan_for_every_page().selection.pages}

    def checked(self) -> Checked:
        """The last check is used again, unless the rules, a page or the last commit differ."""
        plan = self.plan_for_every_page()
        commit = Git(plan.rules.files.boundary).commit("HEAD")
        notes = [note.message.say(plan.rules.message_language) for note in plan.selection.notes]
        state = [plan.rules, commit, notes, {path: disk_stamp(path) for path in plan.selection.pages}]
        if self._last is None or self._last[0] != state:
            self._last = state, Checked(plan)
        return self._last[1]


class Sites:
    """The site in each of copygate's languages."""

    def __init__(self, load: Load, today: Callable[[], datetime.date], chosen_language: Lang | None) -> None:
        self._load = load
        self._today = today
        at_the_start = LiveRules(partial(load, chosen_language), today).current()
        self.usual_language: Final = at_the_start.message_language
        self.first_rules: Final = at_the_start.engine.rules if at_the_start.engine else None
        """As they were when the server started."""
        self._sites: dict[Lang, Site] = {}

    def speaking(self, language: Lang) -> Site:
        if language not in self._sites:
            self._sites[language] = Site(LiveRules(partial(self._load, language), self._today))
        return self._sites[language]
