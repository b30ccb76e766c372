"""The verdict on each property, ingredient and word of stock that a page gives an item."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import product, takewhile
from typing import NamedTuple

from copygate.base.limits import allow_for_amounts, check_deadline
from copygate.base.messages import Message
from copygate.catalog.items import Item
from copygate.language.lexicon import EVERY_LANGUAGE
from copygate.language.stems import are_kin
from copygate.language.words import Words, unaccented
from copygate.mentions.text import TokenizedPage, Tokens
from copygate.pages.page import Block
from copygate.products import doubts
from copygate.products.attributes import Attribute, Holds
from copygate.products.catalogue import Catalogue, Phrase
from copygate.products.cells import ingredients_in, is_a_dash, stock_in, tick_in
from copygate.products.stances import Stances
from copygate.products.statements import Statement, compared, uncompared
from copygate.products.subjects import Subject, Subjects
from copygate.products.surroundings import Surroundings
from copygate.products.terms import is_telling, term_of
from copygate.products.ticks import ticks_of

_ENTRIES_THAT_SHOW_A_LIST = 2


class _Trait(NamedTuple):
    """Words of a page that a column knows."""

    place: Surroundings
    attribute: Attribute
    phrase: Phrase = ()
    is_a_word_of_absence: bool = False


class Traits:
    """Serves one page."""

    def __init__(self, text: TokenizedPage, catalogue: Catalogue, subjects: Subjects) -> None:
        self._text = text
        self._page = text.page
        self._catalogue = catalogue
        self._subjects = subjects

    def statements(self, words: Words) -> Iterator[Statement]:
        about = []
        worded, ticked = [*self._in_words(words), *self._of_stock(words)], list(self._in_ticks())
        allow_for_amounts(len(worded) + len(ticked))
        for trait in worded:
            check_deadline()
            subject = self._subjects.of(trait.place)
            if not subject.terms.issuperset(trait.phrase or [""]):  # Or else it is a word of the name.
                about.append((trait, subject))
        own = [trait for trait, subject in about if self._is_an_ingredient_of(subject, trait)]
        own_in_list = Counter(map(_list_of, own))
        for trait, subject in about:
            stance = self._stance_on(trait, subject, own_in_list[_list_of(trait)] >= _ENTRIES_THAT_SHOW_A_LIST)
            if stance is not None:
                yield from self._verdict(trait, subject, stance)
            if not subject.items:
                yield from self._of_the_items_under(trait)
        for trait, stance in ticked:
            check_deadline()
            yield from self._verdict(trait, self._subjects.of(trait.place), stance)

    def _stance_on(self, trait: _Trait, subject: Subject, is_among_the_rows_own: bool) -> bool | None:
        stances = Stances(trait.place, subject.terms, self._catalogue.traits.keys())
        if trait.attribute.holds is Holds.STOCK:
            return stances.on_stock()
        if trait.is_a_word_of_absence:
            # "Bezlepkový" is had or not as any property is, and then denies what is in it.
            stance = stances.on_a_property()
            return None if stance is None else not stance
        if trait.attribute.holds is Holds.INGREDIENTS:
            return stances.on_an_ingredient(is_among_the_rows_own)
        return stances.on_a_property()

    def _of_the_items_under(self, trait: _Trait) -> Iterator[Statement]:
        """A heading such as "In stock" or "Vegan:" says so of each product that is listed under it."""
        place, block = trait.place, trait.place.block
        opens_a_list = block.kind == "heading" or block.text.endswith(":")
        if not opens_a_list or trait.attribute.holds is Holds.INGREDIENTS or any(map(is_telling, place.after)):
            return
        stance = Stances(place, frozenset(), ()).as_a_heading()
        number = self._page.block_number(block.start)
        for line in takewhile(lambda line: line.listed, self._page.blocks[number + 1 :]):
            if stance is not None and (name := self._subjects.names.in_line(line)):
                entry = trait._replace(place=Surroundings((line.start, line.end), self._text))
                yield from self._verdict(
                    entry, self._subjects.named(entry.place, [name]), stance != trait.is_a_word_of_absence
                )

    def _is_an_ingredient_of(self, subject: Subject, trait: _Trait) -> bool:
        return trait.attribute.holds is Holds.INGREDIENTS and any(
            self._has(item, trait, True) for item in subject.items
        )

    def _in_words(self, words: Words) -> Iterator[_Trait]:
        traits = self._catalogue.traits
        known = [word for word in words.vocabulary if _term_in(word) in traits] if traits else []
        blocks = {self._page.block_at(start) for word in known for start in words.starts_of(word)}
        for block in sorted(blocks, key=lambda block: block.start):
            for sentence in self._text.sentences(block):
                yield from self._in_sentence(block, sentence)

    def _in_sentence(self, block: Block, sentence: Tokens) -> Iterator[_Trait]:
        """A column's words may have small ones among them, but no comma."""
        places = [index for index, token in enumerate(sentence) if is_telling(token) or token.word in ",;"]
        terms = [_term_in(sentence[index].word) for index in places]
        position = 0
        while position < len(places):
            known = self._catalogue.traits.get(terms[position], ())
            fitting = [
                (phrase, one) for phrase, one in known if tuple(terms[position : position + len(phrase)]) == phrase
            ]
            length = len(fitting[0][0]) if fitting else 1
            for phrase, attribute in (pair for pair in fitting if len(pair[0]) == length):
                first, last = places[position], sentence[places[position + length - 1]]
                is_a_word_of_absence = terms[position] != term_of(sentence[first].word)
                while first and sentence[first - 1].key in attribute.small_words:
                    first -= 1
                span = block.start + sentence[first].start, block.start + last.start + len(last.text)
                yield _Trait(Surroundings(span, self._text), attribute, phrase, is_a_word_of_absence)
            position += length

    def _of_stock(self, words: Words) -> Iterator[_Trait]:
        for attribute in (one for one in self._catalogue.checked if one.holds is Holds.STOCK):
            for found in self._page.language.lexicon.regex(r"\b@having.in_stock\b").finditer(words.lower):
                yield _Trait(Surroundings(found.span(), self._text), attribute)

    def _in_ticks(self) -> Iterator[tuple[_Trait, bool]]:
        columns = [one for one in self._catalogue.checked if one.holds in (Holds.PROPERTY, Holds.STOCK)]
        for block, tick in ticks_of(self._page) if columns else ():
            place = Surroundings((block.start, block.end), self._text)
            for caption, attribute in product(place.captions, columns):
                terms = tuple(_term_in(token.word) for token in caption if is_telling(token))
                if attribute.holds is Holds.PROPERTY and attribute.terms == terms:
                    yield _Trait(place, attribute, terms), tick != _says_absence(caption)
                elif attribute.holds is Holds.STOCK and tick and place.has("having.in_stock", caption):
                    yield _Trait(place, attribute), True

    def _verdict(self, trait: _Trait, subject: Subject, stance: bool) -> Iterator[Statement]:
        attribute, span = trait.attribute, trait.place.span
        if not subject.items:
            yield uncompared(span, attribute.header, doubts.NO_ITEM)
            return
        answers = {item: self._has(item, trait, stance) for item in subject.items}
        said = [item for item, answer in answers.items() if answer is not None]
        if not said:
            return
        right = next((item for item in said if answers[item] == stance), None)
        doubt = None if right else self._doubt(trait, subject, stance, is_partly_unknown=len(said) < len(answers))
        if doubt:
            yield uncompared(span, attribute.header, doubt, said[0])
        else:
            item = right or said[0]
            cells = self._catalogue.cells_of_product(item, attribute)
            yield compared(span, right is not None, item, attribute.header, cells)

    def _doubt(self, trait: _Trait, subject: Subject, stance: bool, is_partly_unknown: bool) -> Message | None:
        may_be_either = is_partly_unknown and len({item.name for item in subject.items}) > 1
        if may_be_either or any(self._has(item, trait, stance) == stance for item in subject.others):
            return doubts.ANOTHER_ITEM
        place, known = trait.place, {*trait.phrase, *subject.terms}
        # "Brew our organic tea" still says what the tea is.
        describes_it = trait.attribute.holds is Holds.PROPERTY and subject.is_named_here
        words = place.since_a_comma if subject.is_named_here else place.before
        if not describes_it and place.has("no_statement.directions", words):
            return doubts.DIRECTIONS
        return next(doubts.doubts_about(place, subject, known), None)

    def _has(self, item: Item, trait: _Trait, stance: bool) -> bool | None:
        """None where its cell says nothing."""
        cell, attribute = self._catalogue.cell_of(item, trait.attribute), trait.attribute
        if not cell:
            return None
        if attribute.holds is Holds.STOCK:
            return stock_in(cell)
        if attribute.holds is Holds.PROPERTY:
            tick = {"1": True, "0": False}.get(cell, False if is_a_dash(cell) else tick_in(cell))
            return None if tick is None else tick != attribute.is_an_absence
        entries = [self._catalogue.phrase_of(entry) for entry in ingredients_in(cell)]
        return _may_have(trait.phrase, entries) if stance else _surely_has(trait.phrase, entries)


