"""The entries of `together`, and the words that meet by each."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice, pairwise, product
from typing import NamedTuple

from copygate.base.messages import KeyName, Message, either, quoted
from copygate.base.patterns import lazy_pattern
from copygate.checks.check import Reading, Spans, starting_within
from copygate.checks.meetings.statements import Statement, window_around
from copygate.checks.shapes import key_name
from copygate.checks.spec import Spec
from copygate.checks.wordlists import WordList, WordLists
from copygate.language.phrases import GAP_WORDS
from copygate.language.words import WORD, Span

Counts = Callable[[Span], bool]
"""Whether a word counts, or is excused."""

_GAP = lazy_pattern(rf"[\s-]*(?:[^\s,.;:!?()–—\0]+\s+){{0,{GAP_WORDS - 1}}}")
_END_OF_A_LEAD = lazy_pattern(r"[\s:…]*")
_QUALIFIED = lazy_pattern(r"(?P<lists>.*?)\s*\((?P<place>[^()]*)\)")
_LONGEST_GAP = 100
_SHORTEST_FULL_WORD = 4
"""Shorter ones are mostly prepositions and conjunctions."""

_OPENING = r"\W*(?:@claims.determiners\s+)?"
_LONGEST_LABEL = 150
_NEAREST_TRIED = 2
_MOST_CHOICES = 32

_PLACES = (
    ("first", "na zacatku"),
    ("mostly", "prevazne"),
    ("nearby", "pobliz"),
    ("on the page", "na strance"),
    ("absent", "chybi"),
)


class Term(NamedTuple):
    """What stands between two plus signs."""

    chain: list[WordList]
    """Lists whose words follow one another closely."""
    place: str | None
    """One of `_PLACES`. With none, its word stands in the sentence or its lead, and is a part of the finding."""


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
                "Only a condition's first list takes ({first}), and only its other lists take any other place.",
                first=KeyName(*_PLACES[0]),
            )
            spec.mistake(misplaced, line)
        self._must_be_first = first.place == "first"
        self._topics = first.chain
        self._partners = [term.chain for term in others if not term.place]
        self._circumstances = [term for term in others if term.place]
        self._distance: int | None = spec.get("distance")

    def meetings(self, reading: Reading, counts: Counts) -> Iterator[Meeting]:
        """One for each topic that has its partners. Of such topics that overlap, the longest stands for all."""
        topics = sorted(_places_of(self._topics, reading, counts), key=lambda span: (span[0], -span[1]))
        if self._must_be_first:
            topics = [topic for topic in topics if _opens_its_sentence(topic, self._topics[0], reading)]
        if not topics or not all(words.find(reading) for chain in self._partners for words in chain):
            return
        partners = [_places_of(chain, reading, counts) for chain in self._partners]
        circumstances = [(term.place, _places_of(term.chain, reading)) for term in self._circumstances]
        met_up_to = 0
        for topic in topics:
            if topic[1] <= met_up_to:
                continue
            statement = reading.statements.at(topic[0])
            choices = _choices_of_partners(topic, partners, statement)
            nearest = next(
                (words for words in choices if self._do_meet([topic, *words], statement, reading.text)), None
            )
            if nearest is not None and all(
                _holds(place, spans, topic, statement, reading.text) for place, spans in circumstances
            ):
                met_up_to = topic[1]
                *opening, last = self._ends_of(topic, reading)
                yield Meeting(last, [*opening, *nearest], statement, self)

    def _ends_of(self, chained: Span, reading: Reading) -> list[Span]:
        """The first and the last word of the chain, or its only one."""
        start, end = chained
        last = next(word for word in starting_within(self._topics[-1].find(reading), chained) if word[1] == end)
        before = starting_within(self._topics[0].find(reading), (start, last[0]))
        return [*longest_of([word for word in before if word[1] <= last[0]])[:1], last]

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
        place = next((english for english, czech in _PLACES if written in (english, czech)), None)
        if place is None:
            known = either(KeyName(*names) for names in _PLACES)
            spec.mistake(Message("{place} is no place. Write {known}.", place=quoted(written), known=known), line)
    return Term([lists.named(name, spec, line) for name in _names_in(text)], place)


def _names_in(chain: str) -> list[str]:
    return [name.strip() for name in re.split(r"\.\.\.|…", chain)]


def longest_of(spans: Sequence[Span]) -> list[Span]:
    """In order, and without those that lie inside another."""
    kept: list[Span] = []
    for start, end in sorted(spans, key=lambda span: (span[0], -span[1])):
        if not kept or end > kept[-1][1]:
            kept.append((start, end))
    return kept


def _places_of(chain: Sequence[WordList], reading: Reading, counts: Counts | None = None) -> list[Span]:
    first, *later = chain
    spans = first.find(reading) if counts is None else list(filter(counts, first.find(reading)))
    for words in later:
        if not spans:
            break
        spans = sorted(
            chained for word in filter(counts, words.find(reading)) for chained in _chained(spans, word, reading)
        )
    return spans


def _chained(earlier: Sequence[Span], word: Span, reading: Reading) -> Iterator[Span]:
    """The word with each of the earlier ones that it closely follows. An item follows the end of its lead."""
    start, end = word
    for first, last in starting_within(earlier, (start - _LONGEST_GAP, start)):
        if last <= start and _GAP.fullmatch(reading.text, last, start):
            yield first, end
    statement = reading.statements.at(start)
    lead = statement.lead
    if lead is None or not _GAP.fullmatch(reading.text, statement.sentence[0], start):
        return
    if any(_END_OF_A_LEAD.fullmatch(reading.text, last, lead[1]) for _, last in starting_within(earlier, lead)):
        yield word


def _opens_its_sentence(topic: Span, words: WordList, reading: Reading) -> bool:
    """It must stand as the list has it, since in any other case a Czech noun is not the subject."""
    start, text = topic[0], reading.lower
    if not reading.page.language.lexicon.regex(_OPENING).fullmatch(text, reading.page.sentence_at(start)[0], start):
        return False
    return any(text.startswith(entry, start) and not WORD.match(text, start + len(entry)) for entry in words.texts)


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


def _holds(place: str | None, spans: Sequence[Span], topic: Span, statement: Statement, text: str) -> bool:
    window = window_around(topic, statement.sentence)
    if place == "on the page":
        return bool(spans)
    if place == "mostly":
        return window[1] - window[0] <= _LONGEST_LABEL and _make_up_most_of(
            window, starting_within(spans, window), text
        )
    stretches = [window, statement.lead] if statement.lead else [window]
    if place == "absent":
        return not any(starting_within(spans, stretch) for stretch in stretches)
    stretches += [*statement.sentences_before, *statement.line_before]
    stretches += [line for layer in statement.names() for line in layer]
    return any(starting_within(spans, stretch) for stretch in stretches)


def _make_up_most_of(sentence: Span, spans: Sequence[Span], text: str) -> bool:
    listed = Spans(spans)
    words = [word for word in WORD.finditer(text, *sentence) if word[0].isalpha()]
    inside = sum(listed.hold(*word.span()) for word in words)
    outside = sum(len(word[0]) >= _SHORTEST_FULL_WORD and not listed.hold(*word.span()) for word in words)
    return inside > outside
