"""The part of its sentence that belongs to a span."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from itertools import pairwise, takewhile
from typing import NamedTuple

from copygate.language.language import Language
from copygate.language.tokens import Token, skeleton
from copygate.language.words import Span
from copygate.mentions.text import TokenizedPage, Tokens, start_of
from copygate.mentions.weights import Reach
from copygate.pages.excerpt import LINE_BREAK
from copygate.pages.page import Block

HasAName = Callable[[Tokens], bool]
"""Whether the tokens hold a word of some item's name."""

_CLAUSE_MARKS = frozenset(",;:()–—-|=" + LINE_BREAK)
_CAPTION_MARKS = frozenset(":–—-|")
_LONGEST_UNIT = 6
"""In tokens."""


class Context(NamedTuple):
    """A span's sentence reads: `before`, `left`, `token`, `right`, `after`."""

    block: Block
    sentence_number: int
    token: Token
    """Stands for the whole span. The span's own words are in question, so they name nothing."""
    left: Tokens = ()
    right: Tokens = ()
    """The span's own stretch of the sentence, up to where its neighbours' stretches begin."""
    clause_left: Tokens = ()
    clause_right: Tokens = ()
    """The part of that stretch which is its own clause."""
    before: Tokens = ()
    after: Tokens = ()
    has_no_words: bool = False
    """Its sentence is only the span and perhaps other amounts, as in most cells: "~~$40~~ $30"."""

    @property
    def clause(self) -> list[Token]:
        return [*self.clause_left, self.token, *self.clause_right]

    @property
    def stretch(self) -> list[Token]:
        return [*self.left, self.token, *self.right]

    @property
    def sentence(self) -> list[Token]:
        return [*self.before, *self.left, self.token, *self.right, *self.after]


def contexts_of_amounts(block: Block, text: TokenizedPage) -> Iterator[Context]:
    """One for each of the block's amounts. The amounts of a sentence share its words out among them."""
    for number, tokens in enumerate(text.sentences(block)):
        places = [index for index, token in enumerate(tokens) if token.kind == "amount"]
        if len(places) == len(tokens):
            yield from _side_by_side(block, number, tokens)
        elif places:
            yield from _shared_out(block, number, tokens, places, text.page.language)


def _side_by_side(block: Block, number: int, amounts: Tokens) -> Iterator[Context]:
    for place, amount in enumerate(amounts):
        before, after = amounts[max(0, place - Reach.TOKENS) : place], amounts[place + 1 : place + 1 + Reach.TOKENS]
        yield Context(block, number, amount, before=before, after=after, has_no_words=True)


def _shared_out(block: Block, number: int, tokens: Tokens, places: list[int], language: Language) -> Iterator[Context]:
    names_follow = places[0] == 0
    if names_follow and _has_a_caption_after_each(tokens, places):
        borders = places[1:]
    else:
        borders = [
            one + 1 + _tokens_of_the_first(tokens[one + 1 : other], names_follow, language)
            for one, other in pairwise(places)
        ]
    for place, start, end in zip(places, [0, *borders], [*borders, len(tokens)], strict=True):
        start, end = max(start, place - Reach.TOKENS), min(end, place + Reach.TOKENS)
        left, right = tokens[start:place], tokens[place + 1 : end]
        clause_right = up_to_the_clause_end(right)
        yield Context(
            block,
            number,
            tokens[place],
            left=left,
            right=right,
            clause_left=_clause_before(left, clause_right),
            clause_right=clause_right,
            before=tokens[max(0, start - 2 * Reach.TOKENS) : start],
            after=tokens[end : end + Reach.TOKENS],
        )


def _has_a_caption_after_each(tokens: Tokens, places: list[int]) -> bool:
    """As in "€10 | 30 min €15 | 60 min", where the last amount shows which side of a mark its words are on."""
    marks = {token.word for place in places for token in tokens[place + 1 : place + 2]}
    return places[-1] + 2 < len(tokens) and len(marks) == 1 and marks <= _CAPTION_MARKS


def _tokens_of_the_first(between: Tokens, names_follow: bool, language: Language) -> int:
    """How many of the tokens between two amounts belong to the first.

    They are those of its clause. Where no clause ends, they go to the first only if the sentence opens with an amount.
    """
    if _parts_two_sizes(between):
        return 0
    unit = len(unit_of(between, language))
    unit += len(in_brackets(between[unit:], with_the_brackets=True))
    ends = (index for index in range(unit, len(between)) if ends_a_clause(between[index]))
    end = next(ends, len(between) if names_follow else unit)
    if end < len(between) and between[end].word == ")":
        # In "£10 (£5 for members) for a locker or £20", what follows the bracket belongs to the amounts before it.
        return next(ends, end)
    return end


