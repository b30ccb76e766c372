"""`copygate upcoming`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from itertools import groupby

from copygate.base.messages import BadInput, Message
from copygate.commands import options
from copygate.commands.console import Console
from copygate.language.dates import show_date
from copygate.reports.github import upcoming_summary
from copygate.run.upcoming import DAYS, upcoming

_MOST_DAYS = 366


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", metavar="PATH", help="files or folders; none means every page")
    parser.add_argument("--days", type=int, default=DAYS, metavar="N", help="how far to look ahead; by default 14")
    options.add_common(parser, ("text", "json", "github"), failure_shape="findings")


def execute(arguments: Namespace, console: Console) -> int:
    days = arguments.days
    if not 0 < days <= _MOST_DAYS:
        raise BadInput(Message(f"--days takes 1 to {_MOST_DAYS}.", f"--days má být 1 až {_MOST_DAYS}."))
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
        console.lines([console.say(f"From {show_date(day)}:", f"Od {show_date(day)}:")])
        console.lines(
            f"  {one.path}:{one.line}:{one.column}: {one.text}: {one.detail or one.reason}" for _, one in group
        )
    total = console.say(
        f"New findings in the next {days} days: {len(found)}.", f"Nové nálezy během {days} dnů: {len(found)}."
    )
    console.lines([total])
    if console.format == "github":
        console.add_to_job_summary(upcoming_summary(total, found), result)
    return result.exit_status
