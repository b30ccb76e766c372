"""Reasons why words that look like a statement about an item are none. Any one keeps it from being a finding."""

from __future__ import annotations

import re
from collections.abc import Iterator, Set
from itertools import dropwhile, takewhile

from copygate.base.messages import Message
from copygate.language.tokens import DESCRIBING, Token
from copygate.mentions.text import Tokens
from copygate.mentions.weights import Length
from copygate.products.subjects import Subject
from copygate.products.surroundings import Surroundings
from copygate.products.terms import is_no_figure, is_telling, term_of, terms_of, unknown

NO_ITEM = Message(
    "No product of the catalogue is named near the statement. If it is about one, name it in the same sentence."
)
ANOTHER_ITEM = Message(
    "The statement is true of another product or another column of the catalogue, which may be the one that is meant."
)
ANOTHER_THING = Message(
    "The statement seems to describe something other than the product itself, such as a part of it or its packaging."
)
DIRECTIONS = Message("The statement is part of directions, a recipe or a tip, and does not describe the product.")
_ANOTHER_TIME = Message("The statement is about the past or the future, or is struck out.")
_A_QUESTION = Message("The statement is in a question, a condition or an example, so it claims nothing.")
_A_QUOTATION = Message("The statement is in a quotation of someone's words.")
_A_RIVAL = Message("The statement seems to be about someone else's product.")
_OTHER_TERMS = Message(
    "The statement seems to be about an add-on, a sample or something on request, not the usual product."
)
_ANOTHER_TOPIC = Message("The heading or caption above the statement is about something other than the product.")
_UNKNOWN_LANGUAGE = Message("The statement is in a sentence in a language that copygate does not know.")

_QUOTES = '"„“‚‘»«'
_OPENS_A_PHRASE = ":|–—-"
_LONGEST_SUBJECT = 15
"""In characters, up to its last word."""


def doubts_about(place: Surroundings, subject: Subject, known: Set[str]) -> Iterator[Message]:
    """`known` are the terms of the column and of the item's name. Such a word raises no doubt."""
    before, since_a_comma = unknown(place.before, known), unknown(place.since_a_comma, known)
    clause = [*since_a_comma, *unknown(place.clause_after, known), *place.remark]
    if not place.is_a_line and not place.page.language.is_known:
        yield _UNKNOWN_LANGUAGE
    if place.page.is_struck(place.span[0]) or place.has("no_statement.dated", before):
        yield _ANOTHER_TIME
    if place.has("no_statement.another_time", clause):
        yield _ANOTHER_TIME
    if place.is_a_question or place.has("no_statement.example", before):
        yield _A_QUESTION
    if place.block.text[0] in _QUOTES and not place.is_a_line:
        yield _A_QUOTATION
    if place.has("no_statement.supposing", since_a_comma):
        yield _A_QUESTION
    if place.has("no_statement.on_other_terms", clause):
        yield _OTHER_TERMS
    if any(place.has("no_statement.other_topic", unknown(one, known)) for one in _topics(place, subject)):
        yield _ANOTHER_TOPIC
    if place.has("no_statement.rivals", since_a_comma if subject.is_named_here else before):
        yield _A_RIVAL
    if not subject.is_named_here and _is_a_rivals(place, known):
        yield _A_RIVAL
    if _is_in_a_relative_clause(place, known) or (not subject.is_named_here and _has_another_subject(place, known)):
        yield ANOTHER_THING


def _topics(place: Surroundings, subject: Subject) -> Iterator[Tokens]:
    """Its captions, and its headings as far as the one that names its item."""
    yield from place.captions
    yield place.opening
    if subject.is_named_here and not place.block.listed:
        return
    lead = place.block.lead
    if lead and (lead.text.endswith(":") or len(place.text.tokens(lead)) <= Length.LONE_SPAN_TOKENS):
        yield place.text.tokens(lead)
    name_line = subject.naming.line
    for heading in reversed(place.block.headings):
        if name_line and name_line.kind == "paragraph" and heading.start < name_line.start:
            return
        yield (tokens := place.text.tokens(heading))
        if subject.is_named_here or not subject.terms.isdisjoint(terms_of(tokens)):
            return


def _has_another_subject(place: Surroundings, known: Set[str]) -> bool:
    """Whether its sentence opens with an unknown noun, and has a verb: "Spare batteries are in stock"."""
    if place.is_a_line or place.has("no_statement.allowance", place.since_a_comma):
        return False
    words = list(dropwhile(lambda token: token.kind in (*DESCRIBING, "filler", "function", "number"), place.before))
    if not words or not place.is_foreign(words[0], known) or place.is_a("no_statement.no_subject", words[0]):
        return False
    for token in (*words[1:], *place.clause_after):
        if token.kind == "verb" or place.is_a("having.measuring", token):
            return True
        if token.kind == "mark" or (token.start < words[0].start + _LONGEST_SUBJECT and term_of(token.word) in known):
            break
    return False


def _is_a_rivals(place: Surroundings, known: Set[str]) -> bool:
    """Where only the layout names the item, a name in the sentence itself is more likely what is meant."""
    if any(place.has("no_statement.comparison", place.text.tokens(block)) for block in place.block.headings):
        return True
    if _is_in_title_case(place):
        return False
    # In a list of specifications, a capital after an earlier figure opens what that one counts.
    for index, token in enumerate(takewhile(is_no_figure, place.before)):
        if _may_be_a_name(token, place) and term_of(token.word) not in known:
            opens_a_phrase = not index or place.before[index - 1].word in _OPENS_A_PHRASE
            if _is_a_name_elsewhere(token, place) if opens_a_phrase else is_telling(token):
                return True
    return False


def _may_be_a_name(token: Token, place: Surroundings) -> bool:
    has_a_capital = token.text.istitle() and token.text.isalpha() and token.kind not in DESCRIBING
    return has_a_capital and place.page.language.lexicon.name_for("weekdays", token.word) is None


def _is_a_name_elsewhere(token: Token, place: Surroundings) -> bool:
    """A word that opens its sentence has a capital in any case, so the rest of the page must show it to be a name."""
    text = place.page.text
    if place.is_a_line or token.kind not in ("noun", "function") or place.is_a("having.itself", token):
        return False
    return token.word not in text and re.search(rf"[^\W\d_] {re.escape(token.text)}\b", text) is not None


def _is_in_title_case(place: Surroundings) -> bool:
    words = [token for token in place.sentence if is_telling(token)]
    return any(map(is_telling, place.after)) and all(token.text[0].isupper() for token in words)


def _is_in_a_relative_clause(place: Surroundings, known: Set[str]) -> bool:
    """In "a box that holds 14 capsules", it is the box that holds them."""
    for index, token in reversed(list(enumerate(place.before))):
        if place.is_a("no_statement.relative", token):
            nouns = [word for word in place.before[:index] if word.kind in ("noun", "generic")]
            return (
                bool(nouns)
                and term_of(nouns[-1].word) not in known
                and not place.is_a("no_statement.no_subject", nouns[-1])
            )
    return False
