"""A run of a price page's words as a name or a variant, without the words that only lead to the price."""

from __future__ import annotations

from collections.abc import Container
from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

from copygate.language.headers import role_of, spans_saying_only_price
from copygate.language.price_cells import is_no_name, leads_to_a_price, says_from
from copygate.language.tokens import SMALL_WORDS, Token
from copygate.mentions.context import ends_a_clause
from copygate.mentions.text import Tokens
from copygate.pages.excerpt import LINE_BREAK
from copygate.pages.page import BARRIER

MOST_TOKENS = 18
"""A longer run is cut at the end of a clause."""
_GLUE = ("filler", "joint", "preposition")
_BEFORE_A_SIZE = frozenset(",:–—-")
_MAY_END_A_NAME = ("noun", "adjective", "generic", "praise")


class Says(IntEnum):
    NOTHING = 0
    """Such as "Prices" or "Details"."""
    HOW_MUCH = 1
    """A size, a period or a condition: "60 min", "per year", "for students"."""
    WHAT = 2


class Phrase(NamedTuple):
    text: str
    says: Says
    tokens: Tokens = ()

    @property
    def is_a_name(self) -> bool:
        return self.says is Says.WHAT

    @property
    def has_a_noun(self) -> bool:
        return any(token.kind == "noun" for token in self.tokens)

    def without_its_size(self) -> tuple[Phrase, Phrase]:
        """ "Massage – 60 min" is "Massage" and "60 min". The second is empty if it ends in no size."""
        *rest, size = self.tokens
        while rest and rest[-1].word in _BEFORE_A_SIZE:
            rest.pop()
        if size.kind != "quantity" or not size.word[0].isdigit() or not rest or rest[-1].kind not in _MAY_END_A_NAME:
            return self, NO_PHRASE
        name = self.text.removesuffix(" ".join(size.text.split())).rstrip(" ,:–—-")
        return self._replace(text=name, tokens=rest), Phrase(size.text, Says.HOW_MUCH, [size])


NO_PHRASE = Phrase("", Says.NOTHING)


def phrase_of(tokens: Tokens, text: str, before_an_amount: bool = False) -> Phrase:
    """`text` is that of the block or the key which the tokens start in."""
    tokens = _in_one_block(tokens)
    if any(token.kind == "amount" for token in tokens):
        return _beside_an_amount(tokens, text)
    tokens = _shortened(tokens)
    of_price = _words_of_price(tokens, text)
    kept = _without_its_start(tokens, of_price)
    while kept and _is_no_end(kept, of_price, before_an_amount):
        kept = kept[:-1]
    if not kept:
        return NO_PHRASE
    return Phrase(_as_written(kept, text), _what_it_says(kept, is_a_kind_of_price=bool(of_price)), kept)


def _in_one_block(tokens: Tokens) -> Tokens:
    """The offsets start anew in the next."""
    ends = (index for index, (one, other) in enumerate(pairwise(tokens), 1) if other.start < one.start)
    return tokens[: next(ends, len(tokens))]


def _beside_an_amount(tokens: Tokens, text: str) -> Phrase:
    """Both "Pro $20/month" and "$20/month – Pro" are "Pro"."""
    borders = [-1, *(index for index, token in enumerate(tokens) if token.kind == "amount"), len(tokens)]
    runs = (tokens[one + 1 : other] for one, other in pairwise(borders))
    phrases = (phrase_of(run[2:] if run[0].word == "/" else run, text, before_an_amount=True) for run in runs if run)
    return next((phrase for phrase in phrases if phrase.says), NO_PHRASE)


def _shortened(tokens: Tokens) -> Tokens:
    if len(tokens) <= MOST_TOKENS:
        return tokens
    ends = (index for index, token in enumerate(tokens[:MOST_TOKENS]) if index and ends_a_clause(token))
    return tokens[: next(ends, MOST_TOKENS)]


def _words_of_price(tokens: Tokens, text: str) -> set[Token]:
    """Those of "price", "in EUR" or "+ 21% VAT"."""
    if not tokens:
        return set()
    spans = spans_saying_only_price(text, tokens[0].start, _end_of(tokens[-1]))
    return {token for start, end in spans for token in tokens if start <= token.start < end}


def _without_its_start(tokens: Tokens, of_price: Container[Token]) -> Tokens:
    """A preposition stays, since "up to 10 kg" is not "over 10 kg", unless it went with "price": "Price of tea"."""
    for index, token in enumerate(tokens):
        if token.kind == "preposition":
            is_dropped = index > 0 and tokens[index - 1] in of_price
        else:
            is_dropped = token.kind == "mark" or token in of_price or (token.kind in _GLUE and token.text.islower())
        if not is_dropped:
            return tokens[index:]
    return ()


def _is_no_end(tokens: Tokens, of_price: Container[Token], before_an_amount: bool) -> bool:
    last = tokens[-1]
    if last.word == ")":
        return not any(token.word == "(" for token in tokens) or tokens[-2] in of_price
    if last.kind == "mark" or last in of_price:
        return True
    is_glue = (last.kind in _GLUE and last.text.islower()) or says_from(last.word)
    return before_an_amount and (is_glue or leads_to_a_price(last.word))


def _as_written(tokens: Tokens, text: str) -> str:
    written = text[tokens[0].start : _end_of(tokens[-1])].replace(LINE_BREAK, " ").replace(BARRIER, " ")
    return " ".join(written.split()) + ")" * (written.count("(") - written.count(")"))


def _end_of(token: Token) -> int:
    return token.start + len(token.text)


def _what_it_says(tokens: Tokens, is_a_kind_of_price: bool) -> Says:
    words = [token for token in tokens if token.kind != "mark" and not _is_a_small_word(token, tokens)]
    telling = [token for token in words if not is_no_name(token.word) and role_of(token.word) != "price"]
    if not telling:
        return Says.NOTHING if words else Says.HOW_MUCH
    counted = {token.measure for token in tokens if token.value}
    things = [token for token in telling if token.word[0].isalpha() and not token.value and token.key not in counted]
    is_a_condition = tokens[0].kind in SMALL_WORDS and tokens[0].text.islower()
    # "Regular price" and "Monthly price" tell one price of a thing from another.
    is_a_rate = is_a_kind_of_price and all(token.kind != "noun" for token in things)
    return Says.WHAT if things and not is_a_condition and not is_a_rate else Says.HOW_MUCH


def _is_a_small_word(token: Token, tokens: Tokens) -> bool:
    """A capital makes one a name, as in "Plus" and "Plan A", unless it only opens a longer phrase."""
    return token.kind in SMALL_WORDS and (token.text.islower() or (token is tokens[0] and len(tokens) > 1))
