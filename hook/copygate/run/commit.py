"""What the hook checks."""

from __future__ import annotations

import os

from copygate.base.messages import Message, Note
from copygate.rulebook.files import repository_of, shown
from copygate.run.change import Change, gate_files, show_silence
from copygate.run.gate import Gate
from copygate.run.git import Git
from copygate.run.samples import run_samples
from copygate.run.selection import is_gone
from copygate.run.staged import is_a_plain_git_hook
from copygate.run.unused import idle_patterns


def check_commit(gate: Gate, names: list[str]) -> None:
    """The named pages; and every page, if the commit changes what the rules are built from."""
    named = set(map(os.path.abspath, names))
    pages = set(filter(gate.selection.is_own_page, named))
    tests_rules = not gate_files(gate.rules).isdisjoint(named)
    if repository := repository_of(os.getcwd()):
        git = Git(repository)
        start, end = os.environ.get("PRE_COMMIT_FROM_REF"), os.environ.get("PRE_COMMIT_TO_REF")
        revisions = f"{start}...{end}" if start and end else "--cached"
        changed = git.changed(revisions)
        tracked = git.tracked()
        if not names and is_a_plain_git_hook():
            named = set(changed or ()).intersection(tracked or ())
        links = (link for link in git.links() if os.path.realpath(link) in named)
        pages.update(filter(gate.selection.is_own_page, (*named, *links)))
        # pre-commit passes only the conflicted files of a merge; and if git cannot tell, nothing is assumed.
        change = Change(
            gate,
            git,
            (start and end and git.line("merge-base", start, end)) or "HEAD",
            named | set(changed or ()),
            changed or (),
        )
        if changed is None or change.changes_the_gate or _merge_needs_every_page(gate, git):
            tests_rules = True
            from copygate.run.hookconfig import wanted_by_config

            sparse = set(git.outside_sparse_checkout())
            candidates = tracked if tracked is not None else gate.selection.pages([])
            own = [path for path in candidates if gate.selection.is_own_page(path)]
            present = [path for path in own if path in sparse or not is_gone(path)]
            pages.update(wanted_by_config(present, gate.rules.files, repository))
            change.inform_engine()
            for note in idle_patterns(gate.rules, candidates, "include", "only"):
                gate.note(note)
        _note_untracked(gate, repository, tracked)
    if tests_rules:
        test_rules(gate)
    gate.check_pages(sorted(pages))
    if repository:
        show_silence(gate, git, set(changed or ()), revisions)


def _merge_needs_every_page(gate: Gate, git: Git) -> bool:
    """One with a conflict does. So does one that brings a price into history, though the list ends up as it was."""
    tip = git.being_merged()
    return tip is not None and (git.commit("MERGE_HEAD") is not None or git.has_touched(tip, gate_files(gate.rules)))


def test_rules(gate: Gate) -> None:
    """Rules that fail their own sentences cannot be trusted, which is an error and not a finding."""
    for outcome in run_samples(gate.engine):
        if outcome.failure:
            gate.error(outcome.failure)


def _note_untracked(gate: Gate, repository: str, tracked: list[str] | None) -> None:
    for path in gate_files(gate.rules).difference(tracked or ()) if tracked is not None else ():
        if repository_of(os.path.dirname(path)) == repository and os.path.lexists(path):
            note = Message("This file is not in git, so CI will not have it. `git add` it.")
            gate.note(Note(note, path=shown(path)))