def _parts_two_sizes(between: Tokens) -> bool:
    """As the slash of "30 min €10 / 60 min €15" does. That of a unit has no space after it, or no figure."""
    if [token.kind for token in between] != ["mark", "quantity"]:
        return False
    slash, size = between
    return slash.word == "/" and size.start > slash.start + 1 and size.word[0].isdigit()


def _clause_before(left: Tokens, clause_right: Tokens) -> Tokens:
    """A clause that is only the amount takes in the one that it follows: "Deposit: 500 CZK"."""
    *earlier_starts, start = [0, *(index + 1 for index, token in enumerate(left) if ends_a_clause(token))]
    if any(token.kind in ("noun", "adjective", "verb") for token in (*left[start:], *clause_right)):
        return left[start:]
    worded = (earlier for earlier in reversed(earlier_starts) if not ends_a_clause(left[earlier]))
    return left[next(worded, start) :]


def context_of_words(span: Span, text: TokenizedPage, has_a_name: HasAName) -> Context:
    """For a span that is no amount, such as a weight or an ingredient.

    It has no neighbours to share the sentence with. Its clause reaches back to the nearest that has a word of a name,
    or else forward.
    """
    block = text.page.block_at(span[0])
    start, end = span[0] - block.start, span[1] - block.start
    placeholder = Token("mark", "", "", "", start)
    sentences = text.sentences(block)
    if not sentences:
        return Context(block, 0, placeholder, has_no_words=True)
    number = max(0, bisect_right(sentences, start, key=lambda sentence: sentence[0].start) - 1)
    tokens = sentences[number]
    first = bisect_right(tokens, start, key=lambda token: token.start + len(token.text))
    last = bisect_left(tokens, end, key=start_of)
    earlier, later = tokens[max(0, first - Reach.TOKENS) : first], tokens[last : last + Reach.TOKENS]
    if not earlier and not later:
        return Context(block, number, placeholder, has_no_words=True)
    back, forward = _reach_to_a_name(earlier[::-1], later, has_a_name)
    border = len(earlier) - back
    left, right = earlier[border:], later[:forward]
    return Context(block, number, placeholder, left, right, left, right, earlier[:border], later[forward:])


def _reach_to_a_name(backwards: Tokens, forwards: Tokens, has_a_name: HasAName) -> tuple[int, int]:
    """How many tokens are taken in each direction."""
    ends_back, ends_forward = _clause_ends(backwards), _clause_ends(forwards)
    if has_a_name(forwards[: ends_forward[0]]):
        return ends_back[0], ends_forward[0]
    for end in ends_back:
        if has_a_name(backwards[:end]):
            return end, ends_forward[0]
    return ends_back[0], next((end for end in ends_forward if has_a_name(forwards[:end])), ends_forward[0])


def _clause_ends(tokens: Tokens) -> list[int]:
    return [*(index for index, token in enumerate(tokens) if ends_a_clause(token)), len(tokens)]


def ends_a_clause(token: Token) -> bool:
    """A conjunction must be in lower case, since the "A" of "Vitamin A" is none."""
    return token.word in _CLAUSE_MARKS or (token.kind == "joint" and token.text.islower())


def up_to_the_clause_end(tokens: Tokens) -> Tokens:
    return list(takewhile(lambda token: not ends_a_clause(token), tokens))


def in_brackets(tokens: Tokens, with_the_brackets: bool = False) -> Tokens:
    """The words of a bracket that opens the tokens and is closed among them."""
    if not tokens or tokens[0].word != "(":
        return ()
    end = next((index for index, token in enumerate(tokens) if token.word == ")"), None)
    if end is None:
        return ()
    return tokens[: end + 1] if with_the_brackets else tokens[1:end]


def unit_of(following: Tokens, language: Language) -> Tokens:
    """The words after an amount that say what it is per: "for 50 g", "/ month", "monthly", "excl. VAT"."""
    for length in range(min(_LONGEST_UNIT, len(following)), 0, -1):
        words = following[:length]
        if words[-1].kind != "filler" and language.says("unit", f"^ {skeleton(words)} ^"):
            return words
    return following[:2] if following and following[0].word == "/" else ()
