"""Works out what `accept` records, refuses and prunes."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from copygate.base.messages import BadInput, Message
from copygate.base.model import Finding, Result
from copygate.language.words import composed
from copygate.rulebook.files import relative
from copygate.run.accepted import Accepted, Entry, identity_of
from copygate.run.engine import Settings
from copygate.run.gate import Gate
from copygate.run.git import Git


class Decision(NamedTuple):
    result: Result
    """Its findings are those that still block."""
    path: str
    entries: list[Entry]
    added: int
    pruned: int
    locked: int
    uncommitted: int


def decide(gate: Gate, paths: Sequence[str], reason: str | None, only_rules: Sequence[str], prune: bool) -> Decision:
    """With no reason, nothing is added."""
    rules, accepted = gate.rules, gate.engine.settings.accepted or Accepted("")
    git = Git(rules.files.boundary)
    if reason and not git.commit("HEAD"):
        raise BadInput(
            Message(
                "Only findings in committed text can be accepted, and there is no commit here. "
                "Commit the old pages first.",
                "Přijmout lze jen nálezy v textu, který už je v gitu, a tady žádný commit není. "
                "Nejdřív staré stránky uložte.",
            )
        )
    gate.go_by(Settings())
    pages = gate.selection.pages(paths)
    gate.check_pages(pages)
    result = gate.finish()
    by_page: dict[str, list[Finding]] = {page: [] for page in pages}
    for finding in result.findings:
        by_page[os.path.abspath(finding.path)].append(finding)
    edited = set(git.changed("HEAD") or ()) if reason else set()
    tracked = set(git.tracked() or ()) if reason else set()
    renamed = git.renamed("HEAD") if reason else {}
    signature = (
        reason or "",
        git.line("config", "user.name") or os.environ.get("USER", ""),
        gate.engine.today.isoformat(),
    )
    added, remaining = [], []
    stale = {name: [entry for entry, _ in entries] for name, entries in accepted.by_page.items()} if not paths else {}
    refused: Counter[str] = Counter()
    for page, findings in by_page.items():
        name = composed(relative(page, rules.root))
        ledger = accepted.ledger(name)
        is_as_committed = page in tracked and not {page, os.path.realpath(page)} & edited
        is_known = is_as_committed or not reason or not findings
        earlier = findings if is_known else _committed_findings(gate, git, page, renamed.get(page, page))
        committed = Counter(map(identity_of, earlier))
        for finding in findings:
            identity = identity_of(finding)
            committed[identity] -= 1
            rule = rules.by_id[finding.rule]
            if not rule.locked and ledger.take(finding, rule.judges_sentences):
                result.accepted += 1
            elif not reason or (only_rules and finding.rule not in only_rules):
                continue
            elif rule.locked or committed[identity] < 0:
                refused["locked" if rule.locked else "uncommitted"] += 1
                remaining.append(finding)
            else:
                added.append(Entry(name, *identity, *signature))
        stale[name] = [entry for entry, _ in ledger.unused]
    dropped = Counter(entry for entries in stale.values() for entry in entries) if prune else Counter()
    result.findings = remaining
    entries = [*(Counter(accepted.entries) - dropped).elements(), *added]
    return Decision(
        result, accepted.path, entries, len(added), dropped.total(), refused["locked"], refused["uncommitted"]
    )


def _committed_findings(gate: Gate, git: Git, page: str, committed_as: str) -> list[Finding]:
    reader = gate.rules.reader
    return gate.engine.check(
        page, lambda: reader.decode(git.read("HEAD", committed_as, reader.most_bytes(page)), page)
    ).findings
