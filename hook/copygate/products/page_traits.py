"""Finds the words and ticks of a page that a column of properties, ingredients or stock knows."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from copygate.language.lexicon import EVERY_LANGUAGE
from copygate.language.words import Words, unaccented
from copygate.mentions.text import TokenizedPage, Tokens
from copygate.pages.page import Block
from copygate.products.attributes import Attribute, Holds
from copygate.products.catalogue import Catalogue
from copygate.products.surroundings import Surroundings, words_of
from copygate.products.terms import Phrase, is_telling, term_of
from copygate.products.ticks import ticks_of

_REMEMBERED_WORDS = 100_000
_SAYS_ABSENCE = r"^@having.without\s|\s@having.free$|@having.without_in_a_word"


class Trait(NamedTuple):
    place: Surroundings
    attribute: Attribute
    phrase: Phrase = ()
    is_a_word_of_absence: bool = False
    """One word both names it and denies it: "bezlepkový"."""
    tick: bool | None = None
    """For a cell with a tick or a cross, whether it says that the item has it."""


def traits_of(text: TokenizedPage, words: Words, catalogue: Catalogue) -> Iterator[Trait]:
    page = text.page
    known = [word for word in words.vocabulary if _term_in(word) in catalogue.traits] if catalogue.traits else []
    blocks = {page.block_at(start) for word in known for start in words.starts_of(word)}
    for block in sorted(blocks, key=lambda block: block.start):
        for sentence in text.sentences(block):
            yield from _in_sentence(block, sentence, text, catalogue)
    for attribute in (one for one in catalogue.checked if one.holds is Holds.STOCK):
        for found in page.language.lexicon.regex(r"\b@having.in_stock\b").finditer(words.lower):
            yield Trait(Surroundings(found.span(), text), attribute)
    yield from _in_ticks(text, catalogue)


def _in_sentence(block: Block, sentence: Tokens, text: TokenizedPage, catalogue: Catalogue) -> Iterator[Trait]:
    """A column's words may have small ones among them, but no comma. Of two phrases, the longer is taken."""
    places = [index for index, token in enumerate(sentence) if is_telling(token) or token.word in ",;"]
    terms = tuple(_term_in(sentence[index].word) for index in places)
    position = 0
    while position < len(places):
        known = catalogue.traits.get(terms[position], ())
        fitting = [(phrase, one) for phrase, one in known if terms[position : position + len(phrase)] == phrase]
        length = len(fitting[0][0]) if fitting else 1
        for phrase, attribute in (pair for pair in fitting if len(pair[0]) == length):
            first, last = places[position], sentence[places[position + length - 1]]
            if _is_in_a_name(sentence[max(0, first - 1) : first + 1], catalogue):
                break
            is_a_word_of_absence = terms[position] != term_of(sentence[first].word)
            while first and sentence[first - 1].key in attribute.small_words:
                first -= 1
            span = block.start + sentence[first].start, block.start + last.start + len(last.text)
            yield Trait(Surroundings(span, text), attribute, phrase, is_a_word_of_absence)
        position += length


def _is_in_a_name(pair: Tokens, catalogue: Catalogue) -> bool:
    """As the second word of "Granola Kakao" is."""
    keys = frozenset(token.key for token in pair)
    return len(keys) > 1 and pair[-1].text.istitle() and bool(catalogue.catalog.names.rows_with_all(keys))


def _in_ticks(text: TokenizedPage, catalogue: Catalogue) -> Iterator[Trait]:
    columns = [one for one in catalogue.checked if one.holds in (Holds.PROPERTY, Holds.STOCK)]
    for block, tick in ticks_of(text.page) if columns else ():
        place = Surroundings((block.start, block.end), text)
        captions = {
            tuple(_term_in(one.word) for one in caption if is_telling(one)): caption for caption in place.captions
        }
        for (terms, caption), attribute in product(captions.items(), columns):
            if attribute.holds is Holds.PROPERTY and attribute.terms == terms:
                says_absence = EVERY_LANGUAGE.regex(_SAYS_ABSENCE).search(unaccented(words_of(caption))) is not None
                yield Trait(place, attribute, terms, tick=tick != says_absence)
            elif attribute.holds is Holds.STOCK and tick and place.has("having.in_stock", caption):
                yield Trait(place, attribute, tick=True)


@lru_cache(_REMEMBERED_WORDS)
def _term_in(lower_word: str) -> str:
    """That of "lepek" for "bezlepkový"."""
    found = EVERY_LANGUAGE.regex("@having.without_in_a_word").search(unaccented(lower_word))
    return term_of(found[0] if found else lower_word)
