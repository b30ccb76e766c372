"""Shop systems' exports, each as its vendor defines it. `export_reading` reads a table by them.

Headers are regular expressions over the plain form that `plain_header` gives: "Variant SKU" is "variant sku".
In a pattern for cells, `@cells.no` stands for all the ways to say no, such as 0, "false" and "ne".
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple

from copygate.catalog.roles import Role
from copygate.catalog.table import Record
from copygate.language.lexicon import EVERY_LANGUAGE

_WOOCOMMERCE = {entry: "|".join(headers) for entry, headers in EVERY_LANGUAGE.section("woocommerce").items()}

_WITHOUT_CENTS = ("CLP", "JPY", "KRW", "PYG", "VND", "XAF", "XOF", "XPF")

CellUnder = Callable[[str], str]
"""Gives one row's cell under a plain header."""


class Export(NamedTuple):
    vendor: str
    signature: str
    """It is searched for in all the headers, each between two "|"."""
    roles: Mapping[Role, str]
    """Of several alternatives, the first that is filled in the export is read. Their groups are not nested."""
    withdrawn: Mapping[str, str]
    """Headers, and the cells under them that take a row off the offer."""
    product: str | None = None
    """The header of the cell that a product's rows share. The later rows take their name and state from the first."""
    tiebreakers: str | None = None
    """The headers that are read only where they tell apart rows that share a name."""
    mend: Callable[[CellUnder], Record] | None = None
    """Gives a row's cells that are to be read otherwise than they are written, by their plain headers."""
    price_lists: str | None = None
    """The header of the price in any of the shop's price lists. What stands around the group `price` names the list."""
    has_a_row_for_the_product: bool = False
    """The first of a product's rows is no variant. The variants take from it whatever they leave empty."""
    language: str | None = None
    """The header of the language, where a product has rows for each, with prices in that language's currency."""


def _shoptet_code(cell: CellUnder) -> Record:
    """Shoptet may write "$" before a code, so that a spreadsheet keeps it as text."""
    return {"code": cell("code").removeprefix("$")}


def _shopify_code(cell: CellUnder) -> Record:
    """Shopify writes an apostrophe before a code of digits, so that a spreadsheet keeps it as text."""
    return {header: cell(header).removeprefix("'") for header in ("variant sku", "sku")}


def _stripe_terms(cell: CellUnder) -> Record:
    """A quarterly price has "month" in one column and 3 in another. A `unit_amount` is in cents."""
    terms = {"tax behavior": {"inclusive": "1", "exclusive": "0"}.get(cell("tax behavior").lower(), "")}
    if cell("interval"):
        terms["interval"] = f"{cell('interval count') or 1} {cell('interval')}"
    if cell("unit amount").isdecimal() and cell("currency").upper() not in _WITHOUT_CENTS:
        cents = cell("unit amount").zfill(3)
        terms["unit amount"] = f"{cents[:-2]}.{cents[-2:]}"
    return terms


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
        withdrawn={
            "variant visibility|visible": "@cells.no",
            "(?:product )?visibility": "hidden|blocked|cash-?desk-?only|block-?unregistered|show-?registered",
        },
        price_lists=r"(?:pricelist \d+ )?(?P<price>price)",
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
        withdrawn={"visibility": "@cells.no"},
    ),
    Export(
        "Google Merchant",
        signature=r"^(?=.*\|id\|)(?=.*\|title\|)(?=.*\|link\|).*\|(?:image link|availability|condition)\|",
        roles={
            Role.CODE: "id",
            Role.NAME: "title",
            Role.VARIANT: "size|colou?r",
            Role.PRICE: "price",
            Role.SALE_PRICE: "sale price",
            Role.SALE_UNTIL: "sale price effective date",
            Role.CURRENCY: "currency",
        },
        withdrawn={},
        tiebreakers="material|pattern|gender|age group|condition",
    ),
    Export(
        "Shopify",
        signature=r"^(?=.*\|(?:variant )?price\|).*\|(?:url )?handle\|",
        roles={
            Role.CODE: "variant sku|sku",
            Role.NAME: "title",
            Role.VARIANT: r"option ?\d value",
            Role.PRICE: "variant price|price",
            Role.OLD_PRICE: "variant compare at price|compare at price",
        },
        withdrawn={"status": "draft|archived", "published(?: on online store)?": "@cells.no"},
        product="(?:url )?handle",
        mend=_shopify_code,
        price_lists="(?P<price>price)(?: .+)?",
    ),
    Export(
        "WooCommerce",
        signature=rf"\|(?:{_WOOCOMMERCE['type']})\|(?:.*\|)?(?:{_WOOCOMMERCE['published']})\|",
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
        withdrawn={
            # 0 is private, -1 a draft and 2 pending review.
            _WOOCOMMERCE["published"]: "@cells.no|2|private|draft|pending|future|trash",
            _WOOCOMMERCE["visibility"]: "hidden",
        },
    ),
    Export(
        "Upgates",
        signature=r"^(?=.*\|product code\|).*\|price original",
        roles={
            Role.CODE: "product code",
            Role.NAME: "title",
            Role.VARIANT: "parameter .*",
            Role.PRICE: "price original",
            Role.IS_GROSS: "is prices with vat yn",
            Role.VAT_RATE: "vat",
            Role.PERCENT_OFF: "product discount",
            Role.SALE_PRICE: "price sale",
            Role.FORMER_PRICE: "price common",
            Role.SALE_FROM: "special from",
            Role.SALE_UNTIL: "special to",
        },
        withdrawn={"active yn": "@cells.no", "archived yn": "@cells.yes"},
        product="product code",
        mend=_upgates_code,
        price_lists="(?P<price>price original)(?: .+)?",
        has_a_row_for_the_product=True,
        language="language",
    ),
    Export(
        "PrestaShop",
        signature=r"\|price tax (?:excl|incl)\w*\||\|reference\|(?:.*\|)?base price\|final price\|",
        roles={
            Role.CODE: "reference",
            Role.NAME: "name",
            Role.PRICE: r"price tax incl\w*|final price|price tax excl\w*",
            Role.TAX_BASE: r"price tax excl\w*|base price",
            Role.DISCOUNT: "discount amount",
            Role.PERCENT_OFF: "discount percent",
            Role.SALE_FROM: "discount from.*",
            Role.SALE_UNTIL: "discount to.*",
        },
        withdrawn={"active.*|status|show price.*": "@cells.no", "visibility": "none"},
    ),
    Export(
        "Stripe",
        signature=r"\|price id\||^(?=.*\|object\|).*\|unit amount\|",
        roles={
            Role.NAME: "product name|name|product",
            Role.VARIANT: "interval",
            Role.PRICE: "amount|unit amount",
            Role.IS_GROSS: "tax behavior",
            Role.CURRENCY: "currency",
        },
        withdrawn={"active": "@cells.no", "archived": "@cells.yes", "status": "archived|inactive"},
        tiebreakers="description|nickname",
        mend=_stripe_terms,
    ),
)
