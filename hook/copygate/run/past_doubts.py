"""Where a check of a past day may show something other than that day's site."""

from __future__ import annotations

import datetime
import os
from collections.abc import Iterator

from copygate.base.messages import BadInput, Message, Note
from copygate.base.model import Notice
from copygate.rulebook.files import PACKS, is_within, shown
from copygate.run.gate import Run
from copygate.run.git import Git
from copygate.run.history.commits import TRUNKS
from copygate.run.past_day import PastDay


def with_doubts(run: Run, past: PastDay, today: datetime.date) -> Run:
    language = run.plan.rules.message_language
    notes = [Notice.of(note, language) for note in _notes(run, past, today)]
    result = run.result.replaced(notes=[*notes, *run.result.notes])
    return run._replace(result=result.with_errors(Notice.of(one, language) for one in _unreadable(run, past)))


def _unreadable(run: Run, past: PastDay) -> Iterator[BadInput]:
    for path in (*run.plan.selection.pages, *run.plan.rules.sources):
        if os.path.realpath(path) in past.filtered:
            filtered = Message(
                "Git keeps this file through a filter, such as LFS, so its text of that day was not read. Check the "
                "commit out, and use --today."
            )
            yield BadInput(filtered, path=shown(path))


def _notes(run: Run, past: PastDay, today: datetime.date) -> Iterator[Note]:
    if past.day > today:
        yield Note(Message("That day is still to come, so this is only the last commit, judged on it."))
    if trunk := _trunk_without(past):
        unmerged = Message(
            "This commit is not on {trunk}, so it may never have been published. For the published site, switch to "
            "{trunk} first.",
            trunk=trunk,
        )
        yield Note(unmerged)
    for path in map(os.path.realpath, run.plan.rules.sources):
        if not is_within(path, past.folder) and not is_within(path, os.path.realpath(PACKS)):
            yield Note(Message("This file was read as it is today, and not as it was on that day."), path=path)


def _trunk_without(past: PastDay) -> str | None:
    """The repository's main branch, if it has one and neither it nor a remote's has the commit."""
    git = Git(past.repository)
    patterns = [f"refs/{place}/{name}" for name in TRUNKS for place in ("heads", "remotes/*")]
    trunks = git.line("for-each-ref", "--format=%(refname:short)", *patterns)
    if not trunks or git.line("for-each-ref", f"--contains={past.commit.id}", *patterns):
        return None
    return trunks.split()[0]
