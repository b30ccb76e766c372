"""The rows that a finding rests on, for telling whether their prices have changed since it was accepted."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from copygate.catalog.index import Catalog
from copygate.catalog.items import Item
from copygate.language.amounts import show_money
from copygate.language.numbers import plain
from copygate.language.tokens import Token
from copygate.language.words import lowered
from copygate.pages.page import Page
from copygate.prices.arithmetic import sizes_of, vat_rates
from copygate.prices.fits import Naming
from copygate.prices.trials import Trial

_MOST_RECORDED = 10
_NUMBER = re.compile(r"\d(?:[\d .,]*\d)?")


class ComparedRows(NamedTuple):
    catalog: Catalog
    page: Page
    item: Item | None
    trial: Trial | None = None
    is_a_discount: bool = False

    def recorded(self) -> tuple[str, ...]:
        """Each row as "Keňa Nyeri 250 g: 329 CZK". Later builds read these, so their form is fixed."""
        return tuple(f"{row.label}: {self._prices_of(row)}" for row in self._chosen()[:_MOST_RECORDED])

    def has_prices(self, recorded: Sequence[str], is_same_text: bool) -> bool:
        """Whether each recorded row costs what it did, and one of them can be what the finding is about."""
        concerned = self._concerned(is_same_text)
        is_about_one = False
        for line in recorded:
            label, _, prices = line.rpartition(": ")
            # A row that has been renamed is known by its prices.
            rows = [row for row in self.catalog.by_label.get(label, concerned) if self._prices_of(row) == prices]
            if not rows:
                return False
            is_about_one = is_about_one or any(row in concerned for row in rows)
        return is_about_one

    def could_advise(self, advice: str, is_same_text: bool) -> bool:
        """Whether each figure of an earlier build's advice still follows from a row that the finding can be about."""
        rows = [row for row in self._concerned(is_same_text) if not self._is_another_variant(row)]
        return all(any(self._follows_from(figure, row) for row in rows) for figure in advice.split(" – "))

    def _prices_of(self, row: Item) -> str:
        prices = " / ".join(map(plain, row.prices)) or "-"
        if self.is_a_discount and row.lowest_price is not None:
            return f"{prices} {row.currency}, lowest {plain(row.lowest_price)}"
        return f"{prices} {row.currency}"

    def _chosen(self) -> list[Item]:
        contenders = [fit.item for fit in self.trial.contenders] if self.trial else []
        return list(dict.fromkeys([self.item, *contenders] if self.item else contenders))

    def _concerned(self, is_same_text: bool) -> list[Item]:
        """The rows that some build may have chosen. An entry for another amount must be about the same product."""
        rows = [sibling for row in self._chosen() for sibling in self.catalog.by_name.get(row.name, [row])]
        if is_same_text and self.trial:
            options = self.trial.options
            rows += (fit.item for fit in options.fits if fit.naming > Naming.NONE or fit.item in options.prices)
        return list(dict.fromkeys(rows))

    def _is_another_variant(self, row: Item) -> bool:
        """Than the one that the amount's own words name. No build would have advised its price."""
        if not self.trial or not self.trial.fit or len(self.trial.contenders) > 1:
            return False
        named = self.trial.fit
        is_named = any(seen.token in self.trial.quote.stretch for seen in named.variant)
        return is_named and row.name == named.item.name and row not in self._chosen()

    def _follows_from(self, figure: str, row: Item) -> bool:
        values = (
            price * factor.numerator / factor.denominator
            for price in self._with_and_without_vat(row)
            for factor in self._factors(row)
        )
        # Builds write a currency differently, as "$48" or "48 CAD".
        return any(_NUMBER.findall(show_money(value, row.currency)) == _NUMBER.findall(figure) for value in values)

    def _with_and_without_vat(self, row: Item) -> Iterator[Decimal]:
        """A rise by the rate of VAT is common, and must not pass for a build's advice without it."""
        has_net_prices = self.catalog.language.says("without vat", lowered(self.page.text))
        for price in filter(None, (*row.prices, row.former_price, row.lowest_price)):
            yield price
            if row.net_price and row.price:
                yield price * row.net_price / row.price
            for rate in vat_rates(row):
                if has_net_prices:
                    yield price * 100 / (100 + rate)
                if not row.includes_vat:
                    yield price * (100 + rate) / 100
        if 0 in row.prices:
            yield Decimal(0)

    def _factors(self, row: Item) -> set[Fraction]:
        """For a size that the text states, for one piece out of the row's several, and for a number of either."""
        stated: Sequence[Token] = self.trial.options.deal.stated if self.trial else ()
        sizes = sizes_of(row, self.catalog)
        resized = {token.value / sizes[token.measure] for token in stated if sizes.get(token.measure)}
        single = {1 / size for size in sizes.values() if size}
        counts = {token.value for token in stated if token.kind != "quantity"}
        return {size * count for size in {Fraction(1), *resized, *single} for count in {Fraction(1), *counts}}
