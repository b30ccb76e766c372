"""The verdict on each amount of a page."""

from __future__ import annotations

import datetime
from collections.abc import Iterator
from typing import Literal, NamedTuple

from copygate.base import limits
from copygate.base.messages import Message
from copygate.catalog.index import Catalog
from copygate.catalog.items import Item
from copygate.language.amounts import DEFAULT_CURRENCY, Amount
from copygate.language.shown import ShownMoney
from copygate.language.words import Span
from copygate.mentions.finder import Mentions
from copygate.mentions.fits import Naming
from copygate.pages.page import Page
from copygate.prices import list_changes, reasons
from copygate.prices.advice import advice_for, likeliest_of
from copygate.prices.amounts import PageAmount, amounts_of
from copygate.prices.circumstances import Circumstances
from copygate.prices.comparisons import Comparison
from copygate.prices.dates_ahead import dated_ahead
from copygate.prices.doubts import IS_THE_LOWEST_PRICE, Doubt, weightiest
from copygate.prices.evidence import Evidence, gather
from copygate.prices.roles import OLD, role_of
from copygate.prices.slips import Slip

Verdict = Literal["agrees", "disagrees", "unattributed", "not_a_list_price"]

_LONGEST_INTRODUCTION = 100
"""In characters: how far back the words "lowest price in the last 30 days" are looked for."""


class Judgement(NamedTuple):
    amount: Amount
    """Its offsets are in `Page.text`, and its currency is known."""
    verdict: Verdict
    why: Message
    item: Item | None = None
    expected: Message | None = None
    """The right amount. It is said in the page's language, since it is to stand there."""
    by_date: bool = False
    """It would agree, had the sale not ended."""
    is_sale_price: bool = False
    is_accounted_for: bool = False
    """It is a saving, or the price of a row that its label fits, so even a closed gate lets it through."""
    span: Span | None = None
    """What is wrong, where that is only one end of a range."""
    role: str | None = None
    about: Item | None = None
    """The item that its label names, whatever the verdict."""
    day: datetime.date | None = None
    comparison: Comparison | None = None
    needs_a_code: bool = False
    """It is the price with a discount code, so the price that it replaces is still in force."""


def judge_page(
    page: Page,
    catalog: Catalog | None,
    day: datetime.date,
    earlier: Catalog | None = None,
    mentions: Mentions | None = None,
) -> list[Judgement]:
    """In the page's order. `earlier` is the list before the change under review, and `mentions` are of `catalog`."""
    mentions = mentions or Mentions(page, catalog)
    amounts = amounts_of(mentions.text, catalog.currencies if catalog else [DEFAULT_CURRENCY])
    limits.allow_for_amounts(len(amounts))
    compared = dict(_compare_all(amounts, mentions, catalog, day, earlier)) if catalog and amounts else {}
    judgements = []
    for quoted in amounts:
        if _is_introduced_as_the_lowest(quoted, page):
            judgements.append(
                Judgement(quoted.amount, "not_a_list_price", IS_THE_LOWEST_PRICE, is_accounted_for=True, role="lowest")
            )
        elif quoted.amount.start in compared:
            judgements.append(compared[quoted.amount.start])
        elif not quoted.is_bare:
            judgements.append(_by_its_words_alone(quoted, mentions, catalog))
    return [
        _with_no_false_discount(one, judgements[max(0, index - 1) : index + 2]) for index, one in enumerate(judgements)
    ]


def _with_no_false_discount(judgement: Judgement, around: list[Judgement]) -> Judgement:
    """Once a sale is over, only putting the right price into "was $55, now $45" would give "was $55, now $55"."""
    if not (judgement.expected and judgement.item) or judgement.role in OLD:
        return judgement
    old_prices = (one.amount for one in around if one.role in OLD and one.about == judgement.item)
    if any(ShownMoney(old.value, judgement.item.currency) == judgement.expected for old in old_prices):
        return judgement._replace(why=reasons.no_longer_a_discount(judgement.why))
    return judgement


def _is_introduced_as_the_lowest(quoted: PageAmount, page: Page) -> bool:
    if quoted.block.cell:  # The text before it is another cell's.
        return False
    before = page.text[max(0, quoted.amount.start - _LONGEST_INTRODUCTION) : quoted.amount.start]
    return bool(page.language.discounts.introduces_the_lowest(before))


def _by_its_words_alone(quoted: PageAmount, mentions: Mentions, catalog: Catalog | None) -> Judgement:
    """For an amount in another currency than the list's, or where there is no list."""
    mention, language = mentions.of(quoted.span), mentions.text.page.language
    role = role_of(quoted, mention, language)
    doubt = weightiest(Circumstances(quoted.amount, mention.context, role, language))
    return _uncompared(quoted.amount, doubt, reasons.not_comparable(quoted.amount, catalog))._replace(role=role)


