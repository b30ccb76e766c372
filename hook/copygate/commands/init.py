"""`copygate init`."""

from __future__ import annotations

import os
import posixpath
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial

from copygate.base.decoding import cannot_write
from copygate.base.messages import Message
from copygate.commands.console import Console
from copygate.commands.setup.coverage import Coverage, inventory_of
from copygate.commands.setup.first_run import first_run
from copygate.commands.setup.found_list import open_list
from copygate.commands.setup.git_hook import add_hook_entry, install_hook
from copygate.commands.setup.languages import SiteLanguages, site_languages
from copygate.commands.setup.offer import advice_on, preview
from copygate.commands.setup.origin import find_origin
from copygate.commands.setup.prices_section import add_to_old_rules, rules_in
from copygate.commands.setup.project import Project, Step, current_project, kept
from copygate.commands.setup.rules_file import create_rules, propose_archive, rules_name, template_languages
from copygate.commands.setup.survey import Survey, survey_of, survey_with
from copygate.commands.setup.workflows import add_workflows
from copygate.commands.usage import Parser
from copygate.language.language import DEFAULT_LANGUAGE
from copygate.rulebook.files import ACCEPTED_NAME, relative, shown
from copygate.rulebook.settings import message_language_for
from copygate.run.hookconfig import CONFIG
from copygate.run.inventory.contents import Inventory


def configure(parser: Parser) -> None:
    parser.end_help_with(
        Message(
            "It changes no file that is already there, except to add its entry to the end of .pre-commit-config.yaml, "
            "and the list that --price-list names to rules that have none."
        )
    )
    parser.add_argument(
        "--lang",
        choices=template_languages(),
        help=Message(
            "the main language of the copy, and of the rules; by default that of the rules or the pages, or cs"
        ),
    )
    parser.add_argument(
        "--repo",
        metavar="URL",
        help=Message("the git address from which pre-commit gets copygate; by default where it was installed from"),
    )
    parser.add_argument(
        "--rev",
        metavar="REF",
        help=Message(
            "the version of copygate for pre-commit to use, as a tag or a commit; by default the installed one"
        ),
    )
    parser.add_argument("--price-list", metavar="FILE", help=Message("the price list to write into the rules"))


def execute(arguments: Namespace, console: Console) -> int:
    project = current_project()
    rules = rules_name(project)
    old = rules_in(project, rules) if project.has(rules) else None
    # Rules that are complete need no survey, and a large site takes seconds to read.
    inventory = cache(partial(inventory_of, project))
    if project.has(rules):
        languages = SiteLanguages(old.page_language if old else arguments.lang or DEFAULT_LANGUAGE, {})
    else:
        languages = site_languages(project, inventory().copy, arguments.lang)
    if old and not arguments.lang:
        arguments.lang = old.message_language
    else:
        arguments.lang = message_language_for(arguments.lang or languages.main)
    console = Console(arguments)
    chosen = (
        open_list(relative(os.path.abspath(arguments.price_list), project.root), project)
        if arguments.price_list
        else None
    )
    if chosen:
        survey = survey_with(chosen, project, inventory(), languages.main)
    else:
        survey = _survey(project, rules, inventory, languages)
    list_paths = [path for found in survey.lists for path in found.price_list.paths]
    list_paths += [market.name for market in survey.markets]
    coverage = None if project.has(rules) else Coverage(inventory(), list_paths)
    to_do = list(advice_on(survey, project, rules, is_chosen=chosen is not None, language=languages.main))
    try:
        for step in _steps(project, rules, coverage, survey, languages, arguments):
            console.lines(line for message in step.done for line in console.say(message).split("\n"))
            to_do += step.to_do
    except OSError as error:
        raise cannot_write(error, shown(error.filename or project.root)) from None
    if coverage:
        console.lines(["", *map(console.say, coverage.told())])
    to_do += first_run(project.path(rules), console)
    if survey.lists:
        console.lines(["", *preview(survey, console)])
    in_use = [survey.lists[0].name, *(market.name for market in survey.markets)] if survey.is_settled else []
    console.lines(["", *_code_owners(rules, in_use, console)])
    console.lines(["", *_next_steps(to_do, rules, console)])
    return 0


def _survey(project: Project, rules: str, inventory: Callable[[], Inventory], languages: SiteLanguages) -> Survey:
    """Rules that are already there get a list only if the user names one."""
    if not project.has(rules):
        return survey_of(project, inventory(), languages)
    old = rules_in(project, rules)
    if old is None or old.price_lists:
        return Survey()
    return survey_of(project, inventory(), languages)._replace(is_settled=False)


def _steps(
    project: Project,
    rules: str,
    coverage: Coverage | None,
    survey: Survey,
    languages: SiteLanguages,
    arguments: Namespace,
) -> Iterator[Step]:
    """Each step is taken only when it is asked for, so the user hears of all that was done before a failure."""
    origin = find_origin(arguments.repo, arguments.rev)
    if coverage:
        yield create_rules(project, rules, languages, coverage, survey)
    elif survey.is_settled and survey.section:
        yield add_to_old_rules(project, rules, survey.section, arguments.lang)
    else:
        yield Step([kept(rules)])
    yield add_hook_entry(project, origin)
    yield install_hook(project)
    yield add_workflows(project, origin)
    yield propose_archive(project)


def _code_owners(rules: str, price_lists: Sequence[str], console: Console) -> Iterator[str]:
    yield console.say(
        Message(
            "So that nobody weakens the rules unseen, put this in .github/CODEOWNERS, with your rule owner's account:"
        )
    )
    accepted = posixpath.join(posixpath.dirname(rules), ACCEPTED_NAME)
    for name in (rules, accepted, CONFIG, ".github/", *price_lists):
        escaped = name.replace(" ", "\\ ")
        yield f"  /{escaped} @OWNER"


def _next_steps(to_do: Sequence[Message], rules: str, console: Console) -> Iterator[str]:
    always = (
        Message("Add your own rules to {rules}.", rules=rules),
        Message("Commit the new files: git add -A && git commit"),
    )
    yield console.say(Message("Next:"))
    for number, step in enumerate((*to_do, *always), 1):
        yield from f"  {number}. {console.say(step)}".split("\n")
