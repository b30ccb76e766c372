"""Words of several lists that meet in one sentence, and a register of who may say what."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from copygate.base.messages import Message, quoted
from copygate.checks.check import Excused, Hit, Reading, Spans
from copygate.checks.spec import Spec
from copygate.checks.wordlists import WordList, WordLists
from copygate.language.phrases import GAP_WORDS
from copygate.language.words import WORD, Span

_FOLLOWS = re.compile(rf"[\s-]*(?:[^\s,.;:!?()–—]+\s+){{0,{GAP_WORDS - 1}}}")
_REACH = 400
"""Characters on each side of a word, so that endless text is not one sentence."""
_MOST_CHOICES = 4
_NOTHING = ("none", "nic")
_EVERYONE = ("anyone", "kdokoli")

Chain = list[WordList]
"""Lists whose words follow one another closely."""


class _Row(NamedTuple):
    subject: WordList
    permitted: list[WordList]


class Register:
    """A row gives a subject, such as a nutrient, the lists whose words may be said of it."""

    def __init__(self, spec: Spec, lists: WordLists) -> None:
        self._rows: list[_Row] = []
        self._common: list[WordList] = []
        for name, line, entries in spec.named_entries("register"):
            permitted = [lists.named(entry, spec, place) for entry, place in entries if entry not in _NOTHING]
            if name in _EVERYONE:
                self._common = permitted
            else:
                names = [(one.strip(), line) for one in name.split("/")]
                self._rows.append(_Row(lists.private_list(name, names, spec), permitted))

    def objection(
        self, reading: Reading, topics: Sequence[Span], others: Sequence[Span], within: Span
    ) -> Message | None:
        """None if each topic is permitted to the subject named before it, and each other word to any of them."""
        named = sorted(
            ((span, row) for row in self._rows for span in _within(row.subject.find(reading), within)),
            key=lambda pair: pair[0],
        )
        if not named:
            return Message("Nothing that may be said to do this is named in the sentence.")
        said = self._permitted([row for _, row in named], reading)
        # In "vstřebávání železa", iron is not who speaks.
        speakers = [(span, row) for span, row in named if not said.hold(*span)] or named
        for word in (*topics, *others):
            if any(start <= word[0] and word[1] <= end for (start, end), _ in speakers):
                continue
            own = _nearest(speakers, word, topics) if word in topics else speakers
            if not self._permitted([row for _, row in own], reading).hold(*word):
                span, row = own[-1]
                return _refusal(reading.page.shown(*span), row, reading.page.shown(*word))
        return None

    def _permitted(self, rows: Sequence[_Row], reading: Reading) -> Spans:
        lists = {one for row in rows if row.permitted for one in (*row.permitted, *self._common)}
        return Spans(span for one in lists for span in one.find(reading))


def _nearest(speakers: list[tuple[Span, _Row]], topic: Span, topics: Sequence[Span]) -> list[tuple[Span, _Row]]:
    """The last run of subjects before the topic that no other topic interrupts, or else those after it."""
    before = [pair for pair in speakers if pair[0][0] < topic[0]]
    border = max((start for start, _ in topics if before and start < before[-1][0][0]), default=-1)
    return [pair for pair in before if pair[0][0] > border] or speakers


def _refusal(subject: str, row: _Row, word: str) -> Message:
    if not row.permitted:
        return Message("{subject} has no authorised claim.", subject=quoted(subject))
    topics = ", ".join(one.name for one in row.permitted)
    return Message(
        "{word} is not among what may be said of {subject}: {topics}.",
        word=quoted(word),
        subject=quoted(subject),
        topics=topics,
    )


class Meetings:
    """A rule's `together` and `register`."""

    def __init__(self, spec: Spec, lists: WordLists) -> None:
        self._conditions = [
            [
                [lists.named(name.strip(), spec, line) for name in re.split(r"\.\.\.|…", part)]
                for part in text.split("+")
            ]
            for text, line in spec.entries("together")
        ]
        self._distance: int | None = spec.get("distance")
        self._register = Register(spec, lists) if "register" in spec else None

    def find(self, reading: Reading, excused: Excused) -> Iterator[Hit]:
        """At most one hit in a sentence, from the first word that met to the last."""
        reported: set[Span] = set()
        for condition in self._conditions:
            found: list[list[Span]] = []
            for chain in condition:  # A page that lacks the first list never builds the others.
                found.append(_chained(chain, reading, excused) if all(found) else [])
            for start, end in found[0] if all(found) else ():
                sentence = reading.page.sentence_at(start)
                if sentence not in reported:
                    within = max(sentence[0], start - _REACH), min(sentence[1], end + _REACH)
                    if hit := self._hit(reading, [_within(spans, within) for spans in found], within):
                        reported.add(sentence)
                        yield hit

    def _hit(self, reading: Reading, found: list[list[Span]], within: Span) -> Hit | None:
        choices = (
            sorted(choice)
            for choice in product(*(spans[:_MOST_CHOICES] for spans in found[:5]), *(spans[:1] for spans in found[5:]))
        )
        met = [words for words in choices if all(one[1] <= other[0] for one, other in pairwise(words))]
        if self._distance is not None:
            met = [words for words in met if _words_between(reading.text, words) <= self._distance]
        if not met:
            return None
        closest = min(met, key=lambda words: words[-1][1] - words[0][0])
        detail = None
        if self._register:
            detail = self._register.objection(
                reading, found[0], [span for spans in found[1:] for span in spans], within
            )
            if detail is None:
                return None
        return Hit(closest[0][0], closest[-1][1], detail=detail)


def _words_between(text: str, words: Sequence[Span]) -> int:
    return sum(len(WORD.findall(text, one[1], other[0])) for one, other in pairwise(words))


def _chained(chain: Chain, reading: Reading, excused: Excused) -> list[Span]:
    spans = [span for span in chain[0].find(reading) if not excused(*span)]
    for words in chain[1:]:
        following = [span for span in words.find(reading) if not excused(*span)] if spans else []
        spans = [
            (start, last)
            for start, end in spans
            for first, last in _within(following, (end, end + 100))
            if _FOLLOWS.fullmatch(reading.text, end, first) and "\0" not in reading.text[end:first]
        ]
    return spans


def _within(spans: Sequence[Span], bounds: Span) -> list[Span]:
    """`spans` are sorted."""
    return list(spans[bisect_left(spans, (bounds[0], 0)) : bisect_left(spans, (bounds[1], 0))])
