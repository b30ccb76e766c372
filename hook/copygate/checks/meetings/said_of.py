"""A rule's `said_of`: words that meet are a claim only if it is a product that is said to do something."""

from __future__ import annotations

from copygate.base.patterns import lazy_pattern
from copygate.checks.check import Reading, starting_within
from copygate.checks.meetings.conditions import Meeting
from copygate.checks.meetings.statements import window_around
from copygate.checks.wordlists import WordList
from copygate.language.words import WORD, Span

_AFTER_A_CAPTION = lazy_pattern(r".*(?::|\||\s[-–—]\s)")
_AFTER_A_JOINT = r"\b(?:@clauses.additions|@clauses.contrasts)\s(?:@claims.also\s)?$"
_CAPITALISED = lazy_pattern(r"(?<=[^\W\d][ ])[^\W\d]")
_MOST_WORDS_BEFORE = 2
"""Before a verb with no subject there is room for an adverb, an object or a name, but not for a whole subject."""


def is_said_of_one_of(products: WordList, meeting: Meeting, reading: Reading) -> bool:
    """The sentence or its heading names one. Or it names a brand, or has no subject, as in "Supports digestion"."""
    statement = meeting.statement
    window = window_around(meeting.topic, statement.sentence)
    if _has_no_subject(meeting, window, reading) or _has_a_name(window, reading.text):
        return True
    named = products.find(reading)
    lines = [window, *(line for layer in statement.names() for line in layer)]
    return any(starting_within(named, line) for line in lines)


def _has_no_subject(meeting: Meeting, sentence: Span, reading: Reading) -> bool:
    """Its first verb opens the sentence, or follows a caption or "and". One in the lead counts as standing first."""
    verbs = [*meeting.partners, *meeting.condition.partners_within(sentence, reading)] or [meeting.topic]
    verb, _ = min(verbs)
    if reading.page.language.lexicon.regex(_AFTER_A_JOINT).search(reading.lower, sentence[0], verb):
        return True
    caption = _AFTER_A_CAPTION.match(reading.text, sentence[0], verb)
    return len(WORD.findall(reading.text, caption.end() if caption else sentence[0], verb)) <= _MOST_WORDS_BEFORE


def _has_a_name(sentence: Span, text: str) -> bool:
    return any(letter[0].isupper() for letter in _CAPITALISED.finditer(text, *sentence))
