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
from copygate.run.amending.excuse import Excuse, Request, excuse
from copygate.run.amending.false_alarm import false_alarm_at
from copygate.run.gate import run_gate
from copygate.run.plan import Selection

_PLACE = r"(?s)(?P<path>.+?):(?P<line>\d{1,9})(?::(?P<column>\d{1,9}))?:?"
"""A report prints a colon after the place, and that is often copied with it."""


class _Place(NamedTuple):
    path: str
    line: int
    column: int | None


def configure(parser: Parser) -> None:
    parser.add_argument(
        "place",
        metavar="PATH:LINE[:COLUMN]",
        help=Message("the finding's file, line and column, as reported: content/tea.md:7:12"),
    )
    parser.add_argument(
        "--rule", metavar="ID", help=Message("the id of the finding's rule, if several rules report the same text")
    )
    parser.add_argument(
        "--text",
        metavar="WORDS",
        help=Message(
            "make the exception for these words in any sentence, such as for a name; by default it is for this "
            "sentence only"
        ),
    )
    parser.add_argument(
        "--everywhere",
        action="store_true",
        help=Message("make the exception hold on every page; by default it holds only on this one"),
    )
    parser.add_argument("--skip-page", action="store_true", help=Message("turn the rule off for this whole page"))
    amending.add_shared(parser, reason=Message("why the finding is a false alarm"))


def execute(arguments: Namespace, _console: Console) -> int:
    # A place that cannot be read is reported later, in the language of the rules.
    path = _place(arguments.place).path if re.fullmatch(_PLACE, arguments.place) else arguments.place
    return options.under(options.open_rules(arguments, path), arguments, _excuse)


def _place(written: str) -> _Place:
    found = re.fullmatch(_PLACE, written)
    if not found:
        raise BadInput(
            Message(
                "{text} does not say where the finding is. Give its file, line and column, as in content/tea.md:7:12.",
                text=quoted(written),
            )
        )
    return _Place(os.path.abspath(found["path"]), int(found["line"]), int(found["column"]) if found["column"] else None)


def _excuse(rules: Rules, arguments: Namespace, console: Console) -> int:
    if arguments.rule and arguments.rule not in rules.by_id:
        raise BadInput(unknown_rule(arguments.rule, list(rules.by_id)))
    if arguments.skip_page and (arguments.text or arguments.everywhere):
        raise BadInput(
            Message(
                "--skip-page turns the rule off for the whole page, so it goes with neither --text nor --everywhere."
            )
        )
    place = _place(arguments.place)
    try:
        alarm = false_alarm_at(options.plan_for(rules, arguments, Selection()), *place, arguments.rule)
    except BadInput as problem:
        raise problem if problem.path else BadInput(problem.message, place.line, shown(place.path)) from None
    reason, author = amending.given_reason(arguments), amending.author(rules, arguments)
    request = Request(reason, author, arguments.text or "", arguments.everywhere, arguments.skip_page)
    site = run_gate(amending.plan_for_the_site(rules, arguments, place.path), options.progress(rules))
    made = excuse(alarm, request, site)
    return amending.conclude(made, list(_advice(made)), arguments, console)


def _advice(made: Excuse) -> Iterator[Message]:
    if made.moves_to:
        command = excuse_command(made.moves_to, names_the_rule=True) + " --skip-page"
        yield Message(
            "The rule now reports the next occurrence on the page. If it should not apply to this page at all: "
            "{command}",
            command=command,
        )
    if made.left_elsewhere:
        yield Plural(
            "The same words are still {count} finding on another page. To excuse them on every page: {command}",
            "The same words are still {count} findings on other pages. To excuse them on every page: {command}",
            len(made.left_elsewhere),
            command=excuse_command(made.left_elsewhere[0], names_the_rule=True) + " --everywhere",
        )
