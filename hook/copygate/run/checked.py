"""What came of checking one page. Workers send it to their parent, so it holds only plain values."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from copygate.base.model import Finding, Notice, Place, PricedAmount
from copygate.run.accepted import StoredEntry


class Acceptance(NamedTuple):
    """A finding, and the accepted entry that covers it."""

    finding: Finding
    stored: StoredEntry


class Coverage(NamedTuple):
    """What a page's accepted entries cover."""

    acceptances: Sequence[Acceptance] = ()
    notes: Sequence[Notice] = ()
    """One on each entry that covers nothing."""


class Surroundings(NamedTuple):
    """The rest of the sentence that a stretch of text stands in."""

    before: str = ""
    after: str = ""


class CheckedPage(NamedTuple):
    path: str | None
    """Absolute, or None for text with no name."""
    findings: Sequence[Finding] = ()
    notes: Sequence[Notice] = ()
    errors: Sequence[Notice] = ()
    amounts: Sequence[PricedAmount] = ()
    acceptances: Sequence[Acceptance] = ()
    compared_prices: Sequence[tuple[Finding, tuple[str, ...]]] = ()
    """Each finding that rests on the price list, with its rows as `accept` records them."""
    surroundings: Sequence[tuple[Place, Surroundings]] = ()
    """Those of each amount, if the plan keeps them."""


def silent_amounts(amounts: Iterable[PricedAmount], findings: Iterable[Finding]) -> list[PricedAmount]:
    """The amounts that were neither compared nor reported."""
    reported = {finding.place for finding in findings if finding.kind == "price"}
    return [amount for amount in amounts if not amount.is_compared and amount.place not in reported]
