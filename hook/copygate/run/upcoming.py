"""What is clean today and will be a finding soon, if nothing is changed."""

from __future__ import annotations

import datetime
from collections.abc import Iterator, Sequence
from itertools import product

from copygate.base.model import Finding, Notice
from copygate.run.engine import Engine

DAYS = 14
_DAY = datetime.timedelta(days=1)


def upcoming(
    engine: Engine, pages: Sequence[str], days: int, errors: list[Notice]
) -> Iterator[tuple[datetime.date, Finding]]:
    """Each finding with its first day, the soonest first. What cannot be checked is added to `errors`."""
    if not any(rule.check.depends_on_the_day for rule in engine.rules.rules):
        return
    known: set[tuple[str, int, int, str]] = set()

    def news(page: str, day: datetime.date) -> list[Finding]:
        result = engine.check_on(day, page)
        errors.extend(error for error in result.errors if error not in errors)
        return [finding for finding in result.findings if _place(finding) not in known]

    coming = [engine.today + ahead * _DAY for ahead in range(1, days + 1)]
    # An offer that has ended stays so. Only a sale can start and end in between.
    items = engine.rules.catalog.price_list.items if engine.rules.catalog else []
    turns = {day for item in items for day in (item.sale_from, item.sale_until)}
    telling = [day for day in coming if day == coming[-1] or not turns.isdisjoint((day, day - _DAY, day + _DAY))]
    for page in pages:
        known.update(map(_place, news(page, engine.today)))
    changing = [page for page in pages if any(news(page, day) for day in telling)]
    for day, page in product(coming, changing):
        for finding in news(page, day):
            known.add(_place(finding))
            yield day, finding


def _place(finding: Finding) -> tuple[str, int, int, str]:
    return finding.path, finding.line, finding.column, finding.rule
