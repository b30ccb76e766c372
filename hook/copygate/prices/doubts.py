"""Reasons to think that an amount is not the price of the item that its label names."""

from __future__ import annotations

from collections.abc import Callable
from itertools import takewhile
from typing import NamedTuple

from copygate.base.messages import Message
from copygate.language.language import Language
from copygate.language.tokens import DESCRIBING, Token, skeleton
from copygate.prices.fits import Fit, Naming
from copygate.prices.quotes import Quote, Tokens, unit_of
from copygate.prices.verdicts import Weight


class Case(NamedTuple):
    """An amount and the row that it is tried against."""

    quote: Quote
    role: str | None
    language: Language
    fit: Fit | None = None
    is_a_threshold_row: bool = False
    is_another_rows_price: bool = False
    is_computed: bool = False
    """The text states arithmetic that applies to the row."""
    is_taken: bool = False
    """Another amount in its row or paragraph is already this item's price."""
    is_in_a_rival_column: bool = False

    @property
    def named(self) -> set[str]:
        return self.fit.keys if self.fit else set()

    @property
    def naming(self) -> Naming:
        return self.fit.naming if self.fit else Naming.NONE

    def says(self, name: str, tokens: Tokens) -> bool:
        return self.language.says(name, skeleton(tokens, self.quote.token, self.named))

    def loose_nouns(self) -> list[Token]:
        """Nouns outside the name that the clause may be about. One in a phrase such as "in our shop" is none."""
        nouns, is_governed, named = [], False, self.named
        for token in self.quote.clause:
            if token.kind == "preposition" or token.word == "/":
                is_governed = not self.language.says("governs the subject", token.word)
            elif token.kind in ("verb", "amount", "mark"):
                is_governed = False
            elif token.kind == "noun" and not is_governed and token.key not in named:
                nouns.append(token)
        return nouns


class Doubt(NamedTuple):
    name: str
    weight: Weight
    holds: Callable[[Case], bool]
    why: Message
    example: str
    """Would be a finding but for this doubt, given a teapot that costs 400 CZK. The tests hold it to that."""
    is_no_price: bool = False
    """The text says what the amount is instead, which makes it `not_a_list_price`."""


def _role(name: str) -> Callable[[Case], bool]:
    return lambda case: case.role == name


def _clause_says(name: str) -> Callable[[Case], bool]:
    return lambda case: case.says(name, case.quote.clause)


def _is_an_earlier_price(case: Case) -> bool:
    return case.role == "cut" and not (
        case.fit and (case.fit.item.sale_price or case.fit.item.former_price or case.fit.item.lowest_price)
    )


def _is_open_ended(case: Case) -> bool:
    item = case.fit.item if case.fit else None
    if (
        item is None
        or case.role == "from"
        or case.quote.amount.value_to
        or case.quote.amount.value <= (item.price or 0)
    ):
        return False
    return item.open_ended or case.quote.amount.value < (item.price_to or 0)


def _is_elsewhere(case: Case) -> bool:
    is_set_against_ours = case.says("ours", case.quote.after[:12]) and not case.says("ours", case.quote.stretch)
    return case.role == "elsewhere" or is_set_against_ours


def _is_history(case: Case) -> bool:
    is_the_sale_price = case.fit is not None and case.fit.item.sale_price == case.quote.amount.value
    return case.role == "history" or (is_the_sale_price and case.says("past", case.quote.left))


def _is_priced_elsewhere(case: Case) -> bool:
    sightings = case.fit.name + case.fit.variant if case.fit else ()
    if case.quote.block.cell:
        return case.is_in_a_rival_column
    return case.is_taken and not case.is_computed and not any(seen.token in case.quote.stretch for seen in sightings)


def _has_unread_words(case: Case) -> bool:
    between = takewhile(lambda token: token.key not in case.named, reversed(case.quote.clause_left))
    return not case.language.is_known and sum(token.kind == "noun" for token in between) > 1


def _is_an_accessory(case: Case) -> bool:
    clause, named = case.quote.clause, case.named
    first = next((index for index, token in enumerate(clause) if token.key in named and not token.value), 0)
    skipped = (*DESCRIBING, "quantity", "number", "function", "filler", "generic")
    before = [token for token in reversed(clause[:first]) if token.kind not in skipped]
    if case.naming is Naming.CLEAR and before[:1] and before[0] in case.loose_nouns():
        return True
    if not before or not case.language.says("meant for", before[0].word):
        return False
    if len(before) > 1:
        return before[1] in case.loose_nouns()
    return case.language.says("added to", before[0].word) and bool(case.loose_nouns())


def _is_per_item(case: Case) -> bool:
    unit = unit_of(case.quote.right, case.language)
    return case.fit is not None and case.fit.cover < 0.99 and any(seen.token in unit for seen in case.fit.name)


def _has_another_subject(case: Case) -> bool:
    own = {token.key for token in case.quote.clause}
    return case.naming is Naming.CLEAR and own.isdisjoint(case.named) and bool(case.loose_nouns())


def _is_far_off(case: Case) -> bool:
    price = case.fit.item.price if case.fit else None
    return bool(price and not price / 10 <= case.quote.amount.value <= price * 10)


def _has_more_words(case: Case) -> bool:
    """In running prose, any word that is not the item's may change what the amount is for. Brackets only describe."""
    depth, named = 0, case.named
    if any(token.kind == "generic" and token.key not in named for token in unit_of(case.quote.right, case.language)):
        return True
    for token in (*case.quote.left, *case.quote.clause_right):
        depth += (token.word == "(") - (token.word == ")")
        if depth <= 0 and token.kind in ("noun", "adjective", "quantity", "number") and token.key not in named:
            return True
    return case.role is None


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
        Message("It is the lowest price before a discount."),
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
        lambda case: case.is_another_rows_price and case.says("respectively", case.quote.sentence),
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
        lambda case: not case.is_computed and case.says("together", case.quote.clause),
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
        "extra",
        Weight.LIGHT,
        _role("extra"),
        Message("It is paid on top of something."),
        "Teapot: +50 CZK",
    ),
    Doubt(
        "far off",
        Weight.LIGHT,
        _is_far_off,
        Message("It is nowhere near the item's price."),
        "Teapot: 90 000 CZK",
    ),
    Doubt(
        "more words",
        Weight.LIGHT,
        _has_more_words,
        Message("Other words stand with it, which may change what it is for."),
        "The Teapot lid costs 50 CZK.",
    ),
)


def weightiest(case: Case) -> Doubt | None:
    return next((doubt for doubt in DOUBTS if doubt.holds(case)), None)
