"""What a column of a price list can hold."""

from __future__ import annotations

from collections.abc import Mapping
from enum import StrEnum

from copygate.base.messages import KeyName
from copygate.language.headers import ROLES

NamedHeaders = Mapping[str, list[str]]
"""The rules' `columns`: the headers that they give for some roles."""


class Role(StrEnum):
    """The values are the names by which `language.headers`, the rules and the JSON know them."""

    CODE = "code"
    NAME = "name"
    VARIANT = "variant"
    PRICE = "price"
    CURRENCY = "currency"
    IGNORE = "ignore"

    NET_PRICE = "net_price"
    VAT_RATE = "vat_rate"
    SALE_PRICE = "sale_price"
    SALE_FROM = "sale_from"
    SALE_UNTIL = "sale_until"
    LOWEST_PRICE = "lowest_price"
    OLD_PRICE = "old_price"
    """The regular price, beside a price column that already holds the sale price."""
    DISCOUNT = "discount"
    """An amount or a percentage."""
    CONCESSION = "concession"
    """A reduced price, which may be a sale or what some customers always pay."""

    ON_OFFER = "on_offer"
    """Yes or no."""
    HIDDEN = "hidden"
    """Yes or no."""
    STATUS = "status"
    """A word, such as "draft"."""

    # These are recognised so that they are not taken for something else.
    GROUP = "group"
    NOTE = "note"
    QUANTITY = "quantity"
    """A number that is no money, such as the stock or a barcode."""
    OTHER_PRICE = "other_price"
    """What the goods are not sold for, such as a purchase price."""

    # Only shops' exports have these.
    RATIO = "ratio"
    """The price is multiplied by it."""
    IS_GROSS = "is_gross"
    """Yes where the price includes VAT, and no where it does not."""
    TAX_BASE = "tax_base"
    """The price before VAT, in a shop that shows only prices with it. It tells the rate."""
    PERCENT_OFF = "percent_off"
    FORMER_PRICE = "former_price"
    """It is shown struck out, but nothing is sold for it."""
    DELIVERY = "delivery"
    """Services with their prices, which are items of their own."""
    ID = "id"
    PARENT = "parent"
    """The code or id of the product that a variant belongs to."""

    @property
    def key(self) -> KeyName:
        """Its name under `columns` in the rules."""
        return KeyName(self.value, ROLES[self.value])


class PriceRank:
    """How surely a header names the selling price, as `language.headers.classify` ranks it. Lower is surer."""

    WITH_VAT = 0
    PLAIN = 1
    """It has the word "price"."""
    HINTED = 2
    """It has only a word such as "fee" or "amount", or a currency."""
    SECONDARY = 3
    """A unit price, a total or a recommended price."""
