"""Which findings come and go with an amendment."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from copygate.base.messages import Message, Plural
from copygate.base.model import Finding, Notice
from copygate.rulebook.rules import Rules
from copygate.run.gate import Run, run_gate
from copygate.run.plan import Selection


class Effect(NamedTuple):
    added: Sequence[Finding]
    removed: Sequence[Finding]
    errors: Sequence[Notice]
    """What could not be checked, and so is not counted."""

    def summary(self, if_none: Message) -> list[Message]:
        lines: list[Message] = []
        if self.removed:
            count = len(self.removed)
            lines.append(Plural("It removes {count} other finding.", "It removes {count} other findings.", count))
        if self.added:
            lines.append(Plural("It adds {count} finding.", "It adds {count} findings.", len(self.added)))
        if not self.errors:
            return lines or [if_none]
        error = self.errors[0]
        return [*lines, Message("Not everything could be checked, so other findings may change. {error}", error=error)]


def effect_of(rules: Rules, before: Run, pages: Sequence[str] | None = None) -> Effect:
    """What other rules change on the run's pages. `pages` are the only ones that can differ, if that is known."""
    plan = before.plan
    selection = plan.selection if pages is None else Selection(pages, built=plan.selection.built)
    after = run_gate(plan._replace(rules=rules, selection=selection))
    compared = set(selection.pages)
    old = [finding for page in before.pages if page.path in compared for finding in page.findings]
    new = after.result.findings
    return Effect(_missing_from(old, new), _missing_from(new, old), after.result.errors)


def _missing_from(others: Sequence[Finding], findings: Sequence[Finding]) -> list[Finding]:
    known = {(other.place, other.rule) for other in others}
    missing = (finding for finding in findings if (finding.place, finding.rule) not in known)
    return sorted(missing, key=lambda finding: (finding.place, finding.rule))
