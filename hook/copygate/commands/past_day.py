"""`copygate check --at DAY`."""

from __future__ import annotations

import os
from argparse import Namespace
from copy import copy

from copygate.base.messages import BadInput, Lang, Message
from copygate.base.model import RulesError
from copygate.commands import options
from copygate.commands.console import Console
from copygate.commands.sites import CheckSite, report_on_each
from copygate.language.shown import ShownDay
from copygate.rulebook.files import is_within, pack_path
from copygate.run.gate import Run
from copygate.run.page_files import PageFiles
from copygate.run.past_day import PastDay, visiting
from copygate.run.past_doubts import with_doubts
from copygate.run.sites import sites_of
from copygate.run.today import parse_day


def report_on_a_past_day(arguments: Namespace, places: list[str], check: CheckSite) -> int:
    try:
        return _report(arguments, places, check)
    except BadInput as problem:
        # That day's rules were not reached, so today's say which language their owner reads.
        console = Console(arguments, _todays_language(arguments))
        return console.fail([console.notice(problem)])


def _todays_language(arguments: Namespace) -> Lang:
    try:
        return options.open_rules(arguments, optional=True).message_language
    except RulesError as error:
        return error.lang


def _report(arguments: Namespace, places: list[str], check: CheckSite) -> int:
    if arguments.base:
        raise BadInput(Message("A past day has no change under review. Give either --at or --base."))
    here, today = os.getcwd(), options.today(arguments)
    with visiting(parse_day(arguments.at)) as past:

        def check_with_doubts(page_files: PageFiles, of_the_site: Namespace) -> Run:
            return with_doubts(check(page_files, of_the_site), past, today)

        as_then = _as_on_that_day(arguments, here, past)
        _refuse_what_was_not_there(arguments, as_then.paths, past)
        return report_on_each(as_then, as_then.paths or places, check_with_doubts)


def _as_on_that_day(arguments: Namespace, here: str, past: PastDay) -> Namespace:
    """Every file that is read is that day's. The report is written where the user asked."""

    def absolute(name: str) -> str:
        return os.path.normpath(os.path.join(here, name))

    def moved(name: str) -> str:
        return name if name == "-" else past.moved(absolute(name))

    as_then = copy(arguments)
    as_then.past = past
    as_then.today = past.day.isoformat()
    as_then.paths = list(map(moved, arguments.paths))
    as_then.rules = [name if pack_path(name) else moved(name) for name in arguments.rules]
    as_then.price_list = arguments.price_list and moved(arguments.price_list)
    as_then.stdin_name = arguments.stdin_name and moved(arguments.stdin_name)
    as_then.output = arguments.output and absolute(arguments.output)
    return as_then


def _refuse_what_was_not_there(arguments: Namespace, paths: list[str], past: PastDay) -> None:
    """The usual advice, to check the path or to run `init`, would mislead here."""
    day, commit = ShownDay(past.day), past.commit.id[:7]
    for name, path in zip(arguments.paths, paths, strict=True):
        if name != "-" and not (is_within(path, past.folder) and os.path.lexists(path)):
            missing = Message(
                "The repository had no such file on {day} (commit {commit}). Give the name that it had then, or "
                "another day.",
                day=day,
                commit=commit,
            )
            raise BadInput(missing, path=name)
    if not arguments.rules and not sites_of([".", *(path for path in paths if path != "-")]):
        raise BadInput(
            Message(
                "The repository had no rules on {day} (commit {commit}). Name a pack and that day's list: "
                "--rules cs/starter --price-list FILE",
                day=day,
                commit=commit,
            )
        )
