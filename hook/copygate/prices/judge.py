"""The verdict on each amount of a page."""

from __future__ import annotations

import datetime
from typing import Literal, NamedTuple

from copygate.base.messages import Message
from copygate.catalog.formats import PAGES
from copygate.catalog.index import Catalog
from copygate.catalog.items import Item
from copygate.language.amounts import Amount
from copygate.language.words import Span
from copygate.pages.page import Page
from copygate.prices import reasons
from copygate.prices.arithmetic import Price
from copygate.prices.changes import stale, withdrawn
from copygate.prices.days import dated_ahead
from copygate.prices.doubts import Case, Doubt, weightiest
from copygate.prices.evidence import Evidence, gather
from copygate.prices.fits import Naming
from copygate.prices.labels import Layout
from copygate.prices.quotes import Quote, Text
from copygate.prices.roles import role_of
from copygate.prices.trials import Trial

Verdict = Literal["agrees", "disagrees", "unattributed", "not_a_list_price"]
IS_THE_LOWEST_PRICE = Message("It is the lowest price before a discount.")


class Judgement(NamedTuple):
    amount: Amount
    """Its offsets are in `Page.text`, and its currency is known."""
    verdict: Verdict
    why: Message
    item: Item | None = None
    expected: str | None = None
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
    trial: Trial | None = None
    """The rows that it was tried against."""


def judge_page(
    page: Page, catalog: Catalog | None, day: datetime.date, earlier: Catalog | None = None
) -> list[Judgement]:
    """`earlier` is the list before the change under review."""
    text = Text(page, catalog.currencies if catalog else ["CZK"])
    quotes = [quote for block in text.amounts for quote in text.quotes(block)]
    dated = dated_ahead(quotes, text, catalog, day) if catalog else {}
    days = {quote.amount.start: day for quote in quotes} | {start: one.day for start, one in dated.items()}
    before = gather(quotes, text, earlier, days) if earlier else {}
    now = gather(quotes, text, catalog, days, before.keys()) if catalog else {}
    layout, judgements = Layout(text), []
    for quote in quotes:
        start = quote.amount.start
        if not quote.block.cell and page.language.discounts.introduces_the_lowest(
            page.text[max(0, start - 100) : start]
        ):
            judgements.append(
                Judgement(quote.amount, "not_a_list_price", IS_THE_LOWEST_PRICE, is_accounted_for=True, role="lowest")
            )
        elif catalog and start in now:
            judgement = _verdict_in_time(now[start], before.get(start), catalog, days[start])
            is_news = start in dated and dated[start].is_news
            judgements.append(_as_news(judgement, days[start]) if is_news else judgement)
        elif not quote.is_bare:
            role = role_of(quote, layout.label(quote), text.language)
            doubt = weightiest(Case(quote, role, text.language))
            judgements.append(_uncompared(quote, doubt, reasons.not_comparable(quote, catalog))._replace(role=role))
    return judgements


def _verdict_in_time(now: Evidence, before: Evidence | None, catalog: Catalog, day: datetime.date) -> Judgement:
    trial = now.trial
    amount, about = trial.quote.amount, trial.fit.item if trial.fit and trial.fit.naming >= Naming.CLEAR else None
    if before and (gone := withdrawn(before, now, catalog)):
        return Judgement(amount, "disagrees", reasons.withdrawn(gone), gone, trial=trial)
    if before and (old := stale(before, now, catalog, day)):
        why, expected = reasons.outdated(old.item, day), reasons.expected(old.prices[:1])
        judgement = Judgement(amount, "disagrees", why, old.item, expected, span=old.span)
    else:
        judgement = _verdict(now, catalog, day)
    is_sale_price = bool(trial.match and trial.match.is_sale)
    return judgement._replace(
        role=trial.options.role, about=judgement.item or about, day=day, is_sale_price=is_sale_price, trial=trial
    )


