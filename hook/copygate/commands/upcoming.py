"""`copygate upcoming`."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator, Sequence
from itertools import groupby

from copygate.base.messages import BadInput, Message, Plural
from copygate.base.model import in_order
from copygate.commands import options
from copygate.commands.console import COULD_NOT_CHECK, Console
from copygate.commands.usage import Parser
from copygate.language.shown import ShownDay
from copygate.reports.github import upcoming_summary
from copygate.rulebook.rules import Rules
from copygate.run.engine import Engine
from copygate.run.page_files import PageFiles
from copygate.run.selection import select
from copygate.run.upcoming import DAYS, UpcomingFinding, look_ahead

_MOST_DAYS = 366


def configure(parser: Parser) -> None:
    parser.add_argument(
        "paths", nargs="*", metavar="PATH", help=Message("the files or folders to check; by default every page")
    )
    parser.add_argument(
        "--days", type=int, default=DAYS, metavar="N", help=Message("how many days to look ahead; by default 14")
    )
    options.add_common(parser, ("text", "json", "github"), subject="findings")


def execute(arguments: Namespace, _console: Console) -> int:
    if not 0 < arguments.days <= _MOST_DAYS:
        raise BadInput(Message("--days takes 1 to {most}.", most=_MOST_DAYS))
    return options.under(options.open_rules(arguments, next(iter(arguments.paths), None)), arguments, _look_ahead)


def _look_ahead(rules: Rules, arguments: Namespace, console: Console) -> int:
    plan = options.plan_for(rules, arguments, select(PageFiles(rules), arguments.paths))
    outlook = look_ahead(Engine(plan), arguments.days)
    errors = in_order([*plan.errors, *outlook.errors])
    if console.format == "json":
        findings = [finding.as_json() | {"from": day.isoformat()} for day, finding in outlook.findings]
        console.json({"findings": findings, "errors": [error._asdict() for error in errors]})
        return COULD_NOT_CHECK if errors else 0
    total = Plural(
        "New findings in the next {count} day: {total}.",
        "New findings in the next {count} days: {total}.",
        arguments.days,
        total=len(outlook.findings),
    )
    if console.format == "github":
        errors += console.add_to_job_summary(upcoming_summary(console.say(total), outlook.findings))
    console.errors(errors)
    console.lines([*_by_day(outlook.findings, console), console.say(total)])
    return COULD_NOT_CHECK if errors else 0


def _by_day(findings: Sequence[UpcomingFinding], console: Console) -> Iterator[str]:
    for day, of_that_day in groupby(findings, key=lambda one: one.first_day):
        yield console.say(Message("From {day}:", day=ShownDay(day)))
        for _, finding in of_that_day:
            why = finding.detail or finding.reason
            yield f"  {finding.path}:{finding.line}:{finding.column}: {finding.text}: {why}"
