"""`copygate check --at DAY`."""

from __future__ import annotations

import os
from argparse import Namespace

from copygate.base.messages import BadInput, Message
from copygate.commands.sites import CheckSite, report_on_each
from copygate.language.dates import show_date
from copygate.rulebook.files import pack_path
from copygate.run.past_day import PastDay, visiting
from copygate.run.sites import sites_of
from copygate.run.today import parse_day


def report_on_a_past_day(arguments: Namespace, places: list[str], check: CheckSite) -> int:
    if arguments.base:
        raise BadInput(Message("A past day has no change under review. Give either --at or --base."))
    here = os.getcwd()
    with visiting(parse_day(arguments.at)) as past:

        def moved(name: str) -> str:
            return past.moved(os.path.normpath(os.path.join(here, name))) if name and name != "-" else name

        as_then = {
            "past": past,
            "today": past.day.isoformat(),
            "paths": list(map(moved, arguments.paths)),
            "rules": [name if pack_path(name) else moved(name) for name in arguments.rules],
            "price_list": moved(arguments.price_list),
            "stdin_name": moved(arguments.stdin_name),
            "output": arguments.output and os.path.normpath(os.path.join(here, arguments.output)),
        }
        _refuse_what_was_not_there(arguments, [moved(name) for name in arguments.paths], past)
        return report_on_each(Namespace(**vars(arguments) | as_then), list(map(moved, places)), check)


def _refuse_what_was_not_there(arguments: Namespace, paths: list[str], past: PastDay) -> None:
    """The usual advice, to check the path or to run `init`, would mislead here."""
    day, commit = show_date(past.day), past.commit.id[:7]
    for name, path in zip(arguments.paths, paths, strict=True):
        if name != "-" and not (path.startswith(past.folder) and os.path.lexists(path)):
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
