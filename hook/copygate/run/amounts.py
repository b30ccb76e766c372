"""Lists a page's amounts, each with its verdict and its place in the source."""

from __future__ import annotations

from copygate.base.messages import Lang, Message
from copygate.base.model import Place, PricedAmount
from copygate.catalog.cells import NO_CELLS
from copygate.checks.check import Excused, Reading
from copygate.language.numbers import plain
from copygate.pages.page import Page
from copygate.prices.judge import Judgement
from copygate.rulebook.pages import PageProfile
from copygate.rulebook.rule import Rule
from copygate.rulebook.rules import Rules
from copygate.run.checked import AmountInContext
from copygate.run.findings import surroundings

_EXEMPT = Message("The rules have an exception for this amount or its page.")


def priced_amounts(reading: Reading, profile: PageProfile, rules: Rules) -> list[PricedAmount]:
    is_exempt = _exemptions(rules.price_rule, reading, profile)
    amounts = []
    for judgement in reading.judgements:
        amount = _priced(judgement, reading.page, rules.message_language)
        if amount.verdict != "agrees" and is_exempt(judgement.amount.start, judgement.amount.end):
            amount = amount._replace(verdict="not_a_list_price", expected=None, why=_EXEMPT.say(rules.message_language))
        amounts.append(amount)
    return amounts


def surroundings_of_amounts(reading: Reading) -> list[tuple[Place, AmountInContext]]:
    return [(_place_of(one, reading.page), _in_context(one, reading.page)) for one in reading.judgements]


def _in_context(judgement: Judgement, page: Page) -> AmountInContext:
    """The row's other cells are left out, since they may hold purchase prices."""
    around = surroundings(page, judgement.amount.start, judgement.amount.end)
    return AmountInContext(*around, judgement.item._replace(cells=NO_CELLS) if judgement.item else None)


def _exemptions(price_rule: Rule | None, reading: Reading, profile: PageProfile) -> Excused:
    if price_rule is None:
        return lambda _start, _end: False
    if not price_rule.applies_to(profile):
        return lambda _start, _end: True
    return price_rule.exceptions.on(reading)


def _place_of(judgement: Judgement, page: Page) -> Place:
    start, _ = page.source_span(judgement.amount.start, judgement.amount.end)
    return page.name, *page.position(start)


def _priced(judgement: Judgement, page: Page, message_language: Lang) -> PricedAmount:
    amount, item = judgement.amount, judgement.item
    return PricedAmount(
        *_place_of(judgement, page),
        text=page.shown(amount.start, amount.end),
        value=plain(amount.value),
        value_to=None if amount.value_to is None else plain(amount.value_to),
        currency=amount.currency or "",
        verdict=judgement.verdict,
        item=item.code if item else None,
        name=item.label if item else None,
        expected=page.in_its_language(judgement.expected),
        why=judgement.why.say(message_language),
    )
