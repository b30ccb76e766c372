"""`prices`: an amount that disagrees with its item in the price list."""

from __future__ import annotations

from collections.abc import Iterator

from copygate.base import limits
from copygate.base.messages import BadInput, ManyBadInputs, Message, quoted, suggestion
from copygate.checks.check import Check, Excused, Hit, Reading
from copygate.checks.spec import Key, Spec, key_name
from copygate.language.amounts import find_currency
from copygate.pricelist import read_price_list
from copygate.pricelist.columns import ROLES
from copygate.prices.catalog import Catalog

KEYS = (
    Key("file", "soubor", "text", "The price list: CSV, TSV, XLSX, ODS, YAML, JSON, Markdown or an XML feed."),
    Key("sheet", "list", "text", "The spreadsheet's sheet, by name or number."),
    Key("columns", "sloupce", "lists", "Headers for " + ", ".join(ROLES) + ", where they are not recognised."),
    Key("currency", "mena", "text", "The currency of a list that names none. The default is CZK."),
    Key(
        "unattributed",
        "neprirazene",
        "choice",
        "What an amount is that cannot be tied to an item. The default is a note; `finding` closes the gate.",
        (("note", "poznamka"), ("finding", "nalez")),
    ),
    Key("aliases", "prezdivky", "lists", "Other names for an item (by code) or a product (by name)."),
)
REASON = Message("The price must agree with the price list.", "Cena musí odpovídat ceníku.")


class Prices(Check):
    def __init__(self, spec: Spec) -> None:
        self._strict = spec.get("unattributed") == "finding"
        self.catalog = read_catalog(spec) if spec.need("file") else None

    def find(self, reading: Reading, excused: Excused) -> Iterator[Hit]:
        for judgement in reading.judgements:
            amount = judgement.amount
            is_open = judgement.verdict != "agrees" and not judgement.is_accounted_for
            blocks = judgement.verdict == "disagrees" or (self._strict and is_open)
            if blocks and not excused(amount.start, amount.end):
                yield Hit(*(judgement.span or amount[:2]), judgement.expected, judgement.why, by_date=judgement.by_date)


def read_catalog(spec: Spec) -> Catalog | None:
    currency = spec.get("currency", "CZK")
    try:
        path, data = spec.source.read_price_list(spec.get("file"), limits.PRICE_LIST_BYTES)
    except BadInput as problem:
        spec.mistake(f"{problem.path}: " + problem.message, "file")
        return None
    try:
        price_list = read_price_list(
            path, data, _columns(spec), spec.get("sheet"), find_currency(currency) or currency.upper()
        )
        return Catalog(price_list, spec.get("aliases", {}), spec.source.pages_language)
    except ManyBadInputs as many:
        spec.source.problems.extend(many.problems)
    except BadInput as problem:
        spec.mistake(problem.message, "aliases")
    return None


def _columns(spec: Spec) -> dict[str, list[str]]:
    roles = {name: role for role, czech in ROLES.items() for name in (role, czech)}
    columns = {}
    for name, headers in spec.get("columns", {}).items():
        if key_name(name) in roles:
            columns[roles[key_name(name)]] = headers
        else:
            known = Message(" Known here: " + ", ".join(ROLES), " Sem patří: " + ", ".join(ROLES.values())) + "."
            spec.mistake(
                Message("Unknown column ", "Neznámý sloupec ") + quoted(name) + "." + suggestion(name, roles) + known,
                "columns",
            )
    return columns


build = Prices
