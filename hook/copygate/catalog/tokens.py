"""Step 1: a block's text as words, marks, amounts and quantities."""

from __future__ import annotations

import re
from collections.abc import Iterable
from fractions import Fraction
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from copygate.language.amounts import Amount
from copygate.language.cues import Cues
from copygate.language.quantities import MEASURES, find_quantities, number_value
from copygate.language.words import lowered

if TYPE_CHECKING:
    from copygate.catalog.items import Item
    from copygate.catalog.products import Product

_WHEN = r"(?P<when>\d\d?\.\s?\d\d?\.(?:\s?20\d\d)?|\d\d?:\d\d)"
_TOKEN = re.compile(
    _WHEN
    + r"|\d\+(?:kk|\d)\b|"
    + r"…|\.{3,}|\d+[.,]\d+|\d+(?=x\b|x\d)|(?<=\d)x|[^\W_¹²³]+(?:(?<=\be)-\w+)?|->|[,;:()=+&/|×→~%!?\u2028\ufffc–—−-]"
)
_SAME_AS = {"×": "x", "…": ":", ".": ":"}  # Dots that lead from a name to its price.
_LIKE_A_VERB = re.compile(r"(?<![áeě]n)(?<!stv)í$")
"""Elsewhere "nahradí" cannot be told from a noun such as "nářadí", but no noun follows an amount so."""
SMALL_WORDS = ("filler", "joint", "preposition", "function")


class Mention(NamedTuple):
    """What a token of the kind "name" names."""

    products: tuple[Product, ...] = ()
    """Several, if the name is shortened to words that they share."""
    items: tuple[Item, ...] = ()
    """Where a code or alias names the very item."""
    whole: bool = False
    proper: bool = False
    """Written as a proper name, so it can hardly be an everyday word."""
    inflected: bool = False
    derived: bool = False
    """Only made from a word of the name."""
    words: tuple[Token, ...] = ()


_NO_MENTION = Mention()


class Token:
    """`kind` is a word class, or "mark", "amount", "quantity", "number" or "name"."""

    __slots__ = ("amount", "end", "kind", "measure", "mention", "start", "states_a_price", "text", "value", "word")

    def __init__(self, kind: str, text: str, start: int = 0, end: int = 0) -> None:
        self.kind = kind
        self.text = text
        self.word = lowered(text)
        self.start = start
        self.end = end
        self.amount: Amount | None = None
        self.mention = _NO_MENTION
        self.states_a_price = False
        """Of an amount: it is given as what something costs now."""
        self.measure = ""
        self.value = Fraction(0)

    @property
    def is_size(self) -> bool:
        """A quantity with a unit, as against an adjective such as "dvoulůžkový"."""
        return self.kind == "quantity" and self.measure in MEASURES


def tokenize(text: str, cues: Cues, amounts: Iterable[Amount] = ()) -> list[Token]:
    tokens: list[Token] = []
    position = 0
    for amount in amounts:
        tokens += _between_amounts(text, position, amount.start, cues)
        tokens.append(Token("amount", text[amount.start : amount.end], amount.start, amount.end))
        tokens[-1].amount = amount
        position = amount.end
    tokens += _between_amounts(text, position, len(text), cues)
    for previous, token in pairwise(tokens):
        if previous.amount and token.kind == "noun" and _LIKE_A_VERB.search(token.word):
            token.kind = "verb"
    return tokens


def _between_amounts(text: str, start: int, end: int, cues: Cues) -> list[Token]:
    tokens: list[Token] = []
    position = start
    for quantity in find_quantities(lowered(text[start:end])):
        first, last = start + quantity.start, start + quantity.end
        tokens += _words(text, position, first, cues)
        tokens.append(Token("quantity", text[first:last], first, last))
        tokens[-1].measure, tokens[-1].value = quantity.measure, quantity.value
        position = last
    return tokens + _words(text, position, end, cues)


def _words(text: str, start: int, end: int, cues: Cues) -> list[Token]:
    tokens = []
    for found in _TOKEN.finditer(text, start, end):
        if found[0].endswith("krát") and number_value(found[0].lower()[:-4] or "x"):  # "dvakrát" is "2 x".
            tokens += _words(text, found.start(), found.end() - 4, cues)
            tokens.append(Token("function", "x", found.end() - 4, found.end()))
            continue
        token = Token("mark", _SAME_AS.get(found[0][0], found[0]), *found.span())
        if found["when"]:
            token.kind = "filler"
        elif token.word[0].isalnum():
            # Czech "ten" and "set" are not the English numbers.
            value = None if cues.language == "cs" and token.word in ("ten", "set") else number_value(token.word)
            token.kind = cues.word_class(token.word) if value is None else "number"
            token.value = value or Fraction(0)
            if (
                token.kind == "function"
                and token.word[-1] == "ě"
                and len(token.word) > 3
                and tokens
                and tokens[-1].word in ("v", "ve", "na", "po", "k", "při")
            ):
                token.kind = "noun"  # "v sauně" only looks like an adverb.
            elif token.word.endswith("ací") and tokens and tokens[-1].kind == "number" and tokens[-1].value >= 5:
                token.kind = "noun"  # And "pět aplikací" like an adjective.
        elif (
            token.word == "-"
            and text[found.start() - 1 : found.start()].isalnum()
            and text[found.end() : found.end() + 1].isalnum()
        ):
            continue  # A hyphen inside a word parts nothing.
        tokens.append(token)
    return tokens
