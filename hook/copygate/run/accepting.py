"""Works out what `accept` records, refuses and prunes."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from copygate.base.messages import BadInput, Message
from copygate.base.model import Finding
from copygate.language.words import composed
from copygate.rulebook.files import relative
from copygate.rulebook.rules import Rules
from copygate.run.accepted import AcceptedEntry, Wording, wording_of
from copygate.run.gate import Run
from copygate.run.git import Git
from copygate.run.plan import Plan

ComparedPrices = Mapping[Finding, tuple[str, ...]]


class Request(NamedTuple):
    reason: str
    """If it is empty, nothing is added."""
    only_rules: Sequence[str]
    prunes: bool


class Decision(NamedTuple):
    entries: list[AcceptedEntry]
    """All that the file is to hold."""
    added: list[Finding]
    pruned: int
    completed: int
    """How many entries of version 1 were given their prices."""
    locked: list[Finding]
    uncommitted: list[Finding]

    @property
    def refused(self) -> list[Finding]:
        return sorted([*self.locked, *self.uncommitted], key=lambda finding: (finding.place, finding.rule))

    @property
    def changes_the_file(self) -> bool:
        return bool(self.added or self.pruned or self.completed)


def require_a_commit(rules: Rules) -> None:
    if not Git(rules.files.boundary).commit("HEAD"):
        raise BadInput(
            Message(
                "Only findings in committed text can be accepted, and there is no commit here. Commit the old "
                "pages first."
            )
        )


def decide(run: Run, request: Request) -> Decision:
    rules = run.plan.rules
    git = Git(rules.files.boundary)
    prices = dict(pair for page in run.pages for pair in page.compared_prices)
    wanted = _wanted(run.result.findings, request)
    locked = [finding for finding in wanted if rules.by_id[finding.rule].locked]
    uncommitted = _uncommitted(run, git, [finding for finding in wanted if not rules.by_id[finding.rule].locked])
    refused = {*locked, *uncommitted}
    added = [finding for finding in wanted if finding not in refused]
    kept, pruned, completed = _old_entries(run, request.prunes, prices)
    entries = kept + _new_entries(run, git, added, request.reason, prices)
    return Decision(entries, added, pruned, completed, locked, uncommitted)


def _wanted(findings: Sequence[Finding], request: Request) -> list[Finding]:
    if not request.reason:
        return []
    return [finding for finding in findings if not request.only_rules or finding.rule in request.only_rules]


def _new_entries(
    run: Run, git: Git, findings: Sequence[Finding], reason: str, prices: ComparedPrices
) -> list[AcceptedEntry]:
    by = git.user_name()
    return [
        AcceptedEntry(
            _page_name(finding.path, run.plan.rules),
            *wording_of(finding),
            prices=prices.get(finding, ()),
            reason=reason,
            by=by,
            date=run.plan.today.isoformat(),
        )
        for finding in findings
    ]


def _old_entries(run: Run, prunes: bool, prices: ComparedPrices) -> tuple[list[AcceptedEntry], int, int]:
    """The entries that stay, how many were pruned, and how many were given the prices that they lacked."""
    plan = run.plan
    covered = {one.stored.number: one.finding for page in run.pages for one in page.covered}
    prunable = _prunable_pages(plan) if prunes else set()
    stored = plan.accepted.stored if plan.accepted else ()
    kept, completed = [], 0
    for entry, number, _ in stored:
        finding = covered.get(number)
        if finding and not entry.prices and prices.get(finding):
            kept.append(entry._replace(prices=prices[finding]))
            completed += 1
        elif finding or entry.path not in prunable:
            kept.append(entry)
    return kept, len(stored) - len(kept), completed


def _prunable_pages(plan: Plan) -> set[str]:
    """Those that were checked. Once every page was, an entry for any other file is of no use either."""
    if plan.selection.is_every_page and plan.accepted:
        return set(plan.accepted.by_page)
    return {_page_name(page, plan.rules) for page in plan.selection.pages}


def _page_name(path: str, rules: Rules) -> str:
    return composed(relative(os.path.abspath(path), rules.root))


def _uncommitted(run: Run, git: Git, findings: Sequence[Finding]) -> list[Finding]:
    """Those of the findings that their page's committed text does not have."""
    if not findings:
        return []
    edited, tracked, renamed = set(git.changed("HEAD") or ()), set(git.tracked() or ()), git.renamed("HEAD")
    uncommitted: list[Finding] = []
    for name, own in groupby(findings, key=lambda finding: finding.path):
        path = os.path.abspath(name)
        if path not in tracked or not edited.isdisjoint((path, os.path.realpath(path))):
            committed = _committed_wordings(run, git, path, renamed.get(path, path))
            uncommitted += _beyond(list(own), committed - _accepted_wordings(run, path))
    return uncommitted


def _beyond(findings: Sequence[Finding], committed: Counter[Wording]) -> Iterator[Finding]:
    """A sentence that was committed once excuses one finding, and not its copies."""
    seen: Counter[Wording] = Counter()
    for finding in findings:
        wording = wording_of(finding)
        seen[wording] += 1
        if seen[wording] > committed[wording]:
            yield finding


def _accepted_wordings(run: Run, path: str) -> Counter[Wording]:
    return Counter(wording_of(one.finding) for page in run.pages if page.path == path for one in page.covered)


def _committed_wordings(run: Run, git: Git, path: str, committed_as: str) -> Counter[Wording]:
    """The wordings of all the findings in the page as HEAD has it, the accepted ones too."""
    pages = run.plan.rules.pages
    page = run.engine.check(
        path, lambda: pages.decode(git.read("HEAD", committed_as, pages.reader.most_bytes(path)), path)
    )
    return Counter(map(wording_of, (*page.findings, *(one.finding for one in page.covered))))
