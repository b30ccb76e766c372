"""A rule's `about` and `not_about`: which kind of product a claim is made of."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from copygate.checks.check import Reading, starting_within
from copygate.checks.meetings.statements import Layer, Statement, window_around
from copygate.checks.wordlists import WordList
from copygate.language.words import Span, outermost

_BEFORE_AN_INGREDIENT = r"\b@claims.ingredients\s+(?:[\w-]+\s+){0,2}$"
_LONGEST_QUALIFIER = 40
_FEWEST_THAT_MARK_A_PAGE = 3
_MOST_OF_A_PAGE = 2 / 3


class Products:
    """The products of a rule's own kind, and those of other kinds, that one page names."""

    def __init__(self, own: WordList, others: WordList, reading: Reading) -> None:
        self._own = own
        self._others = others
        self._reading = reading

    @cached_property
    def _other_names(self) -> set[Span]:
        return set(self._others.find(self._reading))

    @cached_property
    def _names(self) -> list[Span]:
        """Of names that follow one another, the last is the product: "green tea cream"."""
        names = outermost([*self._own.find(self._reading), *self._other_names])
        text = self._reading.text
        qualifiers = {one for one, (start, _) in pairwise(names) if text[one[1] : start] in (" ", "-")}
        return [name for name in names if name not in qualifiers]

    def is_another_kind(self, claim: Span) -> bool:
        """The sentence decides, or else the nearest line that names one kind, or else most of the page."""
        if not self._other_names:
            return False
        statement = self._reading.statements.at(claim[0])
        if named := self._products_in(window_around(claim, statement.sentence)):
            before = [name for name in named if name[0] < claim[1]]
            return (before[-1] if before else named[0]) in self._other_names
        for layer in _layers(statement):
            kinds = {name in self._other_names for line in layer for name in self._products_in(line)}
            if len(kinds) == 1:
                return kinds.pop()
        return self._is_mostly_of_other_kinds

    @cached_property
    def _is_mostly_of_other_kinds(self) -> bool:
        others = len(self._other_names.intersection(self._names))
        return others >= _FEWEST_THAT_MARK_A_PAGE and others > _MOST_OF_A_PAGE * len(self._names)

    def _products_in(self, line: Span) -> Sequence[Span]:
        """In "cream with green tea", the tea is only an ingredient."""
        names = starting_within(self._names, line)
        return [*names[:1], *(name for name in names[1:] if not self._is_an_ingredient(name))]

    def _is_an_ingredient(self, name: Span) -> bool:
        pattern = self._reading.page.language.lexicon.regex(_BEFORE_AN_INGREDIENT)
        return pattern.search(self._reading.lower, max(0, name[0] - _LONGEST_QUALIFIER), name[0]) is not None


def _layers(statement: Statement) -> Iterator[Layer]:
    if statement.lead:
        yield [statement.lead]
    yield from statement.names()
    for sentence in statement.sentences_before:
        yield [sentence]
    yield statement.line_before
