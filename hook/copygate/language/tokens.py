"""A text as words, marks, amounts and quantities."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from copygate.language.amounts import Amount
from copygate.language.language import Language
from copygate.language.quantities import find_quantities, number_value
from copygate.language.stems import stem
from copygate.language.words import lowered

SMALL_WORDS = ("filler", "joint", "preposition", "function")
DESCRIBING = ("adjective", "praise")

_TOKEN = re.compile(
    r"(?P<when>\d\d?\.\s?\d\d?\.(?:\s?20\d\d)?|\d\d?:\d\d)"
    r"|\d\+(?:kk|\d)\b|…|\.{3,}|\d+[.,]\d+|\d+(?=x\b|x\d)|(?<=\d)x|[^\W_¹²³]+(?:(?<=\be)-\w+)?"
    r"|->|(?<!\w)-|-(?!\w)|[,;:()=+&/|×→~%<\u2028\ufffc–—−]"
)
_SAME_AS = {"×": "x", "…": ":", ".": ":"}  # Dots lead from a name to its price.
_LIKE_A_VERB = re.compile(r"(?<![áeě]n)(?<!stv)í$")


class Token(NamedTuple):
    kind: str
    """A word class, or "mark", "amount", "quantity" or "number"."""
    text: str
    word: str
    """In lower case."""
    key: str
    """The same for all forms of a word and all ways to write a quantity."""
    start: int
    value: Fraction = Fraction(0)
    measure: str = ""
    """What a quantity measures, or the key of the word that a number counts."""


def tokenize(text: str, language: Language, amounts: Iterable[Amount] = ()) -> list[Token]:
    tokens: list[Token] = []
    position = 0
    for amount in amounts:
        tokens += _between_amounts(text, position, amount.start, language)
        tokens.append(Token("amount", text[amount.start : amount.end], "$", "$", amount.start))
        position = amount.end
    tokens += _between_amounts(text, position, len(text), language)
    return [_in_context(tokens, index, language) for index in range(len(tokens))]


def _between_amounts(text: str, start: int, end: int, language: Language) -> Iterator[Token]:
    position = start
    for quantity in find_quantities(lowered(text[start:end])):
        first, last = start + quantity.start, start + quantity.end
        yield from _words(text, position, first, language)
        written, value = text[first:last], quantity.value
        if quantity.is_count:  # "dvoulůžkový" is "2 lůžka".
            yield Token("adjective", written, lowered(written), str(value), first, value, stem(quantity.measure))
            yield Token("adjective", written, lowered(written), stem(quantity.measure), first)
        else:
            yield Token(
                "quantity", written, lowered(written), f"{value} {quantity.measure}", first, value, quantity.measure
            )
        position = last
    yield from _words(text, position, end, language)


def _words(text: str, start: int, end: int, language: Language) -> Iterator[Token]:
    for found in _TOKEN.finditer(text, start, end):
        is_minus = found[0] == "-" and found.end() == end < len(text) and not text[: found.start()].strip()
        written = "−" if is_minus else _SAME_AS.get(found[0][0], found[0])
        kind, word, key, value = (
            ("filler", written, written, _NONE) if found["when"] else _classified(written, language)
        )
        yield Token(kind, written, word, key, found.start(), value)


_NONE = Fraction(0)


@lru_cache(maxsize=100_000)
def _classified(written: str, language: Language) -> tuple[str, str, str, Fraction]:
    word = lowered(written)
    if not word[0].isalnum():
        return "mark", word, word, _NONE
    # Czech "ten" and "set" are not the English numbers.
    value = None if language.code == "cs" and word in ("ten", "set") else number_value(word)
    return (
        (language.word_class(word), word, stem(word), _NONE) if value is None else ("number", word, str(value), value)
    )


def _in_context(tokens: list[Token], index: int, language: Language) -> Token:
    """What a word is where its ending alone misleads, and what a number counts."""
    token, before = tokens[index], tokens[index - 1]
    if token.kind == "number":
        return token._replace(measure=_counted(tokens[index + 1 : index + 5]))
    if language.code != "cs" or not index:
        return token
    if token.kind == "noun" and before.kind == "amount" and _LIKE_A_VERB.search(token.word):
        return token._replace(kind="verb")  # Elsewhere "nahradí" cannot be told from a noun such as "nářadí".
    if token.kind == "function" and before.kind == "preposition" and token.word.endswith("ě") and len(token.word) > 3:
        return token._replace(kind="noun")  # "v sauně" only looks like an adverb.
    return token


def _counted(following: Sequence[Token]) -> str:
    """The "sáčky" of "dva velké sáčky", or the "dny" of "tři celé dny"."""
    for token in following:
        if token.kind in ("noun", "generic") or token.word in ("x", "ks"):
            return token.key
        if token.kind not in (*DESCRIBING, "quantity") and token.word != "of":
            break
    return next((token.key for token in following[:2] if token.kind == "quantity"), "")


def skeleton(tokens: Iterable[Token], amount: Token | None = None, named: Iterable[str] = ()) -> str:
    """What cue patterns are matched against: "# § jsme zlevnili z ¤ na $". `named` are the keys of an item's name."""
    words = (
        "¤" if token is amount else "#" if token.kind == "quantity" else "§" if token.key in named else token.word
        for token in tokens
        if token.kind != "filler" or token.key in named
    )
    return " ".join(words)
