"""Runs a check once for each site, and reports them as one."""

from __future__ import annotations

import os
from argparse import Namespace
from collections.abc import Callable, Sequence

from copygate.base.model import Result, RulesError
from copygate.commands import options
from copygate.commands.console import Console
from copygate.rulebook.files import rules_file_above
from copygate.run.gate import Gate


def report_on_each(
    arguments: Namespace, console: Console, places: Sequence[str], check: Callable[[Gate, Namespace], None]
) -> int:
    """`places` say which sites are concerned. `check` gets each one's gate, and the arguments narrowed to it."""
    sites = {}
    if not any(arguments.rules) and "-" not in places and not rules_file_above(os.getcwd()):
        from copygate.run.sites import sites_of

        sites = sites_of(places or ["."])
    if not sites:
        rules = options.open_rules(arguments, console, arguments.stdin_name if "-" in places else None)
        gate = options.open_gate(arguments, console, rules)
        check(gate, arguments)
        return console.report(_finished(gate, console))
    total = Result()
    for rules_file, paths in sites.items():
        own = Namespace(**vars(arguments) | {"rules": [rules_file], "paths": paths})
        try:
            gate = options.open_gate(own, console, options.open_rules(own, console))
        except RulesError as error:
            total.errors += error.errors
            continue
        gate.selection.leave_to([os.path.dirname(other) for other in sites if other != rules_file])
        check(gate, own)
        result = _finished(gate, console)
        total.extend(result)
        total.rules += result.rules
        total.gate_changes += [change for change in result.gate_changes if change not in total.gate_changes]
    console.rules = console.rules if len(sites) == 1 else None
    return console.report(total)


def _finished(gate: Gate, console: Console) -> Result:
    """The HTML report is read later, so it says when it was made and what comes next."""
    if console.format == "html":
        from copygate.run.git import Git
        from copygate.run.upcoming import DAYS, upcoming

        result, git = gate.result, Git(gate.rules.files.boundary)
        result.day, result.commit = gate.engine.today, git.line("describe", "--always", "--dirty", "--exclude=*")
        result.upcoming = list(upcoming(gate.engine, gate.checked, DAYS, result.errors))
    return gate.finish()
