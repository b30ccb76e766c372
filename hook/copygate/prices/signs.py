"""The tests behind those `doubts` that take more than a look at the amount's role."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise, takewhile

from copygate.language.tokens import DESCRIBING, Token
from copygate.mentions.context import unit_of
from copygate.mentions.fits import Naming
from copygate.mentions.weights import Nearness
from copygate.prices.circumstances import Circumstances
from copygate.prices.roles import OLD

_FAR_OFF = 10
"""How many times too high or too low a bare number may be before it is more likely something else."""
WHOLE_NAME = 0.99
"""The share of a name that counts as all of it, allowing for rounding."""
_TOKENS_TO_OUR_PRICE = 12
_SHORTEST_CODE = 4
_MODIFIERS = (*DESCRIBING, "quantity", "number", "function", "filler", "generic")
"""The classes of the words that may stand before a name without naming another thing."""


def is_an_earlier_price(case: Circumstances) -> bool:
    """Where the list knows of a discount, the price before the cut can be checked."""
    if case.role != "cut":
        return False
    item = case.fit.item if case.fit else None
    return not (item and (item.sale_price or item.former_price or item.lowest_price))


def is_open_ended(case: Circumstances) -> bool:
    """The amount lies above a listed "from" price, or inside a listed range."""
    if case.fit is None:
        return False
    item, value = case.fit.item, case.amount.value
    if case.role == "from" or case.amount.value_to:
        return case.has_no_upper_price and value == item.price and case.amount.value_to is not None
    return value > (item.price or 0) and (case.has_no_upper_price or value < (item.price_to or 0))


def is_elsewhere(case: Circumstances) -> bool:
    """Also where our own price follows it: "It costs $50, but we charge $40"."""
    ours_follows = case.says("ours", case.context.after[:_TOKENS_TO_OUR_PRICE])
    return case.role == "elsewhere" or (ours_follows and not case.says("ours", case.context.stretch))


def is_history(case: Circumstances) -> bool:
    is_the_sale_price = case.fit is not None and case.fit.item.sale_price == case.amount.value
    return case.role == "history" or (is_the_sale_price and case.says("past", case.context.left))


def is_priced_elsewhere(case: Circumstances) -> bool:
    if case.context.block.cell and not case.shares_its_line:
        return case.is_in_a_rivals_column
    if not case.fit or not case.is_taken or case.is_computed:
        return False
    # Only its own words can name the item a second time, and then they must have all of the name.
    own_words = case.context.stretch
    is_named_again = any(word.token in own_words for word in case.fit.words)
    has_a_part = 0 < sum(word.token in own_words for word in case.fit.name) < len(case.fit.name)
    return has_a_part or not is_named_again


def has_unread_words(case: Circumstances) -> bool:
    """In a language with no lexicon, every word is taken for a noun. One of them may be a mere "costs"."""
    if case.language.is_known:
        return False
    between = takewhile(lambda token: token.key not in case.named, reversed(case.context.clause_left))
    return sum(token.kind == "noun" for token in between) > 1


def is_an_accessory(case: Circumstances) -> bool:
    before = _words_before_the_name(case)
    if not before:
        return False
    nearest, subjects = before[0], case.other_subjects()
    if not case.language.says("meant for", nearest.word):
        return False
    if len(before) > 1:  # "A strainer for the Teapot"
        return before[1] in subjects
    return bool(subjects) and case.language.says("added to", nearest.word)  # The clause opens with "To go with".


def is_in_a_longer_name(case: Circumstances) -> bool:
    """Another noun stands right before a part of the name."""
    before = _words_before_the_name(case)
    return case.naming is Naming.CLEAR and bool(before) and before[0] in case.other_subjects()


def _words_before_the_name(case: Circumstances) -> list[Token]:
    """Those in the amount's clause, the nearest first."""
    clause = case.context.clause
    name = {word.token.key for word in case.fit.name} if case.fit else set()
    for index, token in enumerate(clause):
        if token.key in name and not token.value:
            return [word for word in reversed(clause[:index]) if word.kind not in _MODIFIERS]
    return []


def is_per_item(case: Circumstances) -> bool:
    if case.fit is None or case.fit.cover >= WHOLE_NAME:
        return False
    unit = unit_of(case.context.right, case.language)
    return any(word.token in unit and not word.token.value for word in case.fit.name)


def has_another_subject(case: Circumstances) -> bool:
    if case.naming is not Naming.CLEAR or any(token.key in case.named for token in case.context.clause):
        return False
    return bool(case.other_subjects())


def has_another_name(case: Circumstances) -> bool:
    """Its row is called something else, and only words farther off name the item. A card's title may be a slogan."""
    if case.fit is None or case.caption is None or case.caption.place == "card":
        return False
    if any(word.nearness >= Nearness.BESIDE for word in case.fit.own_words):
        return False
    words = [token for token in case.caption.tokens if token.kind in ("noun", "adjective") and not token.value]
    unknown = [token for token in words if token.key not in case.named]
    return any(token.kind == "noun" for token in unknown) and len(unknown) == len(words)


def is_a_sibling(case: Circumstances) -> bool:
    """Its row or card has another adjective where the name has one: "Spacious tray" for "Foldable tray"."""
    if case.fit is None or case.caption is None or case.naming is Naming.FULL:
        return False
    lacks_one = any(token.kind == "adjective" and token.key not in case.named for token in case.name)
    unknown = [token for token in case.caption.tokens if token.kind == "adjective" and token.key not in case.named]
    return lacks_one and bool(unknown) and len(case.fit.name) == 1


def is_among_strangers(case: Circumstances) -> bool:
    words = case.fit.words if case.fit else ()
    if not case.is_among_strangers or not case.context.has_no_words:
        return False
    return all(word.nearness < Nearness.BESIDE for word in words)


def is_a_number_far_off(case: Circumstances) -> bool:
    price = case.fit.item.price if case.fit and case.is_bare else None
    return bool(price and not price / _FAR_OFF <= case.amount.value <= price * _FAR_OFF)


def needs_a_code(case: Circumstances) -> bool:
    """The price that it replaces needs none."""
    context = case.context
    if case.role in OLD or context.has_no_words:
        return False
    words = [*context.before, *context.left, context.token, *context.clause_right]
    return case.says("with a code", words) or any(
        code.text.isupper() and len(code.text) >= _SHORTEST_CODE and case.says("before a code", [cue])
        for cue, code in pairwise(words)
        if code.kind != "amount" and code.key not in case.named
    )


def has_more_words(case: Circumstances) -> bool:
    """In running prose, any word that is not the item's may change what the amount is for. Brackets only describe."""
    if case.role == "threshold" and case.fit and case.fit.is_distinct:
        return False  # The other words only spell out the condition.
    return case.role is None or any(more_words(case))


def more_words(case: Circumstances) -> Iterator[Token]:
    unit = unit_of(case.context.right, case.language)
    yield from (token for token in unit if token.kind in ("generic", "noun") and token.key not in case.named)
    depth = 0
    periods = [token for token in unit if token.measure == "time" and not case.is_computed]
    for token in (token for token in (*case.context.left, *case.context.clause_right) if token not in periods):
        if token.word == "(":
            depth += 1
        elif token.word == ")":
            depth -= 1
        elif depth <= 0 and token.kind in ("noun", "adjective", "quantity", "number") and token.key not in case.named:
            yield token
