"""`copygate test`."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator, Sequence
from typing import Any

from copygate.base.messages import Message, Plural, sentences
from copygate.commands import options
from copygate.commands.console import COULD_NOT_CHECK, Console
from copygate.commands.usage import Parser
from copygate.reports.github import annotation
from copygate.rulebook.rules import Rules
from copygate.run.engine import Engine
from copygate.run.plan import Plan
from copygate.run.samples import Outcome, run_samples


def configure(parser: Parser) -> None:
    options.add_common(parser, ("text", "json", "github"), subject="failures")


def execute(arguments: Namespace, _console: Console) -> int:
    return options.under(options.open_rules(arguments), arguments, _test)


def _test(rules: Rules, arguments: Namespace, console: Console) -> int:
    outcomes = list(run_samples(Engine(Plan(rules, options.today(arguments)))))
    failures = [console.notice(outcome.failure) for outcome in outcomes if outcome.failure]
    if console.format == "json":
        console.json(_as_json(rules, outcomes, console))
    else:
        if console.format == "github":
            console.workflow_commands(annotation("error", failure) for failure in failures)
        else:
            console.lines(map(str, failures))
        console.messages(_summary(rules, len(outcomes), len(failures)))
    if not all(outcome.could_run for outcome in outcomes):
        return COULD_NOT_CHECK
    return 1 if failures else 0


def _without_author(rules: Rules) -> list[str]:
    return [rule.id for rule in rules.rules if not rule.author]


def _without_sentences(rules: Rules) -> list[str]:
    return [rule.id for rule in rules.rules if not rule.entries("passes") or not rule.entries("fails")]


def _as_json(rules: Rules, outcomes: Sequence[Outcome], console: Console) -> dict[str, Any]:
    failures, errors = [], []
    for rule, failure, could_run in outcomes:
        if failure and could_run:
            failures.append(console.notice(failure)._asdict() | {"rule": rule.id})
        elif failure:
            errors.append(console.notice(failure)._asdict())
    return {
        "ok": not failures and not errors,
        "sentences": len(outcomes),
        "failures": failures,
        "without_author": _without_author(rules),
        "without_sentences": _without_sentences(rules),
        "errors": errors,
    }


def _summary(rules: Rules, tested: int, failed: int) -> Iterator[Message]:
    if names := _without_author(rules):
        yield Message("Rules with no `author`: {rules}", rules=", ".join(names))
    if names := _without_sentences(rules):
        yield Message("Rules that lack a `passes` or a `fails` sentence: {rules}", rules=", ".join(names))
    rule_count = Plural("{count} rule", "{count} rules", len(rules.rules))
    total = Plural("Tested {count} sentence, {rules}.", "Tested {count} sentences, {rules}.", tested, rules=rule_count)
    yield sentences(total, Message("Sentences with the wrong result: {count}.", count=failed))
