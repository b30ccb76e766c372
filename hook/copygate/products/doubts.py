"""Reasons why words that look like a statement about an item are none. Any one keeps it from being a finding."""

from __future__ import annotations

import re
from collections.abc import Iterator, Set
from itertools import dropwhile

from copygate.base.messages import Message
from copygate.language.tokens import DESCRIBING, Token
from copygate.mentions.text import Tokens
from copygate.products.subjects import Subject
from copygate.products.surroundings import Surroundings
from copygate.products.terms import is_telling, term_of

NO_ITEM = Message("No item is named for it.")
ANOTHER_ITEM = Message("It is true of another item or column that may be meant.")
ANOTHER_THING = Message("It seems to be about something else.")
_ANOTHER_TIME = Message("It is about another time, or is struck out.")
_A_QUESTION = Message("It is a question or a supposition.")
DIRECTIONS = Message("It is part of directions, a recipe or a suggestion.")
_A_RIVAL = Message("It seems to be about someone else's product.")
_OTHER_TERMS = Message("It is offered on other terms.")
_ANOTHER_TOPIC = Message("Its heading or caption is about something else.")


def doubts_about(place: Surroundings, subject: Subject, in_column: Set[str]) -> Iterator[Message]:
    """A word that the column or the item's name has raises no doubt."""
    known = in_column | subject.terms
    before = _unknown(place.before, known)
    since_a_comma = _unknown(place.since_a_comma, known)
    clause = [*since_a_comma, *_unknown(place.clause_after, known)]
    if place.page.is_struck(place.span[0]) or place.says(r"\b@no_statement.dated\b", before):
        yield _ANOTHER_TIME
    if place.says(r"\b@no_statement.another_time\b", [*clause, *place.remark]):
        yield _ANOTHER_TIME
    if place.is_a_question or place.says(r"\b@no_statement.example\b", before):
        yield _A_QUESTION
    if place.says(r"\b@no_statement.supposing\b", since_a_comma):
        yield _A_QUESTION
    if place.says(r"\b@no_statement.on_other_terms\b", [*clause, *place.remark]):
        yield _OTHER_TERMS
    if _is_under_another_topic(place, subject, known):
        yield _ANOTHER_TOPIC
    if place.says(r"\b@no_statement.rivals\b", since_a_comma if subject.is_named_here else before):
        yield _A_RIVAL
    if not subject.is_named_here and _is_a_rivals(place, known):
        yield _A_RIVAL
    if _is_in_a_relative_clause(place, known):
        yield ANOTHER_THING


def are_directions(place: Surroundings, known: Set[str]) -> bool:
    before = _unknown(place.before, known)
    is_an_order = not place.is_a_line and place.says("^@no_statement.orders$", before)
    return is_an_order or place.says(r"\b@no_statement.directions\b", before)


def has_another_subject(place: Surroundings, known: Set[str]) -> bool:
    """Whether its sentence opens with an unknown noun and goes on with a verb: "Big brands sell it without sugar"."""
    words = list(dropwhile(lambda token: token.kind in (*DESCRIBING, "filler"), place.before))
    if len(words) < 2 or words[0].kind != "noun" or not is_telling(words[0]) or words[1].kind != "verb":
        return False
    return (
        term_of(words[0].word) not in known
        and not place.says("^@having.itself$", words[:1])
        and not place.says("@no_statement.by_us$", words[1:2])
    )


def _unknown(tokens: Tokens, known: Set[str]) -> list[Token]:
    return [token for token in tokens if not is_telling(token) or term_of(token.word) not in known]


def _is_under_another_topic(place: Surroundings, subject: Subject, known: Set[str]) -> bool:
    """A sentence or a table that names the item itself does not depend on its heading."""
    is_ours = subject.is_named_here and not place.block.listed
    introductions = [] if is_ours else [place.text.tokens(block) for block in place.introductions]
    opening = place.before[: next((index for index, token in enumerate(place.before) if token.word == ":"), 0)]
    passages = (*place.captions, opening, *introductions)
    return any(place.says(r"\b@no_statement.other_topic\b", _unknown(tokens, known)) for tokens in passages)


def _is_a_rivals(place: Surroundings, known: Set[str]) -> bool:
    """Where only the layout names the item, a name in the sentence itself is more likely what is meant."""
    if any(place.says(r"\b@no_statement.comparison\b", place.text.tokens(block)) for block in place.block.headings):
        return True
    names = [
        token
        for previous, token in zip([None, *place.before], place.before, strict=False)
        if token.text.istitle()
        and token.kind not in DESCRIBING
        and term_of(token.word) not in known
        and (_is_a_name_elsewhere(token, place) if previous is None or previous.word in ":|–—-" else is_telling(token))
    ]
    return bool(names) and not _is_in_title_case(place)


def _is_a_name_elsewhere(token: Token, place: Surroundings) -> bool:
    """A word that opens its sentence has a capital in any case, so the rest of the page must show it to be a name."""
    text = place.page.text
    if place.is_a_line or token.kind not in ("noun", "function") or place.says("^@having.itself$", [token]):
        return False
    return token.word not in text and re.search(rf"[^\W\d_] {re.escape(token.text)}\b", text) is not None


def _is_in_title_case(place: Surroundings) -> bool:
    words = [token for token in place.sentence if is_telling(token)]
    return any(map(is_telling, place.after)) and all(token.text[0].isupper() for token in words)


def _is_in_a_relative_clause(place: Surroundings, known: Set[str]) -> bool:
    """In "a box that holds 14 capsules", it is the box that holds them."""
    for index, token in reversed(list(enumerate(place.before))):
        if place.says("^@no_statement.relative$", [token]):
            nouns = [word for word in place.before[:index] if word.kind in ("noun", "generic")]
            return bool(nouns) and term_of(nouns[-1].word) not in known
    return False
