"""Checks the site with the rules that `init` has left, and says how that went."""

from __future__ import annotations

import sys

from copygate.base.messages import Message
from copygate.base.model import RulesError
from copygate.commands.console import Console
from copygate.reports import Report
from copygate.reports.wording import summary
from copygate.rulebook.load import load_rules
from copygate.run.gate import run_gate
from copygate.run.page_files import PageFiles
from copygate.run.plan import usual_plan
from copygate.run.selection import select
from copygate.run.today import local_today


def first_run(rules_path: str, console: Console) -> list[Message]:
    """Gives what is left for the user to do."""
    try:
        rules = load_rules([rules_path], message_language=console.message_language)
    except RulesError:
        return [Message("The rules have a mistake. See it with: copygate check")]
    selection = select(PageFiles(rules), [])
    if not selection.pages:
        console.notes(map(console.notice, selection.notes), sys.stdout)
        return [Message("Write a page, and check it: copygate check")]
    result = run_gate(usual_plan(rules, local_today(), selection)._replace(may_fork=True)).result
    console.lines(["", console.say(Message("The first run:"))])
    console.notes(result.notes, sys.stdout)
    console.lines(summary(Report(result, console.message_language, rules)))
    if result.errors:
        return [Message("See what could not be checked: copygate check")]
    if result.findings:
        return [
            Message(
                "See the findings: copygate check\n     They stop the first commit. Fix them, or accept them: "
                "copygate accept --reason TEXT"
            )
        ]
    return []