def _term_in(lower_word: str) -> str:
    """That of "lepek" for "bezlepkový"."""
    found = EVERY_LANGUAGE.regex("@having.without_in_a_word").search(unaccented(lower_word))
    return term_of(found[0] if found else lower_word)


def _says_absence(caption: Tokens) -> bool:
    words = unaccented(" ".join(token.word for token in caption))
    return (
        EVERY_LANGUAGE.regex(r"^@having.without\s|\s@having.free$|@having.without_in_a_word").search(words) is not None
    )


def _list_of(trait: _Trait) -> Hashable:
    """The same for the bullets of one list, and for the words of one sentence."""
    place, block = trait.place, trait.place.block
    return (block.lead, block.headings) if block.listed and place.is_alone else (block, place.sentence_number)


def _may_have(ingredient: Phrase, entries: Sequence[Phrase]) -> bool:
    """Copy says "mint" for "peppermint leaves", and "almonds" for "almond oil"."""

    def is_in(few: Phrase, many: Phrase) -> bool:
        return all(
            any(one == other or are_kin(one, other) or (len(one) > 3 and one in other) for other in many) for one in few
        )

    return any(entry and (is_in(ingredient, entry) or is_in(entry, ingredient)) for entry in entries)


def _surely_has(ingredient: Phrase, entries: Sequence[Phrase]) -> bool:
    """Cane sugar is sugar, but coconut milk is no milk."""
    many_things = {term_of(word) for word in EVERY_LANGUAGE.words("columns.many_things")}
    if many_things.issuperset(ingredient):
        return ingredient in entries
    return any(set(entry).issuperset(ingredient) for entry in entries)
