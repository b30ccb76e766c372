"""`copygate accept`."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator, Sequence

from copygate.base.messages import BadInput, Message, Plural, first_few, verbatim
from copygate.base.model import Finding
from copygate.commands import options
from copygate.commands.console import Console
from copygate.commands.usage import Parser
from copygate.rulebook.definitions import unknown_rule
from copygate.rulebook.files import shown
from copygate.rulebook.rules import Rules
from copygate.run.accepted import accepted_path
from copygate.run.accepted_file import write_accepted
from copygate.run.accepting import Decision, Request, decide, require_a_commit
from copygate.run.gate import run_gate
from copygate.run.page_files import PageFiles
from copygate.run.saving import lock_on
from copygate.run.selection import select

_LONGEST_HIT = 80
_MOST_OF_A_RULE = 3


def configure(parser: Parser) -> None:
    parser.add_argument(
        "paths", nargs="*", metavar="PATH", help=Message("the files or folders to check; by default every page")
    )
    parser.add_argument("--reason", metavar="TEXT", help=Message("why these findings may stay"))
    parser.add_argument(
        "--rule",
        metavar="ID",
        action="append",
        default=[],
        help=Message("accept only the findings of the rule with this id"),
    )
    parser.add_argument(
        "--prune", action="store_true", help=Message("remove the accepted findings that no longer apply")
    )
    options.add_common(parser, subject="refused")


def execute(arguments: Namespace, _console: Console) -> int:
    return options.under(options.open_rules(arguments, next(iter(arguments.paths), None)), arguments, _accept)


def _accept(rules: Rules, arguments: Namespace, console: Console) -> int:
    request = _request(rules, arguments)
    with lock_on(rules.root):
        plan = options.plan_for(rules, arguments, select(PageFiles(rules), arguments.paths))
        run = run_gate(plan, options.progress(rules))
        if run.result.errors:
            # An entry for a page that could not be checked would be pruned, though it may still match.
            return console.fail(run.result.errors)
        decision = decide(run, request)
        if decision.changes_the_file:
            write_accepted(accepted_path(rules), decision.entries)
    _show(decision, request, shown(accepted_path(rules)), console)
    return 1 if decision.refused else 0


def _request(rules: Rules, arguments: Namespace) -> Request:
    reason = (arguments.reason or "").strip()
    if not reason and not arguments.prune:
        raise BadInput(Message('Say why, with --reason "…".'))
    for name in arguments.rule:
        if name not in rules.by_id:
            raise BadInput(unknown_rule(name, list(rules.by_id)))
    if reason:
        require_a_commit(rules)
    return Request(reason, arguments.rule, arguments.prune)


def _show(decision: Decision, request: Request, path: str, console: Console) -> None:
    refused = decision.refused
    if console.format == "json":
        counts = {"accepted": len(decision.added), "pruned": decision.pruned}
        console.json({"ok": not refused, **counts, "refused": [finding.as_json() for finding in refused], "errors": []})
    else:
        console.lines(f"{one.path}:{one.line}:{one.column}: {one.text[:_LONGEST_HIT]} ({one.rule})" for one in refused)
        console.messages(_outcome(decision, request, path))


def _outcome(decision: Decision, request: Request, path: str) -> Iterator[Message]:
    if decision.locked:
        yield Plural(
            "Not accepted: {count} finding of a locked rule. Fix the text.",
            "Not accepted: {count} findings of a locked rule. Fix the text.",
            len(decision.locked),
        )
    if decision.uncommitted:
        yield Plural(
            "Not accepted: {count} finding in text that is not committed. Fix the text, or for a false alarm add an "
            "exception to the rule.",
            "Not accepted: {count} findings in text that is not committed. Fix the text, or for a false alarm add an "
            "exception to the rule.",
            len(decision.uncommitted),
        )
    if request.reason:
        yield Plural("Accepted: {count} finding.", "Accepted: {count} findings.", len(decision.added))
        yield from _by_rule(decision.added)
    if request.prunes:
        yield Plural(
            "Removed: {count} accepted finding that no longer applies.",
            "Removed: {count} accepted findings that no longer apply.",
            decision.pruned,
        )
    if decision.completed:
        yield Message(
            "Findings accepted earlier, to which the price list's prices were now added: {count}.",
            count=decision.completed,
        )
    if decision.changes_the_file:
        yield Message("Review {path} and commit it.", path=path)


def _by_rule(accepted: Sequence[Finding]) -> Iterator[Message]:
    """One command takes every rule's findings, so a stale price may be among them. That must be seen."""
    for rule in dict.fromkeys(finding.rule for finding in accepted):
        own = [f"{one.text[:_LONGEST_HIT]} ({one.path}:{one.line})" for one in accepted if one.rule == rule]
        yield verbatim(f"  {rule}, {len(own)}×: {first_few(own, _MOST_OF_A_RULE)}")
    if any(finding.kind in ("price", "discount") for finding in accepted):
        yield Message("Some of these are prices. Customers will go on seeing them, so make sure that they may stay.")
