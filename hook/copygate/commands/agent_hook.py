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
from copygate.run.change import gate_files
from copygate.run.commit import test_rules

_INSTRUCTION = Message(
    "Mend only these findings in the text. Do not edit the rules to get past them; if one is a false "
    "alarm, tell the user."
)


def configure(parser: Parser) -> None:
    parser.end_help_with(
        Message("Reads the event on standard input. Exit status: 0 clean or no page, 2 findings or errors.")
    )
    options.add_common(parser, formats=())


def execute(arguments: Namespace, console: Console) -> int:
    path = _edited_file()
    if path is None:
        return 0
    _move_to_its_site(path)
    try:
        rules = options.open_rules(arguments, console, path)
    except RulesError as error:
        # Broken rules must stop an edit of a page or of the rules, but not one of the site's code.
        concerned = {os.path.abspath(notice.path) for notice in error.errors if notice.path}
        if path.lower().endswith((*PAGES_BY_DEFAULT, *RULES_NAMES)) or path in concerned:
            raise
        return 0
    gate = options.open_gate(arguments, console, rules)
    if path in gate_files(rules):
        test_rules(gate)
        gate.check_paths([])
    elif gate.selection.is_own_page(path):
        gate.check_pages([path])
    result = gate.finish()
    if result.ok:
        return 0
    console.advises = False
    console.report(result, sys.stderr)
    console.lines([_INSTRUCTION.say(console.lang)], sys.stderr)
    return 2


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
        return (
            None if name is None else os.path.realpath(os.path.dirname(name) or ".") + os.sep + os.path.basename(name)
        )
    except (ValueError, KeyError, AttributeError, TypeError, OSError, RecursionError):
        raise BadInput(
            Message(
                'Expected an after-edit event on standard input: {{"cwd": "…", "tool_input": {{"file_path": "…"}}}}.'
            )
        ) from None
