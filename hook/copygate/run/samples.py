"""Runs each rule alone on its own `passes` and `fails` sentences."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from copygate.base import limits
from copygate.base.decoding import Decoded, as_text
from copygate.base.messages import BadInput, Message, quoted, sentences
from copygate.checks.check import Reading, Spans
from copygate.checks.spec import Spec
from copygate.rulebook.exceptions import ExceptedTexts, Exceptions
from copygate.rulebook.pages import PageProfile
from copygate.rulebook.rule import Rule, WrittenText
from copygate.rulebook.rules import Rules
from copygate.rulebook.settings import PageLanguage
from copygate.run.engine import UNNAMED, Engine

_LONGEST_QUOTE = 60
_Places = Callable[[Reading], Spans]


class Outcome(NamedTuple):
    rule: Rule
    failure: BadInput | None
    could_run: bool = True


def run_samples(engine: Engine) -> Iterator[Outcome]:
    for rule in engine.rules.rules:
        yield from samples_of(rule, engine)


def samples_of(rule: Rule, engine: Engine) -> Iterator[Outcome]:
    for sample in rule.entries("passes"):
        yield _outcome(engine, rule, sample, should_fail=False)
    for sample in rule.entries("fails"):
        yield _outcome(engine, rule, sample, should_fail=True)
    for adjustment in rule.limited_exceptions:
        yield from _samples_of_an_exception(adjustment, rule, engine)


def _samples_of_an_exception(adjustment: Spec, rule: Rule, engine: Engine) -> Iterator[Outcome]:
    """They are tested as if they stood on its pages.

    Its own sentence may have another finding, or a price that changes, so there only the excused words must pass.
    """
    exceptions = Exceptions(rule.specs, [adjustment], on_any_page=True)
    as_there = rule._replace(exceptions=exceptions, only=adjustment.get("only", rule.only))
    words = partial(_excused_words, adjustment) if "in_sentence" in adjustment else None
    for text, line in adjustment.entries("passes"):
        yield _outcome(
            engine, as_there, WrittenText(text, adjustment.source.path, line), should_fail=False, only_at=words
        )
    for text, line in adjustment.entries("fails"):
        yield _outcome(engine, as_there, WrittenText(text, adjustment.source.path, line), should_fail=True)


def _excused_words(adjustment: Spec, reading: Reading) -> Spans:
    spans = sorted(span for span, _ in ExceptedTexts([adjustment]).find(reading))
    occurrence = adjustment.get("occurrence")
    return Spans(spans[occurrence - 1 : occurrence] if occurrence else spans)


def _outcome(
    engine: Engine, rule: Rule, sample: WrittenText, should_fail: bool, only_at: _Places | None = None
) -> Outcome:
    try:
        failure, could_run = _failure(engine, rule, sample.text, should_fail, only_at), True
    except BadInput as problem:
        failure, could_run = problem.message, False
    if failure is None:
        return Outcome(rule, None)
    message = Message("Rule {rule}: {problem}", rule=rule.id, problem=failure)
    return Outcome(rule, BadInput(message, sample.line, sample.path), could_run)


def _failure(engine: Engine, rule: Rule, sentence: str, should_fail: bool, only_at: _Places | None) -> Message | None:
    with limits.page_deadline(len(sentence)):
        page = Decoded(as_text(rule.check.sample_page(sentence)))
        reading = engine.read(page, UNNAMED, _sample_profile(rule, engine.rules))
        hits = [hit for hit in rule.hits(reading) if not hit.is_note]
        if only_at:
            places = only_at(reading)
            hits = [hit for hit in hits if places.overlap(hit.start, hit.end)]
    hit = next(iter(hits), None)
    shown = quoted(" ".join(sentence.split()))
    if should_fail and hit is None:
        return Message(
            "The rule should report {sentence}, but lets it pass. Widen the rule, or correct the sentence.",
            sentence=shown,
        )
    if hit and not should_fail:
        found = quoted(hit.field.value if hit.field else reading.page.shown(hit.start, hit.end), _LONGEST_QUOTE)
        noisy = Message("{sentence} should pass, but the rule finds {text}.", sentence=shown, text=found)
        return sentences(noisy, hit.detail or Message("Narrow the rule, or add an exception."))
    return None


def _sample_profile(rule: Rule, rules: Rules) -> PageProfile:
    """Where pages have several languages, a sentence is in that of its rule's own pages, or else of its file."""
    of_its_pages = rules.pages.language_of_all(rule.only)
    if of_its_pages.code != rules.page_language:
        return PageProfile(None, of_its_pages)
    language = rule.spec.source.language
    if rules.pages.languages and language != rules.page_language:
        return PageProfile(None, PageLanguage.written_as(language))
    return rules.pages.profile_of(None)
