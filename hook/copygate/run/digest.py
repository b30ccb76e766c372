"""What a report that is read later needs beside the result: when it was made, and what comes next."""

from __future__ import annotations

import datetime
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from copygate.base.model import Notice, Place
from copygate.rulebook.rules import Rules
from copygate.run.checked import AmountInContext
from copygate.run.evidence import Evidence, evidence_of
from copygate.run.gate import Run
from copygate.run.git import Git
from copygate.run.history.commits import Commit
from copygate.run.upcoming import DAYS, UpcomingFinding, look_ahead


class Digest(NamedTuple):
    day: datetime.date
    commit: str | None
    """As `git describe` gives it, with "-dirty" at its end if there are uncommitted changes."""
    rules: Sequence[Rules]
    """Those of each site."""
    amounts: Mapping[Place, AmountInContext]
    upcoming: Sequence[UpcomingFinding] = ()
    errors: Sequence[Notice] = ()
    """What could not be checked on the coming days."""
    evidence: Evidence | None = None
    """Only a report of a past day has it."""


def digest_of(runs: Sequence[Run]) -> Digest:
    """There is one run for each site of a repository, and at least one."""
    git = Git(runs[0].plan.rules.files.boundary)
    outlooks = [look_ahead(run.engine, DAYS) for run in runs]
    return bare_digest(runs)._replace(
        commit=git.line("describe", "--always", "--dirty", "--exclude=*"),
        upcoming=[finding for outlook in outlooks for finding in outlook.findings],
        errors=[error for outlook in outlooks for error in outlook.errors],
    )


def digest_of_a_past_day(runs: Sequence[Run], commit: Commit) -> Digest:
    return bare_digest(runs)._replace(evidence=evidence_of(runs, commit))


def bare_digest(runs: Sequence[Run]) -> Digest:
    """It has only what the runs already know."""
    amounts = dict(pair for run in runs for page in run.pages for pair in page.surroundings)
    return Digest(runs[0].plan.today, None, [run.plan.rules for run in runs], amounts)