def _as_news(judgement: Judgement, day: datetime.date) -> Judgement:
    """An announced price is wrong only if the list already has one for that day."""
    if judgement.verdict != "disagrees" or (judgement.about and judgement.about.sale_on(day) is not None):
        return judgement
    return Judgement(judgement.amount, "unattributed", reasons.not_yet_listed(day), day=day)


def beyond_history(judgement: Judgement, day: datetime.date) -> Judgement:
    if judgement.verdict != "unattributed":
        return judgement
    return judgement._replace(why=reasons.beyond_history(day), is_accounted_for=True)


def _uncompared(quote: Quote, doubt: Doubt | None, why: Message, fits_its_label: bool = False) -> Judgement:
    is_accounted_for = fits_its_label or (doubt is not None and doubt.name in ("saving", "lowest price"))
    if doubt and doubt.is_no_price:
        return Judgement(quote.amount, "not_a_list_price", doubt.why, is_accounted_for=is_accounted_for)
    return Judgement(quote.amount, "unattributed", why, is_accounted_for=is_accounted_for)


def _verdict(evidence: Evidence, catalog: Catalog, day: datetime.date) -> Judgement:
    trial = evidence.trial
    amount, fit, match = trial.quote.amount, trial.fit, trial.match
    if fit and match and evidence.protects:
        return Judgement(amount, "agrees", reasons.agreement(match, fit, day), fit.item)
    if fit and not match and all(one.item.price is not None for one in trial.contenders):
        lapsed = _sale_out_of_force(trial, day)
        is_swapped = evidence.is_another_rows_price and evidence.is_firm
        if evidence.suffices(trial.has_shape or is_swapped or lapsed is not None):
            advice = _advice(trial)
            why = reasons.disagreement(trial, advice, lapsed, catalog, day)
            has_ended = lapsed is not None and (lapsed.sale_until or day) < day
            item = advice[0].item if advice else fit.item
            return Judgement(amount, "disagrees", why, item, reasons.expected(advice), by_date=has_ended)
    fits_its_label = bool(match and fit and fit.naming)
    return _uncompared(trial.quote, evidence.doubt, reasons.silence(trial, evidence.doubt), fits_its_label)


def _sale_out_of_force(trial: Trial, day: datetime.date) -> Item | None:
    items = (fit.item for fit in trial.contenders)
    return next((item for item in items if item.sale_price == trial.quote.amount.value and not item.sale_on(day)), None)


def _advice(trial: Trial) -> list[Price]:
    """The right price, or both ends of a range. People obey it, so there is none unless one row clearly wins."""
    amount = trial.quote.amount
    if trial.fit is None or trial.fit not in trial.contenders or trial.fit.naming < Naming.CLEAR:
        return []
    likeliest = {price.item: price for price in reversed(trial.options.allowed(trial.contenders))}
    prices = sorted(likeliest.values(), key=lambda price: price.value)
    if len(prices) == 1 and (high := prices[0].item.price_to):
        return [prices[0], prices[0]._replace(value=high)]
    if amount.value_to is not None:
        return [prices[0], prices[-1]] if len(prices) > 1 and len({item.name for item in likeliest}) == 1 else []
    return prices[:1] if len({price.value for price in prices}) == 1 else []


def as_the_list_itself(judgements: list[Judgement], page: Page, catalog: Catalog) -> list[Judgement]:
    """On the page that is the price list, the amounts that were read as its rows are right by definition."""
    if page.name not in catalog.price_list.paths:
        return judgements
    if not page.name.lower().endswith(PAGES):  # A data file, all of whose amounts are the list's business.
        return []
    own = [item for item in catalog.price_list.items if item.path == page.name]
    rows = {(item.row, price): item for item in own for price in (*item.prices, None)}
    why = Message("It is the price list's own row.")
    items = (
        rows.get((page.line_at(one.amount.start), None if page.is_struck(one.amount.start) else one.amount.value))
        for one in judgements
    )
    return [
        Judgement(one.amount, "agrees", why, item) if item else one for one, item in zip(judgements, items, strict=True)
    ]
