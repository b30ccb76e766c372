"""`banned`: a hit outside every exception is a finding."""

from __future__ import annotations

from collections.abc import Iterable

from copygate.checks.check import Check, Excused, Hit, Reading
from copygate.checks.matcher import FORM_KEYS, Matcher
from copygate.checks.spec import Key, Spec

KEYS = (
    Key("words", "slova", "texts", "Dictionary forms, phrases and `prefix*` entries, matched in every inflection."),
    Key("pattern", "vzor", "texts", "A regular expression."),
    *FORM_KEYS,
)
REASON = None


class Banned(Check):
    def __init__(self, spec: Spec) -> None:
        self._matcher = Matcher(spec, "pattern", "words")

    @property
    def triggers(self) -> Iterable[str] | None:
        return self._matcher.triggers

    def find(self, reading: Reading, excused: Excused) -> Iterable[Hit]:
        return (Hit(*span) for span in self._matcher.hits(reading, excused))


build = Banned
