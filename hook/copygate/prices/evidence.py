"""All that speaks for and against each amount of a page being its row's price."""

from __future__ import annotations

import datetime
from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from copygate.base.limits import check_deadline
from copygate.catalog.index import Catalog
from copygate.catalog.items import Standing
from copygate.mentions.finder import Mentions
from copygate.mentions.fits import Fit, Naming
from copygate.mentions.text import TokenizedPage
from copygate.mentions.weights import Nearness, Needed
from copygate.prices.amounts import PageAmount
from copygate.prices.arithmetic import rates_of
from copygate.prices.bare_numbers import compare_what_may_be_money, is_money
from copygate.prices.candidates import candidates_for
from copygate.prices.circumstances import Circumstances
from copygate.prices.comparisons import Comparison, compare
from copygate.prices.doubts import Doubt, weightiest
from copygate.prices.neighbours import Neighbours
from copygate.prices.purchases import Purchases
from copygate.prices.slips import Slip
from copygate.prices.sums import is_explained
from copygate.prices.verdicts import Needs, Weight, needs


class Evidence(NamedTuple):
    comparison: Comparison
    doubt: Doubt | None
    is_another_rows_price: bool
    neighbours: Neighbours

    @property
    def doubt_weight(self) -> Weight:
        return self.doubt.weight if self.doubt else Weight.NONE

    def suffices(self, slip: Slip) -> bool:
        """Whether the amount is reported if it is not the row's price."""
        fit = self.comparison.fit
        if fit is None or (self.is_another_rows_price and not self._may_be_mixed_up(fit)):
            return False
        needed = needs(fit, self.doubt_weight)
        if slip is Slip.GARBLED and (self.doubt or fit.naming < Naming.CLEAR):
            is_named = needed is Needs.SLIP and fit.naming >= Naming.CLEAR
            needed = Needs.SLIP_AND_NEIGHBOURS if is_named else Needs.IMPOSSIBLE
        match needed:
            case Needs.NOTHING:
                return True
            case Needs.SLIP:
                return bool(slip)
            case Needs.SLIP_AND_NEIGHBOURS:
                only_close_ones = self.doubt_weight is Weight.HEAVY and not fit.is_distinct
                return bool(slip) and self.neighbours.are_list_prices(self.comparison, only_close_ones)
            case Needs.IMPOSSIBLE:
                return False

    def _may_be_mixed_up(self, fit: Fit) -> bool:
        """Whether another row's price can be wrong here. The names that a price page gives are less sure."""
        if fit.item.standing is Standing.LISTED or self.comparison.candidates.amount.value in fit.item.prices:
            return self.doubt_weight < Weight.HEAVY and (fit.cover > Needed.MOST or fit.nearest >= Nearness.BESIDE)
        return needs(fit, self.doubt_weight) is Needs.NOTHING

    @property
    def is_swapped(self) -> bool:
        """Whether it is another row's price, in a place that is so firmly this row's that it counts as a slip."""
        fit = self.comparison.fit
        if not self.is_another_rows_price or fit is None or not fit.item.price or self.doubt_weight > Weight.LIGHT:
            return False
        if self.comparison.candidates.amount.value_to is not None or self.comparison.candidates.role == "extra":
            return False
        if fit.naming is Naming.FULL:
            return True
        return self.doubt is None and fit.cover > Needed.MOST and self.neighbours.are_list_prices(self.comparison)

    @property
    def is_checked_and_right(self) -> bool:
        """Whether the amount is its row's price, and a slip in it would have been reported."""
        return self.comparison.match is not None and self.suffices(Slip.LIKELY)


def gather(
    amounts: Sequence[PageAmount],
    mentions: Mentions,
    catalog: Catalog,
    days: Mapping[int, datetime.date],
    known_money: Container[int] = (),
) -> dict[int, Evidence]:
    """Other currencies, and numbers that turn out to be no money, are left out.

    Here, in `days` and in `known_money`, an amount goes by where it starts. `known_money` are the bare numbers that
    an earlier list showed to be prices.
    """
    page = mentions.text.page
    purchases = Purchases(mentions.text)

    def compared(quoted: PageAmount) -> Comparison:
        check_deadline()
        mention = mentions.of(quoted.span, likely=catalog.rows_priced(quoted.amount.value))
        day = days[quoted.amount.start]
        return compare(candidates_for(quoted, mention, purchases.of(mention), page.language, catalog, day), catalog)

    comparisons = compare_what_may_be_money(amounts, compared, catalog, known_money)
    neighbours = Neighbours(comparisons, catalog)
    return {
        one.candidates.amount.start: _among(neighbours, one, mentions.text, catalog)
        for one in comparisons
        if is_money(one, neighbours, known_money)
    }


def _among(neighbours: Neighbours, alone: Comparison, text: TokenizedPage, catalog: Catalog) -> Evidence:
    """An amount is compared again without the rows that its neighbours took, and counted as its column is."""
    candidates, taken = alone.candidates, neighbours.taken_items(alone)
    if (are_computed := neighbours.are_computed(alone)) is not None:
        candidates = candidates.counted_one_way(are_computed)
    comparison = compare(candidates, catalog, taken) if taken or candidates is not alone.candidates else alone
    fit, is_unmatched = comparison.fit, comparison.match is None
    considered = [*comparison.contenders, *([fit] if fit else [])]
    circumstances = Circumstances(
        amount=candidates.amount,
        context=candidates.context,
        role=candidates.role,
        language=text.page.language,
        fit=fit,
        named=fit.keys if fit else frozenset(),
        is_a_threshold_row=fit is not None and catalog.is_threshold(fit.item),
        has_one_price=fit is not None and len(catalog.prices_of_product(fit.item.name)) == 1,
        has_no_upper_price=fit is not None and catalog.is_open_ended(fit.item),
        is_another_rows_price=is_unmatched and catalog.has_price(candidates.amount.value),
        is_computed=any(price.computed_from for price in candidates.prices_by(considered)),
        lacks_its_measure=fit is not None and _lacks_its_measure(fit, catalog),
        is_taken=is_unmatched and fit is not None and fit.item in taken,
        is_in_a_rivals_column=neighbours.make_it_a_rivals_price(comparison, taken),
        name=catalog.terms(fit.item.name).words if fit else (),
        is_bare=candidates.is_bare,
        is_among_strangers=is_unmatched and neighbours.are_all_unlisted(comparison),
        shares_its_line=is_unmatched and neighbours.has_its_price_in_the_same_line(comparison),
        caption=candidates.caption,
        is_in_a_sum=is_unmatched and is_explained(comparison, neighbours.in_its_statement(alone), text, catalog),
    )
    return Evidence(comparison, weightiest(circumstances), circumstances.is_another_rows_price, neighbours)


def _lacks_its_measure(fit: Fit, catalog: Catalog) -> bool:
    return any(rate.measure != "time" and rate.key not in fit.keys for rate in rates_of(fit.item, catalog))
