"""A banned rule's `register`: what may be said of each subject, such as a nutrient."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from copygate.base.messages import Message, quoted
from copygate.checks.check import Reading, Spans, starting_within
from copygate.checks.spec import Spec
from copygate.checks.wordlists import WordList, WordLists
from copygate.language.words import Span

_NOTHING = ("none", "nic")
_EVERYONE = ("anyone", "kdokoli")


class _Row(NamedTuple):
    subject: WordList
    permitted: list[WordList]


class _NamedSubject(NamedTuple):
    start: int
    end: int
    row: _Row


class Register:
    def __init__(self, spec: Spec, lists: WordLists) -> None:
        self._rows: list[_Row] = []
        self._permitted_to_all: list[WordList] = []
        for name, line, entries in spec.named_entries("register"):
            permitted = [lists.named(entry, spec, place) for entry, place in entries if entry not in _NOTHING]
            if name in _EVERYONE:
                self._permitted_to_all = permitted
            else:
                synonyms = [(synonym.strip(), line) for synonym in name.split("/")]
                self._rows.append(_Row(lists.private_list(name, synonyms, spec), permitted))

    def objection(
        self, reading: Reading, topics: Sequence[Span], others: Sequence[Span], window: Span
    ) -> Message | None:
        """None if each topic is permitted to the subjects named before it, and each other word to any subject."""
        subjects = self._subjects_in(window, reading)
        if not subjects:
            return Message("Nothing that may be said to do this is named in the sentence.")
        names = Spans((subject.start, subject.end) for subject in subjects)
        for word in (*topics, *others):
            responsible = _named_before(word, subjects, topics) if word in topics else subjects
            if not names.hold(*word) and not self._permitted_to(responsible, reading).hold(*word):
                return _refusal(responsible[-1], reading.page.shown(*word), reading)
        return None

    def _subjects_in(self, window: Span, reading: Reading) -> list[_NamedSubject]:
        """A name inside a permitted wording is no subject: in "vitamin C helps to absorb iron", iron claims nothing."""
        named = [
            _NamedSubject(start, end, row)
            for row in self._rows
            for start, end in starting_within(row.subject.find(reading), window)
        ]
        named.sort(key=lambda subject: (subject.start, subject.end))
        wordings = self._permitted_to(named, reading)
        return [subject for subject in named if not wordings.hold(subject.start, subject.end)] or named

    def _permitted_to(self, subjects: Sequence[_NamedSubject], reading: Reading) -> Spans:
        """A subject that may say nothing may not even say what is permitted to all."""
        lists = {words for subject in subjects for words in subject.row.permitted}
        if lists:
            lists.update(self._permitted_to_all)
        return Spans(span for words in lists for span in words.find(reading))


def _named_before(topic: Span, subjects: list[_NamedSubject], topics: Sequence[Span]) -> list[_NamedSubject]:
    """The last run of subjects before the topic that no other topic interrupts, or else those after it."""
    topic_start, _ = topic
    before = [subject for subject in subjects if subject.start < topic_start]
    if not before:
        return subjects
    previous_topic = max((start for start, _ in topics if start < before[-1].start), default=-1)
    return [subject for subject in before if subject.start > previous_topic]


def _refusal(subject: _NamedSubject, word: str, reading: Reading) -> Message:
    name = quoted(reading.page.shown(subject.start, subject.end))
    if not subject.row.permitted:
        return Message("{subject} has no authorised claim.", subject=name)
    return Message(
        "{word} is not among what may be said of {subject}: {topics}.",
        word=quoted(word),
        subject=name,
        topics=", ".join(words.name for words in subject.row.permitted),
    )
