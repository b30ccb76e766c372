"""`copygate rules`."""

from __future__ import annotations

import sys
from argparse import Namespace
from collections.abc import Iterator

from copygate.base.messages import Message, Plural
from copygate.base.model import in_order
from copygate.commands import options
from copygate.commands.console import COULD_NOT_CHECK, Console
from copygate.commands.usage import Parser
from copygate.reports.rule_wording import explained_exceptions, left_out, notes_on, particulars, settings_of, written
from copygate.rulebook.rule import Rule
from copygate.rulebook.rules import Rules
from copygate.run.engine import Engine
from copygate.run.page_files import PageFiles
from copygate.run.selection import select
from copygate.run.unused import find_unused

_MOST_ON_ONE_LINE = 5


def configure(parser: Parser) -> None:
    parser.add_argument(
        "--unused",
        action="store_true",
        help=Message("show only the exceptions, page patterns and rules that match nothing"),
    )
    options.add_common(parser, subject="rules")


def execute(arguments: Namespace, _console: Console) -> int:
    return options.under(options.open_rules(arguments), arguments, _show_unused if arguments.unused else _show_rules)


def _show_rules(rules: Rules, _arguments: Namespace, console: Console) -> int:
    notes = [console.notice(note) for note in notes_on(rules)]
    if console.format == "json":
        dropped = [{"id": name, "reason": reason} for name, reason in rules.left_out.items()]
        listed = [rule.as_json(console.message_language) for rule in rules.rules]
        console.json({"rules": listed, "left_out": dropped, "notes": [note._asdict() for note in notes], "errors": []})
        return 0
    console.lines(line for rule in rules.rules for line in _describe(rule, console))
    console.messages(left_out(rules))
    console.notes(notes, sys.stdout)
    console.messages([Plural("{count} rule.", "{count} rules.", len(rules.rules))])
    return 0


def _describe(rule: Rule, console: Console) -> Iterator[str]:
    yield f"{rule.id} ({console.say(particulars(rule))})"
    yield f"  {console.say(rule.reason)}"
    for key, value in settings_of(rule, console.message_language):
        if isinstance(value, dict) and len(value) > _MOST_ON_ONE_LINE:
            yield f"  {console.say(key)}:"
            yield from (f"    {name}: {written(entries)}" for name, entries in value.items())
        else:
            yield f"  {console.say(key)}: {written(value)}"
    yield from (f"  {console.say(line)}" for line in explained_exceptions(rule))
    yield ""


def _show_unused(rules: Rules, arguments: Namespace, console: Console) -> int:
    plan = options.plan_for(rules, arguments, select(PageFiles(rules), []))
    unused = find_unused(Engine(plan))
    notes = [console.notice(note) for note in unused.notes]
    errors = in_order([*plan.errors, *map(console.notice, unused.problems)])
    if console.format == "json":
        console.json({"unused": [note._asdict() for note in notes], "errors": [error._asdict() for error in errors]})
    else:
        console.errors(errors)
        console.lines(list(map(str, notes)) or [console.say(Message("Every exception and page pattern is in use."))])
    return COULD_NOT_CHECK if errors else 0
