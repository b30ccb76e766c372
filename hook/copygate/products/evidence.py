"""How surely the words around a figure say that it is a column's."""

from __future__ import annotations

from enum import IntEnum
from typing import NamedTuple

from copygate.language.figures import unit_named
from copygate.language.quantities import UNITS
from copygate.language.stems import are_kin, stem
from copygate.language.words import WORD, lowered
from copygate.pages.page import Block
from copygate.products.attributes import Attribute
from copygate.products.page_figures import PageFigure
from copygate.products.terms import as_words, is_plain, terms_of

_AGE = "=age"


class Evidence(IntEnum):
    NONE = 0
    UNIT = 1
    """Only its unit, with no word that speaks of something else."""
    SOME_WORDS = 2
    ALL_WORDS = 3


class RowsWords(NamedTuple):
    """On a page, the terms of a row's name and cell speak of nothing else."""

    of_name: frozenset[str] = frozenset()
    of_cell: frozenset[str] = frozenset()
    cell: str = ""
    name_line: Block | None = None


class Weighing:
    """One figure against one column of one row."""

    def __init__(self, stated: PageFigure, attribute: Attribute, row: RowsWords, is_a_count: bool) -> None:
        """`is_a_count` says that the row's own figure has no unit."""
        self._stated = stated
        self._attribute = attribute
        self._is_a_count = is_a_count
        self._header = frozenset(attribute.terms)
        self._cell = row.cell
        self._name_line = row.name_line
        self._in_name = row.of_name
        self._in_cell = attribute.cell_terms | row.of_cell
        self._known = self._header | self._in_cell
        self._familiar = self._known | row.of_name

    def evidence(self) -> Evidence:
        stated, attribute = self._stated, self._attribute
        if attribute.period and stated.period and stated.period != attribute.period:
            return Evidence.NONE
        if attribute.bound == "at least" and stated.figure.bound == "at most":
            return Evidence.NONE
        if attribute.bound and stated.bound_of_a_caption not in (None, attribute.bound):
            return Evidence.NONE
        if self._numbers_one_of_them() or self._is_a_ratio():
            return Evidence.NONE
        if attribute.basis and not stated.is_per(attribute.basis):
            return Evidence.NONE
        if stated.figure.unit or (stated.figure.number is None and attribute.measures):
            return self._as_a_measure()
        if stated.counted:
            return self._as_a_count()
        lacks_its_unit = bool(attribute.measures) and not self._is_a_count and not stated.place.is_alone
        return Evidence.NONE if lacks_its_unit else self._by_its_label()

    def _numbers_one_of_them(self) -> bool:
        """ "Lesson 3" is not what the column "Lessons" counts, while "Lessons 12" is."""
        stated = self._stated
        if stated.figure.unit or not stated.place.before or not self._known.isdisjoint(stated.counted):
            return False
        noun = stated.place.before[-1]
        in_header = WORD.findall(lowered(as_words(self._attribute.header)))
        return noun.kind == "noun" and noun.word not in in_header and noun.key in map(stem, in_header)

    def _is_a_ratio(self) -> bool:
        """ "0.2 kW/kg" is no power, unless the column is per kilogram too."""
        after = self._stated.place.after
        if len(after) <= 1 or after[0].word != "/":
            return False
        per = unit_named(after[1].word)
        if per is None or per.measure == "time":
            return False
        return f"/{after[1].word}" not in lowered(f"{self._attribute.header} {self._cell}").replace(" ", "")

    def _as_a_count(self) -> Evidence:
        stated = self._stated
        # In "3 bedroom cottage", the last word is the item itself.
        nouns = [term for term in stated.counted if term in self._known or term not in self._in_name]
        noun = (nouns or stated.counted)[-1]
        if noun in self._in_cell and self._is_a_count:
            return Evidence.ALL_WORDS
        if noun not in self._header or self._attribute.measures:
            # After a label, the noun may be any: "Capacity: 8 children".
            may_be_labelled = stated.place.is_a_line and not self._attribute.measures
            return min(self._by_its_label(), Evidence.SOME_WORDS) if may_be_labelled else Evidence.NONE
        if stated.near >= self._header:
            return Evidence.ALL_WORDS
        foreign = (term for term in stated.counted if term not in self._familiar)
        are_akin = all(any(are_kin(term, own) for own in self._header) for term in foreign)
        return Evidence.SOME_WORDS if are_akin else Evidence.NONE

    def _as_a_measure(self) -> Evidence:
        stated, attribute = self._stated, self._attribute
        if stated.figure.unit and stated.figure.measure not in attribute.measures:
            # A column of bare numbers does not say its unit.
            may_be_labelled = stated.place.is_alone and not attribute.measures
            return min(self._by_its_label(), Evidence.SOME_WORDS) if may_be_labelled else Evidence.NONE
        if by_label := self._by_its_label():
            return by_label
        if _AGE in self._header and stated.figure.unit == UNITS["year"] and stated.figure.end_of_range:
            return Evidence.SOME_WORDS  # A range of years is seldom anything else.
        if self._counts_another_thing():
            return Evidence.NONE
        if any(self._is_of_another_thing(set(caption)) for caption in stated.captions):
            return Evidence.NONE
        if self._header and stated.near >= self._header:
            return Evidence.ALL_WORDS
        if not self._known.isdisjoint(stated.counted):
            return Evidence.SOME_WORDS
        if any(caption and self._familiar.isdisjoint(caption) and not is_plain(caption) for caption in stated.captions):
            return Evidence.NONE
        has_its_noun = not stated.near.isdisjoint(set(attribute.terms[-1:]) - self._in_name)
        if has_its_noun or 2 * len(stated.far & self._header) > len(self._header):
            return Evidence.SOME_WORDS
        return Evidence.UNIT if attribute.is_plain and stated.figure.unit else Evidence.NONE

    def _by_its_label(self) -> Evidence:
        """The words that head it, or that stand right before it, are compared with the header as a whole."""
        stated = self._stated
        labels = stated.captions_besides(self._name_line) if stated.place.is_a_line else []
        best = Evidence.NONE
        for label in (*labels, set(terms_of(stated.before))):
            shared, foreign = label & self._known, label - self._familiar
            if self._is_of_another_thing(label) and stated.place.block.cell:
                continue
            has_the_header = bool(shared) and shared >= self._header
            if has_the_header and len(foreign) < len(shared):
                return Evidence.ALL_WORDS
            if shared - self._in_name and len(foreign) <= (len(shared) if has_the_header else 0):
                best = Evidence.SOME_WORDS
        return best

    def _is_of_another_thing(self, label: set[str]) -> bool:
        """Anything has a weight, so "Weight of the dog" is not the column "Weight"."""
        says_whose = not is_plain(label - self._familiar)
        return says_whose and is_plain(self._header) and not self._header.isdisjoint(label)

    def _counts_another_thing(self) -> bool:
        """As "200 ml of water" does."""
        counted, place = self._stated.counted, self._stated.place
        if not counted or not self._familiar.isdisjoint(counted):
            return False
        return not place.has("having.itself", place.after[: len(counted) + 1])
