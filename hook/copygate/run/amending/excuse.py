"""The narrowest exception for a false alarm: its sentence, on its page, for its rule."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from copygate.base.messages import BadInput, Message, quoted
from copygate.base.model import Finding
from copygate.language.words import Span
from copygate.pages.page import BARRIER, BLOCK_BREAK
from copygate.rulebook import globs
from copygate.rulebook.keys import ADJUST_KEY, ADJUST_KEYS
from copygate.rulebook.rules import Rules
from copygate.run.amending.amendment import Amendment, amended
from copygate.run.amending.effect import Effect, effect_of_an_exception
from copygate.run.amending.quoting import as_a_sample, in_one_line, required_reason
from copygate.run.engine import Engine
from copygate.run.gate import Run
from copygate.run.plan import Plan
from copygate.run.prose import Prose
from copygate.sources.yaml_writing import Entry


class FalseAlarm(NamedTuple):
    finding: Finding
    text: str
    """As much of its sentence as holds no other finding of its rule. It is empty if the finding has no sentence."""
    sentence: str


class Request(NamedTuple):
    reason: str
    author: str
    text: str = ""
    """The words to excuse, where the sentence is too much or too little."""
    everywhere: bool = False
    skips_the_page: bool = False


class Excuse(NamedTuple):
    amendment: Amendment
    text: str
    """Empty if the rule skips the page."""
    effect: Effect
    """Without the false alarm itself."""
    left_elsewhere: Sequence[Finding]
    """The findings on other pages that have the same words around them."""
    moves_to: Finding | None
    """A rule that reports a page or a section once, at its first trigger, goes on to the next."""

    def summary(self) -> list[Message]:
        what = Message("This excuses the finding.") if self.text else Message("The rule will skip this whole page.")
        return [what, *self.effect.summary(if_none=Message("It removes no other finding, and adds none."))]


def false_alarm_at(plan: Plan, path: str, line: int, column: int | None, rule_id: str | None) -> FalseAlarm:
    """`path` is absolute. Raises BadInput, unless there is just one finding there, and it can be excused."""
    page = Engine(plan._replace(keeps_prose=True)).check_file(path)
    if page.errors or page.prose is None:
        error = page.errors[0]
        raise BadInput(Message("The page could not be checked. {error}", error=error.message), error.line, error.path)
    of_the_rule = [finding for finding in page.findings if rule_id in (None, finding.rule)]
    finding = _the_one_at(of_the_rule, line, column)
    refuse_if_locked(finding, plan.rules)
    span = page.prose.findings.get(finding)
    if span is None or BLOCK_BREAK in page.prose.text[slice(*span)]:
        return FalseAlarm(finding, "", "")
    sentence = finding.before + finding.text + finding.after
    return FalseAlarm(finding, _around(finding, span, page.prose), in_one_line(sentence))


def refuse_if_locked(finding: Finding, rules: Rules) -> None:
    rule = rules.by_id[finding.rule]
    if rule.locked:
        locked = Message(
            "Rule {rule} is locked, so it takes no exception. Mend the text, or ask the rule's author ({place}).",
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
        raise BadInput(Message("There is no such finding. `copygate check` gives the place of each."))
    named = "; ".join(f"{one.line}:{one.column} {one.text} ({one.rule})" for one in there)
    if len({one.place for one in there}) == 1:
        raise BadInput(Message("Several rules report this place: {findings}. Choose one with --rule.", findings=named))
    raise BadInput(Message("The line has several findings: {findings}. Add the column of one.", findings=named))


def _holds(finding: Finding, line: int, column: int | None) -> bool:
    if column is None:
        return finding.line <= line <= finding.end_line
    return (finding.line, finding.column) <= (line, column) < (finding.end_line, finding.end_column)


def _around(finding: Finding, span: Span, prose: Prose) -> str:
    """The hit with its sentence, as far as the rule's next finding or the next piece of code."""
    start, end = span
    first, last = start - len(finding.before), end + len(finding.after)
    others = [other for one, other in prose.findings.items() if one.rule == finding.rule]
    others += [found.span() for found in re.compile(BARRIER).finditer(prose.text, first, last)]
    cut_first = max([first, *(other_end for _, other_end in others if other_end <= start)])
    cut_last = min([last, *(other_start for other_start, _ in others if other_start >= end)])
    before = prose.text[cut_first:start]
    if cut_first > first:
        before = re.sub(r"^\W+", "", before)
    return in_one_line(before + prose.text[start:cut_last])


def excuse(alarm: FalseAlarm, request: Request, site: Run) -> Excuse:
    """`site` has checked every page, and the alarm's. Raises BadInput."""
    finding = alarm.finding
    text = "" if request.skips_the_page else in_one_line(request.text) or alarm.text
    if request.everywhere and not text:
        raise BadInput(Message("This finding is about the whole page, so it can be excused only there."))
    amendment = _tested_amendment(alarm, request._replace(text=text), site.plan)
    pages = set(site.plan.selection.pages) if request.everywhere else {os.path.abspath(finding.path)}
    effect = effect_of_an_exception(amendment.after, site, pages)
    others = [one for one in effect.removed if (one.place, one.rule) != (finding.place, finding.rule)]
    if len(others) == len(effect.removed):
        stays = Message(
            "An exception for {text} would not excuse {hit}. Copy the words from the page, with all that is reported.",
            text=quoted(text),
            hit=quoted(finding.text),
        )
        raise BadInput(stays, finding.line, finding.path)
    left = [] if request.everywhere else list(_with_the_same_words(finding, text, site))
    moved = (one for one in effect.added if (one.path, one.rule) == (finding.path, finding.rule))
    return Excuse(amendment, text, effect._replace(removed=others), left, next(moved, None))


def _tested_amendment(alarm: FalseAlarm, request: Request, plan: Plan) -> Amendment:
    """The test is the sentence. If the rule still objects to another part of that, it is the exception itself."""
    entry = _entry(alarm.finding, request, plan.rules)
    samples = dict.fromkeys(map(as_a_sample, (alarm.sentence, request.text))) if request.text else {}
    for tests in (*([sample] for sample in samples), []):
        amendment = amended(plan.rules, ADJUST_KEY.en, ADJUST_KEYS, {**entry, "passes": tests})
        if not amendment.fails_a_new_sentence(alarm.finding.rule, plan):
            return amendment
    raise BadInput(
        Message(
            "This exception would also excuse a sentence that the rule is meant to report. Add more words to it, or "
            "keep it to this page."
        )
    )


def _entry(finding: Finding, request: Request, rules: Rules) -> Entry:
    page = globs.for_one_page(rules.pages.profile_of(os.path.abspath(finding.path)).name or "")
    if request.text:
        what = {"except": [request.text], "only": [] if request.everywhere else [page]}
    else:
        what = {"skip": [page]}
    return {"rule": finding.rule, **what, "why": required_reason(request.reason), "author": in_one_line(request.author)}


def _with_the_same_words(finding: Finding, text: str, site: Run) -> Iterator[Finding]:
    for other in site.result.findings if text else ():
        is_elsewhere = other.rule == finding.rule and other.path != finding.path
        if is_elsewhere and text.lower() in in_one_line(other.before + other.text + other.after).lower():
            yield other
