"""Which of a register's subjects a claim is made of."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from copygate.checks.check import Reading, Spans, starting_within
from copygate.checks.meetings.conditions import Meeting
from copygate.checks.meetings.statements import Layer, Statement, window_around
from copygate.checks.wordlists import WordList
from copygate.language.words import Span, outermost

_JOINT = r",\s+|,?\s+(?:@claims.joints|&)\s+"
_OPENS_WITH_A_PRONOUN = r"@claims.pronouns\b"
_ENDS_IN_A_MERE_WORD = r"\s@claims.letters$"


class Row(NamedTuple):
    subject: WordList
    permitted: list[WordList]


class Subjects:
    """The names of a register's subjects on one page."""

    def __init__(self, rows: Sequence[Row], topics: Sequence[Span], reading: Reading) -> None:
        """`topics` are what the page's claims are about, in order."""
        self._reading = reading
        self._topics = topics
        self.rows: dict[Span, list[Row]] = {}
        for row in rows:
            for name in row.subject.find(reading):
                if not self._ends_in_a_mere_word(name):
                    self.rows.setdefault(name, []).append(row)
        # In "vitamin C helps to absorb iron", iron is a part of the claim and not its subject.
        wordings = Spans(topic for topic in topics if topic not in self.rows)
        # Glucan "from yeast" may say nothing, and so is not just glucan.
        silent = Spans(name for name, own in self.rows.items() if not any(row.permitted for row in own))
        self._names = [
            (start, end)
            for start, end in _without_inner_names(list(self.rows))
            if not wordings.hold(start, end) and not silent.hold(end - 1, end + 1)
        ]
        self.are_named_by = Spans(self._names).hold

    def _ends_in_a_mere_word(self, name: Span) -> bool:
        """Only a capital makes "vitamin A" of the Czech "vitamin a zinek", which is "a vitamin and zinc"."""
        pattern = self._reading.page.language.lexicon.regex(_ENDS_IN_A_MERE_WORD)
        return pattern.search(self._reading.text, *name) is not None

    def of(self, meeting: Meeting) -> list[Span]:
        """Those that the sentence names before the claim. Failing that, those after it, or else the nearest around."""
        statement, start = meeting.statement, meeting.topic[0]
        named = starting_within(self._names, window_around(meeting.topic, statement.sentence))
        if before := [name for name in named if name[0] < start]:
            earlier_topics = bisect_left(self._topics, (before[-1][0], 0))
            previous = self._topics[earlier_topics - 1][0] if earlier_topics else -1
            return [name for name in before if name[0] > previous]
        return named or self._around(statement)

    def _around(self, statement: Statement) -> list[Span]:
        """A sentence may go on from the one before it or from its heading, and either will do. "It" means the first."""
        before = [[sentence] for sentence in statement.sentences_before] or [statement.line_before]
        just_named = self._in_the_first_of([[statement.lead]] if statement.lead else before)
        pronoun = self._reading.page.language.lexicon.regex(_OPENS_WITH_A_PRONOUN)
        if just_named and (statement.lead or pronoun.match(self._reading.lower, *statement.sentence)):
            return just_named
        return [*self._in_the_first_of(statement.names()), *just_named]

    def _in_the_first_of(self, layers: Iterable[Layer]) -> list[Span]:
        for layer in layers:
            if named := [name for line in layer for name in starting_within(self._names, line)]:
                return named
        return []

    def joint_subjects(self, meeting: Meeting, named: Sequence[Span]) -> list[Span]:
        """The names directly before the claim that only "and" and commas part. Each of them makes the claim."""
        text, joint = self._reading.lower, self._reading.page.language.lexicon.regex(_JOINT)
        if not named or not text[named[-1][1] : meeting.extent[0]].isspace():
            return []
        first = len(named) - 1
        while first and joint.fullmatch(text, named[first - 1][1], named[first][0]):
            first -= 1
        return list(named[first:])


def _without_inner_names(names: Sequence[Span]) -> list[Span]:
    """Of "rye fibre" only the whole is a name. But "vitamins C and D" names two, which start alike."""
    longest = set(outermost(names))
    starts = {start for start, _ in longest}
    return sorted(name for name in names if name in longest or name[0] in starts)