def _compare_all(
    amounts: list[PageAmount], mentions: Mentions, catalog: Catalog, day: datetime.date, earlier: Catalog | None
) -> Iterator[tuple[int, Judgement]]:
    """Each judgement with where its amount starts."""
    page = mentions.text.page
    dated = dated_ahead([quoted.amount for quoted in amounts], page, catalog, day)
    days = {quoted.amount.start: day for quoted in amounts} | {start: dating.day for start, dating in dated.items()}
    before = gather(amounts, Mentions(page, earlier), earlier, days) if earlier else {}
    for start, evidence in gather(amounts, mentions, catalog, days, known_money=before).items():
        judgement = _judge(evidence, before.get(start), catalog, days[start])
        is_news = start in dated and dated[start].is_news
        yield start, _as_news(judgement, days[start]) if is_news else judgement


def _judge(now: Evidence, before: Evidence | None, catalog: Catalog, day: datetime.date) -> Judgement:
    """A change in the list settles the matter first. Otherwise today's evidence does."""
    comparison = now.comparison
    amount, fit = comparison.candidates.amount, comparison.fit
    if before and (gone := list_changes.withdrawn(before, now, catalog)):
        return Judgement(amount, "disagrees", reasons.withdrawn(gone), gone, comparison=comparison)
    if before and (old := list_changes.outdated(before, now, catalog, day)):
        advice = likeliest_of(old.prices, amount.value)
        why, expected = reasons.outdated(old.item, day), reasons.expected([advice] if advice else [])
        judgement = Judgement(amount, "disagrees", why, old.item, expected, span=old.span)
    else:
        judgement = _by_the_evidence(now, catalog, day)
    named = fit.item if fit and fit.naming >= Naming.CLEAR else None
    return judgement._replace(
        role=comparison.candidates.role,
        needs_a_code=now.doubt is not None and now.doubt.name == "code",
        about=judgement.item or named,
        day=day,
        is_sale_price=comparison.match is not None and comparison.match.is_sale,
        comparison=comparison,
    )


def _by_the_evidence(evidence: Evidence, catalog: Catalog, day: datetime.date) -> Judgement:
    comparison = evidence.comparison
    amount, fit, match = comparison.candidates.amount, comparison.fit, comparison.match
    if fit and match and evidence.is_checked_and_right:
        return Judgement(amount, "agrees", reasons.agreement(match, fit, comparison, catalog, day), fit.item)
    if not match and (disagreement := _disagreement(evidence, catalog, day)):
        return disagreement
    fits_its_label = bool(match and fit and fit.naming)
    return _uncompared(amount, evidence.doubt, reasons.silence(comparison, evidence.doubt, day), fits_its_label)


def _disagreement(evidence: Evidence, catalog: Catalog, day: datetime.date) -> Judgement | None:
    """None where the evidence is too weak to call the amount wrong."""
    comparison = evidence.comparison
    if not comparison.fit or any(fit.item.price is None for fit in comparison.contenders):
        return None
    lapsed = _row_whose_sale_is_not_in_force(comparison, day)
    if not evidence.suffices(Slip.LIKELY if evidence.is_swapped or lapsed else comparison.slip):
        return None
    advice = advice_for(comparison)
    return Judgement(
        comparison.candidates.amount,
        "disagrees",
        reasons.disagreement(comparison, advice, lapsed, catalog, day),
        item=advice[0].item if advice else comparison.fit.item,
        expected=reasons.expected(advice),
        by_date=lapsed is not None and (lapsed.sale_until or day) < day,
    )


def _uncompared(amount: Amount, doubt: Doubt | None, why: Message, fits_its_label: bool = False) -> Judgement:
    is_accounted_for = fits_its_label or (doubt is not None and doubt.name in ("saving", "lowest price"))
    if doubt and doubt.is_no_price:
        return Judgement(amount, "not_a_list_price", doubt.why, is_accounted_for=is_accounted_for)
    return Judgement(amount, "unattributed", why, is_accounted_for=is_accounted_for)


def _row_whose_sale_is_not_in_force(comparison: Comparison, day: datetime.date) -> Item | None:
    """The contender whose sale price the amount is, though not on this day."""
    items, value = (fit.item for fit in comparison.contenders), comparison.candidates.amount.value
    return next((item for item in items if item.sale_price == value and not item.sale_on(day)), None)


def _as_news(judgement: Judgement, day: datetime.date) -> Judgement:
    """An announced price is wrong only if the list already has one for that day."""
    if judgement.verdict != "disagrees" or (judgement.about and judgement.about.sale_on(day) is not None):
        return judgement
    return Judgement(judgement.amount, "unattributed", reasons.not_yet_listed(day), day=day)


def beyond_history(judgement: Judgement, day: datetime.date) -> Judgement:
    """For a page that is judged on a day before the list's first version."""
    if judgement.verdict != "unattributed":
        return judgement
    return judgement._replace(why=reasons.beyond_history(day), is_accounted_for=True)
