"""`copygate upcoming`."""

from __future__ import annotations

from argparse import Namespace
from itertools import groupby

from copygate.base.messages import BadInput, Message, Plural
from copygate.commands import options
from copygate.commands.console import Console
from copygate.commands.usage import Parser
from copygate.language.dates import show_date
from copygate.reports.github import upcoming_summary
from copygate.run.upcoming import DAYS, upcoming

_MOST_DAYS = 366


def configure(parser: Parser) -> None:
    parser.add_argument("paths", nargs="*", metavar="PATH", help=Message("files or folders; none means every page"))
    parser.add_argument(
        "--days", type=int, default=DAYS, metavar="N", help=Message("how far to look ahead; by default 14")
    )
    options.add_common(parser, ("text", "json", "github"), failure_shape="findings")


def execute(arguments: Namespace, console: Console) -> int:
    days = arguments.days
    if not 0 < days <= _MOST_DAYS:
        raise BadInput(Message("--days takes 1 to {most_days}.", most_days=_MOST_DAYS))
    gate = options.open_gate(
        arguments, console, options.open_rules(arguments, console, next(iter(arguments.paths), None))
    )
    found = list(upcoming(gate.engine, gate.selection.pages(arguments.paths), days, gate.result.errors))
    result = gate.finish()
    if console.format == "json":
        findings = [finding.as_json() | {"from": day.isoformat()} for day, finding in found]
        console.json({"findings": findings, "errors": [error._asdict() for error in result.errors]})
        return result.exit_status
    console.errors(result)
    for day, group in groupby(found, key=lambda pair: pair[0]):
        console.lines([console.say(Message("From {day}:", day=show_date(day)))])
        console.lines(
            f"  {one.path}:{one.line}:{one.column}: {one.text}: {one.detail or one.reason}" for _, one in group
        )
    total = console.say(
        Plural(
            "New findings in the next {count} day: {total}.",
            "New findings in the next {count} days: {total}.",
            days,
            total=len(found),
        )
    )
    console.lines([total])
    if console.format == "github":
        console.add_to_job_summary(upcoming_summary(total, found), result)
    return result.exit_status
