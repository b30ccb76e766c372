"""Whether the words around a property, an ingredient or "in stock" affirm it, deny it, or only speak of it."""

from __future__ import annotations

from collections.abc import Set
from itertools import takewhile

from copygate.language.tokens import DESCRIBING, Token
from copygate.language.words import unaccented
from copygate.mentions.text import Tokens
from copygate.products.surroundings import Surroundings, words_of
from copygate.products.terms import is_telling, term_of
from copygate.products.ticks import is_crossed_out

_IN_A_LIST = ("noun", "generic", "adjective", "praise", "filler", "quantity", "number")
_LONGEST_ENTRY = 4
"""In tokens."""


def stance_on_an_ingredient(place: Surroundings, known: Set[str]) -> bool | None:
    """None if the page does not say that the item has it, or has not."""
    governing, entry = _before_the_list(place)
    if _has_a_foreign_noun(place, entry, known) and not place.is_a_line:
        return None  # "with a scent of honey"
    if _is_absence(place, governing):
        is_whole = not any(map(is_telling, entry)) and not _goes_on(place, known)
        return False if is_whole and not _is_negated(place, governing) else None
    if _has_a_negation(place) or _goes_on(place, known) or place.says(r"\b@no_statement.serving\b", place.sentence):
        return None
    if _lists_ingredients(place, governing):
        return True
    return True if place.says(r"\b@having.made_with$", governing) else None


def stance_on_a_property(place: Surroundings, known: Set[str]) -> bool | None:
    governing, entry = _before_the_list(place)
    if place.says(r"\b@no_statement.serving\b", place.before):
        return None
    if _is_absence(place, governing):
        return (
            None if _is_negated(place, governing) or any(map(is_telling, entry)) else _unless_crossed_out(place, False)
        )
    if _describes_the_item(place, known) and not _has_a_negation(place):
        return _unless_crossed_out(place, True)
    if _goes_on(place, known) or _has_a_foreign_noun(place, entry, known):
        return None
    if place.says(r"^@having.is_lacked\b", place.after):
        return False
    if _has_a_negation(place):
        return None
    if place.is_a_line and not governing:
        return _in_a_list_of_features(place)
    is_affirmed = (
        not governing or place.says(r"\b@having.has$", governing) or place.says(r"^@having.is_had\b", place.after)
    )
    is_a_topic = not governing and not entry and bool(place.after) and place.after[0].kind == "verb"
    return True if is_affirmed and (not is_a_topic or place.says(r"^@having.is_had\b", place.after)) else None


def stance_on_a_word_of_absence(place: Surroundings, known: Set[str]) -> bool | None:
    """As "bezlepkový", which is had or not as any property is, and then denies what is in it."""
    stance = stance_on_a_property(place, known)
    return None if stance is None else not stance


def stance_on_stock(place: Surroundings) -> bool | None:
    is_a_caption = bool(place.after) and place.after[0].word == ":"
    is_a_header = place.block.cell is not None and place.block.cell.row_number == 0
    return None if _has_a_negation(place) or is_a_caption or is_a_header else True


def _before_the_list(place: Surroundings) -> tuple[Tokens, Tokens]:
    """The words up to the list that the span is an entry of, and those of its own entry before it."""
    before = [token for token in place.before if not place.says("^@having.degrees$", [token])]
    backwards = before[::-1]
    entry = list(takewhile(lambda token: token.kind in _IN_A_LIST, backwards))
    taken = length = len(entry)
    for token in backwards[taken:]:
        length = 0 if _joins_a_list(place, token) else length + 1
        if length > _LONGEST_ENTRY or (length and token.kind not in _IN_A_LIST):
            break
        taken += 1
    for index, token in enumerate(backwards[:taken]):
        # A word that governs a list may have the form of a noun: "contains", "certified".
        rest = before[: len(before) - index]
        if token.kind != "filler" and place.says(r"\b(?:@having.lacks|@having.made_with|@having.has)$", rest[-5:]):
            return rest, entry[:index][::-1]
    return before[: len(before) - taken], entry[::-1]


def _joins_a_list(place: Surroundings, token: Token) -> bool:
    return token.word in ",&|/+" or place.says("^(?:@clauses.additions|@clauses.alternatives|@claims.joints)$", [token])


def _is_absence(place: Surroundings, governing: Tokens) -> bool:
    follows = place.after[:1] if place.after and place.page.text[place.span[1]] in "- " else ()
    is_free = place.says("^@having.free$", follows) and not place.says(r"^@having.without\b", place.after)
    words = [token for token in governing if token.kind != "filler"]
    return is_free or place.says(r"\b@having.lacks$", words)


def _is_negated(place: Surroundings, governing: Tokens) -> bool:
    """As in "it is not without alcohol"."""
    words = words_of([token for token in governing if token.kind != "filler"])
    lexicon = place.page.language.lexicon
    if place.says("^@having.free$", place.after[:1]):
        return _has_a_negation(place)
    clause = lexicon.regex(r"\b@having.lacks$").sub("", words).rpartition(",")[2]
    return lexicon.regex(r"\b@having.not\b").search(lexicon.regex(r"\b@having.without\b").sub("", clause)) is not None


def _has_a_negation(place: Surroundings) -> bool:
    return place.says(r"\b@having.not\b", [*place.clause_before, *place.clause_after])


def _describes_the_item(place: Surroundings, known: Set[str]) -> bool:
    """As in "our vegan soap"."""
    token = next(
        (token for token in place.after[:3] if token.kind not in DESCRIBING or term_of(token.word) in known), None
    )
    return token is not None and is_telling(token) and term_of(token.word) in known


def _goes_on(place: Surroundings, known: Set[str]) -> bool:
    """In "BIO mléko" and "mint leaves", the span only describes another thing."""
    token = next((token for token in place.after[:3] if token.kind not in DESCRIBING), None)
    if token is None or token.kind != "noun" or not is_telling(token):
        return False
    return term_of(token.word) not in known and not place.says("^@having.itself$", [token])


def _has_a_foreign_noun(place: Surroundings, entry: Tokens, known: Set[str]) -> bool:
    nouns = (token for token in entry if token.kind == "noun" and is_telling(token))
    return any(term_of(token.word) not in known and not place.says("^@having.itself$", [token]) for token in nouns)


def _lists_ingredients(place: Surroundings, governing: Tokens) -> bool:
    """Whether it stands after the word "Ingredients", or in a list or a cell under that."""
    if governing:
        captions = [governing[-2:-1]] if governing[-1].word == ":" else []
    else:
        is_a_list = place.block.listed or place.block.cell or any(token.word == "," for token in place.sentence)
        introductions = [place.text.tokens(block) for block in place.introductions[:1] if is_a_list]
        captions = [*place.captions, *introductions]
    is_a_caption = place.page.language.lexicon.regex(r"(?:\w+\s)?@columns.ingredients(?:\s:)?").fullmatch
    return any(is_a_caption(unaccented(words_of(caption))) for caption in captions)


def _in_a_list_of_features(place: Surroundings) -> bool | None:
    """A bullet or a badge. A heading, a caption and a link only name a topic."""
    block = place.block
    if block.kind in ("heading", "label") or block.cell or (place.after and place.after[0].word in ":(–—-"):
        return None
    return _unless_crossed_out(place, True)


def _unless_crossed_out(place: Surroundings, stance: bool) -> bool | None:
    if not place.is_a_line:
        return stance
    lexicon = place.page.language.lexicon
    if any(lexicon.is_in("having.lacking", block.text) for block in place.introductions[:1]):
        return None
    return None if is_crossed_out(place) else stance
