"""A figure of a page, with the words that may say what it measures."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from itertools import chain, pairwise, takewhile

from copygate.language.figures import Bound, Figure, unit_named
from copygate.language.keys import says_only_structure
from copygate.language.quantities import Unit
from copygate.language.tokens import DESCRIBING, Token
from copygate.language.words import Span
from copygate.mentions.text import Tokens
from copygate.pages.excerpt import LINE_BREAK
from copygate.pages.page import Block
from copygate.products.attributes import bound_in, period_in
from copygate.products.catalogue import Catalogue
from copygate.products.surroundings import Surroundings, words_of
from copygate.products.terms import is_no_figure, is_telling, term_of, terms_of

_LONGEST_NOUN_PHRASE = 5
_NEAR = 6
"""In tokens."""


class PageFigure:
    def __init__(self, figure: Figure, place: Surroundings, catalogue: Catalogue) -> None:
        self.place = place
        self.span: Span = place.block.start + figure.start, place.block.start + figure.end
        self._catalogue = catalogue
        self.figure = figure if figure.unit else figure._replace(unit=self._unit_of_a_caption())

    def _unit_of_a_caption(self) -> Unit | None:
        """As under "Weight (g)", or over "m² of floor", whose raised figure is no token."""
        for caption in self.place.captions if self.place.is_alone else ():
            in_brackets = [token for opening, token in pairwise(caption) if opening.word == "("]
            for token in (*in_brackets, *caption[:1]):
                is_an_area = token.word == "m" and "length" not in self._catalogue.measures
                if unit := unit_named("m2" if is_an_area else token.word):
                    return unit
        return None

    @cached_property
    def counted(self) -> list[str]:
        """The terms of the noun phrase right after it: the "status pages" of "3 status pages"."""
        return terms_of(self.place.suffix) or terms_of(self._noun_phrase(self.place.after))

    def _noun_phrase(self, tokens: Tokens) -> list[Token]:
        words: list[Token] = []
        for token in tokens[:_LONGEST_NOUN_PHRASE]:
            if self.place.is_a("having.after_a_noun", token):
                break
            if is_telling(token) and (token.kind != "verb" or term_of(token.word) in self._catalogue.terms):
                words.append(token)
                is_a_noun = token.kind not in DESCRIBING and not token.text.isupper()
                if is_a_noun and self.place.is_a("having.last_counted", token):
                    break
            elif words or not self._may_precede_a_noun(token):
                break
        return words

    def _may_precede_a_noun(self, token: Token) -> bool:
        if token.kind in ("function", "filler", "quantity") or token.word in (")", "+"):
            return token.measure != "time"
        if token.kind == "preposition" and self.figure.number is None:
            return True  # "no limit on seats"
        is_empty = token.kind in ("noun", *DESCRIBING)
        return (
            is_empty
            or self.place.is_a("having.participle", token)
            or self.place.is_a("quantities.counted_after", token)
        )

    @cached_property
    def before(self) -> list[Token]:
        """The words of its clause since the figure before it, and since the noun that this one counts."""
        clause = self.place.clause_before
        words = list(takewhile(is_no_figure, clause[::-1]))[::-1]
        if len(words) < len(clause) and words and words[-1].word != ":":
            counted = self._noun_phrase(words)
            words = [token for token in words if token not in counted]
        return words[-_NEAR:]

    @cached_property
    def after(self) -> list[Token]:
        return list(takewhile(is_no_figure, self.place.clause_after))[:_NEAR]

    @cached_property
    def captions(self) -> list[list[str]]:
        captions = list(map(self._without_remarks, self.place.captions))
        cell = self.place.block.cell
        # Where the first column only groups the rows, the second has their captions.
        second = self.place.text.tokens(*cell.row[1].blocks) if cell and cell.index > 1 else ()
        if second and all(map(is_no_figure, second)) and self._has_only_known_words(second):
            captions.append(second)
        return [
            terms_of(filter(self._tells_the_column, one)) for one in captions if not says_only_structure(words_of(one))
        ]

    def captions_besides(self, name_line: Block | None) -> list[set[str]]:
        """The head that names its item, such as "Free users", does not tell its column too, if another can."""
        captions = [set(caption) for caption in self.captions]
        if name_line is None or name_line.cell is None or len(captions) <= 1:
            return captions
        in_the_head = set(terms_of(self.place.text.tokens(*name_line.cell.blocks)))
        head = max((caption for caption in captions if caption <= in_the_head), key=len, default=None)
        return [caption for caption in captions if caption is not head] or captions

    @cached_property
    def bound_of_a_caption(self) -> Bound | None:
        return next(filter(None, (bound_in(words_of(caption)) for caption in self.place.captions)), None)

    def _without_remarks(self, caption: Tokens) -> Tokens:
        """The bracket of "Calls (per app)" is none, if the catalogue's headers have its words too."""
        outside = _outside_brackets(caption)
        return caption if len(outside) < len(caption) and self._has_only_known_words(caption) else outside

    def _has_only_known_words(self, caption: Tokens) -> bool:
        terms = terms_of(caption)
        return bool(terms) and self._catalogue.terms.issuperset(terms)

    def _tells_the_column(self, token: Token) -> bool:
        """A caption such as "Bag" only says that a size follows."""
        return term_of(token.word) in self._catalogue.terms or not self.place.is_a("having.itself", token)

    @cached_property
    def near(self) -> set[str]:
        in_captions = (term for caption in self.captions for term in caption if self.place.is_a_line)
        return {*terms_of(self.before), *terms_of(self.after), *self.counted, *in_captions}

    @cached_property
    def far(self) -> set[str]:
        return set(terms_of(self._words_in_reach()))

    def is_per(self, basis: str) -> bool:
        """Whether the page gives it for that amount, such as 100 g. The amount itself is not."""
        return any(token.key == basis for token in self._words_in_reach())

    def _words_in_reach(self) -> Iterable[Token]:
        place = self.place
        return chain(place.sentence, *place.captions, *map(place.text.tokens, place.introductions))

    @cached_property
    def period(self) -> Unit | None:
        return next(filter(None, map(period_in, (self.place.clause_after[:_NEAR], *self.place.captions))), None)


def _outside_brackets(tokens: Tokens) -> Tokens:
    """What follows a bracket or a line break in a caption only explains it."""
    return list(takewhile(lambda token: token.word not in ("(", LINE_BREAK), tokens)) or tokens
