"""`copygate agent-hook`. Only exit status 2 with standard error reaches the agent, so findings use that too."""

from __future__ import annotations

import json
import os
import sys
from argparse import Namespace

from copygate.base.messages import BadInput, Message
from copygate.base.model import RulesError
from copygate.commands import options
from copygate.commands.console import Console
from copygate.commands.usage import Parser
from copygate.pages.readers import PAGES_BY_DEFAULT
from copygate.rulebook.files import RULES_NAMES, is_within, repository_of, rules_file_above
from copygate.rulebook.rules import Rules
from copygate.run.change import gate_files
from copygate.run.gate import run_gate
from copygate.run.page_files import PageFiles
from copygate.run.plan import Plan, Selection
from copygate.run.selection import select

_REACHES_THE_AGENT = 2
_INSTRUCTION = Message(
    "Fix only these findings in the text. Do not edit the rules to get past them; if one is a false alarm, tell the "
    "user."
)


def configure(parser: Parser) -> None:
    parser.end_help_with(
        Message("Reads the event on standard input. Exit status: 0 clean or no page, 2 findings or errors.")
    )
    options.add_common(parser, formats=())


def execute(arguments: Namespace, _console: Console) -> int:
    path = _edited_file()
    if path is None:
        return 0
    _move_to_its_site(path)
    try:
        rules = options.open_rules(arguments, path)
    except RulesError as error:
        # Broken rules must stop an edit of a page or of the rules, but not one of the site's code.
        concerned = {os.path.abspath(notice.path) for notice in error.errors if notice.path}
        if path.lower().endswith((*PAGES_BY_DEFAULT, *RULES_NAMES)) or path in concerned:
            raise
        return 0
    console = Console(arguments, rules.message_language)
    return console.guard(lambda: _report(_plan_for(path, rules, arguments), console))


def _plan_for(path: str, rules: Rules, arguments: Namespace) -> Plan:
    """An edit of the rules or the price list concerns every page."""
    page_files = PageFiles(rules)
    if path in gate_files(rules):
        return options.plan_for(rules, arguments, select(page_files, []))._replace(tests_rules=True)
    return options.plan_for(rules, arguments, Selection([path] if page_files.is_own_page(path) else []))


def _report(plan: Plan, console: Console) -> int:
    result = run_gate(plan).result
    if result.ok:
        return 0
    console.report_to_an_agent(result, plan.rules)
    console.messages([_INSTRUCTION], sys.stderr)
    return _REACHES_THE_AGENT


def _move_to_its_site(path: str) -> None:
    """An agent may edit a file of another site or worktree than the one that it stands in."""
    folder, rules = os.path.dirname(path), rules_file_above(os.getcwd())
    is_here = rules and is_within(path, os.path.dirname(rules)) and repository_of(folder) == repository_of(os.getcwd())
    if not is_here and rules_file_above(folder):
        os.chdir(repository_of(folder) or folder)


def _edited_file() -> str | None:
    """Also moves to the agent's folder. None for a tool that edits no file."""
    try:
        event = json.loads(sys.stdin.buffer.read())
        os.chdir(event.get("cwd") or ".")
        name = event["tool_input"].get("file_path")
        if name is None:
            return None
        # Links are resolved only in the folder, since a page that is itself a link goes by its own name.
        return os.path.join(os.path.realpath(os.path.dirname(name) or "."), os.path.basename(name))
    except (ValueError, KeyError, AttributeError, TypeError, OSError, RecursionError):
        raise BadInput(
            Message(
                'Expected an after-edit event on standard input: {{"cwd": "…", "tool_input": {{"file_path": "…"}}}}.'
            )
        ) from None
