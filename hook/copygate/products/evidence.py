"""How surely the words around a figure say that it is a column's."""

from __future__ import annotations

from collections.abc import Collection, Set
from enum import IntEnum
from functools import cached_property
from itertools import takewhile

from copygate.language.figures import Figure, unit_named
from copygate.language.quantities import Unit
from copygate.language.tokens import DESCRIBING, Token
from copygate.mentions.text import Tokens
from copygate.products.attributes import Attribute, period_in
from copygate.products.surroundings import Surroundings
from copygate.products.terms import is_telling, term_of, terms_of

_LONGEST_NOUN_PHRASE = 4
_NEAR = 6
"""In tokens."""


class Evidence(IntEnum):
    NONE = 0
    UNIT = 1
    """Only its unit, with no word that speaks of something else."""
    SOME_WORDS = 2
    ALL_WORDS = 3


class PageFigure:
    """A figure in `Page.text`, with the words that may say what it measures."""

    def __init__(self, figure: Figure, place: Surroundings) -> None:
        self.place = place
        self.figure = figure._replace(unit=figure.unit or self._unit_of_the_caption())

    def _unit_of_the_caption(self) -> Unit | None:
        """As under "Weight (g)"."""
        for caption in self.place.captions if self.place.is_alone else ():
            for opening, token in zip(caption, caption[1:], strict=False):
                if opening.word == "(" and not token.word[0].isdigit() and (unit := unit_named(token.word)):
                    return unit
        return None

    @cached_property
    def counted(self) -> list[str]:
        """The terms of the noun phrase right after it: the "status pages" of "3 status pages"."""
        lexicon = self.place.page.language.lexicon
        words: list[Token] = []
        for token in self.place.after[:_LONGEST_NOUN_PHRASE]:
            if is_telling(token) and (token.kind != "verb" or not words or token.word.endswith("s")):
                words.append(token)
                if (
                    token.kind not in DESCRIBING
                    and not token.text.isupper()
                    and lexicon.is_one_of("having.last_counted", token.word)
                ):
                    break
            elif words or not _may_precede_a_noun(token):
                break
        return terms_of(words)

    @cached_property
    def before(self) -> list[Token]:
        """The words of its clause since the figure before it."""
        return list(takewhile(_is_no_figure, self.place.clause_before[::-1]))[:_NEAR][::-1]

    @cached_property
    def after(self) -> list[Token]:
        return list(takewhile(_is_no_figure, self.place.clause_after))[:_NEAR]

    @cached_property
    def near(self) -> set[str]:
        return {*terms_of(self.before), *terms_of(self.after), *(term for one in self.captions for term in one)}

    @cached_property
    def captions(self) -> list[list[str]]:
        return [terms_of(_outside_brackets(caption)) for caption in self.place.captions]

    @cached_property
    def far(self) -> set[str]:
        introductions = (self.place.text.tokens(block) for block in self.place.introductions)
        return {
            term for tokens in (self.place.sentence, *self.place.captions, *introductions) for term in terms_of(tokens)
        }

    @cached_property
    def period(self) -> Unit | None:
        return next(filter(None, map(period_in, (self.place.clause_after[:_NEAR], *self.place.captions))), None)

    def evidence_for(self, attribute: Attribute, own_terms: Set[str]) -> Evidence:
        """`own_terms` are those of the item's name and of its cell, which speak of nothing else."""
        if self.period and attribute.period and self.period != attribute.period:
            return Evidence.NONE
        known = {*attribute.terms, *attribute.cell_terms}
        if self.figure.unit or (self.figure.number is None and attribute.measures):
            return self._as_a_measure(attribute, known, own_terms)
        if self.counted:
            return self._as_a_count(attribute, known, own_terms)
        return self._by_its_caption(attribute, known, own_terms)

    def _as_a_count(self, attribute: Attribute, known: Set[str], own_terms: Set[str]) -> Evidence:
        if self.counted[-1] not in known or attribute.measures:
            return self._by_its_caption(attribute, known, own_terms) if self._is_only_a_remark() else Evidence.NONE
        if self.near.issuperset(attribute.terms) or self.counted[-1] in attribute.cell_terms:
            return Evidence.ALL_WORDS
        return Evidence.SOME_WORDS if {*known, *own_terms}.issuperset(self.counted) else Evidence.NONE

    def _is_only_a_remark(self) -> bool:
        """After a caption, the noun may be any: "Capacity: 8 children"."""
        return self.place.is_a_line and (self.place.block.cell is not None or bool(terms_of(self.before)))

    def _as_a_measure(self, attribute: Attribute, known: Set[str], own_terms: Set[str]) -> Evidence:
        if self.figure.unit and self.figure.measure not in attribute.measures:
            return Evidence.NONE
        if by_caption := self._by_its_caption(attribute, known, own_terms):
            return by_caption
        if (
            attribute.terms
            and self.near.issuperset(attribute.terms)
            and not self._counts_another_thing(known | own_terms)
        ):
            return Evidence.ALL_WORDS
        if not known.isdisjoint(self.counted[-1:]) or (self.counted and self.counted[-1] in own_terms - self._named):
            return Evidence.SOME_WORDS
        if self._counts_another_thing(known | own_terms) or self._foreign_in_captions(known | own_terms):
            return Evidence.NONE
        if attribute.terms and 2 * len(self.far.intersection(attribute.terms)) > len(attribute.terms):
            return Evidence.SOME_WORDS
        return Evidence.UNIT if attribute.is_plain and self.figure.unit else Evidence.NONE

    @cached_property
    def _named(self) -> Set[str]:
        return frozenset()

    def _by_its_caption(self, attribute: Attribute, known: Set[str], own_terms: Set[str]) -> Evidence:
        """The words that head it, or that stand right before it, are compared with the header as a whole."""
        labels = [set(caption) for caption in self.captions]
        if self.place.is_a_line or self._is_introduced():
            labels.append(set(terms_of(self.before)))
        best = Evidence.NONE
        for label in labels:
            shared, foreign = label & known, label - known - own_terms
            if shared and shared.issuperset(attribute.terms) and len(foreign) < len(shared):
                return Evidence.ALL_WORDS
            if shared and (not foreign or (shared.issuperset(attribute.terms) and len(foreign) <= len(shared))):
                best = Evidence.SOME_WORDS
        return best

    def _is_introduced(self) -> bool:
        return self.figure.unit is not None or not self.counted

    def _counts_another_thing(self, known: Collection[str]) -> bool:
        """As "200 ml of water" does."""
        return bool(self.counted) and not any(term in known for term in self.counted) and not self._counts_itself()

    def _counts_itself(self) -> bool:
        return self.place.says(r"\b@having.itself\b", self.place.after[: len(self.counted) + 1])

    def _foreign_in_captions(self, known: Set[str]) -> bool:
        return any(caption and known.isdisjoint(caption) for caption in self.captions)


def _may_precede_a_noun(token: Token) -> bool:
    return (
        token.kind in ("function", "filler")
        or token.word in ("of", ")", "+")
        or (token.kind == "noun" and not is_telling(token))
    )


def _is_no_figure(token: Token) -> bool:
    return token.kind != "amount" and not (token.value and token.word[0].isdigit())


def _outside_brackets(tokens: Tokens) -> Tokens:
    """What follows a bracket or a line break in a caption only explains it."""
    return list(takewhile(lambda token: token.word not in ("(", "\u2028"), tokens)) or tokens
