"""Shop systems' exports, each read as its vendor defines it. Headers are matched in their plain form."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from copygate.catalog.columns import Column, Layout, is_money, named_roles
from copygate.catalog.grids import Named
from copygate.catalog.table import Record, Row, Table
from copygate.language.headers import plain_header


class Export(NamedTuple):
    vendor: str
    signature: str
    """Matches the headers, joined by "|"."""
    roles: Mapping[str, str]
    """Of several alternatives, the first that is filled in the export is read."""
    withdrawn: Mapping[str, str] = {}
    """Headers, and the cells under them that take a row off the offer."""
    product: str = ""
    """The header that a product's rows share. The later ones take its name and state from the first."""
    mend: Callable[[Record], Record] | None = None
    """Takes a row by its plain headers, and gives the cells that change."""


def _shoptet(row: Record) -> Record:
    return {"code": row.get("code", "").removeprefix("$")}


def _stripe(row: Record) -> Record:
    interval = row.get("interval", "")
    return {"interval": f"{row.get('interval count') or 1} {interval}" if interval else ""}


def _upgates(row: Record) -> Record:
    return {"product code": row.get("variant code") or row.get("product code", "")}


EXPORTS = (
    Export(
        "Shoptet",
        r"\|(?:pair code|price ratio|including vat|standard price|variant visibility|action price from)\|",
        {
            "code": "code",
            "name": "name",
            "variant": "variant(?! visibility).*",
            "price": "price",
            "ratio": "price ratio",
            "is_gross": "including vat",
            "vat_rate": "percent vat|vat",
            "former_price": "standard price",
            "sale_price": "action price",
            "sale_from": "action (?:price )?from",
            "sale_until": "action (?:price )?until",
            "currency": "currency",
        },
        {"variant visibility|visible": "0", "(?:product )?visibility": "hidden|blocked|cashdeskonly"},
        "pair code",
        _shoptet,
    ),
    Export(
        "Heureka and Zboží.cz",
        r"\|product(?:name)?\|.*price vat\||\|price vat\|.*product(?:name)?\|",
        {
            "code": "item id",
            "name": "productname|product",
            "variant": "variant",
            "price": "price vat",
            "lowest_price": "price before discount",
        },
        {"visibility": "0"},
    ),
    Export(
        "Shopify",
        r"\|(?:url )?handle\|",
        {
            "code": "variant sku|sku",
            "name": "title",
            "variant": r"option ?\d value",
            "price": "variant price|price",
            "old_price": "variant compare at price|compare at price",
        },
        {"status": "draft|archived", "published(?: on online store)?": "false"},
        "(?:url )?handle",
    ),
    Export(
        "WooCommerce",
        r"\|typ(?:e)?\|.*\|(?:published|publikov\w+|zverejn\w+)\|",
        {
            "code": "sku|katalogove cislo",
            "name": "name|jmeno|nazev",
            "variant": r"attribute \d+ value s|hodnota (?:y )?(?:\d+ vlastnosti|vlastnosti \d+)",
            "price": "regular price|bezna cena",
            "sale_price": "sale price|akcni cena|cena po sleve",
            "sale_from": "date sale price starts|.*(?:zacina|zacatk).*",
            "sale_until": "date sale price ends|.*(?:konci|konce).*",
            "parent": "parent|nadrazen.*",
            "id": "id",
        },
        {r"published|publikov\w+|zverejn\w+": "0|-1|false", "visibility in catalog|viditelnost.*": "hidden"},
    ),
    Export(
        "Upgates",
        r"\|product code\|.*\|price original",
        {
            "code": "product code",
            "name": "title",
            "variant": "parameter .*",
            "price": "price original.*",
            "is_gross": "is prices with vat yn",
            "vat_rate": "vat",
            "percent_off": "product discount.*",
            "sale_price": "price sale.*",
            "former_price": "price common",
            "sale_from": "special from",
            "sale_until": "special to",
        },
        {"active yn": "0", "archived yn": "1"},
        "product code",
        _upgates,
    ),
    Export(
        "PrestaShop",
        r"\|price tax (?:excl|incl)\w*\|",
        {
            "code": "reference",
            "name": "name",
            "price": r"price tax incl\w*|price tax excl\w*",
            "discount": "discount amount",
            "percent_off": "discount percent",
            "sale_from": "discount from.*",
            "sale_until": "discount to.*",
        },
        {"active.*|status|show price.*": "0", "visibility": "none"},
    ),
    Export(
        "Stripe",
        r"\|price id\|",
        {
            "name": "product name",
            "variant": "interval",
            "spare": "description|nickname",
            "price": "amount|unit amount",
            "currency": "currency",
        },
        {"active": "false", "archived": "true", "status": "archived|inactive"},
        mend=_stripe,
    ),
)


def export_of(columns: Sequence[Column]) -> Export | None:
    headers = "|" + "|".join(plain_header(column.header) for column in columns) + "|"
    known = (export for export in EXPORTS if re.search(export.signature, headers))
    return next((export for export in known if _matching(columns, export.roles["price"])), None)


def export_layout(export: Export, columns: Sequence[Column], named: Named) -> Layout:
    roles = {role: _matching(columns, headers) for role, headers in export.roles.items()}
    roles = {role: indexes if role in ("variant", "spare") else indexes[:1] for role, indexes in roles.items()}
    roles |= named_roles(columns, named)
    spare = roles.pop("spare", [])
    used = {index for indexes in roles.values() for index in indexes}
    money = [column.number for column in columns if column.number not in used and is_money(column)]
    return Layout({role: indexes for role, indexes in roles.items() if indexes}, spare, money)


def _matching(columns: Sequence[Column], headers: str) -> list[int]:
    """In the order of the alternatives, and the filled ones first."""
    found = [one for one in columns if re.fullmatch(headers, plain_header(one.header))]
    order = [name for name in headers.split("|") if name.replace(" ", "").isalpha()]
    found.sort(key=lambda one: (not one.cells, [*order, plain_header(one.header)].index(plain_header(one.header))))
    return [column.number for column in found]


def on_offer(export: Export, table: Table, columns: Sequence[Column], layout: Layout) -> Table:
    """Without the rows that are hidden, and those with no price, which are parents, pictures or gifts."""
    signs = [
        (index, re.compile(cells, re.I)) for key, cells in export.withdrawn.items() for index in _matching(columns, key)
    ]
    headers = [plain_header(column.header) for column in columns]
    name, price, code, parent, own_id = (
        layout.roles.get(role, [len(columns)])[0] for role in ("name", "price", "code", "parent", "id")
    )
    product = next(iter(_matching(columns, export.product)), len(columns)) if export.product else len(columns)
    firsts: dict[str, Row] = {}
    gone: set[str] = set()
    rows = []
    for row in table.rows:
        first = firsts.setdefault(row.at(product), row) if row.at(product) else row
        if any(sign.fullmatch(row.at(index) or first.at(index)) for index, sign in signs):
            gone.update(filter(None, (row.at(code), row.at(own_id) and f"id:{row.at(own_id)}")))
        elif row.at(price):
            record = dict(zip(headers, row.cells, strict=False))
            changed = export.mend(record) if export.mend else {}
            cells = [changed.get(header, row.at(index)) for index, header in enumerate(headers)]
            rows.append(
                row._replace(cells=cells + row.cells[len(headers) :], section="" if row.at(name) else first.at(name))
            )
    return table._replace(rows=[row for row in rows if row.at(parent) not in gone])
