"""`banned`: a hit outside every exception is a finding."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from copygate.base.messages import Message
from copygate.checks.check import Check, Excused, Hit, Reading, Spans
from copygate.checks.matcher import FORM_KEYS, Matcher
from copygate.checks.spec import Key, Spec

if TYPE_CHECKING:
    from copygate.catalog.index import Catalog
    from copygate.checks.meetings import Meetings
    from copygate.checks.wordlists import WordList, WordLists

KEYS = (
    Key(
        "words",
        "slova",
        "texts",
        Message("Dictionary forms, phrases and `prefix*` entries, matched in every inflection."),
    ),
    Key("pattern", "vzor", "texts", Message("A regular expression.")),
    Key(
        "together", "spolu", "texts", Message("Lists whose words must not meet in one sentence: `diseases + effects`.")
    ),
    Key("distance", "vzdalenost", "number", Message("For `together`: the most words that may part those that meet.")),
    Key("unless", "ledaze", "texts", Message("Lists of which one word excuses its whole sentence.")),
    Key(
        "register", "registr", "lists", Message("For `together`: each subject, with the lists that may be said of it.")
    ),
    *FORM_KEYS,
)
REASON = None


class Banned(Check):
    def __init__(self, spec: Spec) -> None:
        self._spec = spec
        self._matcher = Matcher(spec, "pattern", "words", "together")
        self._meetings: Meetings | None = None
        self._unless: list[WordList] = []
        if "register" in spec or "distance" in spec:
            spec.need("together")

    def join(self, catalog: Catalog | None, lists: WordLists) -> None:
        self._unless = [lists.named(name, self._spec, line) for name, line in self._spec.entries("unless")]
        if "together" in self._spec:
            from copygate.checks.meetings import Meetings

            self._meetings = Meetings(self._spec, lists)

    def add_words(self, adjustment: Spec) -> None:
        self._matcher.add_words(adjustment, "words")

    @property
    def triggers(self) -> Iterable[str] | None:
        return None if self._meetings else self._matcher.triggers

    def find(self, reading: Reading, excused: Excused) -> Iterable[Hit]:
        hits = [Hit(*span) for span in self._matcher.hits(reading, excused)]
        if self._meetings:
            reported = {reading.page.sentence_at(hit.start) for hit in hits}
            met = (hit for hit in self._meetings.find(reading, excused) if not excused(hit.start, hit.end))
            hits += (hit for hit in met if reading.page.sentence_at(hit.start) not in reported)
        if not hits or not self._unless:
            return hits
        excuses = Spans(span for words in self._unless for span in words.find(reading))
        return (hit for hit in hits if not excuses.any_within(*reading.page.sentence_at(hit.start)))


build = Banned
