"""The rows that a finding rests on, for telling whether their prices have changed since it was accepted."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from copygate.catalog.index import Catalog
from copygate.catalog.items import Item
from copygate.language.language import Language
from copygate.language.numbers import plain
from copygate.language.shown import ShownMoney
from copygate.language.tokens import Token
from copygate.language.words import lowered
from copygate.mentions.fits import Naming
from copygate.pages.page import Page
from copygate.prices.arithmetic import sizes_of, with_vat, without_vat
from copygate.prices.comparisons import Comparison

_MOST_RECORDED = 10
_NUMBER = re.compile(r"\d(?:[\d .,]*\d)?")


class ComparedRows(NamedTuple):
    """An accepted finding may have been recorded by an earlier release, which chose its row and advice otherwise."""

    catalog: Catalog
    page: Page
    item: Item | None
    comparison: Comparison | None = None
    is_a_discount: bool = False

    def recorded(self) -> tuple[str, ...]:
        """Each row as "Keňa Nyeri 250 g: 329 CZK". Later releases read these, so their form is fixed."""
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
        """Whether each figure of an earlier release's advice still follows from a row that the finding can be about."""
        rows = [row for row in self._concerned(is_same_text) if not self._is_another_variant(row)]
        return all(any(self._follows_from(figure, row) for row in rows) for figure in advice.split(" – "))

    def _prices_of(self, row: Item) -> str:
        prices = " / ".join(map(plain, row.prices)) or "-"
        if self.is_a_discount and row.lowest_price is not None:
            return f"{prices} {row.currency}, lowest {plain(row.lowest_price)}"
        return f"{prices} {row.currency}"

    def _chosen(self) -> list[Item]:
        contenders = [fit.item for fit in self.comparison.contenders] if self.comparison else []
        return list(dict.fromkeys([self.item, *contenders] if self.item else contenders))

    def _concerned(self, is_same_text: bool) -> list[Item]:
        """The rows that some release may have chosen. If it underlined other words, only the same product counts."""
        rows = [sibling for row in self._chosen() for sibling in self.catalog.by_name.get(row.name, [row])]
        if is_same_text and self.comparison:
            candidates = self.comparison.candidates
            rows += (fit.item for fit in candidates.fits if fit.naming > Naming.NONE or fit.item in candidates.prices)
        return list(dict.fromkeys(rows))

    def _is_another_variant(self, row: Item) -> bool:
        """Whether the amount's own words name another variant. No release would then have advised this row's price."""
        if not self.comparison or not self.comparison.fit or len(self.comparison.contenders) > 1:
            return False
        named = self.comparison.fit
        is_named = any(word.token in self.comparison.candidates.context.stretch for word in named.variant)
        return is_named and row.name == named.item.name and row not in self._chosen()

    def _follows_from(self, figure: str, row: Item) -> bool:
        values = (
            price * factor.numerator / factor.denominator
            for price in self._with_and_without_vat(row)
            for factor in self._factors(row)
        )
        # Releases write a currency differently, as "$48" or "48 CAD", and the euro goes by the page's language.
        written = (ShownMoney(value, row.currency).say(language) for value in values for language in ("cs", "en"))
        return any(_NUMBER.findall(text) == _NUMBER.findall(figure) for text in written)

    def _with_and_without_vat(self, row: Item) -> Iterator[Decimal]:
        """Prices often rise by the rate of VAT, so a net price is tried only if the page speaks of net prices."""
        has_net_prices = _speaks_of_net_prices(self.page.text, self.catalog.language)
        for price in filter(None, (*row.prices, row.former_price, row.lowest_price)):
            yield price
            if row.net_price and row.price:
                yield price * row.net_price / row.price
            if has_net_prices:
                yield from without_vat(price, row, self.catalog)
            if not row.includes_vat:
                yield from with_vat(price, row, self.catalog)
        if 0 in row.prices:
            yield Decimal(0)

    def _factors(self, row: Item) -> set[Fraction]:
        """What the price may have been multiplied by: for a stated size, for one piece, or for a number of either."""
        stated: Sequence[Token] = self.comparison.candidates.purchase.all_quantities if self.comparison else ()
        sizes = sizes_of(row, self.catalog)
        resized = {token.value / sizes[token.measure] for token in stated if sizes.get(token.measure)}
        single = {1 / size for size in sizes.values() if size}
        counts = {token.value for token in stated if token.kind != "quantity"}
        return {size * count for size in {Fraction(1), *resized, *single} for count in {Fraction(1), *counts}}


@lru_cache(maxsize=1)
def _speaks_of_net_prices(text: str, language: Language) -> bool:
    """Each finding of a page asks this in turn."""
    return language.says("without vat", lowered(text))
