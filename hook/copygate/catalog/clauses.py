"""A sentence's tokens in clauses, and what can be told about a clause without knowing the price list."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import takewhile

from copygate.catalog.tokens import Token
from copygate.language.cues import Cues

_PARTING_MARKS = frozenset(",;:()–—-|=\u2028")
_SKELETON = {"amount": "$", "name": "§", "quantity": "#"}
_LONGEST = 60
"""A run of more tokens is cut, so that a page with no punctuation costs no more than any other."""
_REACH = 40
"""How many tokens on each side of an amount can bear on its role."""


class Clause:
    def __init__(self, opener: str, tokens: list[Token]) -> None:
        self.opener = opener
        """The mark or conjunction before it."""
        self.tokens = tokens

    @cached_property
    def skeleton(self) -> str:
        return skeleton(self.tokens)

    def has(self, kind: str) -> bool:
        return any(token.kind == kind for token in self.tokens)


def split_clauses(tokens: list[Token]) -> list[Clause]:
    clauses = [Clause("", [])]
    for index, token in enumerate(tokens):
        is_minus = token.word == "-" and any(
            later.amount and later.start == token.end for later in tokens[index + 1 : index + 2]
        )
        # "Vitamin A" and "stojí i 420 Kč" hold no conjunction.
        is_joint = (
            token.kind == "joint" and token.text.islower() and (token.word != "i" or _joins_things(tokens, index))
        )
        if (token.word in _PARTING_MARKS and not is_minus) or is_joint:
            if clauses[-1].tokens:
                clauses.append(Clause(token.word, []))
            else:
                clauses[-1].opener = token.word
        elif token.word not in "!?":
            if len(clauses[-1].tokens) >= _LONGEST:
                clauses.append(Clause("", []))
            clauses[-1].tokens.append(token)
    return [clause for clause in clauses if clause.tokens]


def _joins_things(tokens: list[Token], index: int) -> bool:
    things = ("name", "noun", "adjective", "generic", "quantity", "number")
    return index > 0 and all(token.kind in things for token in (tokens[index - 1], *tokens[index + 1 : index + 2]))


def skeleton(tokens: Iterable[Token], amount: Token | None = None) -> str:
    """The words that cue patterns are matched against: "kilo § jsme zlevnili z ¤ na $"."""
    kept = (token for token in tokens if token.kind != "filler")
    return " ".join("¤" if token is amount else _SKELETON.get(token.kind, token.word) for token in kept).replace(
        "- ¤", "-¤"
    )


def role_of(amount: Token, clause: Clause, labels: list[Clause], cues: Cues) -> str | None:
    """None if nothing says that the amount is a price. `labels` stand before it, as in "Kauce: 500 Kč"."""
    index = clause.tokens.index(amount)
    own = clause.tokens[max(0, index - _REACH) : index + _REACH]
    opener = "+ " if clause.opener == "plus" else ""
    texts = [f"^ {opener}{skeleton(own, amount)}"]
    texts += [f"^ {skeleton(label.tokens[-_REACH:])} {skeleton(own[own.index(amount) :], amount)}" for label in labels]
    return cues.role(texts)


def loose_nouns(tokens: list[Token], cues: Cues) -> Iterator[Token]:
    """Nouns that the clause may be about. One in a phrase such as "v našem e-shopu" only describes."""
    governed = False
    for index, token in enumerate(tokens):
        if (
            token.kind == "preposition"
            or token.word == "/"
            or (token.word == "se" and _is_instrumental(tokens[index + 1 : index + 2]))
        ):
            governed = not cues.says("subject preposition", token.word)
        elif token.kind in ("verb", "amount"):
            governed = False
        elif token.kind == "noun" and not governed and not (index and cues.says("this", tokens[index - 1].word)):
            yield token


def _is_instrumental(following: list[Token]) -> bool:
    """ "se" is a preposition before this case, and otherwise the reflexive pronoun."""
    return any(token.word.endswith(("em", "ou", "mi", "ím", "ým")) for token in following)


def names_in(tokens: Iterable[Token]) -> list[Token]:
    return [token for token in tokens if token.kind == "name"]


def up_to_an_amount(tokens: list[Token]) -> list[Token]:
    return list(takewhile(lambda token: token.kind != "amount", tokens))


def share_of_clause(amount: Token, clause: Clause, cues: Cues) -> tuple[list[Token], list[Token]]:
    """The tokens to the left and right that belong to this amount, and not to its neighbours in the clause."""
    index = clause.tokens.index(amount)
    before, after = clause.tokens[max(0, index - _REACH) : index], clause.tokens[index + 1 : index + _REACH]
    left, right = up_to_an_amount(before[::-1])[::-1], up_to_an_amount(after)
    if len(left) < len(before):
        left = left[_tail_length(left, cues) :]
    return left, right if len(right) == len(after) else right[: _tail_length(right, cues)]


def _tail_length(tokens: list[Token], cues: Cues) -> int:
    """How many of the tokens between two amounts complete the first: "za 50 g", "měsíčně", "bez DPH"."""
    for length in range(min(3, len(tokens)), 0, -1):
        *before, last = tokens[:length]
        is_per = last.kind in ("quantity", "generic") and cues.says(
            "per", "".join(token.word + " " for token in before)
        )
        is_rate = not before and last.kind == "quantity" and cues.says("rate", last.word)
        if is_per or is_rate or last.word in ("dph", "vat"):
            return length
    return 0


def lead_in(token: Token, tokens: list[Token]) -> list[Token]:
    """The tokens before one, nearest first, past its adjectives and sizes."""
    index = tokens.index(token)
    before = tokens[max(0, index - 8) : index][::-1]
    skipped = ("adjective", "praise", "quantity", "number", "function", "filler")
    while before and before[0].kind in skipped and not (before[0].word == "se" and _is_instrumental([token])):
        before.pop(0)
    return before


def is_aside(name: Token, tokens: list[Token], cues: Cues) -> bool:
    """Whether the clause only mentions the name in passing: "na rozdíl od Komety", "včetně dopravy"."""
    return is_compared(name, tokens, cues) or cues.says("place", _governing_word(name, tokens))


def is_compared(name: Token, tokens: list[Token], cues: Cues) -> bool:
    return cues.says("comparison", _governing_word(name, tokens))


def _governing_word(name: Token, tokens: list[Token]) -> str:
    before = lead_in(name, tokens)
    while before and before[0].kind == "generic":
        before = lead_in(before[0], tokens)
    is_in_the_name = before and any(product.is_called(before[0].word) for product in name.mention.products[:3])
    return before[0].word if before and not is_in_the_name else ""  # "proti vzteklině"
