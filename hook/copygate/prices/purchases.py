"""What the text says that an amount buys: how much, how many, and whether with VAT."""

from __future__ import annotations

from collections.abc import Container, Sequence
from functools import cached_property, lru_cache
from itertools import takewhile
from typing import NamedTuple

from copygate.language.quantities import ends_in_a_bound
from copygate.language.tokens import Token, skeleton
from copygate.language.words import lowered
from copygate.mentions.context import Context, ends_a_clause, unit_of
from copygate.mentions.finder import Mention
from copygate.mentions.passages import SHARED_PASSAGES, Passage
from copygate.mentions.text import TokenizedPage, Tokens
from copygate.mentions.weights import Nearness

_LINES_AROUND = 2
_LONGEST_PERIOD = 4
"""In tokens, as "billed annually per user" has."""
_COUNT_WITHIN = 3
"""In tokens, before the period that it is counted in."""


class Purchase(NamedTuple):
    unit: Tokens = ()
    """The words right after the amount: "/kg"."""
    words_before: Tokens = ()
    """The words before it in its clause."""
    own_quantities: Tokens = ()
    """The quantities and counts in its clause, or else in its row and column."""
    near_quantities: Tokens = ()
    """Those in its stretch of the sentence, its row and its column."""
    all_quantities: Tokens = ()
    """Those in the rest of its sentence too, which may belong to other amounts."""
    periods_around: Tokens = ()
    """For an amount that is per a period, those in the lines around it: "when you pay for the year"."""
    piece_words: Container[str] = ()
    """The keys of the words that count whatever is being sold, such as "packs"."""
    is_for_each: bool = False
    """It is said to be for one of several."""
    with_vat: bool | None = None
    """None where the text does not say."""
    may_be_net: bool = False
    """The page or the sentence says somewhere that prices are without VAT."""


class _Stated(NamedTuple):
    """By one passage."""

    quantities: Tokens
    with_vat: bool | None


class Purchases:
    """Serves one page, and reads a passage that many amounts share only once."""

    def __init__(self, text: TokenizedPage) -> None:
        self._text = text
        self._page = text.page
        self._stated_by = lru_cache(SHARED_PASSAGES)(self._read)

    def of(self, mention: Mention) -> Purchase:
        in_sentence = self._in_sentence(mention.context)
        quantities: list[Token] = []
        with_vat = in_sentence.with_vat
        beside = [one for one in mention.label if one.nearness >= Nearness.BESIDE and one.place != "sentence"]
        for passage in beside:
            stated = self._stated_by(passage)
            if stated.quantities and not self._is_replaced(passage, beside):
                quantities += stated.quantities
            with_vat = stated.with_vat if with_vat is None else with_vat
        if not quantities and with_vat is None:
            return in_sentence
        return in_sentence._replace(
            own_quantities=in_sentence.own_quantities or quantities,
            near_quantities=[*in_sentence.near_quantities, *quantities],
            all_quantities=[*in_sentence.all_quantities, *quantities],
            with_vat=with_vat,
        )

    def _is_replaced(self, passage: Passage, beside: Sequence[Passage]) -> bool:
        """A size in a column's header no longer holds below a repeated header that gives another."""
        if passage.place != "column" or passage.nearness > Nearness.BESIDE:
            return False
        nearer = (one for one in beside if one.place == "column" and one.nearness > passage.nearness)
        return any(self._stated_by(one).quantities for one in nearer)

    @cached_property
    def _without_words(self) -> Purchase:
        """What holds for every amount of the page."""
        language = self._page.language
        is_net = language.says("all without vat", lowered(self._page.text))
        return Purchase(piece_words=language.pieces, may_be_net=is_net)

    def _in_sentence(self, context: Context) -> Purchase:
        if context.has_no_words:
            return self._without_words
        language, sentence = self._page.language, context.sentence
        unit = unit_of(context.right, language)
        own = _own_quantities(context.clause, unit)
        counts_one = any(token.kind == "number" and token.value == 1 for token in own)
        clause, stretch = skeleton(context.clause, context.token), skeleton(context.stretch, context.token)
        with_vat = self._vat_in(clause)
        return self._without_words._replace(
            unit=unit,
            words_before=context.clause_left,
            own_quantities=own,
            near_quantities=_quantities(context.stretch),
            all_quantities=_quantities(sentence),
            periods_around=self._periods_around(context) if any(one.measure == "time" for one in unit) else (),
            is_for_each=counts_one or language.says("one of them", clause),
            with_vat=self._vat_in(stretch) if with_vat is None else with_vat,
            may_be_net=self._without_words.may_be_net or language.says("without vat", skeleton(sentence)),
        )

    def _periods_around(self, context: Context) -> Tokens:
        number = self._page.block_number(context.block.start)
        lines = self._page.blocks[max(0, number - _LINES_AROUND) : number + _LINES_AROUND + 1]
        return [token for line in lines for token in self._text.tokens(line) if token.measure == "time"]

    def _read(self, passage: Passage) -> _Stated:
        """A period in a card's description, as in "We mow twice a month", is not what the price is per."""
        quantities = _quantities(passage.tokens)
        if passage.place in ("card", "record") and len(passage.tokens) > _LONGEST_PERIOD:
            quantities = [token for token in quantities if token.measure != "time" or token.word[0].isdigit()]
        return _Stated(quantities, self._vat_in(skeleton(passage.tokens)))

    def _vat_in(self, words: str) -> bool | None:
        if self._page.language.says("without vat", words):
            return False
        return True if self._page.language.says("with vat", words) else None


def _quantities(tokens: Tokens) -> Tokens:
    return [
        token
        for index, token in enumerate(tokens)
        if token.value and not _is_a_frequency(tokens, index) and not _is_a_bound(tokens, index)
    ]


def _is_a_bound(tokens: Tokens, index: int) -> bool:
    """The number of "up to 20 sites" or "per 10 nodes" is a condition of the price, and not how many are bought."""
    return tokens[index].kind == "number" and ends_in_a_bound(skeleton(tokens[max(0, index - 2) : index]))


def _is_a_frequency(tokens: Tokens, index: int) -> bool:
    """The week of "two lessons a week" or "2× weekly" says how often, and not how long the price lasts."""
    if tokens[index].measure != "time" or tokens[index].word[0].isdigit():
        return False
    before = takewhile(_is_in_the_same_phrase, reversed(tokens[max(0, index - _COUNT_WITHIN) : index]))
    return any(token.kind == "number" for token in before)


def _is_in_the_same_phrase(token: Token) -> bool:
    return token.kind not in ("amount", "verb", "quantity") and not ends_a_clause(token)


def _own_quantities(clause: Tokens, unit: Tokens) -> Tokens:
    """In "a 250 g bag at $40/kg", the amount is for the kilogram and not for the bag."""
    measures = {token.measure for token in _quantities(unit)}
    return [token for token in _quantities(clause) if token in unit or token.measure not in measures]
