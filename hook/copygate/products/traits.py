"""The verdict on each property, ingredient and word of stock that a page gives an item."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import takewhile

from copygate.base.limits import allow_for_amounts, check_deadline
from copygate.base.messages import Message, sentences
from copygate.catalog.items import Item
from copygate.language.tokens import Token
from copygate.language.words import Words
from copygate.mentions.text import TokenizedPage
from copygate.products import doubts, ingredients
from copygate.products.attributes import Holds
from copygate.products.bearing_out import Verdict
from copygate.products.catalogue import Catalogue
from copygate.products.cells import answer_in, stock_in
from copygate.products.naming import Named
from copygate.products.page_traits import Trait, traits_of
from copygate.products.stances import Stances
from copygate.products.statements import Statement, compared, uncompared
from copygate.products.subjects import Subject, Subjects
from copygate.products.surroundings import Surroundings
from copygate.products.terms import is_telling, term_of

_ENTRIES_THAT_SHOW_A_LIST = 2
_IS_NOT_AMONG_THEM = Message("This is not among the product's ingredients.")
_IS_AMONG_THEM = Message("This is among the product's ingredients.")


class TraitJudge:
    """Serves one page."""

    def __init__(self, text: TokenizedPage, catalogue: Catalogue, subjects: Subjects) -> None:
        self._text = text
        self._catalogue = catalogue
        self._subjects = subjects

    def verdicts(self, words: Words) -> Iterator[Verdict]:
        traits = list(traits_of(self._text, words, self._catalogue))
        allow_for_amounts(len(traits))
        about = [(trait, self._subject_of(trait)) for trait in traits]
        about = [(trait, subject) for trait, subject in about if not self._is_of_the_name(trait, subject)]
        own_in_list = Counter(_list_of(trait) for trait, subject in about if self._is_an_ingredient_of(subject, trait))
        for trait, subject in about:
            check_deadline()
            stance = self._stance_on(trait, subject, own_in_list[_list_of(trait)] >= _ENTRIES_THAT_SHOW_A_LIST)
            if stance is not None:
                yield from ((subject, one) for one in self._verdict(trait, subject, stance))
            if not subject.items:
                yield from self._of_the_items_under(trait)

    def _subject_of(self, trait: Trait) -> Subject:
        """A shop that blends nettle into a tea may sell nettle too, but a list of ingredients names no product."""
        check_deadline()
        if not trait.attribute.lists_things:
            return self._subjects.of(trait.place)
        if trait.place.is_in_a_list_of_ingredients:
            return self._subjects.of(trait.place, may_name=lambda token: token in trait.place.opening)
        return self._subjects.of(trait.place, may_name=self._is_no_ingredient)

    def _is_no_ingredient(self, token: Token) -> bool:
        return token.text[0].isupper() or term_of(token.word) not in self._catalogue.traits

    def _is_of_the_name(self, trait: Trait, subject: Subject) -> bool:
        names = {item.name for item in (*subject.items, *subject.others)}
        in_names = {term for name in names for term in self._catalogue.phrase_of(name)}
        return trait.tick is None and bool(trait.phrase) and in_names.issuperset(trait.phrase)

    def _is_an_ingredient_of(self, subject: Subject, trait: Trait) -> bool:
        is_an_ingredient = trait.attribute.holds is Holds.INGREDIENTS
        return is_an_ingredient and any(self._has(item, trait, stance=True) for item in subject.items)

    def _stance_on(self, trait: Trait, subject: Subject, is_among_the_rows_own: bool) -> bool | None:
        if trait.tick is not None:
            return trait.tick
        stances = Stances(trait.place, subject.terms, self._catalogue.traits.keys())
        if trait.attribute.holds is Holds.STOCK:
            return stances.on_stock()
        if trait.is_a_word_of_absence:
            # "Bezlepkový" is had or not as any property is, and then denies what is in it.
            stance = stances.on_a_property()
            return None if stance is None else not stance
        if not trait.attribute.lists_things:
            return stances.on_a_property()
        stance = stances.on_an_ingredient(is_among_the_rows_own)
        # "Nuts" may be denied of a row with hazelnuts, but says too little to be missed in one without.
        may_be_affirmed = trait.attribute.holds is Holds.INGREDIENTS and trait.phrase in self._catalogue.ingredients
        return None if stance and not may_be_affirmed else stance

    def _of_the_items_under(self, trait: Trait) -> Iterator[Verdict]:
        """A heading such as "In stock" or "Vegan:" says so of each product that is listed under it."""
        page, block = self._text.page, trait.place.block
        opens_a_list = block.kind == "heading" or block.text.endswith(":")
        if not opens_a_list or trait.attribute.lists_things or any(map(is_telling, trait.place.after)):
            return
        stance = Stances(trait.place, frozenset(), ()).as_a_heading()
        for line in takewhile(lambda line: line.listed, page.blocks[page.block_number(block.start) + 1 :]):
            if stance is not None and (name := self._subjects.names.in_line(line)):
                entry = trait._replace(place=Surroundings((line.start, line.end), self._text))
                subject = self._subjects.named(entry.place, Named([name]))
                is_had = stance != trait.is_a_word_of_absence
                yield from ((subject, one) for one in self._verdict(entry, subject, is_had))

    def _verdict(self, trait: Trait, subject: Subject, stance: bool) -> Iterator[Statement]:
        attribute, span = trait.attribute, trait.place.span
        if not subject.items:
            yield uncompared(span, attribute.header, doubts.NO_ITEM)
            return
        answers = {item: self._has(item, trait, stance) for item in subject.items}
        known = [item for item, answer in answers.items() if answer is not None]
        if not known:
            return
        right = next((item for item in known if answers[item] == stance), None)
        if not right and (doubt := self._doubt(trait, subject, stance, is_partly_unknown=len(known) < len(answers))):
            yield uncompared(span, attribute.header, doubt, known[0])
            return
        item = right or known[0]
        statement = compared(
            span, bool(right), item, attribute.header, self._catalogue.cells_of_product(item, attribute)
        )
        if not right and attribute.holds is Holds.INGREDIENTS:
            statement = statement._replace(
                why=sentences(_IS_NOT_AMONG_THEM if stance else _IS_AMONG_THEM, statement.why)
            )
        yield statement

    def _doubt(self, trait: Trait, subject: Subject, stance: bool, is_partly_unknown: bool) -> Message | None:
        may_be_either = is_partly_unknown and len({item.name for item in subject.items}) > 1
        if may_be_either or any(self._has(item, trait, stance) == stance for item in subject.others):
            return doubts.ANOTHER_ITEM
        place = trait.place
        # "Brew our organic tea" still says what the tea is.
        describes_it = trait.attribute.holds is Holds.PROPERTY and subject.is_named_here
        words = place.since_a_comma if subject.is_named_here else place.before
        if not describes_it and place.has("no_statement.directions", words):
            return doubts.DIRECTIONS
        return next(doubts.doubts_about(place, subject, {*trait.phrase, *subject.terms}), None)

    def _has(self, item: Item, trait: Trait, stance: bool) -> bool | None:
        """None where its cell says nothing."""
        cell, attribute = self._catalogue.cell_of(item, trait.attribute), trait.attribute
        if not cell:
            return None
        if attribute.holds is Holds.STOCK:
            return stock_in(cell)
        if attribute.holds is Holds.PROPERTY:
            answer = answer_in(cell)
            return None if answer is None else answer != attribute.is_an_absence
        entries = list(map(self._catalogue.phrase_of, ingredients.entries_in(cell)))
        return ingredients.may_have(trait.phrase, entries) if stance else ingredients.surely_has(trait.phrase, entries)


def _list_of(trait: Trait) -> Hashable:
    """The same for the bullets of one list, and for the words of one sentence."""
    place, block = trait.place, trait.place.block
    return (block.lead, block.headings) if block.listed and place.is_alone else (block, place.sentence_number)
