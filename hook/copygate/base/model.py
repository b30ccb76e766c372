"""The values that a check returns. They are public: see docs/reference/api.md."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from copygate.base.messages import SOURCE_LANGUAGE, BadInput, Lang, Note

Place = tuple[str, int, int]
"""A path, a line and a column."""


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

    @property
    def place(self) -> Place:
        return self.path, self.line, self.column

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
    def of(cls, problem: BadInput | Note, message_language: Lang) -> Notice:
        return cls(problem.path, problem.line, problem.message.say(message_language))

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.path, self.line) if part)
        return f"{place}: {self.message}" if place else self.message


def in_order(notices: Iterable[Notice]) -> list[Notice]:
    """Sorted by place, and each only once."""
    return sorted(set(notices), key=lambda notice: (notice.path or "", notice.line or 0, notice.message))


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

    @property
    def place(self) -> Place:
        return self.path, self.line, self.column

    @property
    def is_compared(self) -> bool:
        return self.verdict in ("agrees", "disagrees")


class Acceptance(NamedTuple):
    """A finding that is recorded as accepted."""

    finding: Finding
    by: str
    date: str
    reason: str


class Result:
    """What a run found, and how much it covered. It is its caller's to change; copygate itself makes a new one."""

    def __init__(
        self,
        *,
        pages: int = 0,
        rules: int = 0,
        findings: Iterable[Finding] = (),
        notes: Iterable[Notice] = (),
        errors: Iterable[Notice] = (),
        amounts: Iterable[PricedAmount] = (),
        acceptances: Iterable[Acceptance] = (),
    ) -> None:
        self.pages = pages
        self.rules = rules
        self.findings = list(findings)
        self.notes = list(notes)
        self.errors = list(errors)
        self.amounts = list(amounts)
        self.acceptances = list(acceptances)
        self.accepted = len(self.acceptances)
        self.uncompared: list[PricedAmount] = []
        """The amounts that nothing checked, in the text under review: a change's lines, or a text given alone."""
        self.gate_changes: list[str] = []

    @classmethod
    def combined(cls, results: Sequence[Result]) -> Result:
        """For runs that each had rules of their own."""
        total = cls(rules=sum(result.rules for result in results))
        for result in results:
            total.extend(result)
        total.gate_changes = list(dict.fromkeys(change for result in results for change in result.gate_changes))
        return total

    def extend(self, other: Result) -> None:
        """Adds the pages of another run with the same rules."""
        self.pages += other.pages
        self.accepted += other.accepted
        self.findings += other.findings
        self.notes += other.notes
        self.errors += other.errors
        self.amounts += other.amounts
        self.uncompared += other.uncompared
        self.acceptances += other.acceptances

    def replaced(self, **attributes: object) -> Result:
        changed = Result()
        vars(changed).update(vars(self), **attributes)
        return changed

    @property
    def ok(self) -> bool:
        return not self.findings and not self.errors

    @property
    def exit_status(self) -> int:
        if self.errors:
            return 2
        return 1 if self.findings else 0

    def with_errors(self, errors: Iterable[Notice]) -> Result:
        return self.replaced(errors=list(dict.fromkeys([*self.errors, *errors])))

    def verdicts(self) -> Counter[str]:
        return Counter(amount.verdict for amount in self.amounts)

    def silent_amounts(self) -> list[PricedAmount]:
        """Those that were neither compared nor reported."""
        reported = {finding.place for finding in self.findings if finding.kind == "price"}
        return [amount for amount in self.amounts if not amount.is_compared and amount.place not in reported]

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

    def __init__(self, errors: list[Notice], lang: Lang = SOURCE_LANGUAGE) -> None:
        super().__init__("\n".join(map(str, errors)))
        self.errors = errors
        self.lang = lang
