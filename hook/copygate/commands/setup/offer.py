"""Tells the user which price lists were found, and what to do about them."""

from __future__ import annotations

import os
import shlex
from collections.abc import Iterator

from copygate.base.messages import Message
from copygate.commands.console import Console
from copygate.commands.price_table import item_lines
from copygate.commands.setup.project import Project
from copygate.commands.setup.survey import Survey
from copygate.language.language import language_named
from copygate.rulebook.files import relative

_ITEMS_OF_THE_FIRST = 5
_ITEMS_OF_ANOTHER = 2


def preview(survey: Survey, console: Console) -> Iterator[str]:
    """Where the user has to choose, each list shows some of its items."""
    first, *others = survey.lists
    for found in [first] if survey.is_settled else survey.lists:
        most = _ITEMS_OF_THE_FIRST if found is first else _ITEMS_OF_ANOTHER
        settled = Message("The first items of {path}:", path=found.name)
        possible = Message("{path} may be the price list. Its first items would be:", path=found.name)
        yield console.say(settled if survey.is_settled else possible)
        yield from (
            f"  {line}" for line in item_lines(found.items_in(survey.currency or survey.usual_currency)[:most], console)
        )
    if others and survey.is_settled:
        names = ", ".join(other.name for other in others)
        yield console.say(Message("These could be the price list too: {names}.", names=names))


def advice_on(survey: Survey, project: Project, rules: str, *, is_chosen: bool, language: str) -> Iterator[Message]:
    for name in survey.refused:
        yield Message(
            "{name} may be the price list, but cannot be read. See why: {command}",
            name=name,
            command=_command_for(name, project),
        )
    if not survey.lists:
        return
    first = survey.lists[0]
    if not survey.is_settled:
        yield Message(
            "Prices are not checked yet. Choose a file whose items above are right, or make a CSV with names and "
            "prices. Then name it, as in: {command}",
            command=_command_for(first.name, project),
        )
        return
    if not is_chosen:
        yield Message(
            "Prices are now checked against {name}. If that is not the price list, change `prices` in {rules}.",
            name=first.name,
            rules=rules,
        )
    for market in survey.markets:
        yield Message(
            "The prices on {pages} are checked against {name}.", pages=", ".join(market.only), name=market.name
        )
    if first.bare_items and not survey.currency and not language_named(language).currency:
        yield Message(
            "{name} names no currency, so it is read in {currency}. If that is wrong, set `currency` under `prices`.",
            name=first.name,
            currency=survey.usual_currency,
        )


def _command_for(name: str, project: Project) -> str:
    path = relative(project.path(name), os.getcwd())
    return f"copygate init --price-list {shlex.quote(f'./{path}' if path.startswith('-') else path)}"
