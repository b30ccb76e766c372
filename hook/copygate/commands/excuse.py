"""`copygate excuse`."""

from __future__ import annotations

import os
import re
from argparse import Namespace
from collections.abc import Iterator
from typing import NamedTuple

from copygate.base.messages import BadInput, Message, Plural, quoted
from copygate.commands import amending, options
from copygate.commands.console import Console
from copygate.commands.usage import Parser
from copygate.reports.wording import excuse_command
from copygate.rulebook.definitions import unknown_rule
from copygate.rulebook.files import shown
from copygate.rulebook.rules import Rules
from copygate.run.amending.excuse import Excuse, Request, excuse, false_alarm_at
from copygate.run.plan import Selection

_PLACE = r"(?s)(?P<path>.+?):(?P<line>\d{1,9})(?::(?P<column>\d{1,9}))?:?"
"""A report prints a colon after the place, and that is often copied with it."""


class _Place(NamedTuple):
    path: str
    line: int
    column: int | None


def configure(parser: Parser) -> None:
    parser.add_argument("place", metavar="PATH:LINE[:COLUMN]", help=Message("the finding's place, as it was reported"))
    parser.add_argument("--rule", metavar="ID", help=Message("the finding's rule, if several report that place"))
    parser.add_argument("--text", metavar="WORDS", help=Message("excuse these words, in place of the whole sentence"))
    parser.add_argument("--everywhere", action="store_true", help=Message("excuse it on every page"))
    amending.add_shared(parser, reason=Message("why the finding is a false alarm"))


def execute(arguments: Namespace, _console: Console) -> int:
    return options.under(options.open_rules(arguments, _place(arguments.place).path), arguments, _excuse)


def _place(written: str) -> _Place:
    found = re.fullmatch(_PLACE, written)
    if not found:
        raise BadInput(Message("{text} is not a place. Write one like content/tea.md:7:12.", text=quoted(written)))
    return _Place(os.path.abspath(found["path"]), int(found["line"]), int(found["column"]) if found["column"] else None)


def _excuse(rules: Rules, arguments: Namespace, console: Console) -> int:
    if arguments.rule and arguments.rule not in rules.by_id:
        raise BadInput(unknown_rule(arguments.rule, list(rules.by_id)))
    place = _place(arguments.place)
    try:
        alarm = false_alarm_at(options.plan_for(rules, arguments, Selection()), *place, arguments.rule)
    except BadInput as problem:
        raise problem if problem.path else BadInput(problem.message, place.line, shown(place.path)) from None
    request = Request(arguments.reason, amending.author(rules, arguments), arguments.text or "", arguments.everywhere)
    made = excuse(alarm, request, amending.check_site(rules, arguments, place.path))
    return amending.conclude(made, list(_advice(made)), arguments, console)


def _advice(made: Excuse) -> Iterator[Message]:
    if not made.text:
        yield Message("The finding has no sentence to excuse, so its rule now skips this page.")
    if made.left_elsewhere:
        yield Plural(
            "The same words are still {count} finding on another page. To excuse them on every page: {command}",
            "The same words are still {count} findings on other pages. To excuse them on every page: {command}",
            len(made.left_elsewhere),
            command=excuse_command(made.left_elsewhere[0]) + " --everywhere",
        )
