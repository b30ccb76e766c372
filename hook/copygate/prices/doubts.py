"""Reasons to think that an amount is not the price of the item that its label names."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from copygate.base.messages import Message
from copygate.mentions.fits import Naming
from copygate.prices import signs
from copygate.prices.circumstances import Circumstances
from copygate.prices.verdicts import Weight

IS_THE_LOWEST_PRICE = Message("It is the lowest price before a discount.")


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
        signs.is_an_earlier_price,
        Message("It is the price before a cut."),
        "The Teapot fell from 450 CZK to 400 CZK.",
        is_no_price=True,
    ),
    Doubt(
        "worth",
        Weight.FINAL,
        _role("worth"),
        Message("It is what something is worth."),
        "The Teapot is worth 450 CZK.",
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
        signs.is_open_ended,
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
        signs.is_priced_elsewhere,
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
        signs.needs_a_code,
        Message("It is the price with a discount code."),
        "With the code TEA, the Teapot costs 350 CZK.",
    ),
    Doubt(
        "sibling",
        Weight.FINAL,
        signs.is_a_sibling,
        Message("Its name differs from the item's, so it may be for something that the list lacks."),
        "| Item | Price |\n|-|-|\n| Spacious tray | 280 CZK |",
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
        signs.is_elsewhere,
        Message("It is someone else's price."),
        "Elsewhere the Teapot costs 450 CZK.",
        is_no_price=True,
    ),
    Doubt(
        "history",
        Weight.HEAVY,
        signs.is_history,
        Message("It is a past or future price."),
        "In 2019 the Teapot cost 350 CZK.",
        is_no_price=True,
    ),
    Doubt(
        "unread words",
        Weight.HEAVY,
        signs.has_unread_words,
        Message("Words that copygate cannot read stand between the name and the amount."),
        "Teapot mit Rabatt 350 CZK",
    ),
    Doubt(
        "accessory",
        Weight.HEAVY,
        signs.is_an_accessory,
        Message("It may be for something that goes with the item."),
        "A strainer for the Teapot costs 350 CZK.",
    ),
    Doubt(
        "longer name",
        Weight.HEAVY,
        signs.is_in_a_longer_name,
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
        signs.is_per_item,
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
        signs.has_another_subject,
        Message("Its own words name something else."),
        "# Teapot\n\nThe course costs 350 CZK.",
    ),
    Doubt(
        "range",
        Weight.HEAVY,
        lambda case: case.has_one_price and case.amount.value_to is not None,
        Message("It is a range, and the list has only one price for the item."),
        "The Teapot costs 300–900 CZK.",
    ),
    Doubt(
        "another name",
        Weight.HEAVY,
        signs.has_another_name,
        Message("Its row or record names something else."),
        "# Teapot\n\n| Extra | Price |\n|-|-|\n| Cosy | 350 CZK |",
    ),
    Doubt(
        "strangers",
        Weight.HEAVY,
        signs.is_among_strangers,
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
        signs.is_a_number_far_off,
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
        signs.has_more_words,
        Message("Other words stand with it, which may change what it is for."),
        "The Teapot lid costs 50 CZK.",
    ),
)


def weightiest(case: Circumstances) -> Doubt | None:
    return next((doubt for doubt in DOUBTS if doubt.holds(case)), None)
