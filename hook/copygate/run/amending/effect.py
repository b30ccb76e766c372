"""Which findings come and go with an amendment."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from copygate.base.messages import Message, Plural
from copygate.base.model import Finding, Notice, in_order
from copygate.rulebook.rules import Rules
from copygate.rulebook.triggers import Triggers
from copygate.run.gate import Run, run_gate
from copygate.run.plan import Plan, Selection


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


def effect_of_a_new_rule(rule_id: str, rules: Rules, plan: Plan) -> Effect:
    """No other rule gives way to a new one, so it is run alone."""
    only_it = (rules.by_id[rule_id],)
    alone = replace(rules, rules=only_it, triggers=Triggers(only_it), price_rule=None)
    result = run_gate(plan._replace(rules=alone)).result
    return Effect(result.findings, (), result.errors)


def effect_of_an_exception(rules: Rules, before: Run, pages: Collection[str]) -> Effect:
    """`rules` have the exception, and `pages` are those on which it holds. It can change only one with a finding."""
    compared = [page for page in before.pages if page.path in pages]
    again = [page for page in compared if page.findings or page.covered]
    selection = Selection([page.path for page in again if page.path])
    after = run_gate(before.plan._replace(rules=rules, selection=selection)).result
    old = [finding for page in again for finding in page.findings]
    errors = in_order([*after.errors, *(error for page in compared for error in page.errors)])
    return Effect(_missing_from(old, after.findings), _missing_from(after.findings, old), errors)


def _missing_from(others: Sequence[Finding], findings: Sequence[Finding]) -> list[Finding]:
    known = {(other.place, other.rule) for other in others}
    missing = (finding for finding in findings if (finding.place, finding.rule) not in known)
    return sorted(missing, key=lambda finding: (finding.place, finding.rule))
