"""Works out what `accept` records, refuses and prunes."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from copygate.base.messages import BadInput, Message
from copygate.base.model import Finding, Result
from copygate.language.words import composed
from copygate.rulebook.files import relative
from copygate.run.accepted import Accepted, Entry, Wording, wording_of
from copygate.run.gate import Gate
from copygate.run.git import Git


class Decision(NamedTuple):
    result: Result
    """Its findings are those that still block."""
    path: str
    entries: list[Entry]
    added: int
    pruned: int
    completed: int
    """How many entries of version 1 were given their prices."""
    locked: int
    uncommitted: int

    @property
    def changes_the_file(self) -> bool:
        return bool(self.added or self.pruned or self.completed)


def decide(gate: Gate, paths: Sequence[str], reason: str | None, only_rules: Sequence[str], prune: bool) -> Decision:
    """With no reason, nothing is added."""
    rules, accepted = gate.rules, gate.engine.settings.accepted or Accepted("")
    git = Git(rules.files.boundary)
    if reason and not git.commit("HEAD"):
        raise BadInput(
            Message(
                "Only findings in committed text can be accepted, and there is no commit here. Commit the old "
                "pages first."
            )
        )
    pages = gate.selection.pages(paths)
    gate.check_pages(pages)
    result = gate.finish()
    wanted = [finding for finding in result.findings if reason and (not only_rules or finding.rule in only_rules)]
    locked = [finding for finding in wanted if rules.by_id[finding.rule].locked]
    uncommitted = _uncommitted(gate, git, [finding for finding in wanted if not rules.by_id[finding.rule].locked])
    refused = {*locked, *uncommitted}
    by = git.line("config", "user.name") or os.environ.get("USER", "")
    added = [_entry(finding, gate, reason or "", by) for finding in wanted if finding not in refused]
    checked = {_page_name(page, gate) for page in pages}
    kept, pruned, completed = [], 0, 0
    for entry, number, _ in accepted.stored:
        finding = result.entries_used.get(number)
        if finding and not entry.prices and (prices := result.compared_prices.get(finding)):
            kept.append(entry._replace(prices=prices))
            completed += 1
        elif not finding and prune and (not paths or entry.path in checked):
            pruned += 1
        else:
            kept.append(entry)
    result.findings = [finding for finding in wanted if finding in refused]
    return Decision(result, accepted.path, kept + added, len(added), pruned, completed, len(locked), len(uncommitted))


def _page_name(path: str, gate: Gate) -> str:
    return composed(relative(os.path.abspath(path), gate.rules.root))


def _entry(finding: Finding, gate: Gate, reason: str, by: str) -> Entry:
    prices = gate.result.compared_prices.get(finding, ())
    return Entry(
        _page_name(finding.path, gate), *wording_of(finding), prices, reason, by, gate.engine.today.isoformat()
    )


def _uncommitted(gate: Gate, git: Git, findings: Sequence[Finding]) -> list[Finding]:
    """Those of the findings that their page's committed text does not have."""
    if not findings:
        return []
    edited, tracked, renamed = set(git.changed("HEAD") or ()), set(git.tracked() or ()), git.renamed("HEAD")
    accepted = Counter((finding.path, wording_of(finding)) for finding in gate.result.entries_used.values())
    uncommitted = []
    for name, own in groupby(findings, key=lambda finding: finding.path):
        page = os.path.abspath(name)
        if page in tracked and edited.isdisjoint((page, os.path.realpath(page))):
            continue
        committed = _committed_wordings(gate, git, page, renamed.get(page, page))
        for finding in own:
            wording = wording_of(finding)
            committed[wording] -= 1
            if committed[wording] < accepted[name, wording]:
                uncommitted.append(finding)
    return uncommitted


def _committed_wordings(gate: Gate, git: Git, page: str, committed_as: str) -> Counter[Wording]:
    """Of all its findings, the accepted ones too."""
    reader = gate.rules.pages.reader
    result = gate.engine.check(
        page, lambda: gate.rules.pages.decode(git.read("HEAD", committed_as, reader.most_bytes(page)), page)
    )
    return Counter(map(wording_of, (*result.findings, *result.entries_used.values())))
