"""A change under review: which pages it touches, and the rules as they were before it."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection, Iterator
from functools import cached_property
from itertools import groupby

from copygate.base.decoding import read_bytes
from copygate.base.messages import Message, Note
from copygate.base.model import Finding, RulesError
from copygate.rulebook.files import PACKS, RULES_NAMES, is_within, repository_of, shown
from copygate.rulebook.load import load_rules
from copygate.rulebook.rules import Rules
from copygate.run.accepted import FILE_NAME
from copygate.run.engine import Engine
from copygate.run.gate import Gate
from copygate.run.git import Git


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
        self._changed = changed
        # A submodule is named by its folder.
        submodules = {repository_of(os.path.dirname(path)) for path in gate.rules.sources}
        self.changes_the_gate = not (gate_files(gate.rules) | submodules).isdisjoint(changed)

    def inform_engine(self) -> None:
        catalog = self._rules.catalog
        earlier = self._earlier.catalog if catalog and self.changes_the_gate and self._earlier else None
        if catalog and earlier and earlier.price_list.items == catalog.price_list.items:
            earlier = None
        self._gate.go_by(self._gate.engine.settings._replace(is_only_time=self._is_only_time, earlier_catalog=earlier))

    def _is_only_time(self, path: str, finding: Finding) -> bool:
        if path in self._touched or os.path.realpath(path) in self._touched:
            return False
        if finding.kind == "validity" or not self.changes_the_gate:
            return True
        # The change may be what ended the sale. Then the finding was not there before it.
        engine = self._earlier and Engine(self._earlier, self._gate.engine.today)
        earlier = engine and engine.check(path, lambda: self._rules.content_of(path)).findings
        return any(
            (old.line, old.column, old.kind) == (finding.line, finding.column, finding.kind) for old in earlier or ()
        )

    def _read_earlier(self, path: str, limit: int) -> bytes:
        is_ours = is_within(path, self._git.repository) and not is_within(path, PACKS)
        return self._git.read(self._base or "", path, limit) if is_ours else read_bytes(path, limit)

    def _existed(self, path: str) -> bool:
        return self._base is not None and bool(self._git.line("ls-tree", self._base, "--", path))

    @cached_property
    def _renamed(self) -> dict[str, str]:
        return self._git.renamed(self._base) if self._base else {}

    @cached_property
    def _earlier_path(self) -> str | None:
        removed = [
            path for path in self._changed if os.path.basename(path) in RULES_NAMES and not os.path.lexists(path)
        ]
        moved = self._renamed.get(self._rules.path, self._rules.path)
        above = [path for path in removed if is_within(self._rules.root, os.path.dirname(path))]
        if is_within(self._rules.path, PACKS):
            return shown(self._rules.path)
        return next((path for path in (moved, *above) if self._existed(path)), None)

    @cached_property
    def _earlier(self) -> Rules | None:
        if not self._earlier_path:
            return None
        others = [shown(path) for path in self._rules.other_paths if is_within(path, PACKS) or self._existed(path)]
        try:
            return load_rules([self._earlier_path, *others], read=self._read_earlier)
        except RulesError:
            return None

    def weakenings(self) -> Iterator[Message]:
        """Asked once the pages are checked."""
        from copygate.run import weakening

        for path in sorted(set(self._changed) - {self._earlier_path, *self._renamed.values()}):
            if os.path.basename(path) in RULES_NAMES and not os.path.lexists(path):
                yield Message("The rules file {path} was removed.", path=shown(path))
        if not self._earlier_path:
            return
        earlier = self._earlier if self.changes_the_gate else self._rules
        if earlier is None:
            yield Message("The rules changed, and the earlier ones cannot be loaded for comparison.")
            return
        present = filter(os.path.lexists, self._git.not_ignored(self._git.repository) or ())
        files = {path: self._renamed.get(path, path) for path in present} if self.changes_the_gate else self._renamed
        yield from weakening.lost_pages(earlier, self._rules, files)
        if self.changes_the_gate:
            yield from weakening.changed_rules(earlier, self._rules)
            yield from weakening.lost_amounts(earlier, self._gate)
            if accepted := self._gate.engine.settings.accepted:
                yield from weakening.newly_accepted(
                    earlier, self._existed(os.path.join(earlier.root, FILE_NAME)), accepted
                )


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
            'The base "{reference}" was not found, so every finding blocks and changes to the gate are not '
            "shown. Fetch it first.",
            reference=reference,
        )
        gate.note(Note(unknown))
        check()
        return
    touched = {*changed, *(git.untracked() or ())}
    change = Change(gate, git, base, touched, touched)
    change.inform_engine()
    check()
    gate.result.gate_changes = [message.say(gate.rules.message_language) for message in change.weakenings()]
    show_silence(gate, git, touched, base or "")
