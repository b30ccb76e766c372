"""Reasons to think that an amount is not the price of the item that its label names."""

from __future__ import annotations

from collections.abc import Callable, Set
from itertools import pairwise, takewhile
from typing import NamedTuple

from copygate.base.messages import Message
from copygate.language.amounts import Amount
from copygate.language.language import Language
from copygate.language.tokens import DESCRIBING, Token, skeleton
from copygate.mentions.context import Context, unit_of
from copygate.mentions.fits import Fit, Naming
from copygate.mentions.passages import Passage
from copygate.mentions.text import Tokens
from copygate.mentions.weights import Nearness
from copygate.prices.roles import OLD
from copygate.prices.verdicts import Weight

IS_THE_LOWEST_PRICE = Message("It is the lowest price before a discount.")
_FAR_OFF = 10
"""How many times too high or too low a bare number may be before it is more likely something else."""
_WHOLE_NAME = 0.99
"""The share of a name that counts as all of it, allowing for rounding."""
_TOKENS_TO_OUR_PRICE = 12
_SHORTEST_CODE = 4
_MODIFIERS = (*DESCRIBING, "quantity", "number", "function", "filler", "generic")
"""The classes of the words that may stand before a name without naming another thing."""


class Circumstances(NamedTuple):
    """An amount, the row that it is compared with, and what is known of the two."""

    amount: Amount
    context: Context
    role: str | None
    language: Language
    fit: Fit | None = None
    named: Set[str] = frozenset()
    """The keys of the label's words that name the row."""
    is_a_threshold_row: bool = False
    has_no_upper_price: bool = False
    """The list says only "from" of the row."""
    is_another_rows_price: bool = False
    is_computed: bool = False
    """The text states arithmetic that applies to the row."""
    is_taken: bool = False
    """Another amount in its row or paragraph is already this item's price."""
    is_in_a_rivals_column: bool = False
    name: Tokens = ()
    """The words of the row's name."""
    is_bare: bool = False
    """It is only a number in a table."""
    is_among_strangers: bool = False
    """None of the amounts close to it is a list price."""
    shares_its_line: bool = False
    """The item's price stands in the same paragraph or cell."""
    caption: Passage | None = None
    """The name of its row, card or record."""
    lacks_its_measure: bool = False
    """The row is priced per kilogram or the like, and the label does not say so."""
    is_in_a_sum: bool = False
    """It adds up with the amounts around it, or divides one of them."""

    @property
    def naming(self) -> Naming:
        return self.fit.naming if self.fit else Naming.NONE

    def says(self, phrase: str, tokens: Tokens) -> bool:
        """Whether the tokens hold one of the language's phrases of that name, outside the item's own name."""
        return bool(tokens) and self.language.says(phrase, skeleton(tokens, self.context.token, self.named))

    def other_subjects(self) -> list[Token]:
        """Nouns outside the name that the clause may be about. One in a phrase such as "in our shop" is none."""
        nouns, follows_a_preposition = [], False
        for token in self.context.clause:
            if token.kind == "preposition" or token.word == "/":
                follows_a_preposition = not self.language.says("governs the subject", token.word)
            elif token.kind in ("verb", "amount", "mark"):
                follows_a_preposition = False
            elif token.kind == "noun" and not follows_a_preposition and token.key not in self.named:
                nouns.append(token)
        return nouns


class Doubt(NamedTuple):
    name: str
    weight: Weight
    holds: Callable[[Circumstances], bool]
    why: Message
    example: str
    """Would be a finding but for this doubt, given a teapot that costs 400 CZK. The tests hold it to that."""
    is_no_price: bool = False
    """The text says what the amount is instead, which makes it `not_a_list_price`."""


def _role(name: str) -> Callable[[Circumstances], bool]:
    return lambda case: case.role == name


def _clause_says(phrase: str) -> Callable[[Circumstances], bool]:
    return lambda case: not case.context.has_no_words and case.says(phrase, case.context.clause)


def _is_an_earlier_price(case: Circumstances) -> bool:
    """Where the list knows of a discount, the price before the cut can be checked."""
    if case.role != "cut":
        return False
    item = case.fit.item if case.fit else None
    return not (item and (item.sale_price or item.former_price or item.lowest_price))


