"""Shop systems' exports, each as its vendor defines it. `export_reading` reads a table by them.

Headers are regular expressions over the plain form that `plain_header` gives: "Variant SKU" is "variant sku".
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple

from copygate.catalog.roles import Role
from copygate.catalog.table import Record
from copygate.language.lexicon import EVERY_LANGUAGE

_WOOCOMMERCE = {entry: "|".join(headers) for entry, headers in EVERY_LANGUAGE.section("woocommerce").items()}

CellUnder = Callable[[str], str]
"""Gives one row's cell under a plain header."""


class Export(NamedTuple):
    vendor: str
    signature: str
    """It is searched for in all the headers, each between two "|"."""
    roles: Mapping[Role, str]
    """Of several alternatives, the first that is filled in the export is read."""
    withdrawn: Mapping[str, str]
    """Headers, and the cells under them that take a row off the offer."""
    product: str | None = None
    """The header of the cell that a product's rows share. The later rows take their name and state from the first."""
    tiebreakers: str | None = None
    """The headers that are read only where they tell apart rows that share a name."""
    mend: Callable[[CellUnder], Record] | None = None
    """Gives a row's cells that are to be read otherwise than they are written, by their plain headers."""


def _shoptet_code(cell: CellUnder) -> Record:
    """Shoptet may write "$" before a code, so that a spreadsheet keeps it as text."""
    return {"code": cell("code").removeprefix("$")}


def _stripe_interval(cell: CellUnder) -> Record:
    """A quarterly price has "month" in one column and 3 in another."""
    if not cell("interval"):
        return {}
    return {"interval": f"{cell('interval count') or 1} {cell('interval')}"}


def _upgates_code(cell: CellUnder) -> Record:
    """A variant has a code of its own, in another column."""
    return {"product code": cell("variant code") or cell("product code")}


EXPORTS = (
    Export(
        "Shoptet",
        signature=r"\|(?:pair code|price ratio|including vat|standard price|variant visibility|action price from)\|",
        roles={
            Role.CODE: "code",
            Role.NAME: "name",
            Role.VARIANT: "variant(?! visibility).*",
            Role.PRICE: "price",
            Role.RATIO: "price ratio",
            Role.IS_GROSS: "including vat",
            Role.VAT_RATE: "percent vat|vat",
            Role.FORMER_PRICE: "standard price",
            Role.SALE_PRICE: "action price",
            Role.SALE_FROM: "action (?:price )?from",
            Role.SALE_UNTIL: "action (?:price )?until",
            Role.CURRENCY: "currency",
        },
        withdrawn={"variant visibility|visible": "0", "(?:product )?visibility": "hidden|blocked|cashdeskonly"},
        product="pair code",
        mend=_shoptet_code,
    ),
    Export(
        "Heureka and Zboží.cz",
        signature=r"\|product(?:name)?\|.*price vat\||\|price vat\|.*product(?:name)?\|",
        roles={
            Role.CODE: "item id",
            Role.NAME: "productname|product",
            Role.VARIANT: "variant",
            Role.PRICE: "price vat",
            Role.LOWEST_PRICE: "price before discount",
        },
        withdrawn={"visibility": "0"},
    ),
    Export(
        "Shopify",
        signature=r"\|(?:url )?handle\|",
        roles={
            Role.CODE: "variant sku|sku",
            Role.NAME: "title",
            Role.VARIANT: r"option ?\d value",
            Role.PRICE: "variant price|price",
            Role.OLD_PRICE: "variant compare at price|compare at price",
        },
        withdrawn={"status": "draft|archived", "published(?: on online store)?": "false"},
        product="(?:url )?handle",
    ),
    Export(
        "WooCommerce",
        signature=rf"\|(?:{_WOOCOMMERCE['type']})\|.*\|(?:{_WOOCOMMERCE['published']})\|",
        roles={
            Role.CODE: _WOOCOMMERCE["code"],
            Role.NAME: _WOOCOMMERCE["name"],
            Role.VARIANT: _WOOCOMMERCE["variant"],
            Role.PRICE: _WOOCOMMERCE["price"],
            Role.SALE_PRICE: _WOOCOMMERCE["sale_price"],
            Role.SALE_FROM: _WOOCOMMERCE["sale_from"],
            Role.SALE_UNTIL: _WOOCOMMERCE["sale_until"],
            Role.PARENT: _WOOCOMMERCE["parent"],
            Role.ID: "id",
        },
        withdrawn={_WOOCOMMERCE["published"]: "0|-1|false", _WOOCOMMERCE["visibility"]: "hidden"},
    ),
    Export(
        "Upgates",
        signature=r"\|product code\|.*\|price original",
        roles={
            Role.CODE: "product code",
            Role.NAME: "title",
            Role.VARIANT: "parameter .*",
            Role.PRICE: "price original.*",
            Role.IS_GROSS: "is prices with vat yn",
            Role.VAT_RATE: "vat",
            Role.PERCENT_OFF: "product discount.*",
            Role.SALE_PRICE: "price sale.*",
            Role.FORMER_PRICE: "price common",
            Role.SALE_FROM: "special from",
            Role.SALE_UNTIL: "special to",
        },
        withdrawn={"active yn": "0", "archived yn": "1"},
        product="product code",
        mend=_upgates_code,
    ),
    Export(
        "PrestaShop",
        signature=r"\|price tax (?:excl|incl)\w*\|",
        roles={
            Role.CODE: "reference",
            Role.NAME: "name",
            Role.PRICE: r"price tax incl\w*|price tax excl\w*",
            Role.DISCOUNT: "discount amount",
            Role.PERCENT_OFF: "discount percent",
            Role.SALE_FROM: "discount from.*",
            Role.SALE_UNTIL: "discount to.*",
        },
        withdrawn={"active.*|status|show price.*": "0", "visibility": "none"},
    ),
    Export(
        "Stripe",
        signature=r"\|price id\|",
        roles={
            Role.NAME: "product name",
            Role.VARIANT: "interval",
            Role.PRICE: "amount|unit amount",
            Role.CURRENCY: "currency",
        },
        withdrawn={"active": "false", "archived": "true", "status": "archived|inactive"},
        tiebreakers="description|nickname",
        mend=_stripe_interval,
    ),
)
