"""The finding at a place, and the words of its sentence that an exception for it could name."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from copygate.base.messages import BadInput, Message
from copygate.base.model import Finding
from copygate.checks.matcher import Literal
from copygate.language.words import Span, Words
from copygate.pages.page import BARRIER, BLOCK_BREAK, Page
from copygate.rulebook.limited_exceptions import sentence_around
from copygate.rulebook.rules import Rules
from copygate.run.amending.quoting import with_plain_spacing
from copygate.run.checked import CheckedPage
from copygate.run.engine import Engine
from copygate.run.plan import Plan


class Cover(NamedTuple):
    """The keys of an exception that say which words it excuses."""

    text: str
    in_sentence: str = ""
    occurrence: int | None = None


class FalseAlarm(NamedTuple):
    finding: Finding
    covers: Sequence[Cover] = ()
    """The narrowest comes first. There are none if the finding is about the whole page, as for a missing footer."""


def false_alarm_at(plan: Plan, path: str, line: int, column: int | None, rule_id: str | None) -> FalseAlarm:
    """`path` is absolute. Raises BadInput, unless there is just one finding there, and it can be excused."""
    rules = plan.rules
    checked = Engine(plan._replace(keeps_prose=True)).check_file(path)
    if checked.errors or checked.prose is None:
        error = checked.errors[0]
        raise BadInput(Message("The page could not be checked. {error}", error=error.message), error.line, error.path)
    _refuse_if_accepted(checked, line, column)
    finding = _the_one_at([one for one in checked.findings if rule_id in (None, one.rule)], line, column)
    _refuse_if_locked(finding, rules)
    spans = checked.prose.findings
    if finding not in spans or (finding.kind == "length" and BLOCK_BREAK in checked.prose.text[slice(*spans[finding])]):
        return FalseAlarm(finding)
    page = rules.pages.read(rules.content_of(path), finding.path, rules.pages.profile_of(path))
    hit, other_hits = spans[finding], [span for one, span in spans.items() if one.rule == finding.rule]
    stretches = dict.fromkeys([hit, _room_around(hit, other_hits, page)])
    return FalseAlarm(finding, [_cover_of(stretch, page) for stretch in stretches])


def _refuse_if_accepted(checked: CheckedPage, line: int, column: int | None) -> None:
    if any(_holds(finding, line, column) for finding in checked.findings):
        return
    for finding, stored in checked.covered:
        if _holds(finding, line, column):
            accepted = Message(
                "This finding is already accepted, so it does not block. To give it an exception instead, first delete "
                "its entry, at line {line} of copygate-accepted.yaml.",
                line=stored.line,
            )
            raise BadInput(accepted)


def _refuse_if_locked(finding: Finding, rules: Rules) -> None:
    rule = rules.by_id[finding.rule]
    if rule.locked:
        locked = Message(
            "Rule {rule} is locked, so it takes no exception. Fix the text, or ask the rule's author ({place}).",
            rule=rule.id,
            place=", ".join(filter(None, (rule.author, rule.place))),
        )
        raise BadInput(locked, finding.line, finding.path)


def _the_one_at(findings: Sequence[Finding], line: int, column: int | None) -> Finding:
    starting = [one for one in findings if one.line == line and column in (None, one.column)]
    there = starting or [one for one in findings if _holds(one, line, column)]
    if len(there) == 1:
        return there[0]
    if not there:
        raise BadInput(Message("There is no such finding. `copygate check` gives the file, line and column of each."))
    named = "; ".join(f"{one.line}:{one.column} {one.text} ({one.rule})" for one in there)
    if len({one.place for one in there}) == 1:
        raise BadInput(Message("Several rules report this text: {findings}. Choose one with --rule.", findings=named))
    raise BadInput(Message("The line has several findings: {findings}. Add the column of one.", findings=named))


def _holds(finding: Finding, line: int, column: int | None) -> bool:
    if column is None:
        return finding.line <= line <= finding.end_line
    return (finding.line, finding.column) <= (line, column) < (finding.end_line, finding.end_column)


def _room_around(hit: Span, other_hits: Sequence[Span], page: Page) -> Span:
    """The hit's sentence, as far as the rule's next hit or the next piece of code on each side."""
    start, end = hit
    first, last = page.sentence_at(start)[0], page.sentence_at(end - 1)[1]
    obstacles = [*other_hits, *(code.span() for code in re.compile(BARRIER).finditer(page.text, first, last))]
    ends_before = [obstacle_end for _, obstacle_end in obstacles if obstacle_end <= start]
    starts_after = [obstacle_start for obstacle_start, _ in obstacles if obstacle_start >= end]
    return max([first, *ends_before]), min([last, *starts_after])


def _cover_of(span: Span, page: Page) -> Cover:
    text = with_plain_spacing(page.text[slice(*span)].replace(BLOCK_BREAK, " "))
    sentence = sentence_around(span, page)
    first, last = sentence.span
    starts = [start for start, _ in Literal(text, across_blocks=True).find(Words(page.text)) if first <= start < last]
    occurrence = 1 + sum(start < span[0] for start in starts) if len(starts) > 1 else None
    return Cover(text, with_plain_spacing(sentence.text), occurrence)
