"""What the words around an amount call it: a price, a fee, a saving. The page's language has the phrases."""

from __future__ import annotations

from collections.abc import Collection
from itertools import dropwhile, pairwise

from copygate.language.language import Language
from copygate.language.tokens import skeleton
from copygate.mentions.context import Context, ends_a_clause
from copygate.mentions.finder import Mention
from copygate.mentions.text import Tokens
from copygate.mentions.weights import Nearness
from copygate.prices.amounts import PageAmount

OLD = ("old", "cut")
"""The roles of a price that another replaces."""

_LONGEST_INTRODUCTION = 6
"""In tokens. A longer header or cell describes the item, and does not say what the amount is."""
_TOKENS_TO_THE_NEXT_AMOUNT = 3
_LONGEST_LEAD = 60
"""In characters."""


def role_of(quoted: PageAmount, mention: Mention, language: Language, named: Collection[str] = ()) -> str | None:
    """`named` are the keys of the item's name. Those words give no role, since a fee that the list sells is a price."""
    if quoted.is_struck:
        return "old"
    context = mention.context
    left = _words_before(context)
    introductions = [left] if left else [left, *_heads(mention)]
    rest = skeleton([context.token, *_words_after(context)], context.token, named)
    phrases = (" ".join(filter(None, ("^", skeleton(words, named=named), rest))) for words in introductions)
    if not left and _is_in_a_list_of_savings(mention, language):
        return "saving"
    role = language.role(*phrases)
    return None if role == "fee" and _names_a_fee(left, named, language) else role


def _names_a_fee(words: Tokens, named: Collection[str], language: Language) -> bool:
    """Where the item is itself a fee, as cash on delivery is, "the surcharge for" it is its price."""
    name = [token for before, token in pairwise(words) if before.kind == "preposition" and token.key in named]
    return bool(name) and language.role(f"{skeleton(name)} ¤") == "fee"


def _is_in_a_list_of_savings(mention: Mention, language: Language) -> bool:
    """The items of a list go on from the words before it: "Discounts:"."""
    block = mention.context.block
    if not block.listed or not block.lead or not block.lead.text.endswith(":") or mention.context.before:
        return False
    ending = language.tokenize(block.lead.text[-_LONGEST_LEAD:-1])
    return language.role(f"{skeleton(ending)} ¤") == "saving"


def _words_before(context: Context) -> Tokens:
    follows_an_amount = bool(context.before) and context.before[-1].kind == "amount"
    if follows_an_amount and all(token.kind == "joint" for token in context.left):
        # In "vouchers for $20 and $50", the second amount is introduced by the same words as the first.
        return [token for token in context.before[-_LONGEST_INTRODUCTION:] if token.kind != "amount"]
    # The colon of "Deposit: $50" is left out.
    backwards = dropwhile(lambda token: ends_a_clause(token) and token.word != ")", reversed(context.clause_left))
    return list(backwards)[::-1]


def _words_after(context: Context) -> Tokens:
    """The rest of its clause, and with it an amount that follows at once, as in "from $49 to $39"."""
    following = context.after[:_TOKENS_TO_THE_NEXT_AMOUNT]
    if len(context.clause_right) == len(context.right) and any(token.kind == "amount" for token in following):
        return [*context.clause_right, *following]
    return context.clause_right


def _heads(mention: Mention) -> list[Tokens]:
    """An amount that stands alone is introduced by its row's first cells, its column's header or its key."""
    return [
        passage.tokens
        for passage in mention.label
        if passage.place in ("row", "column", "record")
        and passage.nearness >= Nearness.BESIDE
        and len(passage.tokens) <= _LONGEST_INTRODUCTION
    ]
