"""What the words around an amount call it: a price, a fee, a saving. Each language's `ROLES` has the words."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from itertools import dropwhile

from copygate.language.language import Language
from copygate.language.tokens import skeleton
from copygate.prices.labels import BESIDE, Passage
from copygate.prices.quotes import Quote, parts

OLD = ("old", "cut")
"""The roles of a price that another replaces."""
_FEW = 6


def role_of(quote: Quote, label: Sequence[Passage], language: Language, named: Collection[str] = ()) -> str | None:
    """The words of the item's own name, whose keys are `named`, call it nothing: a listed fee is a price."""
    if quote.is_struck:
        return "old"
    left = list(dropwhile(lambda token: parts(token) and token.word != ")", reversed(quote.clause_left)))[::-1]
    if quote.before[-1:] and quote.before[-1].kind == "amount" and all(token.kind == "joint" for token in quote.left):
        left = [token for token in quote.before[-_FEW:] if token.kind != "amount"]  # "poukazy na 500 Kč a 1 000 Kč"
    following = quote.after[:3] if len(quote.clause_right) == len(quote.right) else ()
    is_followed = any(token.kind == "amount" for token in following)
    rest = skeleton([quote.token, *quote.clause_right, *(following if is_followed else ())], quote.token, named)
    # An amount that stands alone is introduced by its row's head, its column's or its key.
    heads = [one.tokens for one in label if one.nearness >= BESIDE and one.place in ("row", "column", "record")]
    openings = [left] if left else [left, *(head for head in heads if len(head) <= _FEW)]
    return language.role(*(" ".join(filter(None, ("^", skeleton(words, named=named), rest))) for words in openings))
