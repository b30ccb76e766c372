"""Runs each rule alone on its own `passes` and `fails` sentences."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from copygate.base import limits
from copygate.base.decoding import Decoded, as_text
from copygate.base.messages import BadInput, Message, quoted, sentences
from copygate.rulebook.rule import Rule
from copygate.run.engine import Engine


class Outcome(NamedTuple):
    rule: Rule
    failure: BadInput | None
    could_run: bool = True


def run_samples(engine: Engine) -> Iterator[Outcome]:
    for rule in engine.rules.rules:
        for key in ("passes", "fails"):
            for sentence, path, line in rule.entries(key):
                try:
                    failure, could_run = _failure(engine, rule, sentence, should_fail=key == "fails"), True
                except BadInput as problem:
                    failure, could_run = problem.message, False
                named = failure and Message("Rule {rule}: {problem}", rule=rule.id, problem=failure)
                yield Outcome(rule, BadInput(named, line, path) if named else None, could_run)


def _failure(engine: Engine, rule: Rule, sentence: str, should_fail: bool) -> Message | None:
    with limits.page_deadline(len(sentence)):
        reading = engine.read(Decoded(as_text(rule.check.sample_page(sentence))), None)
        hit = next((hit for hit in rule.hits(reading) if not hit.is_note), None)
    shown = quoted(" ".join(sentence.split()))
    if should_fail and hit is None:
        return Message("{sentence} should fail, but it passes. Widen the rule.", sentence=shown)
    if hit and not should_fail:
        found = quoted(hit.field.value if hit.field else reading.page.shown(hit.start, hit.end), 60)
        advice = hit.detail if hit.detail else Message("Narrow the rule, or add an exception.")
        return sentences(
            Message("{sentence} should pass, but the rule finds {text}.", sentence=shown, text=found), advice
        )
    return None
