"""A page's figures, each with the words that may say what it measures."""

from __future__ import annotations

from collections.abc import Container, Iterator
from functools import cached_property
from itertools import pairwise, takewhile

from copygate.language.figures import Figure, unit_named
from copygate.language.keys import says_only_structure
from copygate.language.quantities import Unit
from copygate.language.tokens import DESCRIBING, Token
from copygate.language.words import Span
from copygate.mentions.text import TokenizedPage, Tokens
from copygate.pages.excerpt import LINE_BREAK
from copygate.pages.page import Block
from copygate.products.attributes import period_in
from copygate.products.catalogue import Catalogue
from copygate.products.grids import GridCell
from copygate.products.surroundings import Surroundings, words_of
from copygate.products.terms import is_telling, term_of, terms_of

_LONGEST_NOUN_PHRASE = 5
_NEAR = 6
"""In tokens."""


def figures_of(
    block: Block, text: TokenizedPage, catalogue: Catalogue, in_a_grid: GridCell | None
) -> Iterator[PageFigure]:
    """Money is left out, and so are "one" and "half" that only count."""
    money = text.amounts.by_block[block] if text.has_money(block) else ()
    for figure in text.page.language.figures.find(block.text):
        start, end = figure.group
        is_an_article = figure.is_spelt and figure.number is not None and figure.number <= 1 and not figure.unit
        if not is_an_article and not any(amount.start < end and start < amount.end for amount in money):
            place = Surroundings((block.start + start, block.start + end), text, in_a_grid)
            is_no_length = "length" not in catalogue.measures and block.text[figure.end - 2].isdigit()
            yield PageFigure(figure.in_minutes() if is_no_length else figure, place, catalogue.terms)


class PageFigure:
    def __init__(self, figure: Figure, place: Surroundings, known: Container[str]) -> None:
        self.place = place
        self.span: Span = place.block.start + figure.start, place.block.start + figure.end
        self.figure = figure if figure.unit else figure._replace(unit=self._unit_of_a_caption())
        self._known = known

    def _unit_of_a_caption(self) -> Unit | None:
        """As under "Weight (g)", or over "m² of floor"."""
        for caption in self.place.captions if self.place.is_alone else ():
            written = [token.word for opening, token in pairwise(caption) if opening.word == "("]
            for word in (*written, *(token.word for token in caption[:1])):
                if not word[0].isdigit() and (
                    unit := unit_named(word.replace("²", "2") if word != "m" else self._metres(caption))
                ):
                    return unit
        return None

    def _metres(self, caption: Tokens) -> str:
        around = self.place.page.text[max(0, self.span[0] - 60) : self.span[1] + 60]
        return "m2" if "m²" in around else "m"

    @cached_property
    def counted(self) -> list[str]:
        """The terms of the noun phrase right after it: the "status pages" of "3 status pages"."""
        return terms_of(self._noun_phrase(self.place.after))

    def _noun_phrase(self, tokens: Tokens) -> list[Token]:
        lexicon = self.place.page.language.lexicon
        words: list[Token] = []
        for token in tokens[:_LONGEST_NOUN_PHRASE]:
            if self.place.says("^@having.after_a_noun$", [token]):
                break
            if is_telling(token) and (token.kind != "verb" or term_of(token.word) in self._known):
                words.append(token)
                is_a_noun = token.kind not in DESCRIBING and not token.text.isupper()
                if is_a_noun and lexicon.is_one_of("having.last_counted", token.word):
                    break
            elif words or not self._may_precede_a_noun(token):
                break
        return words

    def _may_precede_a_noun(self, token: Token) -> bool:
        if token.kind in ("function", "filler", "quantity") or token.word in (")", "+"):
            return token.measure != "time"
        is_a_participle = token.kind == "verb" and token.word.endswith("ed")
        is_empty = token.kind in ("noun", *DESCRIBING)
        return is_a_participle or is_empty or self.place.says("^@quantities.counted_after$", [token])

    @cached_property
    def before(self) -> list[Token]:
        """The words of its clause since the figure before it, and since the noun that this one counts."""
        clause = self.place.clause_before
        words = list(takewhile(_is_no_figure, clause[::-1]))[::-1]
        if len(words) < len(clause) and words and words[-1].word != ":":
            counted = self._noun_phrase(words)
            words = [token for token in words if token not in counted]
        return words[-_NEAR:]

    @cached_property
    def after(self) -> list[Token]:
        return list(takewhile(_is_no_figure, self.place.clause_after))[:_NEAR]

    @cached_property
    def captions(self) -> list[list[str]]:
        captions = (_outside_brackets(caption) for caption in self.place.captions)
        return [terms_of(caption) for caption in captions if not says_only_structure(words_of(caption))]

    @cached_property
    def near(self) -> set[str]:
        in_captions = (term for caption in self.captions for term in caption if self.place.is_a_line)
        return {*terms_of(self.before), *terms_of(self.after), *self.counted, *in_captions}

    @cached_property
    def far(self) -> set[str]:
        place = self.place
        passages = (place.sentence, *place.captions, *map(place.text.tokens, place.introductions))
        return {term for tokens in passages for term in terms_of(tokens)}

    @cached_property
    def period(self) -> Unit | None:
        return next(filter(None, map(period_in, (self.place.clause_after[:_NEAR], *self.place.captions))), None)


def _is_no_figure(token: Token) -> bool:
    return token.kind != "amount" and not (token.value and token.word[0].isdigit())


def _outside_brackets(tokens: Tokens) -> Tokens:
    """What follows a bracket or a line break in a caption only explains it."""
    return list(takewhile(lambda token: token.word not in ("(", LINE_BREAK), tokens)) or tokens
