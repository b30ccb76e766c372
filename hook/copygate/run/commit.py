"""What the hook checks: the commit's pages, and every page if the commit changes what the rules are built from."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from copygate.base.messages import Message, Note
from copygate.rulebook.files import is_within, repository_of, shown
from copygate.rulebook.rules import Rules
from copygate.rulebook.storage import is_gone
from copygate.run.change import Change, gate_files, gate_places, uncompared_on_changed_lines
from copygate.run.gate import Progress, Run, run_gate
from copygate.run.git import Git
from copygate.run.page_files import PageFiles
from copygate.run.plan import Plan, Selection
from copygate.run.selection import select, unread_copy
from copygate.run.staged import is_a_plain_git_hook


class _Commit(NamedTuple):
    """The commit that is being made, or the range of commits that pre-commit was asked to check."""

    git: Git
    base: str
    revisions: str
    """The same, as `git diff` takes it."""
    changed: Collection[str] | None
    """None if git cannot tell."""
    tracked: Sequence[str] | None


def check_commit(names: Sequence[str], plan: Plan, page_files: PageFiles, progress: Progress) -> Run:
    """`names` are the files that pre-commit passes. `plan` says how to check, and has no pages yet."""
    named = set(map(os.path.abspath, names))
    repository = repository_of(os.getcwd())
    if repository is None:
        return run_gate(_plan_for_files(plan, named, page_files), progress)
    commit = _read_commit(Git(repository))
    run = run_gate(_plan_for_commit(plan, commit, named, page_files), progress)
    uncompared = uncompared_on_changed_lines(run.result, commit.git, commit.changed or (), commit.revisions)
    return run._replace(result=run.result.replaced(uncompared=uncompared))


def _read_commit(git: Git) -> _Commit:
    start, end = os.environ.get("PRE_COMMIT_FROM_REF"), os.environ.get("PRE_COMMIT_TO_REF")
    if start and end:
        base, revisions = git.line("merge-base", start, end) or "HEAD", f"{start}...{end}"
    else:
        base, revisions = "HEAD", "--cached"
    changed = git.changed(revisions)
    return _Commit(git, base, revisions, None if changed is None else set(changed), git.tracked())


def _plan_for_files(plan: Plan, files: Collection[str], page_files: PageFiles) -> Plan:
    pages = sorted(filter(page_files.is_own_page, files))
    return plan._replace(selection=Selection(pages), tests_rules=not gate_files(plan.rules).isdisjoint(files))


def _plan_for_commit(plan: Plan, commit: _Commit, named: set[str], page_files: PageFiles) -> Plan:
    if not named and is_a_plain_git_hook():
        named = set(commit.changed or ()).intersection(commit.tracked or ())
    links_to_named = {link for link in commit.git.links() if os.path.realpath(link) in named}
    plan = _plan_for_files(plan, named | links_to_named, page_files)
    change = Change(plan.rules, commit.git, commit.base, commit.changed or (), named)
    if _needs_every_page(commit, change):
        everything = _every_page(commit, page_files)
        selection = everything._replace(pages=sorted({*everything.pages, *plan.selection.pages}))
        plan = change.judged_by(plan._replace(selection=selection, tests_rules=True))
    notes = [*plan.selection.notes, *_notes_on_untracked(plan.rules, commit)]
    if commit.tracked is not None:
        others = (path for path in named.difference(plan.selection.pages) if is_within(path, page_files.home))
        if unread := unread_copy(page_files, others, commit.tracked):
            notes += unread.notes()
    return plan._replace(selection=plan.selection._replace(notes=notes))


def _needs_every_page(commit: _Commit, change: Change) -> bool:
    if commit.changed is None or change.changes_the_gate:
        return True
    merged = commit.git.being_merged()
    if merged is None:
        return False
    # Of a merge with a conflict, pre-commit passes only the conflicted files.
    has_a_conflict = commit.git.commit("MERGE_HEAD") is not None
    # A merge may bring a price into the list's history, though the list ends up as it was.
    return has_a_conflict or commit.git.has_touched(merged, gate_places(change.rules))


def _every_page(commit: _Commit, page_files: PageFiles) -> Selection:
    """The tracked pages that the hook's own configuration lets through."""
    from copygate.run.hookconfig import wanted_by_config
    from copygate.run.unused import idle_languages, idle_markets, idle_patterns

    rules = page_files.rules
    known = select(page_files, []) if commit.tracked is None else Selection(commit.tracked)
    sparse = set(commit.git.outside_sparse_checkout())
    present = [path for path in filter(page_files.is_own_page, known.pages) if path in sparse or not is_gone(path)]
    return Selection(
        wanted_by_config(present, rules.files, commit.git.repository),
        notes=[
            *known.notes,
            *idle_patterns(rules, known.pages, "include", "only"),
            *idle_languages(rules, known.pages),
            *idle_markets(rules, known.pages),
        ],
        problems=known.problems,
    )


def _notes_on_untracked(rules: Rules, commit: _Commit) -> Iterator[Note]:
    if commit.tracked is None:
        return
    for path in gate_files(rules).difference(commit.tracked):
        if repository_of(os.path.dirname(path)) == commit.git.repository and os.path.lexists(path):
            yield Note(
                Message("This file is not in git, so the check on the server will not have it. Add it with `git add`."),
                path=shown(path),
            )
