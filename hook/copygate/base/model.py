"""The values that a check returns. They are public: see docs/api.md."""

from __future__ import annotations

import datetime
from collections import Counter
from typing import Any, NamedTuple

from copygate.base.messages import BadInput, Lang, Note


class Finding(NamedTuple):
    """One broken rule at one place. Lines and columns start at 1; `end_column` is one past the last."""

    path: str
    line: int
    column: int
    end_line: int
    end_column: int
    rule: str
    kind: str
    text: str
    reason: str
    expected: str | None
    detail: str | None
    """What settles the matter, such as the price list's row."""
    author: str | None
    before: str
    """The hit's sentence up to the hit."""
    after: str
    """The hit's sentence after the hit."""
    excerpt: str
    """The source line, or of a long one the part around the hit."""
    excerpt_column: int
    """The column of the excerpt's first character."""

    def as_json(self) -> dict[str, Any]:
        fields = self._asdict()
        del fields["excerpt"], fields["excerpt_column"]
        return fields


class Notice(NamedTuple):
    """A note or an error, with its place where it has one."""

    path: str | None
    line: int | None
    message: str

    @classmethod
    def of(cls, problem: BadInput | Note, lang: Lang) -> Notice:
        return cls(problem.path, problem.line, problem.message.say(lang))

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.path, self.line) if part)
        return f"{place}: {self.message}" if place else self.message


class PricedAmount(NamedTuple):
    """An amount of money in a page, and how it compares with the price list."""

    path: str
    line: int
    column: int
    text: str
    value: str
    value_to: str | None
    currency: str
    verdict: str
    item: str | None
    name: str | None
    expected: str | None
    why: str


class Acceptance(NamedTuple):
    """A finding that is recorded as accepted."""

    finding: Finding
    by: str
    date: str
    reason: str


class Result:
    """What a run found, and how much it covered."""

    def __init__(self) -> None:
        self.pages = 0
        self.rules = 0
        self.accepted = 0
        self.findings: list[Finding] = []
        self.notes: list[Notice] = []
        self.errors: list[Notice] = []
        self.amounts: list[PricedAmount] = []
        self.uncompared: list[PricedAmount] = []
        """The amounts that nothing checked, in the text under review: a change's lines, or a text given alone."""
        self.gate_changes: list[str] = []
        self.acceptances: list[Acceptance] = []
        self.entries_used: dict[int, Finding] = {}
        """By its number in the accepted findings, each entry that covers a finding."""
        self.compared_prices: dict[Finding, tuple[str, ...]] = {}
        """The price list's rows that a finding rests on, as `accept` records them."""
        self.surroundings: dict[tuple[str, int, int], tuple[str, str]] = {}
        """By each amount's place, its sentence before and after it."""
        self.upcoming: list[tuple[datetime.date, Finding]] = []
        self.day: datetime.date | None = None
        self.commit: str | None = None
        """The last three are filled in for the HTML report only."""

    @property
    def ok(self) -> bool:
        return not self.findings and not self.errors

    @property
    def exit_status(self) -> int:
        return 2 if self.errors else 1 if self.findings else 0

    def verdicts(self) -> Counter[str]:
        return Counter(amount.verdict for amount in self.amounts)

    def silent_amounts(self) -> list[PricedAmount]:
        """Those that were neither compared nor reported."""
        reported = {
            (finding.path, finding.line, finding.column) for finding in self.findings if finding.kind == "price"
        }
        return [one for one in self.amounts if one.verdict not in ("agrees", "disagrees") and one[:3] not in reported]

    def extend(self, other: Result) -> None:
        self.pages += other.pages
        self.accepted += other.accepted
        self.findings += other.findings
        self.notes += other.notes
        self.errors += other.errors
        self.amounts += other.amounts
        self.uncompared += other.uncompared
        self.acceptances += other.acceptances
        self.entries_used |= other.entries_used
        self.compared_prices |= other.compared_prices
        self.surroundings |= other.surroundings
        self.upcoming += other.upcoming
        self.day, self.commit = self.day or other.day, self.commit or other.commit

    def as_json(self) -> dict[str, Any]:
        return {
            "ok": self.ok,
            "pages": self.pages,
            "rules": self.rules,
            "accepted": self.accepted,
            "findings": [finding.as_json() for finding in self.findings],
            "notes": [note._asdict() for note in self.notes],
            "errors": [error._asdict() for error in self.errors],
            "verdicts": dict(sorted(self.verdicts().items())),
            "uncompared": [amount._asdict() for amount in self.uncompared],
            "gate_changes": self.gate_changes,
        }


class RulesError(Exception):
    """The rules, or a file they name, cannot be used. `errors` holds every mistake found."""

    def __init__(self, errors: list[Notice], lang: Lang = "en") -> None:
        super().__init__("\n".join(map(str, errors)))
        self.errors = errors
        self.lang = lang
