"""What is clean today and will be a finding soon, if nothing is changed."""

from __future__ import annotations

import datetime
from collections.abc import Iterator, Sequence

from copygate.base.model import Finding, Notice
from copygate.run.engine import Engine


def upcoming(
    engine: Engine, pages: Sequence[str], days: int, errors: list[Notice]
) -> Iterator[tuple[datetime.date, Finding]]:
    """Each finding with its first day, the soonest first. What cannot be checked is added to `errors`."""
    known: set[tuple[str, int, int, str]] = set()
    for ahead in range(days + 1):
        day = engine.today + datetime.timedelta(days=ahead)
        for page in pages:
            result = engine.check_on(day, page)
            errors += (error for error in result.errors if error not in errors)
            for finding in result.findings:
                if (place := (finding.path, finding.line, finding.column, finding.rule)) not in known:
                    known.add(place)
                    yield from [(day, finding)] if ahead else ()
