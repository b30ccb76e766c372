"""An amount against the prices that its items and role allow."""

from __future__ import annotations

import datetime
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from copygate.base.messages import Message, verbatim
from copygate.catalog.items import Item
from copygate.catalog.products import Catalog, Product
from copygate.catalog.statements import Statement
from copygate.catalog.variants import Option
from copygate.language.amounts import show_money
from copygate.language.dates import show_date

_CZECH_VAT_RATES = (Decimal(21), Decimal(12))


class Price(NamedTuple):
    """A value that would be right."""

    value: Decimal
    option: Option
    is_sale: bool
    is_computed: bool


class Comparison:
    def __init__(
        self,
        statement: Statement,
        options: list[Option],
        catalog: Catalog,
        day: datetime.date,
        companions: Sequence[Product] = (),
    ) -> None:
        self.statement = statement
        self.options = options
        self._catalog = catalog
        self._day = day
        self._companions = companions
        self._amount = statement.amount
        self._comparable = [
            option
            for option in options
            if option.item.currency == self._amount.currency and option.item.price is not None
        ]

    def _prices(self, day: datetime.date) -> list[Price]:
        prices = []
        for option in self._comparable:
            item = option.item
            sale = None if self.statement.role == "old" else item.sale_on(day)
            for listed, is_sale in ((sale, True), (item.price, False)):
                if listed is not None:
                    values = (_times(value, option.factor) for value in self._on_stated_basis(listed, item))
                    prices += [Price(value, option, is_sale, value != listed) for value in values]
        return prices

    def _on_stated_basis(self, listed: Decimal, item: Item) -> list[Decimal]:
        """The price with or without VAT, as the text says. Where the text or the list leaves that open, either."""
        stated, included = self.statement.with_vat, self._catalog.price_list.includes_vat
        if item.net_price and item.price:
            net = item.net_price * listed / item.price
            return [listed, net] if stated is None else [listed] if stated else [net]
        rates = (item.vat_rate,) if item.vat_rate is not None else _CZECH_VAT_RATES if item.currency == "CZK" else ()
        nets, grosses = [listed * 100 / (100 + rate) for rate in rates], [listed * (100 + rate) / 100 for rate in rates]
        if stated is None:
            return [listed, *(grosses if included is False else nets if self.statement.page_is_net else ())]
        if stated == included:
            return [listed]
        return [listed] * (included is None) + (grosses if stated else nets)

    def _ends(self, prices: list[Price]) -> tuple[list[Price], list[Price]]:
        """The cheapest and the dearest, with the sales and without them."""
        main = [price for price in prices if price.option.is_main]
        lowest: list[Price] = []
        highest: list[Price] = []
        for group in ([price for price in main if not price.is_sale], main):
            current = {price.option: price for price in reversed(group)}
            for chosen, pick in ((lowest, min), (highest, max)):
                end = pick(current.values(), key=lambda price: price.value, default=None)
                chosen += [
                    price for price in group if end and (price.option, price.is_sale) == (end.option, end.is_sale)
                ]
        return lowest[::-1], highest[::-1]

    def _match_on(self, day: datetime.date) -> Price | None:
        prices, amount = self._prices(day), self._amount
        if amount.value_to is not None:
            lowest, highest = self._ends(prices)
            return _equal(lowest, amount.value) if _equal(highest, amount.value_to) else None
        if self.statement.role == "from":
            return _equal(self._ends(prices)[0] + [price for price in prices if not price.option.is_main], amount.value)
        return _equal(prices, amount.value) or self._as_a_sum(prices, day)

    def _as_a_sum(self, prices: list[Price], day: datetime.date) -> Price | None:
        extras = {Decimal(0)}
        for product in list(dict.fromkeys(self._companions))[:3]:
            values = {value for item in product.items[:8] for value in (item.price, item.sale_on(day)) if value}
            extras |= {extra + value for extra in extras for value in values}
        return next((price for price in prices if self._amount.value - price.value in extras), None)

    @cached_property
    def match(self) -> Price | None:
        return self._match_on(self._day)

    @cached_property
    def _allowed(self) -> list[Price]:
        prices = [price for price in self._prices(self._day) if price.option.is_main]
        return self._ends(prices)[0] if self.statement.role == "from" or self._amount.value_to else prices

    @cached_property
    def nearest(self) -> Price | None:
        """What the amount should be: the price in force of the variant that it is closest to."""
        closest = min(self._allowed, key=lambda price: abs(price.value - self._amount.value), default=None)
        on_sale = [price for price in self._allowed if closest and price.option == closest.option and price.is_sale]
        return min(on_sale, key=lambda price: abs(price.value - self._amount.value), default=closest)

    @property
    def expected(self) -> str | None:
        if self.nearest is None:
            return None
        if self._amount.value_to is None:
            return self._money(self.nearest.value)
        return f"{self._money(self.nearest.value)} – {self._money(self._ends(self._prices(self._day))[1][0].value)}"

    @property
    def obstacle(self) -> Message | None:
        """Why the list cannot say that the amount is wrong."""
        if all(option.item.currency != self._amount.currency for option in self.options):
            return Message("the list has another currency", "ceník je v jiné měně")
        if any(option.item.price is None for option in self.options):
            return Message("the list gives no price", "ceník cenu neuvádí")
        if self.statement.role != "from" and any(
            option.item.open_ended and self._amount.value > (option.item.price or 0) for option in self.options
        ):
            return Message("the list gives only the lowest price", "ceník uvádí jen nejnižší cenu")
        if (
            self.statement.with_vat is False
            and self._amount.currency != "CZK"
            and self._catalog.price_list.includes_vat is not False
        ):
            return Message("the VAT rate is not known", "sazba DPH není známa")
        if (
            self.statement.is_former
            and self.nearest
            and not self.nearest.option.item.sale_price
            and self._amount.value < self.nearest.value
        ):
            return Message("it is an earlier, lower price", "jde o dřívější, nižší cenu")
        return None

    def could_be_a_slip(self, factor: Decimal, may_be_swapped: bool) -> bool:
        """Within `factor` of a right price, or its digits jumbled, or another variant's or a neighbour's price."""
        value = self._amount.value
        right = [
            price.value
            for price in self._prices(self._day)
            if price.value and (price.option.is_main or price.option.factor > 1)
        ]
        is_near = any(
            1 / factor <= value / price <= factor or sorted(f"{value:.2f}") == sorted(f"{price:.2f}") for price in right
        )
        is_swapped = any(value == item.price for product in self._companions for item in product.items)
        return (
            is_near or (is_swapped and may_be_swapped) or self._owner is not None or self._sale_out_of_force is not None
        )

    @cached_property
    def _owner(self) -> Item | None:
        """Another variant that has this price."""
        siblings = (
            item for option in self._comparable[:5] for item in self._catalog.index.product_of[option.item.name].items
        )
        return next((item for item in siblings if self._amount.value in (item.price, item.sale_on(self._day))), None)

    @cached_property
    def _sale_out_of_force(self) -> Item | None:
        for item in dict.fromkeys(option.item for option in self._comparable):
            day = item.sale_until or item.sale_from
            if item.sale_price and day and not item.sale_on(self._day) and self._match_on(day):
                return item
        return None

    @property
    def sale_has_ended(self) -> bool:
        item = self._sale_out_of_force
        return item is not None and item.sale_until is not None and item.sale_until < self._day

    @property
    def hint(self) -> Message:
        if (item := self._sale_out_of_force) and (day := item.sale_until if self.sale_has_ended else item.sale_from):
            if self.sale_has_ended:
                return Message(f" The sale ended on {show_date(day)}.", f" Akce skončila {show_date(day)}.")
            return Message(f" The sale starts on {show_date(day)}.", f" Akce začíná až {show_date(day)}.")
        if self.statement.role == "old":
            return Message(" An old price must be the regular one.", " Původní cena musí být běžná ceníková.")
        if self.statement.role == "from" and len(self._comparable) > 1:
            return Message(' "From" is the cheapest variant.', " „Od“ je cena nejlevnější varianty.")
        if self._owner and self._owner.variant and self.nearest and self._owner != self.nearest.option.item:
            return Message(
                f" The amount given is the price of {self._owner.variant}.",
                f" Uvedená částka je cena varianty {self._owner.variant}.",
            )
        return verbatim("")

    def describe(self, price: Price) -> Message:
        item = price.option.item
        regular = self._money(item.price or Decimal(0))
        said = Message(f"{item.label} costs {regular}", f"{item.label}: v ceníku {regular}")
        if (sale := item.sale_on(self._day)) is not None:
            said += Message(f", on sale {self._money(sale)}", f", v akci {self._money(sale)}")
        if price.is_computed:
            basis = price.option.basis
            said += Message(f", which makes {self._money(price.value)}", f", což dává {self._money(price.value)}")
            said += Message(f" for {basis}", f" za {basis}") if basis else ""
        return said + f" ({self._catalog.price_list.path}:{item.row})."

    def _money(self, value: Decimal) -> str:
        return show_money(value, self._amount.currency or "")


def _times(value: Decimal, factor: Fraction) -> Decimal:
    return value * factor.numerator / factor.denominator


def _equal(prices: list[Price], value: Decimal) -> Price | None:
    """A listed price must be met exactly. A computed one may be rounded as far as the amount shows."""
    rounding = Decimal(1) if value % 1 == 0 else Decimal("0.1") if value * 10 % 1 == 0 else Decimal("0.011")
    return next(
        (
            price
            for price in prices
            if price.value == value or (price.is_computed and abs(price.value - value) < rounding)
        ),
        None,
    )
