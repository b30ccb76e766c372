"""The entries of `together`, and the words that meet by each."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise, product
from typing import NamedTuple

from copygate.base.messages import KeyName, Message, either, quoted
from copygate.base.patterns import lazy_pattern
from copygate.checks.check import Reading, starting_within
from copygate.checks.meetings.chains import Chain, Counts, ends_of, spans_of
from copygate.checks.meetings.places import PLACES, opens_its_sentence, stand_in
from copygate.checks.meetings.statements import Statement, window_around
from copygate.checks.shapes import key_name
from copygate.checks.spec import Spec
from copygate.checks.wordlists import WordLists
from copygate.language.words import WORD, Span

_QUALIFIED = lazy_pattern(r"(?P<lists>.*?)\s*\((?P<place>[^()]*)\)")
_NEAREST_TRIED = 2
_MOST_CHOICES = 32


class Term(NamedTuple):
    """What stands between two plus signs."""

    chain: Chain
    place: str | None
    """One of `PLACES`. With none, its word stands in the sentence or its lead, and is a part of the finding."""


class Meeting(NamedTuple):
    topic: Span
    """The word of the first term, or of its last list if it is a chain."""
    partners: list[Span]
    """The word that opens that chain, and for each other term the nearest. They may stand in the lead."""
    statement: Statement
    condition: Condition

    @property
    def extent(self) -> Span:
        """From its first word in the sentence to its last."""
        words = [self.topic, *(word for word in self.partners if word[0] >= self.statement.sentence[0])]
        return min(start for start, _ in words), max(end for _, end in words)


class Condition:
    def __init__(self, text: str, line: int, spec: Spec, lists: WordLists) -> None:
        parts = text.split("+") if lists.scope_with(text, spec) is None else [text]  # A list may be named "18+".
        first, *others = (_read_term(part.strip(), line, spec, lists) for part in parts)
        if first.place not in (None, "first") or any(term.place == "first" for term in others):
            misplaced = Message(
                "In `together` and `unless`, ({first}) may follow only the first list, and any other word in brackets "
                "only the later lists.",
                first=KeyName(*PLACES[0]),
            )
            spec.mistake(misplaced, line)
        self._must_be_first = first.place == "first"
        self._topics = first.chain
        self._partners = [term.chain for term in others if not term.place]
        self._circumstances = [(term.place, term.chain) for term in others if term.place]
        self._distance: int | None = spec.get("distance")

    def meetings(self, reading: Reading, counts: Counts) -> Iterator[Meeting]:
        """One for each topic that has its partners. Of such topics that overlap, the longest stands for all."""
        topics = sorted(spans_of(self._topics, reading, counts), key=lambda span: (span[0], -span[1]))
        if self._must_be_first:
            topics = [topic for topic in topics if opens_its_sentence(topic, self._topics[0], reading)]
        if not topics or not all(words.find(reading) for chain in self._partners for words in chain):
            return
        partners = [spans_of(chain, reading, counts) for chain in self._partners]
        circumstances = [(place, spans_of(chain, reading)) for place, chain in self._circumstances]
        met_up_to = 0
        for topic in topics:
            if topic[1] <= met_up_to:
                continue
            statement = reading.statements.at(topic[0])
            nearest = self._nearest_that_meet(topic, partners, statement, reading.text)
            if nearest is not None and all(stand_in(place, spans, topic, reading) for place, spans in circumstances):
                met_up_to = topic[1]
                *opening, last = ends_of(self._topics, topic, reading)
                yield Meeting(last, [*opening, *nearest], statement, self)

    def _nearest_that_meet(
        self, topic: Span, partners: Sequence[Sequence[Span]], statement: Statement, text: str
    ) -> Sequence[Span] | None:
        choices = _choices_of_partners(topic, partners, statement)
        return next((words for words in choices if self._do_meet([topic, *words], statement, text)), None)

    def partners_within(self, bounds: Span, reading: Reading) -> list[Span]:
        """Every word there of the partners' lists, and not only the nearest."""
        lists = [*self._topics[:-1], *(words for chain in self._partners for words in chain)]
        return [span for words in lists for span in starting_within(words.find(reading), bounds)]

    def _do_meet(self, words: Sequence[Span], statement: Statement, text: str) -> bool:
        """A word that is in two of the lists does not meet itself."""
        own = sorted(word for word in words if word[0] >= statement.sentence[0])
        gaps = [(end, start) for (_, end), (start, _) in pairwise(own)]
        if any(start > end for start, end in gaps):
            return False
        return self._distance is None or sum(len(WORD.findall(text, *gap)) for gap in gaps) <= self._distance


def _read_term(text: str, line: int, spec: Spec, lists: WordLists) -> Term:
    """A list's own name may end in brackets too."""
    qualified, place = _QUALIFIED.fullmatch(text), None
    if qualified and lists.scope_with(_names_in(text)[-1], spec) is None:
        text, written = qualified["lists"], key_name(qualified["place"].strip())
        place = next((english for english, czech in PLACES if written in (english, czech)), None)
        if place is None:
            known = either(KeyName(*names) for names in PLACES)
            spec.mistake(
                Message(
                    "{place} cannot stand in brackets after a list's name. Write {known}.",
                    place=quoted(written),
                    known=known,
                ),
                line,
            )
    return Term([lists.named(name, spec, line) for name in _names_in(text)], place)


def _names_in(chain: str) -> list[str]:
    return [name.strip() for name in re.split(r"\.\.\.|…", chain)]


def _choices_of_partners(
    topic: Span, partners: Sequence[Sequence[Span]], statement: Statement
) -> Iterator[Sequence[Span]]:
    """Ways to take one word of each term, the nearest first. They multiply, so only the first are tried."""
    candidates = []
    for spans in partners:
        own = starting_within(spans, window_around(topic, statement.sentence))
        free = [word for word in own if word[1] <= topic[0] or topic[1] <= word[0]]
        if not free and statement.lead:
            free = starting_within(spans, statement.lead)
        candidates.append(sorted(free, key=lambda word: _remoteness(word, topic))[:_NEAREST_TRIED])
    return islice(product(*candidates), _MOST_CHOICES)


def _remoteness(word: Span, topic: Span) -> tuple[int, int]:
    """Of two words that are equally near, the longer is taken."""
    return max(topic[0] - word[1], word[0] - topic[1]), word[0] - word[1]
