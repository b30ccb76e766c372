"""`copygate init`."""

from __future__ import annotations

import posixpath
from argparse import Namespace
from collections.abc import Iterator, Sequence

from copygate.base.messages import Message
from copygate.catalog.items import PriceList
from copygate.commands.console import Console, cannot_write
from copygate.commands.price_table import item_lines
from copygate.commands.setup import survey
from copygate.commands.setup.coverage import Coverage
from copygate.commands.setup.first_run import first_run
from copygate.commands.setup.git_hook import add_hook_entry, install_hook
from copygate.commands.setup.origin import find_origin
from copygate.commands.setup.project import Project, Step, current_project
from copygate.commands.setup.rules_file import ProposedList, add_rules, propose_archive, rules_name, template_languages
from copygate.commands.setup.workflows import add_workflows
from copygate.commands.usage import Parser
from copygate.language.language import DEFAULT_LANGUAGE
from copygate.rulebook.files import shown
from copygate.run.accepted import FILE_NAME
from copygate.run.hookconfig import CONFIG

_MOST_SHOWN = 5


def configure(parser: Parser) -> None:
    parser.end_help_with(
        Message(
            "It changes no file that is already there, except to add its entry to the end of .pre-commit-config.yaml."
        )
    )
    parser.add_argument(
        "--lang",
        choices=template_languages(),
        default=DEFAULT_LANGUAGE,
        help=Message("the language of the copy and rules; by default cs"),
    )
    parser.add_argument(
        "--repo", metavar="URL", help=Message("copygate's git address; by default where it was installed from")
    )
    parser.add_argument(
        "--rev", metavar="REF", help=Message("the tag or commit to pin; by default the installed commit")
    )
    parser.add_argument("--price-list", metavar="FILE", help=Message("compare prices with this list"))


def execute(arguments: Namespace, console: Console) -> int:
    project = current_project()
    if arguments.price_list:
        price_lists = [survey.open_price_list(arguments.price_list, project.root)]
    else:
        price_lists = survey.price_lists(project.files, project.root)
    list_paths = [price_list.paths[0] for price_list in price_lists]
    rules = rules_name(project)
    coverage = None if project.has(rules) else Coverage(project, list_paths)
    to_do: list[Message] = []
    try:
        for step in _steps(project, rules, coverage, list_paths, arguments):
            console.lines(line for message in step.done for line in console.say(message).split("\n"))
            to_do += step.to_do
    except OSError as error:
        raise cannot_write(error, shown(error.filename or project.root)) from None
    if coverage:
        console.lines(["", *map(console.say, coverage.told())])
    to_do += first_run(project.path(rules), console)
    if price_lists:
        console.lines(["", *_preview(price_lists, console)])
    console.lines(["", *_code_owners(rules, list_paths[:1], console)])
    console.lines(["", *_next_steps(to_do, rules, console)])
    return 0


def _steps(
    project: Project, rules: str, coverage: Coverage | None, list_paths: Sequence[str], arguments: Namespace
) -> Iterator[Step]:
    """Each step is taken only when it is asked for, so the user hears of all that was done before a failure."""
    origin = find_origin(arguments.repo, arguments.rev)
    price_list = ProposedList(list_paths[0], is_chosen=bool(arguments.price_list)) if list_paths else None
    yield add_rules(project, rules, arguments.lang, coverage, price_list)
    yield add_hook_entry(project, origin)
    yield install_hook(project)
    yield add_workflows(project, origin)
    yield propose_archive(project)


def _preview(price_lists: Sequence[PriceList], console: Console) -> Iterator[str]:
    first, *others = price_lists
    yield console.say(Message("The first items of {path}:", path=first.paths[0]))
    yield from (f"  {line}" for line in item_lines(first.items[:_MOST_SHOWN], console))
    if others:
        names = ", ".join(other.paths[0] for other in others[:_MOST_SHOWN])
        yield console.say(Message("These could be the price list too: {names}.", names=names))


def _code_owners(rules: str, price_lists: Sequence[str], console: Console) -> Iterator[str]:
    yield console.say(
        Message(
            "So that nobody weakens the gate unseen, put this in .github/CODEOWNERS, with your rule owner's account:"
        )
    )
    accepted = posixpath.join(posixpath.dirname(rules), FILE_NAME)
    for name in (rules, accepted, CONFIG, ".github/", *price_lists):
        escaped = name.replace(" ", "\\ ")
        yield f"  /{escaped} @OWNER"


def _next_steps(to_do: Sequence[Message], rules: str, console: Console) -> Iterator[str]:
    always = (
        Message("Add your own rules to {rules}.", rules=rules),
        Message("Commit: git add -A && git commit"),
    )
    yield console.say(Message("Next:"))
    for number, step in enumerate((*to_do, *always), 1):
        yield from f"  {number}. {console.say(step)}".split("\n")
