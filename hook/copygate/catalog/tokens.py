"""Step 1: a block's text as words, marks, amounts and quantities."""

from __future__ import annotations

import re
from collections.abc import Iterable
from fractions import Fraction
from typing import TYPE_CHECKING

from copygate.language.amounts import Amount
from copygate.language.cues import Cues
from copygate.language.quantities import find_quantities, number_value
from copygate.language.words import lowered

if TYPE_CHECKING:
    from copygate.catalog.mentions import Mention

_TOKEN = re.compile(r"\d+[.,]\d+|\d+(?=x\b)|[^\W_¹²³]+(?:(?<=\be)-\w+)?|->|[,;:()=+&/|×→~%.!?\u2028\ufffc–—−-]")
SMALL_WORDS = ("filler", "joint", "preposition", "function")


class Token:
    """`kind` is a word class, or "mark", "amount", "quantity", "number" or "name"."""

    __slots__ = ("amount", "end", "kind", "measure", "mention", "start", "text", "value", "word")

    def __init__(self, kind: str, text: str, start: int = 0, end: int = 0) -> None:
        self.kind = kind
        self.text = text
        self.word = lowered(text)
        self.start = start
        self.end = end
        self.amount: Amount | None = None
        self.mention: Mention | None = None
        self.measure = ""
        self.value = Fraction(0)


def tokenize(text: str, cues: Cues, amounts: Iterable[Amount] = ()) -> list[Token]:
    tokens: list[Token] = []
    position = 0
    for amount in amounts:
        tokens += _between_amounts(text, position, amount.start, cues)
        tokens.append(Token("amount", text[amount.start : amount.end], amount.start, amount.end))
        tokens[-1].amount = amount
        position = amount.end
    return tokens + _between_amounts(text, position, len(text), cues)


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
        token = Token("mark", found[0].replace("×", "x"), *found.span())
        if token.word[0].isalnum():
            # Czech "ten" and "set" are not the English numbers.
            value = None if cues.language == "cs" and token.word in ("ten", "set") else number_value(token.word)
            token.kind = cues.word_class(token.word) if value is None else "number"
            token.value = value or Fraction(0)
        elif (
            token.word == "-"
            and text[found.start() - 1 : found.start()].isalnum()
            and text[found.end() : found.end() + 1].isalnum()
        ):
            continue  # A hyphen inside a word parts nothing.
        tokens.append(token)
    return tokens
