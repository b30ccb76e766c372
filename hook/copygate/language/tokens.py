"""A text as words, marks, amounts and quantities."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from copygate.language.amounts import Amount
from copygate.language.cues import Cues
from copygate.language.lexicon import Lexicon
from copygate.language.quantities import Quantities, Quantity
from copygate.language.sizes import quantities_and_sides
from copygate.language.stems import stem, stem_in
from copygate.language.words import lowered

SMALL_WORDS = ("filler", "joint", "preposition", "function")
DESCRIBING = ("adjective", "praise")

_TOKEN = re.compile(
    r"""(?P<day_or_time>\d\d?\.\s?\d\d?\.(?:\s?20\d\d)?|\d\d?:\d\d)
    | \d\+(?:[a-z]{2}|\d)\b                # "3+1" and "2+kk" are names, so their numbers count nothing.
    | …|\.{3,}
    | \d+[.,]\d+ | \d+(?=x\b|x\d) | (?<=\d)x
    | [^\W\d_]-[^\W\d_]{2,}                # A letter with a hyphen makes another word: "e-book", "T-shirt",
    | [^\W\d_]{2,}-[A-Z]\b                 # "USB-C",
    | [^\W\d_]{2}-[^\W\d_]{2}\b            # and "Wi-Fi".
    | [^\W_¹²³]+
    | -> | (?<!\w)- | -(?!\w) | [,;:()=+&/|·•×→~%<\u2028\ufffc–—−]""",
    re.VERBOSE,
)
_SAME_AS = {"×": "x", "…": ":", ".": ":", "·": "|", "•": "|"}  # Dots lead from a name to its price, as a colon does.
_NO_VALUE = Fraction(0)
_COUNTED_WITHIN = 4
"""How many tokens after a number are looked at for the noun that it counts."""


class Token(NamedTuple):
    kind: str
    """A word class, or "mark", "amount", "quantity" or "number"."""
    text: str
    word: str
    """In lower case."""
    key: str
    """The same for all forms of a word and all ways to write a quantity."""
    start: int
    value: Fraction = _NO_VALUE
    measure: str = ""
    """What a quantity measures, or the key of the word that a number counts."""


class _Reading(NamedTuple):
    """What a word is, wherever it stands."""

    kind: str
    word: str
    key: str
    value: Fraction = _NO_VALUE


class Tokenizer:
    def __init__(self, lexicon: Lexicon, cues: Cues) -> None:
        self._lexicon = lexicon
        self._cues = cues
        self.quantities = Quantities(lexicon, lambda word: cues.word_class(word) in SMALL_WORDS)
        self._reading = lru_cache(maxsize=100_000)(self._read_word)

    def tokenize(self, text: str, amounts: Iterable[Amount]) -> list[Token]:
        tokens: list[Token] = []
        position = 0
        for amount in amounts:
            tokens += self._between_amounts(text, position, amount.start)
            tokens.append(Token("amount", text[amount.start : amount.end], "$", "$", amount.start))
            position = amount.end
        tokens += self._between_amounts(text, position, len(text))
        for index, token in enumerate(tokens):
            if token.kind == "number" and index and _is_counted(token, tokens[index - 1]):
                tokens[index] = Token("generic", token.text, token.word, stem(token.word), token.start)
        for index, token in enumerate(tokens):
            if token.kind == "number":
                following = tokens[index + 1 : index + 1 + _COUNTED_WITHIN]
                tokens[index] = token._replace(measure=self._counted(following))
        return tokens

    def _between_amounts(self, text: str, start: int, end: int) -> Iterator[Token]:
        if not text[start:end].strip(" "):
            return
        position = start
        for quantity in quantities_and_sides(lowered(text[start:end]), self.quantities):
            first, last = start + quantity.start, start + quantity.end
            yield from self._words(text, position, first)
            yield from _tokens_of(quantity, text[first:last], first)
            position = last
        yield from self._words(text, position, end)

    def _words(self, text: str, start: int, end: int) -> Iterator[Token]:
        for found in _TOKEN.finditer(text, start, end):
            written = "−" if _is_a_minus(found) else _SAME_AS.get(found[0][0], found[0])
            if found["day_or_time"]:
                yield Token("filler", written, written, written, found.start())
            else:
                kind, word, key, value = self._reading(written)
                yield Token(kind, written, word, key, found.start(), value)

    def _read_word(self, written: str) -> _Reading:
        word = lowered(written)
        if not word[0].isalnum():
            return _Reading("mark", word, word)
        value = self.quantities.number_value(word)
        if value is not None:
            return _Reading("number", word, str(value), value)
        return _Reading(self._cues.word_class(word), word, stem_in(self._lexicon, word.replace("-", "")))

    def _counted(self, following: Sequence[Token]) -> str:
        """The key of the "bags" of "two large bags", or of the "days" of "three whole days"."""
        for token in following:
            if token.kind in ("noun", "generic") or self._lexicon.is_one_of("quantities.piece_signs", token.word):
                return token.key
            describes = token.kind in (*DESCRIBING, "quantity")
            if not describes and not self._lexicon.is_one_of("quantities.counted_after", token.word):
                break
        return next((token.key for token in following[:2] if token.kind == "quantity"), "")


def _is_counted(number: Token, before: Token) -> bool:
    """After the figure 1, a word such as "pair" or "dozen" is the thing that is counted."""
    return before.text == "1" and number.text.isalpha()


def _is_a_minus(found: re.Match[str]) -> bool:
    """Whether it is a hyphen that opens the text and touches the amount or quantity after it."""
    text = found.string
    return found[0] == "-" and found.end() == found.endpos < len(text) and not text[: found.start()].strip()


def _tokens_of(quantity: Quantity, written: str, start: int) -> Iterator[Token]:
    word, value = lowered(written), quantity.value
    if quantity.is_count:  # It must match the number and the noun that a list has in its place.
        noun = stem(quantity.measure)
        yield Token("adjective", written, word, str(value), start, value, noun)
        yield Token("adjective", written, word, noun, start)
    else:
        yield Token("quantity", written, word, f"{value} {quantity.measure}", start, value, quantity.measure)


def skeleton(tokens: Iterable[Token], amount: Token | None = None, named: Iterable[str] = ()) -> str:
    """The text that roles and cues are matched against, such as "# § jsme zlevnili z ¤ na $".

    `named` are the keys of an item's name. The lexicon explains the signs.
    """
    words = []
    for token in tokens:
        if token is amount:
            words.append("¤")
        elif token.kind == "quantity":
            words.append("#")
        elif token.key in named:
            words.append("§")
        elif token.kind != "filler":
            words.append(token.word)
    return " ".join(words)
