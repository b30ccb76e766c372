"""A sentence's tokens in clauses, and what can be told about a clause without knowing the price list."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from copygate.catalog.tokens import Token
from copygate.language.cues import Cues, phrase

_PARTING_MARKS = frozenset(",;:()–—-|=\u2028")
_SKELETON = {"amount": "$", "name": "§", "quantity": "#"}
_REACH = 40
"""How many tokens on each side of an amount can bear on its role."""


class Clause:
    def __init__(self, opener: str, tokens: list[Token]) -> None:
        self.opener = opener
        """The mark or conjunction before it."""
        self.tokens = tokens

    def has(self, kind: str) -> bool:
        return any(token.kind == kind for token in self.tokens)


def split_clauses(tokens: list[Token]) -> list[Clause]:
    clauses = [Clause("", [])]
    for index, token in enumerate(tokens):
        is_minus = token.word == "-" and any(
            later.amount and later.start == token.end for later in tokens[index + 1 : index + 2]
        )
        # "Vitamin A" and "stojí i 420 Kč" hold no conjunction.
        is_joint = token.kind == "joint" and token.text.islower() and (token.word != "i" or not clauses[-1].has("verb"))
        if (token.word in _PARTING_MARKS and not is_minus) or is_joint:
            if clauses[-1].tokens:
                clauses.append(Clause(token.word, []))
            else:
                clauses[-1].opener = token.word
        elif token.word not in ".!?" or (token.word == "." and index + 1 < len(tokens)):
            clauses[-1].tokens.append(token)
    return [clause for clause in clauses if clause.tokens]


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
    roles = (role for role, pattern in cues.roles for text in texts if phrase(pattern).search(text))
    return next(roles, None)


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
        elif token.kind == "noun" and not governed:
            yield token


def _is_instrumental(following: list[Token]) -> bool:
    """ "se" is a preposition before this case, and otherwise the reflexive pronoun."""
    return any(token.word.endswith(("em", "ou", "mi", "ím", "ým")) for token in following)
