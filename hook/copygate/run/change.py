"""A change under review: which pages it touches, and whether it weakens the gate itself."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from functools import cached_property
from itertools import groupby

from copygate.base.decoding import read_bytes
from copygate.base.messages import BadInput, Message, counted, quoted
from copygate.base.model import Finding, RulesError
from copygate.rulebook.files import PACKS, RULES_NAMES, is_within, shown
from copygate.rulebook.load import load_rules
from copygate.rulebook.rules import Rule, Rules
from copygate.run.accepted import FILE_NAME, read_accepted
from copygate.run.engine import Engine
from copygate.run.gate import Gate
from copygate.run.git import Git

_HARMLESS = ("reason", "author", "passes", "fails", "id", "locked")
_LOOPHOLES = ("exempt", "except", "except_words", "skip")


def gate_files(rules: Rules) -> set[str]:
    """Every file that decides what passes, also by the name that a link has or leads to."""
    paths = {*rules.sources, os.path.join(rules.root, FILE_NAME)}
    return {path for path in paths | set(map(os.path.realpath, paths)) if not is_within(path, PACKS)}


class Change:
    def __init__(
        self, gate: Gate, git: Git, base: str | None, touched: Collection[str], changed: Collection[str]
    ) -> None:
        """`base` is the commit before the change. `touched` are the pages that it answers for."""
        self._gate = gate
        self._rules = gate.rules
        self._git = git
        self._base = base
        self._touched = touched
        self.changes_the_gate = not gate_files(gate.rules).isdisjoint(changed)

    def inform_engine(self) -> None:
        engine, catalog = self._gate.engine, self._rules.catalog
        engine.is_only_time = self._is_only_time
        earlier = self._earlier.catalog if catalog and self.changes_the_gate and self._earlier else None
        if catalog and earlier and earlier.price_list.items != catalog.price_list.items:
            engine.earlier_catalog = earlier

    def _is_only_time(self, path: str, finding: Finding) -> bool:
        if path in self._touched or os.path.realpath(path) in self._touched:
            return False
        if finding.kind == "validity" or not self.changes_the_gate:
            return True
        # The change may be what ended the sale. Then the finding was not there before it.
        earlier = self._earlier and Engine(self._earlier, self._gate.engine.today).check_file(path).findings
        return any(
            (old.line, old.column, old.kind) == (finding.line, finding.column, finding.kind) for old in earlier or ()
        )

    def _read_earlier(self, path: str, limit: int) -> bytes:
        is_ours = is_within(path, self._git.repository) and not is_within(path, PACKS)
        is_page = self._gate.selection.is_page(path) and path not in self._rules.sources
        return self._git.read(self._base or "", path, limit) if is_ours and not is_page else read_bytes(path, limit)

    def _existed(self, path: str) -> bool:
        return self._base is not None and bool(self._git.line("ls-tree", self._base, "--", path))

    @cached_property
    def _earlier_path(self) -> str | None:
        renamed = [os.path.join(self._rules.root, name) for name in RULES_NAMES]
        if is_within(self._rules.path, PACKS):
            return shown(self._rules.path)
        return next((path for path in (self._rules.path, *renamed) if self._existed(path)), None)

    @cached_property
    def _earlier(self) -> Rules | None:
        try:
            return load_rules(self._earlier_path, read=self._read_earlier) if self._earlier_path else None
        except RulesError:
            return None

    def weakenings(self) -> Iterator[Message]:
        if not self.changes_the_gate or not self._earlier_path:
            return
        if self._earlier is None:
            yield Message(
                "The rules changed, and the earlier ones cannot be loaded for comparison.",
                "Pravidla se změnila a ta dřívější nejde pro srovnání načíst.",
            )
            return
        for old in self._earlier.rules:
            yield from _rule_changes(old, self._rules.by_id.get(old.id))
        yield from self._page_changes(self._earlier)
        yield from self._list_changes(self._earlier)
        yield from self._data_changes(self._earlier)
        yield from self._accepted_changes(self._earlier)

    def _page_changes(self, earlier: Rules) -> Iterator[Message]:
        for key in ("exclude", "archive", "technical_fields"):
            for added in (value for value in self._rules.setting(key) if value not in earlier.setting(key)):
                yield Message("Newly excluded from the check: ", "Nově vyňato z kontroly: ") + quoted(added)
        before, now = set(earlier.setting("include")), set(self._rules.setting("include"))
        if now and (not before or before - now or any(pattern[0] == "!" for pattern in now - before)):
            yield Message("The included pages changed to: ", "Zahrnuté stránky se změnily na: ") + ", ".join(
                sorted(now)
            )
        if earlier.reader[1:] != self._rules.reader[1:]:
            yield Message(
                "Front matter or a format is now read differently.", "Hlavička nebo některý formát se teď čte jinak."
            )
        if earlier.language != self._rules.language:
            yield Message("The language changed to ", "Jazyk se změnil na ") + self._rules.language

    def _list_changes(self, earlier: Rules) -> Iterator[Message]:
        """A word more may excuse as well as forbid, so any change is shown."""
        for name, old in earlier.lists.by_name.items():
            before, now = (
                {entry for part in words.with_included() for entry, _ in part.entries} if words else set()
                for words in (old, self._rules.lists.by_name.get(name))
            )
            if before != now:
                changed = ", ".join(sorted(before ^ now))
                yield Message(f'The word list "{name}" changed: {changed}', f"Seznam „{name}“ se změnil: {changed}")

    def _data_changes(self, earlier: Rules) -> Iterator[Message]:
        """Approved wordings and known values are rules too. A new price is ordinary work."""
        ordinary = {rule.spec.source.path for rule in self._rules.rules} | {shown(self._rules.path)}
        ordinary |= set(self._rules.catalog.price_list.paths) if self._rules.catalog else set()
        for path, content in self._rules.sources.items():
            if shown(path) not in ordinary and earlier.sources.get(path, content).split() != content.split():
                yield Message(
                    "A file that the rules rely on changed: ", "Změnil se soubor, o který se pravidla opírají: "
                ) + shown(path)

    def _accepted_changes(self, earlier: Rules) -> Iterator[Message]:
        accepted = self._gate.engine.accepted
        if accepted is None:
            return
        try:
            before = read_accepted(earlier, self._existed(accepted.path)).entries
        except BadInput:
            before = []
        added = Counter((entry.path, entry.identity) for entry in accepted.entries)
        added -= Counter((entry.path, entry.identity) for entry in before)
        if added:
            yield (
                Message("Newly accepted: ", "Nově přijato: ")
                + counted(added.total(), "finding|findings", "nález|nálezy|nálezů")
                + f" ({FILE_NAME})"
            )


def _rule_changes(old: Rule, new: Rule | None) -> Iterator[Message]:
    rule = Message("Rule ", "Pravidlo ") + quoted(old.id)
    if new is None:
        yield rule + Message(" was removed or left out.", " bylo odstraněno nebo vynecháno.")
        return
    for key in _LOOPHOLES:
        known = {text for text, _, _ in old.entries(key)}
        for added in (text for text, _, _ in new.entries(key) if text not in known):
            yield rule + Message(" has a new exception: ", " má novou výjimku: ") + quoted(added)
    if old.locked and not new.locked:
        yield rule + Message(" is no longer locked.", " už není zamčené.")
    keys = (old.spec.values.keys() | new.spec.values.keys()) - {*_HARMLESS, *_LOOPHOLES}
    if changed := sorted(key for key in keys if old.spec.get(key) != new.spec.get(key)):
        yield rule + Message(" was changed: ", " se změnilo: ") + ", ".join(changed)
    elif old.spec.source.language != new.spec.source.language:
        yield rule + Message(" was changed: language", " se změnilo: language")


def show_silence(gate: Gate, git: Git, touched: Collection[str], *revisions: str) -> None:
    """List the amounts on changed lines that nothing checked. All lines of a new page are changed."""
    for name, amounts in groupby(gate.result.silent_amounts(), key=lambda amount: amount.path):
        if (path := os.path.abspath(name)) in touched:
            lines = git.added_lines(path, *revisions)
            gate.result.uncompared += (
                amount for amount in amounts if lines is None or any(amount.line in hunk for hunk in lines)
            )


def review_against(gate: Gate, reference: str, check: Callable[[], None]) -> None:
    """For `--base`, around the `check` of the pages. A base that cannot be found spares nothing."""
    git = Git(gate.rules.files.boundary)
    commit = git.commit(reference)
    # A shallow clone has no merge base. The plain difference then names more pages, which errs towards blocking.
    base = commit and (git.line("merge-base", commit, "HEAD") or commit)
    changed = git.changed(base) if base else None
    if changed is None:
        unknown = Message(
            f'The base "{reference}" was not found, so every finding blocks and changes to the gate are not shown. '
            "Fetch it first.",
            f"Základ „{reference}“ se nenašel, proto blokuje každý nález a změny pravidel se neukážou. "
            "Nejdřív ho stáhněte.",
        )
        gate.note(BadInput(unknown))
        check()
        return
    touched = {*changed, *(git.untracked() or ())}
    change = Change(gate, git, base, touched, touched)
    change.inform_engine()
    gate.result.gate_changes = [message.say(gate.rules.lang) for message in change.weakenings()]
    check()
    show_silence(gate, git, touched, base or "")
