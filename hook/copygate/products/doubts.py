"""Reasons why words that look like a statement about an item are none. Any one of them keeps it from being a finding."""

from __future__ import annotations

from collections.abc import Iterator, Set

from copygate.base.messages import Message
from copygate.products.subjects import Subject
from copygate.products.surroundings import Surroundings
from copygate.products.terms import is_telling, term_of

NO_ITEM = Message("No item is named for it.")
ANOTHER_ITEM = Message("It is true of another item or column that may be meant.")
ANOTHER_THING = Message("It seems to be about something else.")
_ANOTHER_TIME = Message("It is about another time, or is struck out.")
_A_QUESTION = Message("It is a question or a supposition.")
_DIRECTIONS = Message("It is part of directions, a recipe or a suggestion.")
_A_RIVAL = Message("It seems to be about someone else's product.")
_OTHER_TERMS = Message("It is offered on other terms.")
_ANOTHER_TOPIC = Message("Its heading or caption is about something else.")


def first_doubt(place: Surroundings, subject: Subject, known: Set[str]) -> Message | None:
    """`known` are the terms of the column. A word that the header or the item's name has raises no doubt."""
    return next(_doubts(place, subject, known | subject.terms), None)


def _doubts(place: Surroundings, subject: Subject, known: Set[str]) -> Iterator[Message]:
    before, sentence = (
        [token for token in tokens if term_of(token.word) not in known] for tokens in (place.before, place.sentence)
    )
    if place.page.is_struck(place.span[0]) or place.says(r"\b@no_statement.another_time\b", sentence):
        yield _ANOTHER_TIME
    if place.is_a_question or place.says(r"\b@no_statement.supposing\b", before):
        yield _A_QUESTION
    if place.says(r"\b@no_statement.directions\b", before):
        yield _DIRECTIONS
    if place.says(r"\b@no_statement.on_other_terms\b", sentence):
        yield _OTHER_TERMS
    if _is_under_another_topic(place, subject, known):
        yield _ANOTHER_TOPIC
    if place.says(r"\b@no_statement.rivals\b", before) or _is_a_rivals(place, subject, known):
        yield _A_RIVAL
    if not subject.is_named_here and _is_in_a_relative_clause(place, known):
        yield ANOTHER_THING


def _is_under_another_topic(place: Surroundings, subject: Subject, known: Set[str]) -> bool:
    """A sentence or a table that names the item itself does not depend on its heading."""
    is_ours = subject.is_named_here and not place.block.listed
    introductions = [] if is_ours else [place.text.tokens(block) for block in place.introductions]
    opening = place.before[: next((index for index, token in enumerate(place.before) if token.word == ":"), 0)]
    for tokens in (*place.captions, opening, *introductions):
        unknown = [token for token in tokens if term_of(token.word) not in known]
        if place.says(r"\b@no_statement.other_topic\b", unknown):
            return True
    return False


def _is_a_rivals(place: Surroundings, subject: Subject, known: Set[str]) -> bool:
    """Where only a heading names the item, a name in the sentence itself is more likely what is meant."""
    if subject.is_named_here:
        return False
    if any(place.says(r"\b@no_statement.comparison\b", place.text.tokens(block)) for block in place.block.headings):
        return True
    for previous, token in zip(place.before, place.before[1:], strict=False):
        is_a_name = token.text.istitle() and is_telling(token) and previous.word not in ":|–—-"
        if is_a_name and term_of(token.word) not in known and not _is_in_title_case(place):
            return True
    return False


def _is_in_title_case(place: Surroundings) -> bool:
    return all(token.text[0].isupper() for token in place.sentence if is_telling(token)) and any(
        map(is_telling, place.after)
    )


def _is_in_a_relative_clause(place: Surroundings, known: Set[str]) -> bool:
    """In "a box that holds 14 capsules", it is the box that holds them."""
    for index, token in reversed(list(enumerate(place.before))):
        if place.says("^@no_statement.relative$", [token]):
            nouns = [word for word in place.before[:index] if word.kind in ("noun", "generic")]
            return bool(nouns) and term_of(nouns[-1].word) not in known
    return False
