"""`copygate accept`."""

from __future__ import annotations

import os
import tempfile
from argparse import Namespace
from collections.abc import Iterator

from filelock import FileLock

from copygate.base.messages import BadInput, Message, Plural, quoted, sentences, suggestion
from copygate.commands import options
from copygate.commands.console import Console, cannot_write
from copygate.commands.usage import Parser
from copygate.rulebook.files import shown
from copygate.run.accepted import write_accepted
from copygate.run.accepting import Decision, decide
from copygate.run.git import Git


def configure(parser: Parser) -> None:
    parser.add_argument("paths", nargs="*", metavar="PATH", help=Message("files or folders; none means every page"))
    parser.add_argument("--reason", metavar="TEXT", help=Message("why these findings may stay"))
    parser.add_argument(
        "--rule", metavar="ID", action="append", default=[], help=Message("accept only this rule's findings")
    )
    parser.add_argument(
        "--prune", action="store_true", help=Message("remove the entries that no longer match a finding")
    )
    options.add_common(parser, failure_shape="refused")


def execute(arguments: Namespace, console: Console) -> int:
    rules = options.open_rules(arguments, console, next(iter(arguments.paths), None))
    reason = (arguments.reason or "").strip()
    if not reason and not arguments.prune:
        raise BadInput(Message('Say why, with --reason "…".'))
    for name in (name for name in arguments.rule if name not in rules.by_id):
        raise BadInput(sentences(Message("There is no rule {rule}.", rule=quoted(name)), suggestion(name, rules.by_id)))
    with _lock(rules.root):
        gate = options.open_gate(arguments, console, rules)
        decision = decide(gate, arguments.paths, reason, arguments.rule, arguments.prune)
        if decision.result.errors:  # Half a picture would prune entries that still match.
            return console.fail(decision.result.errors)
        if decision.changes_the_file:
            try:
                write_accepted(decision.path, decision.entries)
            except OSError as error:
                raise cannot_write(error, shown(decision.path)) from None
    refused = decision.result.findings
    if console.format == "json":
        counts = {"accepted": decision.added, "pruned": decision.pruned}
        console.json({"ok": not refused, **counts, "refused": [finding.as_json() for finding in refused], "errors": []})
    else:
        console.lines(
            f"{finding.path}:{finding.line}:{finding.column}: {finding.text[:80]} ({finding.rule})"
            for finding in refused
        )
        console.lines(message.say(console.lang) for message in _outcome(decision, bool(reason), arguments.prune))
    return decision.result.exit_status


def _lock(root: str) -> FileLock:
    """Two runs at once would each write the file without the other's entries."""
    folder = Git(root).line("rev-parse", "--absolute-git-dir") or tempfile.gettempdir()
    return FileLock(os.path.join(folder, "copygate-accept.lock"))


def _outcome(decision: Decision, accepts: bool, prunes: bool) -> Iterator[Message]:
    if decision.locked:
        yield (
            Plural(
                "Not accepted: {count} finding of a locked rule. Mend the text.",
                "Not accepted: {count} findings of a locked rule. Mend the text.",
                decision.locked,
            )
        )
    if decision.uncommitted:
        yield (
            Plural(
                "Not accepted: {count} finding in text that is not committed. Mend it, or for a false alarm add "
                "an exception to the rule.",
                "Not accepted: {count} findings in text that is not committed. Mend it, or for a false alarm add "
                "an exception to the rule.",
                decision.uncommitted,
            )
        )
    if accepts:
        yield Plural("Accepted: {count} finding.", "Accepted: {count} findings.", decision.added)
    if prunes:
        yield (Plural("Pruned: {count} entry.", "Pruned: {count} entries.", decision.pruned))
    if decision.completed:
        yield Message("Older entries that now record the list's prices: {completed}.", completed=decision.completed)
    if decision.changes_the_file:
        yield Message("Review {path} and commit it.", path=shown(decision.path))
