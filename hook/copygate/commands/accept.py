"""`copygate accept`."""

from __future__ import annotations

import os
import tempfile
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from filelock import FileLock

from copygate.base.messages import BadInput, Message, counted, quoted, suggestion
from copygate.commands import options
from copygate.commands.console import Console, cannot_write
from copygate.rulebook.files import shown
from copygate.run.accepted import write_accepted
from copygate.run.accepting import Decision, decide
from copygate.run.git import Git

_FINDINGS = ("finding|findings", "nález|nálezy|nálezů")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", metavar="PATH", help="files or folders; none means every page")
    parser.add_argument("--reason", metavar="TEXT", help="why these findings may stay")
    parser.add_argument("--rule", metavar="ID", action="append", default=[], help="accept only this rule's findings")
    parser.add_argument("--prune", action="store_true", help="remove the entries that no longer match a finding")
    options.add_common(parser, failure_shape="refused")


def execute(arguments: Namespace, console: Console) -> int:
    rules = options.open_rules(arguments, console, next(iter(arguments.paths), None))
    reason = (arguments.reason or "").strip()
    if not reason and not arguments.prune:
        raise BadInput(Message('Say why, with --reason "…".', 'Uveďte důvod: --reason "…".'))
    for name in (name for name in arguments.rule if name not in rules.by_id):
        raise BadInput(
            Message("There is no rule ", "Neexistuje pravidlo ") + quoted(name) + "." + suggestion(name, rules.by_id)
        )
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
    refused = Message("Not accepted: ", "Nepřijato: ")
    if decision.locked:
        yield (
            refused
            + counted(decision.locked, *_FINDINGS)
            + Message(" of a locked rule. Mend the text.", " zamčeného pravidla. Opravte text.")
        )
    if decision.uncommitted:
        yield (
            refused
            + counted(decision.uncommitted, *_FINDINGS)
            + Message(
                " in text that is not committed. Mend it, or for a false alarm add an exception to the rule.",
                " v textu, který ještě není v gitu. Opravte ho, nebo u planého poplachu přidejte k pravidlu výjimku.",
            )
        )
    if accepts:
        yield Message("Accepted: ", "Přijato: ") + counted(decision.added, *_FINDINGS) + "."
    if prunes:
        yield (
            Message("Pruned: ", "Odstraněno: ")
            + counted(decision.pruned, "entry|entries", "záznam|záznamy|záznamů")
            + "."
        )
    if decision.completed:
        yield Message(
            f"Older entries that now record the list's prices: {decision.completed}.",
            f"Starší záznamy, které nově uvádějí ceny z ceníku: {decision.completed}.",
        )
    if decision.changes_the_file:
        yield Message(
            f"Review {shown(decision.path)} and commit it.", f"Projděte {shown(decision.path)} a uložte ho do gitu."
        )
