"""Label, company, shape and doubt, gathered for each amount of a page."""

from __future__ import annotations

import datetime
from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from copygate.base.limits import check_deadline
from copygate.catalog.index import Catalog
from copygate.language.words import lowered
from copygate.prices.arithmetic import deal_of
from copygate.prices.company import Company
from copygate.prices.doubts import Case, Doubt, weightiest
from copygate.prices.fits import Naming
from copygate.prices.labels import Layout
from copygate.prices.quotes import Quote, Text
from copygate.prices.trials import Trial, options_for, try_options
from copygate.prices.verdicts import Weight, suffices


class Evidence(NamedTuple):
    trial: Trial
    doubt: Doubt | None
    has_company: bool
    is_another_rows_price: bool

    def suffices(self, has_shape: bool) -> bool:
        fit, weight = self.trial.fit, self.doubt.weight if self.doubt else Weight.NONE
        if weight is Weight.HEAVY and self.is_another_rows_price:
            return False
        return fit is not None and suffices(fit.naming, weight, self.has_company, has_shape)

    @property
    def is_firm(self) -> bool:
        """Whether the tie is so good that any other row's price here counts as a slip."""
        fit = self.trial.fit
        if fit is None or not fit.item.price or (self.doubt and self.doubt.weight > Weight.LIGHT):
            return False
        return fit.naming is Naming.FULL or (self.has_company and self.doubt is None)

    @property
    def protects(self) -> bool:
        """Whether the amount is right, and a slip in it would be reported."""
        return self.trial.match is not None and self.suffices(has_shape=True)


def gather(
    quotes: Sequence[Quote], text: Text, catalog: Catalog, days: Mapping[int, datetime.date], known: Container[int] = ()
) -> dict[int, Evidence]:
    """By where each amount starts, as `days` are. Other currencies, and numbers that are no money, are left out.

    `known` are those that an earlier list showed to be money.
    """
    layout = Layout(text)
    priced = {
        id(quote.block.cell.table)
        for quote in quotes
        if quote.block.cell and (catalog.has_price(quote.amount.value) or quote.amount.start in known)
    }
    comparable = [
        quote
        for quote in quotes
        if quote.amount.currency in catalog.currencies
        and not (quote.is_bare and quote.block.cell and id(quote.block.cell.table) not in priced)
    ]
    page_is_net = bool(comparable) and text.language.says("all without vat", lowered(text.page.text))
    if comparable:
        catalog.index()
    trials = []
    for quote in comparable:
        check_deadline()
        label = layout.label(quote)
        deal = deal_of(quote, label, text.language, page_is_net)
        trials.append(
            try_options(options_for(quote, label, deal, text.language, catalog, days[quote.amount.start]), catalog)
        )
    company = Company(trials, catalog)
    return {
        trial.quote.amount.start: _among(company, trial, text, catalog)
        for trial in trials
        if not trial.quote.is_bare or trial.quote.amount.start in known or company.makes_it_money(trial)
    }


def _among(company: Company, alone: Trial, text: Text, catalog: Catalog) -> Evidence:
    """An amount that fitted no row by itself is tried again, without the rows that its neighbours took."""
    taken = company.taken_items(alone)
    trial = try_options(alone.options, catalog, taken) if taken else alone
    fit = trial.fit
    case = Case(
        quote=trial.quote,
        role=trial.options.role,
        language=text.language,
        fit=fit,
        is_a_threshold_row=fit is not None and catalog.is_threshold(fit.item),
        is_another_rows_price=not trial.match and catalog.has_price(trial.quote.amount.value),
        is_computed=any(price.basis for price in trial.options.allowed(trial.contenders)),
        is_taken=not trial.match and fit is not None and fit.item in taken,
        is_in_a_rival_column=company.is_a_rivals(trial, taken),
    )
    return Evidence(trial, weightiest(case), company.is_of_list_prices(trial), case.is_another_rows_price)
