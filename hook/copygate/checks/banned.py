"""`banned`: a hit outside every exception is a finding."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from copygate.base.messages import Message
from copygate.checks.check import Check, Excused, Hit, Reading, Spans
from copygate.checks.context import Context
from copygate.checks.matcher import FORM_KEYS, Matcher
from copygate.checks.spec import Key, Spec

if TYPE_CHECKING:
    from copygate.checks.meetings import Meetings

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
    def __init__(self, spec: Spec, context: Context) -> None:
        self._matcher = Matcher(spec, "pattern", "words", "together", adjustments=context.adjustments[spec])
        self._unless = [context.lists.named(name, spec, line) for name, line in spec.entries("unless")]
        self._meetings = _read_meetings(spec, context)

    @property
    def triggers(self) -> Iterable[str] | None:
        return None if self._meetings else self._matcher.triggers

    def find(self, reading: Reading, excused: Excused) -> Iterable[Hit]:
        hits = [Hit(*span) for span in self._matcher.hits(reading, excused)]
        if self._meetings:
            reported_sentences = {reading.page.sentence_at(hit.start) for hit in hits}
            for hit in self._meetings.find(reading, excused):
                if not excused(hit.start, hit.end) and reading.page.sentence_at(hit.start) not in reported_sentences:
                    hits.append(hit)
        return self._outside_excused_sentences(hits, reading) if hits and self._unless else hits

    def _outside_excused_sentences(self, hits: list[Hit], reading: Reading) -> list[Hit]:
        excuses = Spans(span for words in self._unless for span in words.find(reading))
        return [hit for hit in hits if not excuses.any_within(*reading.page.sentence_at(hit.start))]


def _read_meetings(spec: Spec, context: Context) -> Meetings | None:
    if "register" in spec or "distance" in spec:
        spec.need("together")
    if "together" not in spec:
        return None
    from copygate.checks.meetings import Meetings

    return Meetings(spec, context.lists)


build = Banned