def _is_open_ended(case: Circumstances) -> bool:
    """The amount lies above a listed "from" price, or inside a listed range."""
    if case.fit is None:
        return False
    item, value = case.fit.item, case.amount.value
    if case.role == "from" or case.amount.value_to:
        return case.has_no_upper_price and value == item.price and case.amount.value_to is not None
    return value > (item.price or 0) and (case.has_no_upper_price or value < (item.price_to or 0))


def _is_elsewhere(case: Circumstances) -> bool:
    """Also where our own price follows it: "It costs $50, but we charge $40"."""
    ours_follows = case.says("ours", case.context.after[:_TOKENS_TO_OUR_PRICE])
    return case.role == "elsewhere" or (ours_follows and not case.says("ours", case.context.stretch))


def _is_history(case: Circumstances) -> bool:
    is_the_sale_price = case.fit is not None and case.fit.item.sale_price == case.amount.value
    return case.role == "history" or (is_the_sale_price and case.says("past", case.context.left))


def _is_priced_elsewhere(case: Circumstances) -> bool:
    if case.context.block.cell and not case.shares_its_line:
        return case.is_in_a_rivals_column
    if not case.fit or not case.is_taken or case.is_computed:
        return False
    own_words = case.context.stretch
    return not any(word.token in own_words for word in case.fit.words)


def _has_unread_words(case: Circumstances) -> bool:
    """In a language with no lexicon, every word is taken for a noun. One of them may be a mere "costs"."""
    if case.language.is_known:
        return False
    between = takewhile(lambda token: token.key not in case.named, reversed(case.context.clause_left))
    return sum(token.kind == "noun" for token in between) > 1


def _is_an_accessory(case: Circumstances) -> bool:
    before = _words_before_the_name(case)
    if not before:
        return False
    nearest, subjects = before[0], case.other_subjects()
    if not case.language.says("meant for", nearest.word):
        return False
    if len(before) > 1:  # "A strainer for the Teapot"
        return before[1] in subjects
    return bool(subjects) and case.language.says("added to", nearest.word)  # The clause opens with "To go with".


def _is_in_a_longer_name(case: Circumstances) -> bool:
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


def _is_per_item(case: Circumstances) -> bool:
    if case.fit is None or case.fit.cover >= _WHOLE_NAME:
        return False
    unit = unit_of(case.context.right, case.language)
    return any(word.token in unit and not word.token.value for word in case.fit.name)


def _has_another_subject(case: Circumstances) -> bool:
    if case.naming is not Naming.CLEAR or any(token.key in case.named for token in case.context.clause):
        return False
    return bool(case.other_subjects())


def _has_another_name(case: Circumstances) -> bool:
    """Its row is called something else, and only words farther off name the item. A card's title may be a slogan."""
    if case.fit is None or case.caption is None or case.caption.place == "card":
        return False
    if any(word.nearness >= Nearness.BESIDE for word in case.fit.own_words):
        return False
    words = [token for token in case.caption.tokens if token.kind in ("noun", "adjective") and not token.value]
    unknown = [token for token in words if token.key not in case.named]
    return any(token.kind == "noun" for token in unknown) and len(unknown) == len(words)


def _is_a_sibling(case: Circumstances) -> bool:
    """Its row or card has another adjective where the name has one: "Spacious Tray" for "Foldable Tray"."""
    if case.fit is None or case.caption is None or case.naming is Naming.FULL:
        return False
    lacks_one = any(token.kind == "adjective" and token.key not in case.named for token in case.name)
    unknown = [token for token in case.caption.tokens if token.kind == "adjective" and token.key not in case.named]
    return lacks_one and bool(unknown) and len(case.fit.name) == 1


def _is_among_strangers(case: Circumstances) -> bool:
    words = case.fit.words if case.fit else ()
    if not case.is_among_strangers or not case.context.has_no_words:
        return False
    return all(word.nearness < Nearness.BESIDE for word in words)


def _is_a_number_far_off(case: Circumstances) -> bool:
    price = case.fit.item.price if case.fit and case.is_bare else None
    return bool(price and not price / _FAR_OFF <= case.amount.value <= price * _FAR_OFF)


