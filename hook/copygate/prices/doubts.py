"""Reasons to think that an amount is not the price of the item that its label names."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from copygate.base.messages import Deferred, Message, joined, quoted, sentences
from copygate.language.tokens import Token
from copygate.mentions.fits import Naming
from copygate.prices import signs
from copygate.prices.circumstances import Circumstances
from copygate.prices.verdicts import Weight

IS_THE_LOWEST_PRICE = Message("The amount is the lowest price before a discount, not today's price.")

_MOST_WORDS = 3


class Doubt(NamedTuple):
    name: str
    weight: Weight
    holds: Callable[[Circumstances], bool]
    why: Message
    example: str
    """Would be a finding but for this doubt, given a teapot that costs 400 CZK. The tests hold it to that."""
    is_no_price: bool = False
    """The text says what the amount is instead, which makes it `not_a_list_price`."""
    yields_to_the_name: bool = False
    """It goes once the amount stands alone after the item's name, so that is worth advising."""
    words: Callable[[Circumstances], Iterable[Token]] | None = None
    """The page's words that raise it."""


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
        Message("The amount is a saving or a difference, not a price."),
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
        Message("The amount says how much one must spend, and is not an item's price."),
        "Spend 350 CZK on a Teapot.",
        is_no_price=True,
    ),
    Doubt(
        "earlier price",
        Weight.FINAL,
        signs.is_an_earlier_price,
        Message("The amount is the price before a reduction, not today's price."),
        "The Teapot fell from 450 CZK to 400 CZK.",
        is_no_price=True,
    ),
    Doubt(
        "worth",
        Weight.FINAL,
        _role("worth"),
        Message("The amount says what something is worth, not what it costs."),
        "The Teapot is worth 450 CZK.",
        is_no_price=True,
    ),
    Doubt(
        "rough",
        Weight.FINAL,
        _role("rough"),
        Message('The text gives the amount as an estimate or a limit ("about", "under"), not as an exact price.'),
        "The Teapot costs under 450 CZK.",
    ),
    Doubt(
        "open-ended",
        Weight.FINAL,
        signs.is_open_ended,
        Message('The price list gives only a range or a "from" price, so the amount may be right.'),
        "Engraving costs 120 CZK.",
    ),
    Doubt(
        "in turn",
        Weight.FINAL,
        lambda case: case.is_another_rows_price and case.says("respectively", case.context.sentence),
        Message(
            "The sentence names several items and then several prices, so it is unclear which is whose. Write each "
            "price right after its item."
        ),
        "The Teapot and the Cast Iron Kettle cost 400 CZK and 380 CZK respectively.",
    ),
    Doubt(
        "another row's",
        Weight.FINAL,
        lambda case: case.is_another_rows_price and case.naming < Naming.CLEAR,
        Message("The amount is the price of another item in the price list, which may be the one that is meant."),
        "Our iron costs 400 CZK.",
        yields_to_the_name=True,
    ),
    Doubt(
        "priced elsewhere",
        Weight.FINAL,
        signs.is_priced_elsewhere,
        Message("This item's price already stands next to it, so the amount is probably for something else."),
        "| | Us | Them |\n|-|-|-|\n| Teapot | 400 CZK | 450 CZK |",
    ),
    Doubt(
        "sum",
        Weight.FINAL,
        lambda case: case.is_in_a_sum,
        Message("The amount follows from the amounts around it, as a part of a total or as a price per unit."),
        "The order comes to 1,300 CZK: 1,200 CZK for the Teapots and 100 CZK for the tea.",
    ),
    Doubt(
        "code",
        Weight.FINAL,
        signs.needs_a_code,
        Message("The amount is a price with a discount code, which the price list does not give."),
        "With the code TEA, the Teapot costs 350 CZK.",
    ),
    Doubt(
        "sibling",
        Weight.FINAL,
        signs.is_a_sibling,
        Message(
            "The name beside the amount differs from the item's, so it may be something that the price list lacks."
        ),
        "| Item | Price |\n|-|-|\n| Spacious tray | 280 CZK |",
        yields_to_the_name=True,
    ),
    Doubt(
        "fee",
        Weight.HEAVY,
        _role("fee"),
        Message("The amount is a fee, a deposit or an instalment, not an item's price."),
        "The Teapot needs a deposit of 350 CZK.",
        is_no_price=True,
    ),
    Doubt(
        "gift",
        Weight.HEAVY,
        _role("gift"),
        Message("The amount is a voucher, a gift, a prize or a similar sum, not an item's price."),
        "The Teapot comes with a 350 CZK voucher.",
        is_no_price=True,
    ),
    Doubt(
        "elsewhere",
        Weight.HEAVY,
        signs.is_elsewhere,
        Message("The amount is someone else's price, such as a competitor's."),
        "Elsewhere the Teapot costs 450 CZK.",
        is_no_price=True,
    ),
    Doubt(
        "history",
        Weight.HEAVY,
        signs.is_history,
        Message("The amount is a past or future price, not today's."),
        "In 2019 the Teapot cost 350 CZK.",
        is_no_price=True,
    ),
    Doubt(
        "unread words",
        Weight.HEAVY,
        signs.has_unread_words,
        Message("Between the name and the amount are words in a language that copygate does not know."),
        "Teapot mit Rabatt 350 CZK",
        yields_to_the_name=True,
    ),
    Doubt(
        "accessory",
        Weight.HEAVY,
        signs.is_an_accessory,
        Message("The amount may be for something that goes with the item, such as an accessory."),
        "A strainer for the Teapot costs 350 CZK.",
    ),
    Doubt(
        "longer name",
        Weight.HEAVY,
        signs.is_in_a_longer_name,
        Message("The amount may be for something that goes with the item, such as an accessory."),
        "Our lid iron kettle costs 350 CZK.",
        yields_to_the_name=True,
        words=Circumstances.other_subjects,
    ),
    Doubt(
        "another thing",
        Weight.HEAVY,
        _clause_says("another thing"),
        Message("The amount may be for a service or a spare part, not for the item itself."),
        "A Teapot repair costs 350 CZK.",
    ),
    Doubt(
        "other terms",
        Weight.HEAVY,
        _clause_says("other terms"),
        Message("The amount may be a special price, such as for students or members."),
        "Students get the Teapot for 350 CZK.",
    ),
    Doubt(
        "per item",
        Weight.HEAVY,
        signs.is_per_item,
        Message('The name comes after the amount as a unit ("per …"), so something else may be what is paid for.'),
        "Allow 350 CZK per Kettle.",
        yields_to_the_name=True,
    ),
    Doubt(
        "together",
        Weight.HEAVY,
        lambda case: not case.is_computed and case.says("together", case.context.clause),
        Message("The amount may be a total for several things."),
        "With tea, the Teapot is 450 CZK in total.",
    ),
    Doubt(
        "another subject",
        Weight.HEAVY,
        signs.has_another_subject,
        Message("The amount's sentence seems to be about something other than this item."),
        "# Teapot\n\nThe course costs 350 CZK.",
        yields_to_the_name=True,
        words=Circumstances.other_subjects,
    ),
    Doubt(
        "range",
        Weight.HEAVY,
        lambda case: case.has_one_price and case.amount.value_to is not None,
        Message("The amount is a range, but the price list has only one price for the item."),
        "The Teapot costs 300–900 CZK.",
    ),
    Doubt(
        "another name",
        Weight.HEAVY,
        signs.has_another_name,
        Message("The table row or record that holds the amount has another name than this item."),
        "# Teapot\n\n| Extra | Price |\n|-|-|\n| Cosy | 350 CZK |",
        yields_to_the_name=True,
    ),
    Doubt(
        "strangers",
        Weight.HEAVY,
        signs.is_among_strangers,
        Message("The item is not named beside the amount, and the amounts around it are not in the price list either."),
        "# Teapot\n\n- 350 CZK\n- 20 CZK\n- 35 CZK",
        yields_to_the_name=True,
    ),
    Doubt(
        "extra",
        Weight.LIGHT,
        _role("extra"),
        Message("The amount seems to be a surcharge, not the whole price."),
        "Teapot: +50 CZK",
    ),
    Doubt(
        "far off",
        Weight.LIGHT,
        signs.is_a_number_far_off,
        Message("The number has no currency and is far from the item's price. If it is a price, add the currency."),
        "| | Prague |\n|-|-|\n| Mug | 300 |\n| Teapot | 7 |\n| Cast Iron Kettle | 380 |",
    ),
    Doubt(
        "rate",
        Weight.LIGHT,
        lambda case: case.lacks_its_measure,
        Message(
            "The item is sold by weight or measure, and the text does not say how much the amount buys. Add the unit "
            "that the price list has."
        ),
        "Loose Oolong: 90 000 CZK",
    ),
    Doubt(
        "more words",
        Weight.LIGHT,
        signs.has_more_words,
        Message("The words around the amount leave it unclear what it is for."),
        "The Teapot lid costs 50 CZK.",
        yields_to_the_name=True,
        words=signs.more_words,
    ),
)


def weightiest(case: Circumstances) -> Doubt | None:
    doubt = next((doubt for doubt in DOUBTS if doubt.holds(case)), None)
    if doubt is None or doubt.words is None:
        return doubt
    return doubt._replace(why=Deferred(partial(_with_its_words, doubt.why, doubt.words, case)))


def _with_its_words(why: Message, words: Callable[[Circumstances], Iterable[Token]], case: Circumstances) -> Message:
    texts = list(dict.fromkeys(token.text for token in words(case)))[:_MOST_WORDS]
    if not texts:
        return why
    return sentences(why, Message("The doubt comes from {words}.", words=joined(", ", map(quoted, texts))))
