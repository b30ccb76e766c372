"""What a report that is read later needs beside the result: when it was made, and what comes next."""

from __future__ import annotations

import datetime
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from copygate.base.model import Notice, Place
from copygate.run.checked import Surroundings
from copygate.run.gate import Run
from copygate.run.git import Git
from copygate.run.upcoming import DAYS, UpcomingFinding, look_ahead


class Digest(NamedTuple):
    day: datetime.date
    commit: str | None
    """As `git describe` gives it, with "-dirty" at its end if there are uncommitted changes."""
    surroundings: Mapping[Place, Surroundings]
    """Those of each amount."""
    upcoming: Sequence[UpcomingFinding]
    errors: Sequence[Notice]
    """What could not be checked on the coming days."""


def digest_of(runs: Sequence[Run]) -> Digest:
    """There is one run for each site of a repository, and at least one."""
    plan = runs[0].plan
    pages = [page for run in runs for page in run.pages]
    outlooks = [look_ahead(run.engine, DAYS) for run in runs]
    return Digest(
        day=plan.today,
        commit=Git(plan.rules.files.boundary).line("describe", "--always", "--dirty", "--exclude=*"),
        surroundings=dict(pair for page in pages for pair in page.surroundings),
        upcoming=[finding for outlook in outlooks for finding in outlook.findings],
        errors=[error for outlook in outlooks for error in outlook.errors],
    )
