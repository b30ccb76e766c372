"""`copygate test`."""

from argparse import Namespace

from copygate.base.messages import Message, Plural, sentences
from copygate.base.model import Notice
from copygate.commands import options
from copygate.commands.console import Console
from copygate.commands.usage import Parser
from copygate.reports.github import annotation
from copygate.run.samples import run_samples


def configure(parser: Parser) -> None:
    options.add_common(parser, ("text", "json", "github"), failure_shape="failures")


def execute(arguments: Namespace, console: Console) -> int:
    rules = options.open_rules(arguments, console)
    outcomes = list(run_samples(options.open_gate(arguments, console, rules).engine))
    failed = [(outcome, Notice.of(outcome.failure, console.lang)) for outcome in outcomes if outcome.failure]
    no_author = [rule.id for rule in rules.rules if not rule.author]
    untested = [rule.id for rule in rules.rules if not any(rule.entries("passes")) or not any(rule.entries("fails"))]
    if console.format == "json":
        console.json(
            {
                "ok": not failed,
                "sentences": len(outcomes),
                "failures": [
                    notice._asdict() | {"rule": outcome.rule.id} for outcome, notice in failed if outcome.could_run
                ],
                "without_author": no_author,
                "without_sentences": untested,
                "errors": [notice._asdict() for outcome, notice in failed if not outcome.could_run],
            }
        )
    else:
        if console.format == "github":
            console.commands(annotation("error", notice) for _, notice in failed)
        else:
            console.lines(str(notice) for _, notice in failed)
        if no_author:
            console.lines([console.say(Message("No author: {rules}", rules=", ".join(no_author)))])
        if untested:
            lacking = Message("No `passes` or no `fails` sentence: {rules}", rules=", ".join(untested))
            console.lines([console.say(lacking)])
        tested = Plural(
            "Tested {count} sentence, {rules}.",
            "Tested {count} sentences, {rules}.",
            len(outcomes),
            rules=Plural("{count} rule", "{count} rules", len(rules.rules)),
        )
        console.lines([(sentences(tested, Message("Failed: {count}.", count=len(failed)))).say(console.lang)])
    return max((1 if outcome.could_run else 2 for outcome, _ in failed), default=0)
