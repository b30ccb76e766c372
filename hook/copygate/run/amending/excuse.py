"""The narrowest exception for a false alarm: its words, in its sentence, on its page, for its rule."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import NamedTuple

from copygate.base.messages import BadInput, Message, quoted
from copygate.base.model import Finding
from copygate.checks import PRODUCTS
from copygate.rulebook import globs
from copygate.rulebook.keys import ADJUST_KEY
from copygate.rulebook.rules import Rules
from copygate.run.accepted import wording_of
from copygate.run.amending.amendment import Amendment, amended
from copygate.run.amending.effect import Effect, effect_of_an_exception
from copygate.run.amending.false_alarm import Cover, FalseAlarm
from copygate.run.amending.quoting import as_a_sample, required_reason, with_plain_spacing
from copygate.run.gate import Run
from copygate.run.plan import Plan
from copygate.sources.yaml_writing import Entry


class Request(NamedTuple):
    reason: str
    author: str
    text: str = ""
    """Words to excuse in any sentence."""
    everywhere: bool = False
    skips_the_page: bool = False


class Excuse(NamedTuple):
    amendment: Amendment
    effect: Effect
    """Without the false alarm itself."""
    left_elsewhere: Sequence[Finding] = ()
    """The findings on other pages that the exception would excuse, if it held there."""
    moves_to: Finding | None = None
    """A rule that reports a page or a section once, at its first trigger, goes on to the next."""
    skips_the_page: bool = False

    def summary(self) -> list[Message]:
        skips, excuses = (
            Message("The rule will skip this whole page."),
            Message("The finding will no longer be reported."),
        )
        others = self.effect.summary(if_none=Message("It removes no other finding, and adds none."))
        return [skips if self.skips_the_page else excuses, *others]


def excuse(alarm: FalseAlarm, request: Request, site: Run) -> Excuse:
    """`site` has checked every page, and the alarm's. Raises BadInput."""
    finding = alarm.finding
    if request.skips_the_page or not alarm.covers:
        return _skipping_the_page(finding, request, site)
    cover = _narrowest(alarm, request, site)
    amendment = _tested_amendment(alarm, cover, request, site.plan)
    pages = set(site.plan.selection.pages) if request.everywhere else {os.path.abspath(finding.path)}
    effect = effect_of_an_exception(amendment.after, site, pages)
    moved = (one for one in effect.added if (one.path, one.rule) == (finding.path, finding.rule))
    left = () if request.everywhere else _excusable_elsewhere(finding, cover, request, site)
    return Excuse(amendment, _apart_from(finding, effect), left_elsewhere=left, moves_to=next(moved, None))


def _skipping_the_page(finding: Finding, request: Request, site: Run) -> Excuse:
    if request.everywhere or request.text:
        raise BadInput(
            Message(
                "This finding is about the whole page, so its exception can be only for that page, and not for "
                "certain words."
            )
        )
    amendment = _amended(finding, {"skip": [_page_of(finding, site.plan.rules)]}, request, site.plan.rules)
    effect = effect_of_an_exception(amendment.after, site, {os.path.abspath(finding.path)})
    return Excuse(amendment, _apart_from(finding, effect), skips_the_page=True)


def _narrowest(alarm: FalseAlarm, request: Request, site: Run) -> Cover:
    """More words are taken only where fewer would leave the finding, or move it within its sentence."""
    finding, chosen_text = alarm.finding, with_plain_spacing(request.text)
    tried = [Cover(chosen_text)] if chosen_text else alarm.covers
    workable = []
    for cover in tried:
        rules = _with_exception(finding, cover, request, site.plan.rules).after
        effect = effect_of_an_exception(rules, site, {os.path.abspath(finding.path)})
        if not any(_is_the_same(one, finding) for one in effect.removed):
            continue
        if not any(wording_of(one).sentence == wording_of(finding).sentence for one in effect.added):
            return cover
        workable.append(cover)
    if workable:
        return workable[0]
    stays = Message(
        "An exception for {text} would not cover {hit}. Copy the words from the page, with all that is reported.",
        text=quoted(tried[-1].text),
        hit=quoted(finding.text),
    )
    raise BadInput(stays, finding.line, finding.path)


def _tested_amendment(alarm: FalseAlarm, cover: Cover, request: Request, plan: Plan) -> Amendment:
    """A sentence that does not pass when it stands alone cannot be a test, and is left out."""
    for test in (*_possible_tests(alarm, cover, plan.rules), ""):
        amendment = _with_exception(alarm.finding, cover, request, plan.rules, test)
        if not amendment.fails_a_new_sentence(alarm.finding.rule, plan):
            return amendment
    raise BadInput(
        Message(
            "This exception would also excuse a sentence that the rule is meant to report. Add more words to it, or "
            "keep it to this page."
        )
    )


def _possible_tests(alarm: FalseAlarm, cover: Cover, rules: Rules) -> list[str]:
    if cover.in_sentence:
        return [cover.in_sentence]
    # The rest of such a sentence may go wrong with the next change of the list, and the test must not.
    rule = rules.by_id[alarm.finding.rule]
    may_go_out_of_date = rule.check.depends_on_the_day or rule.kind is PRODUCTS
    return [cover.text] if may_go_out_of_date else [wording_of(alarm.finding).sentence, cover.text]


def _with_exception(finding: Finding, cover: Cover, request: Request, rules: Rules, test: str = "") -> Amendment:
    exception: Entry = {
        "except": [cover.text],
        "in_sentence": cover.in_sentence,
        "occurrence": str(cover.occurrence or ""),
        "only": [] if request.everywhere else [_page_of(finding, rules)],
    }
    return _amended(finding, exception, request, rules, test)


def _amended(finding: Finding, what: Entry, request: Request, rules: Rules, test: str = "") -> Amendment:
    entry: Entry = {
        "rule": finding.rule,
        **what,
        "why": required_reason(request.reason),
        "author": with_plain_spacing(request.author),
        "passes": [as_a_sample(test)] if test else [],
    }
    return amended(rules, ADJUST_KEY.en, entry)


def _page_of(finding: Finding, rules: Rules) -> str:
    return globs.for_one_page(rules.pages.profile_of(os.path.abspath(finding.path)).name or "")


def _excusable_elsewhere(finding: Finding, cover: Cover, request: Request, site: Run) -> Sequence[Finding]:
    of_the_rule = (one for one in site.result.findings if one.rule == finding.rule and one.path != finding.path)
    pages = {os.path.abspath(one.path) for one in of_the_rule if cover.text.lower() in wording_of(one).sentence.lower()}
    if not pages:
        return ()
    everywhere = _with_exception(finding, cover, request._replace(everywhere=True), site.plan.rules)
    return effect_of_an_exception(everywhere.after, site, pages).removed


def _apart_from(finding: Finding, effect: Effect) -> Effect:
    return effect._replace(removed=[one for one in effect.removed if not _is_the_same(one, finding)])


def _is_the_same(one: Finding, other: Finding) -> bool:
    return (one.place, one.rule) == (other.place, other.rule)
