"""One claim gets one finding: that of the gravest rule which objects to it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from copygate.checks.check import Hit, Reading, Spans
from copygate.checks.meetings.statements import clauses_around
from copygate.language.words import Span

if TYPE_CHECKING:
    from copygate.rulebook.rule import Rule


def without_claims_of(graver: Rule, hits: Sequence[Hit], reading: Reading) -> list[Hit]:
    """Those of a lesser rule's hits that lie in no clause which the graver rule reports, and in no claim it excuses."""
    reported = [_clause_of(hit, reading) for hit in graver.unjoined_hits(reading)]
    taken = Spans([*reported, *_excused_claims(graver, reading)])
    return [hit for hit in hits if not taken.overlap(hit.start, hit.end)]


def _excused_claims(rule: Rule, reading: Reading) -> list[Span]:
    """The owner's exception must not just move the finding to the next rule, nor hide another claim beside it.

    A pack's own exceptions say that there is no claim of that rule at all, and so leave the words to the others.
    """
    exceptions = [span for span, _ in rule.exceptions.own.find(reading)]
    if not exceptions:
        return []
    claims = []
    for hit in rule.check.find(reading, rule.exceptions.of_packs.on(reading)):
        first, last = _clause_of(hit, reading)
        for start, end in exceptions:
            if start < hit.end and hit.start < end:
                claims.append((max(first, min(start, hit.start)), min(last, max(end, hit.end))))
    return claims


def _clause_of(hit: Hit, reading: Reading) -> Span:
    words = hit.start, hit.end
    return clauses_around(words, reading).part_around(words)
