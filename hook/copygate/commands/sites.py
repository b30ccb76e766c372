"""Runs a check once for each site, and reports them as one."""

from __future__ import annotations

import os
from argparse import Namespace
from collections.abc import Callable, Mapping, Sequence

from copygate.base.model import Notice, Result, RulesError
from copygate.commands import options
from copygate.commands.console import Console
from copygate.rulebook.files import rules_file_above
from copygate.run.gate import Run
from copygate.run.page_files import PageFiles

CheckSite = Callable[[PageFiles, Namespace], Run]
"""Takes a site's pages, with its rules, and the arguments narrowed to that site."""


def report_on_each(arguments: Namespace, places: Sequence[str], check: CheckSite) -> int:
    """`places` say which sites are concerned."""
    if sites := _several_sites(arguments, places):
        return _report_on_several(sites, arguments, check)
    rules = options.open_rules(arguments, arguments.stdin_name if "-" in places else None)
    console = Console(arguments, rules.message_language)
    return console.guard(lambda: _report([check(PageFiles(rules), arguments)], [], console))


def _several_sites(arguments: Namespace, places: Sequence[str]) -> Mapping[str, list[str]]:
    """There are none where one set of rules is named, or lies above the current folder."""
    if any(arguments.rules) or "-" in places or rules_file_above(os.getcwd()):
        return {}
    from copygate.run.sites import sites_of

    return sites_of(places or ["."])


def _report_on_several(sites: Mapping[str, list[str]], arguments: Namespace, check: CheckSite) -> int:
    """A site whose rules are broken is an error, and the others are still checked."""
    runs, errors = [], []
    for rules_file, paths in sites.items():
        narrowed = Namespace(**vars(arguments) | {"rules": [rules_file], "paths": paths})
        try:
            rules = options.open_rules(narrowed)
        except RulesError as error:
            errors += error.errors
            continue
        other_sites = [os.path.dirname(other) for other in sites if other != rules_file]
        runs.append(check(PageFiles(rules, other_sites), narrowed))
    message_language = runs[-1].plan.rules.message_language if runs else None
    return _report(runs, errors, Console(arguments, message_language))


def _report(runs: Sequence[Run], errors: Sequence[Notice], console: Console) -> int:
    result = Result.combined([run.result for run in runs]).with_errors(errors)
    rules = runs[0].plan.rules if len(runs) == 1 and not errors else None
    if console.format != "html" or not runs:
        return console.report(result, rules)
    from copygate.run.digest import digest_of, digest_of_a_past_day

    digest = digest_of_a_past_day(runs, console.past.commit) if console.past else digest_of(runs)
    return console.report(result.with_errors(digest.errors), rules, digest)
