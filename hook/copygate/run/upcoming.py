"""What is clean today and will be a finding soon, if nothing is changed."""

from __future__ import annotations

import datetime
from collections.abc import Iterator, Sequence
from itertools import product

from copygate.base.model import Finding, Notice
from copygate.run.engine import Engine

DAYS = 14


def upcoming(
    engine: Engine, pages: Sequence[str], days: int, errors: list[Notice]
) -> Iterator[tuple[datetime.date, Finding]]:
    """Each finding with its first day, the soonest first. What cannot be checked is added to `errors`."""
    if not any(rule.check.depends_on_the_day for rule in engine.rules.rules):
        return
    known: set[tuple[str, int, int, str]] = set()

    def news(page: str, day: datetime.date) -> tuple[list[Finding], bool]:
        result = engine.check_on(day, page)
        errors.extend(error for error in result.errors if error not in errors)
        return [finding for finding in result.findings if _place(finding) not in known], bool(result.amounts)

    coming = [engine.today + datetime.timedelta(days=ahead) for ahead in range(1, days + 1)]
    changing = []
    for page in pages:
        today, has_amounts = news(page, engine.today)
        known.update(map(_place, today))
        # A sale may start and end in between, but an offer that has ended stays so.
        if has_amounts or news(page, coming[-1])[0]:
            changing.append(page)
    for day, page in product(coming, changing):
        for finding in news(page, day)[0]:
            known.add(_place(finding))
            yield day, finding


def _place(finding: Finding) -> tuple[str, int, int, str]:
    return finding.path, finding.line, finding.column, finding.rule
