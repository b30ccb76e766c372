"""Where a list's word must stand: the place in brackets after it in a condition."""

from __future__ import annotations

from collections.abc import Sequence

from copygate.checks.check import Reading, Spans, starting_within
from copygate.checks.meetings.statements import window_around
from copygate.checks.wordlists import WordList
from copygate.language.words import WORD, Span

PLACES = (
    ("first", "na zacatku"),
    ("mostly", "prevazne"),
    ("nearby", "pobliz"),
    ("on the page", "na strance"),
    ("absent", "chybi"),
)


_OPENING = r"\W*(?:@claims.determiners\s+)?"
_LONGEST_LABEL = 150
_SHORTEST_FULL_WORD = 4
"""Shorter ones are mostly prepositions and conjunctions."""


def opens_its_sentence(topic: Span, words: WordList, reading: Reading) -> bool:
    """It must stand as the list has it, since in any other case a Czech noun is not the subject."""
    start, text = topic[0], reading.lower
    if not reading.page.language.lexicon.regex(_OPENING).fullmatch(text, reading.page.sentence_at(start)[0], start):
        return False
    return any(text.startswith(entry, start) and not WORD.match(text, start + len(entry)) for entry in words.texts)


def stand_in(place: str, spans: Sequence[Span], topic: Span, reading: Reading) -> bool:
    """Whether the words of a list stand as the place demands, seen from the topic."""
    if place == "on the page":
        return bool(spans)
    statement = reading.statements.at(topic[0])
    window = window_around(topic, statement.sentence)
    if place == "mostly":
        return _make_up_most_of(window, spans, reading.text)
    stretches = [window, statement.lead] if statement.lead else [window]
    if place == "absent":
        return not any(starting_within(spans, stretch) for stretch in stretches)
    stretches += [*statement.sentences_before, *statement.line_before]
    stretches += [line for layer in statement.names() for line in layer]
    return any(starting_within(spans, stretch) for stretch in stretches)


def _make_up_most_of(sentence: Span, spans: Sequence[Span], text: str) -> bool:
    start, end = sentence
    if end - start > _LONGEST_LABEL:
        return False
    listed = Spans(starting_within(spans, sentence))
    words = [word for word in WORD.finditer(text, start, end) if word[0].isalpha()]
    inside = sum(listed.hold(*word.span()) for word in words)
    outside = sum(len(word[0]) >= _SHORTEST_FULL_WORD and not listed.hold(*word.span()) for word in words)
    return inside > outside
