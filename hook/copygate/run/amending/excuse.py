"""The narrowest exception for a false alarm: its words, in its sentence, on its page, for its rule."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from copygate.base.messages import BadInput, Message, quoted
from copygate.base.model import Finding
from copygate.checks import PRODUCTS
from copygate.rulebook import globs
from copygate.rulebook.keys import ADJUST_KEY, ADJUST_KEYS
from copygate.rulebook.rules import Rules
from copygate.run.amending.amendment import Amendment, amended
from copygate.run.amending.effect import Effect, effect_of_an_exception
from copygate.run.amending.false_alarm import FalseAlarm
from copygate.run.amending.quoting import as_a_sample, required_reason, with_plain_spacing
from copygate.run.gate import Run
from copygate.run.plan import Plan


class Request(NamedTuple):
    reason: str
    author: str
    text: str = ""
    """Words to excuse in any sentence."""
    everywhere: bool = False
    skips_the_page: bool = False


class _Exception(NamedTuple):
    """With no text, the rule skips the page."""

    text: str = ""
    in_sentence: str = ""


class Excuse(NamedTuple):
    amendment: Amendment
    skips_the_page: bool
    effect: Effect
    """Without the false alarm itself."""
    left_elsewhere: Sequence[Finding]
    """The findings on other pages that the exception would excuse, if it held there."""
    moves_to: Finding | None
    """A rule that reports a page or a section once, at its first trigger, goes on to the next."""

    def summary(self) -> list[Message]:
        skips, excuses = Message("The rule will skip this whole page."), Message("This excuses the finding.")
        others = self.effect.summary(if_none=Message("It removes no other finding, and adds none."))
        return [skips if self.skips_the_page else excuses, *others]


def excuse(alarm: FalseAlarm, request: Request, site: Run) -> Excuse:
    """`site` has checked every page, and the alarm's. Raises BadInput."""
    finding = alarm.finding
    exception = _narrowest(alarm, request, site)
    if request.everywhere and not exception.text:
        raise BadInput(Message("This finding is about the whole page, so it can be excused only there."))
    amendment = _tested_amendment(alarm, exception, request, site.plan)
    pages = set(site.plan.selection.pages) if request.everywhere else {os.path.abspath(finding.path)}
    effect = effect_of_an_exception(amendment.after, site, pages)
    moved = (one for one in effect.added if (one.path, one.rule) == (finding.path, finding.rule))
    return Excuse(
        amendment,
        skips_the_page=not exception.text,
        effect=effect._replace(removed=[one for one in effect.removed if not _is_the_same(one, finding)]),
        left_elsewhere=() if request.everywhere else _excusable_elsewhere(finding, exception, request, site),
        moves_to=next(moved, None),
    )


def _narrowest(alarm: FalseAlarm, request: Request, site: Run) -> _Exception:
    """More words are taken only where fewer would leave the finding, or move it within its sentence."""
    finding, tried = alarm.finding, list(_choices(alarm, request))
    workable = []
    for exception in tried:
        rules = _amended(finding, exception, request, site.plan.rules).after
        effect = effect_of_an_exception(rules, site, {os.path.abspath(finding.path)})
        if not any(_is_the_same(one, finding) for one in effect.removed):
            continue
        if not any(_sentence_of(one) == _sentence_of(finding) for one in effect.added):
            return exception
        workable.append(exception)
    if workable:
        return workable[0]
    stays = Message(
        "An exception for {text} would not excuse {hit}. Copy the words from the page, with all that is reported.",
        text=quoted(tried[-1].text),
        hit=quoted(finding.text),
    )
    raise BadInput(stays, finding.line, finding.path)


def _choices(alarm: FalseAlarm, request: Request) -> Iterator[_Exception]:
    if request.skips_the_page or not alarm.sentence:
        yield _Exception()
    elif text := with_plain_spacing(request.text):
        yield _Exception(text)
    else:
        yield from (_Exception(text, alarm.sentence) for text in alarm.texts)


def _tested_amendment(alarm: FalseAlarm, exception: _Exception, request: Request, plan: Plan) -> Amendment:
    """A sentence that does not pass when it stands alone cannot be a test, and is left out."""
    for test in (*_possible_tests(alarm, exception, plan.rules), ""):
        amendment = _amended(alarm.finding, exception, request, plan.rules, test)
        if not amendment.fails_a_new_sentence(alarm.finding.rule, plan):
            return amendment
    raise BadInput(
        Message(
            "This exception would also excuse a sentence that the rule is meant to report. Add more words to it, or "
            "keep it to this page."
        )
    )


def _possible_tests(alarm: FalseAlarm, exception: _Exception, rules: Rules) -> list[str]:
    if exception.in_sentence:
        return [exception.in_sentence]
    if not exception.text:
        return []
    # The rest of such a sentence may go wrong with the next change of the list, and the test must not.
    rule = rules.by_id[alarm.finding.rule]
    may_go_out_of_date = rule.check.depends_on_the_day or rule.kind is PRODUCTS
    return [exception.text] if may_go_out_of_date else [alarm.sentence, exception.text]


def _amended(finding: Finding, exception: _Exception, request: Request, rules: Rules, test: str = "") -> Amendment:
    page = [globs.for_one_page(rules.pages.profile_of(os.path.abspath(finding.path)).name or "")]
    entry: dict[str, str | list[str]] = {"rule": finding.rule}
    if exception.text:
        entry |= {"except": [exception.text], "in_sentence": exception.in_sentence}
        entry["only"] = [] if request.everywhere else page
    else:
        entry["skip"] = page
    entry |= {"why": required_reason(request.reason), "author": with_plain_spacing(request.author)}
    return amended(rules, ADJUST_KEY.en, ADJUST_KEYS, entry | {"passes": [as_a_sample(test)] if test else []})


def _excusable_elsewhere(finding: Finding, exception: _Exception, request: Request, site: Run) -> Sequence[Finding]:
    of_the_rule = (one for one in site.result.findings if one.rule == finding.rule and one.path != finding.path)
    pages = {os.path.abspath(one.path) for one in of_the_rule if exception.text.lower() in _sentence_of(one).lower()}
    if not exception.text or not pages:
        return ()
    everywhere = _amended(finding, exception, request._replace(everywhere=True), site.plan.rules)
    return effect_of_an_exception(everywhere.after, site, pages).removed


def _is_the_same(one: Finding, other: Finding) -> bool:
    return (one.place, one.rule) == (other.place, other.rule)


def _sentence_of(finding: Finding) -> str:
    return with_plain_spacing(finding.before + finding.text + finding.after)
