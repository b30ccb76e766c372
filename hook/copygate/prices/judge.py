"""The verdict on each amount of a page."""

from __future__ import annotations

import datetime
from typing import Literal, NamedTuple

from copygate.base.messages import Message
from copygate.language.amounts import Amount
from copygate.language.words import Span
from copygate.pages.page import Page
from copygate.pricelist.formats import PAGES
from copygate.pricelist.items import Item
from copygate.prices import reasons
from copygate.prices.arithmetic import Price
from copygate.prices.catalog import Catalog
from copygate.prices.changes import stale
from copygate.prices.doubts import Case, Doubt, weightiest
from copygate.prices.evidence import Evidence, gather
from copygate.prices.fits import Naming
from copygate.prices.labels import Layout
from copygate.prices.quotes import Quote, Text
from copygate.prices.roles import role_of
from copygate.prices.trials import Trial

Verdict = Literal["agrees", "disagrees", "unattributed", "not_a_list_price"]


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


def judge_page(
    page: Page, language: str | None, catalog: Catalog | None, day: datetime.date, earlier: Catalog | None = None
) -> list[Judgement]:
    """`language` is None where the rules name none. `earlier` is the list before the change under review."""
    text = Text(page, language, catalog.currencies if catalog else ["CZK"])
    quotes = [quote for block in text.amounts for quote in text.quotes(block)]
    before = gather(quotes, text, earlier, day) if earlier else {}
    now = gather(quotes, text, catalog, day, before.keys()) if catalog else {}
    layout, judgements = Layout(text), []
    for quote in quotes:
        start = quote.amount.start
        if catalog and start in before and start in now and (old := stale(before[start], now[start], catalog, day)):
            why, expected = reasons.outdated(old.item, day), reasons.expected(old.prices[:1])
            judgements.append(Judgement(quote.amount, "disagrees", why, old.item, expected, span=old.span))
        elif catalog and start in now:
            judgements.append(_verdict(now[start], catalog, day))
        elif not quote.is_bare:
            doubt = weightiest(Case(quote, role_of(quote, layout.label(quote), text.cues), text.cues))
            judgements.append(_uncompared(quote, doubt, reasons.not_comparable(quote, catalog)))
    return judgements


def _uncompared(quote: Quote, doubt: Doubt | None, why: Message, fits_its_label: bool = False) -> Judgement:
    is_accounted_for = fits_its_label or (doubt is not None and doubt.name in ("saving", "lowest price"))
    if doubt and doubt.is_no_price:
        return Judgement(quote.amount, "not_a_list_price", doubt.why, is_accounted_for=is_accounted_for)
    return Judgement(quote.amount, "unattributed", why, is_accounted_for=is_accounted_for)


def _verdict(evidence: Evidence, catalog: Catalog, day: datetime.date) -> Judgement:
    trial = evidence.trial
    amount, fit, match = trial.quote.amount, trial.fit, trial.match
    if fit and match and evidence.protects:
        return Judgement(amount, "agrees", reasons.agreement(match, fit, day), fit.item, is_sale_price=match.is_sale)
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
    why = Message("It is the price list's own row.", "Je to řádek samotného ceníku.")
    items = (
        rows.get((page.line_at(one.amount.start), None if page.is_struck(one.amount.start) else one.amount.value))
        for one in judgements
    )
    return [
        Judgement(one.amount, "agrees", why, item) if item else one for one, item in zip(judgements, items, strict=True)
    ]