def _needs_a_code(case: Circumstances) -> bool:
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


def _has_more_words(case: Circumstances) -> bool:
    """In running prose, any word that is not the item's may change what the amount is for. Brackets only describe."""
    if case.role == "threshold" and case.fit and case.fit.is_distinct:
        return False  # The other words only spell out the condition.
    unit = unit_of(case.context.right, case.language)
    if case.role is None or any(token.kind in ("generic", "noun") and token.key not in case.named for token in unit):
        return True
    depth = 0
    periods = [token for token in unit if token.measure == "time" and not case.is_computed]
    for token in (token for token in (*case.context.left, *case.context.clause_right) if token not in periods):
        if token.word == "(":
            depth += 1
        elif token.word == ")":
            depth -= 1
        elif depth <= 0 and token.kind in ("noun", "adjective", "quantity", "number") and token.key not in case.named:
            return True
    return False


# The weightiest first, since the first that holds is the one that counts.
DOUBTS = (
    Doubt(
        "saving",
        Weight.FINAL,
        _role("saving"),
        Message("It is a saving or a difference."),
        "Save 350 CZK on the Teapot.",
        is_no_price=True,
    ),
    Doubt(
        "lowest price",
        Weight.FINAL,
        _role("lowest"),
        IS_THE_LOWEST_PRICE,
        "Teapot, lowest price before the sale: 350 CZK",
        is_no_price=True,
    ),
    Doubt(
        "threshold",
        Weight.FINAL,
        lambda case: case.role == "threshold" and not case.is_a_threshold_row,
        Message("It is an order threshold."),
        "Spend 350 CZK on a Teapot.",
        is_no_price=True,
    ),
    Doubt(
        "earlier price",
        Weight.FINAL,
        _is_an_earlier_price,
        Message("It is the price before a cut."),
        "The Teapot fell from 450 CZK to 400 CZK.",
        is_no_price=True,
    ),
    Doubt(
        "rough",
        Weight.FINAL,
        _role("rough"),
        Message("It is an estimate or a bound."),
        "The Teapot costs under 450 CZK.",
    ),
    Doubt(
        "open-ended",
        Weight.FINAL,
        _is_open_ended,
        Message("The list gives only a range or the lowest price."),
        "Engraving costs 120 CZK.",
    ),
    Doubt(
        "in turn",
        Weight.FINAL,
        lambda case: case.is_another_rows_price and case.says("respectively", case.context.sentence),
        Message("It is one of several prices that are given in turn."),
        "The Teapot and the Cast Iron Kettle cost 400 CZK and 380 CZK respectively.",
    ),
    Doubt(
        "another row's",
        Weight.FINAL,
        lambda case: case.is_another_rows_price and case.naming < Naming.CLEAR,
        Message("It is the price of another row."),
        "Our iron costs 400 CZK.",
    ),
    Doubt(
        "priced elsewhere",
        Weight.FINAL,
        _is_priced_elsewhere,
        Message("The item's price already stands beside it."),
        "| | Us | Them |\n|-|-|-|\n| Teapot | 400 CZK | 450 CZK |",
    ),
    Doubt(
        "sum",
        Weight.FINAL,
        lambda case: case.is_in_a_sum,
        Message("It is a part of a sum, or a rate, that the amounts around it explain."),
        "The order comes to 1,300 CZK: 1,200 CZK for the Teapots and 100 CZK for the tea.",
    ),
    Doubt(
        "code",
        Weight.FINAL,
        _needs_a_code,
        Message("It is the price with a discount code."),
        "With the code TEA, the Teapot costs 350 CZK.",
    ),
    Doubt(
        "sibling",
        Weight.FINAL,
        _is_a_sibling,
        Message("Its name differs from the item's, so it may be for something that the list lacks."),
        "| Item | Price |\n|-|-|\n| Spacious Tray | 280 CZK |",
    ),
    Doubt(
        "fee",
        Weight.HEAVY,
        _role("fee"),
        Message("It is a fee, deposit or instalment."),
        "The Teapot needs a deposit of 350 CZK.",
        is_no_price=True,
    ),
    Doubt(
        "gift",
        Weight.HEAVY,
        _role("gift"),
        Message("It is a voucher, gift, prize or other sum."),
        "The Teapot comes with a 350 CZK voucher.",
        is_no_price=True,
    ),
    Doubt(
        "elsewhere",
        Weight.HEAVY,
        _is_elsewhere,
        Message("It is someone else's price."),
        "Elsewhere the Teapot costs 450 CZK.",
        is_no_price=True,
    ),
    Doubt(
        "history",
        Weight.HEAVY,
        _is_history,
        Message("It is a past or future price."),
        "In 2019 the Teapot cost 350 CZK.",
        is_no_price=True,
    ),
    Doubt(
        "worth",
        Weight.HEAVY,
        _role("worth"),
        Message("It is what something is worth."),
        "The Teapot is worth 450 CZK.",
        is_no_price=True,
    ),
    Doubt(
        "unread words",
        Weight.HEAVY,
        _has_unread_words,
        Message("Words that copygate cannot read stand between the name and the amount."),
        "Teapot mit Rabatt 350 CZK",
    ),
    Doubt(
        "accessory",
        Weight.HEAVY,
        _is_an_accessory,
        Message("It may be for something that goes with the item."),
        "A strainer for the Teapot costs 350 CZK.",
    ),
    Doubt(
        "longer name",
        Weight.HEAVY,
        _is_in_a_longer_name,
        Message("It may be for something that goes with the item."),
        "Our lid iron kettle costs 350 CZK.",
    ),
    Doubt(
        "another thing",
        Weight.HEAVY,
        _clause_says("another thing"),
        Message("It may be for a service or a part."),
        "A Teapot repair costs 350 CZK.",
    ),
    Doubt(
        "other terms",
        Weight.HEAVY,
        _clause_says("other terms"),
        Message("It may be for other customers or on other terms."),
        "Students get the Teapot for 350 CZK.",
    ),
    Doubt(
        "per item",
        Weight.HEAVY,
        _is_per_item,
        Message("The name is only what it is paid per."),
        "Allow 350 CZK per Kettle.",
    ),
    Doubt(
        "together",
        Weight.HEAVY,
        lambda case: not case.is_computed and case.says("together", case.context.clause),
        Message("It may be a total."),
        "With tea, the Teapot is 450 CZK in total.",
    ),
    Doubt(
        "another subject",
        Weight.HEAVY,
        _has_another_subject,
        Message("Its own words name something else."),
        "# Teapot\n\nThe course costs 350 CZK.",
    ),
    Doubt(
        "another name",
        Weight.HEAVY,
        _has_another_name,
        Message("Its row or record names something else."),
        "# Teapot\n\n| Extra | Price |\n|-|-|\n| Cosy | 350 CZK |",
    ),
    Doubt(
        "strangers",
        Weight.HEAVY,
        _is_among_strangers,
        Message("Nothing beside it names the item, and the amounts around it are not in the list either."),
        "# Teapot\n\n- 350 CZK\n- 20 CZK\n- 35 CZK",
    ),
    Doubt(
        "extra",
        Weight.LIGHT,
        _role("extra"),
        Message("It is paid on top of something."),
        "Teapot: +50 CZK",
    ),
    Doubt(
        "far off",
        Weight.LIGHT,
        _is_a_number_far_off,
        Message("It has no currency, and is nowhere near the item's price."),
        "| | Prague |\n|-|-|\n| Mug | 300 |\n| Teapot | 7 |\n| Cast Iron Kettle | 380 |",
    ),
    Doubt(
        "rate",
        Weight.LIGHT,
        lambda case: case.lacks_its_measure,
        Message("The item is sold by a measure, and the amount may be for any quantity."),
        "Loose Oolong: 90 000 CZK",
    ),
    Doubt(
        "more words",
        Weight.LIGHT,
        _has_more_words,
        Message("Other words stand with it, which may change what it is for."),
        "The Teapot lid costs 50 CZK.",
    ),
)


def weightiest(case: Circumstances) -> Doubt | None:
    return next((doubt for doubt in DOUBTS if doubt.holds(case)), None)
