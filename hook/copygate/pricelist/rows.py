"""A table's rows to items."""

from __future__ import annotations

import datetime
import re
from collections.abc import Mapping
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from copygate.base.messages import BadInput, ManyBadInputs, Message, quoted
from copygate.language.amounts import CURRENCY, find_currency
from copygate.language.dates import find_dates
from copygate.language.numbers import NUMBER, parse_number
from copygate.pricelist.columns import HEADER_ROWS, find_columns, header_score, includes_vat, plain_header
from copygate.pricelist.items import Item, PriceList
from copygate.pricelist.table import Number, Row, Table

_MOST_PROBLEMS = 20
_PRICE = re.compile(
    rf"(?P<open>(?:od|from)\s)?(?:{CURRENCY}\s?)?(?P<number>{NUMBER})(?:[,.][-–—]+)?\s?(?:{CURRENCY}|(?P<code>(?-i:[A-Z]{{3}})))?"
    r"(?:\s(?:s|vč\.|včetně)\sDPH)?(?:\s?(?:/|za\s|per\s)\s?(?P<unit>[\w .²³/]+))?",
    re.IGNORECASE,
)
_OTHER_PRICES = ("sale_price", "old_price", "net_price")
_VAT_RATE = re.compile(r"\d{1,2}(?:[.,]\d{1,2})?")
_UNIT_IN_HEADER = re.compile(r"[(\[](\w+)[)\]]")  # "Délka (min)"
_FREE = re.compile(r"zdarma|free|gratis|v ceně", re.IGNORECASE)
_NO_PRICE = re.compile(
    r"[-–—x]|n/a|(?:cena )?(?:na (?:dotaz|vyžádání|poptávku|míru)|(?:dle|po|podle) \D+|dohodou|individuáln\D+)"
    r"|vyprodáno"
    r"|(?:price )?(?:on|upon|by) \D+|poa|tb[ad]|call\D*|contact \D+|custom\D*|sold out",
    re.IGNORECASE,
)
_UNCALCULATED = Message(
    "The price is a formula with no saved result. Open the file in a spreadsheet program and save it again.",
    "Cena je vzorec bez uloženého výsledku. Otevřete soubor v tabulkovém programu a znovu ho uložte.",
)
_BLANK = Message(
    'The price is missing. Fill it in, or write "on request".', "Chybí cena. Doplňte ji, nebo napište „na dotaz“."
)


def read_items(path: str, tables: list[Table], named: Mapping[str, list[str]], currency: str) -> PriceList:
    readers = _readers(tables, named, currency)
    items: dict[tuple[str | None, ...], Item] = {}
    problems = []
    for reader in readers:
        for row in reader.rows:
            try:
                if item := reader.item(row):
                    _add(items, item)
            except BadInput as problem:
                problems.append(BadInput(problem.message, row.number, path))
            if len(problems) >= _MOST_PROBLEMS:
                raise ManyBadInputs(problems)
    if problems:
        raise ManyBadInputs(problems)
    if not items:
        raise _no_items()
    headers = {role: [readers[0].header[index] for index in indexes] for role, indexes in readers[0].columns.items()}
    taxed = includes_vat(headers["price"][0])
    return PriceList(path, [item._replace(path=path, includes_vat=taxed) for item in items.values()], headers)


def _no_items() -> BadInput:
    return BadInput(
        Message(
            "The price list has no items. It needs a header with a name and a price, and rows below it.",
            "Ceník nemá žádné položky. Potřebuje záhlaví s názvem a cenou a pod ním řádky.",
        )
    )


def _readers(tables: list[Table], named: Mapping[str, list[str]], currency: str) -> list[_RowReader]:
    """A reader for each table that is a price list. The others, such as a sheet of notes, are passed over."""
    readers, problems = [], []
    for table in (table for table in tables if table.rows):
        header = max(
            table.rows[:HEADER_ROWS],
            key=lambda row: (header_score(row.cells, named), len(list(filter(None, row.cells))) > 1),
        )
        try:
            readers.append(_RowReader(table, header, named, currency))
        except BadInput as problem:
            problems.append((header_score(header.cells, named), BadInput(problem.message, header.number)))
    if problems and (not readers or max(score for score, _ in problems) > 2):
        raise max(problems, key=lambda scored: scored[0])[1]
    if not readers:
        raise _no_items()
    if len(readers) > 1 and readers[0].table.sheet is not None:
        names = ", ".join(reader.table.sheet or "" for reader in readers)
        raise BadInput(
            Message(
                f"Several sheets hold prices: {names}. Name one in the rules, under prices: sheet.",
                f"Ceny jsou na více listech: {names}. Vyberte jeden v pravidlech: cenik: list.",
            )
        )
    return readers


def _add(items: dict[tuple[str | None, ...], Item], item: Item) -> None:
    key = (item.currency, item.code) if item.code else (item.currency, item.name.lower(), item.variant)
    earlier = items.setdefault(key, item)
    if (earlier.price, earlier.sale_price) != (item.price, item.sale_price):
        raise BadInput(
            quoted(item.code or item.label)
            + Message(
                f" already has another price in row {earlier.row}. Keep one, or tell them apart by code or variant.",
                f" už má jinou cenu na řádku {earlier.row}. Nechte jednu, nebo je odlište kódem či variantou.",
            )
        )
    if earlier is not item and earlier.label != item.label:
        items[(*key, item.label)] = item


class _RowReader:
    def __init__(self, table: Table, header: Row, named: Mapping[str, list[str]], currency: str) -> None:
        self.table = table
        self.header = header.cells
        self.rows = table.rows[table.rows.index(header) + 1 :]
        self.columns = find_columns(header.cells, named)
        self._currency = find_currency(header.cells[self.columns["price"][0]]) or currency
        plain = set(map(plain_header, header.cells))
        # In a shop's export, parents, images and drafts have rows of their own with no price.
        self._is_export = "published" in plain or "handle" in plain or "url handle" in plain
        self._variant_units = {
            index: _UNIT_IN_HEADER.search(header.cells[index]) for index in self.columns.get("variant", ())
        }
        self._name_above = ""

    def item(self, row: Row) -> Item | None:
        cells = {role: row.cells[indexes[0]] for role, indexes in self.columns.items() if indexes[0] < len(row.cells)}
        code, written_price = cells.get("code", ""), cells.get("price", "")
        variant = self._variant(row)
        self._name_above = name = " ".join(cells.get("name", "").split()) or (self._name_above if variant else "")
        if row.cells == self.header:
            return None
        if written_price in ("", "0") and row.number in self.table.uncalculated:
            raise BadInput(_UNCALCULATED)
        if any(row.cells[len(self.header) :]):
            raise BadInput(
                Message(
                    "The row has more cells than the header. Put text that holds the separator in quotes.",
                    "Řádek má víc buněk než záhlaví. Text, který obsahuje oddělovač, dejte do uvozovek.",
                )
            )
        if not written_price:
            if name and (code or variant or cells.get("sale_price")) and not self._is_export:
                raise BadInput(_BLANK)
            return None
        if not name and not code:
            raise BadInput(
                Message("The row has a price but no name. Add one.", "Řádek má cenu, ale ne název. Doplňte ho.")
            )
        return self._priced(row, name or code, variant, cells)

    def _variant(self, row: Row) -> str:
        parts = []
        for index, unit in self._variant_units.items():
            value = row.cells[index] if index < len(row.cells) else ""
            if value and value not in ("Default Title", "-", "–"):
                parts.append(f"{value} {unit[1]}" if unit and value[-1].isdigit() else value)
        return " ".join(", ".join(parts).split())

    def _priced(self, row: Row, name: str, variant: str, cells: dict[str, str]) -> Item:
        written = _price(cells["price"])
        price = written.value
        sale, old, net = [_price(cells[role]).value if role in cells else None for role in _OTHER_PRICES]
        if old and price and old > price and not sale:
            price, sale = old, price
        first_day, last_day = _period(cells) if sale else (None, None)
        stated = cells.get("currency")
        rate = _VAT_RATE.match(cells.get("vat_rate", ""))
        return Item(
            row=row.number,
            code=cells.get("code") or None,
            name=_without(name, variant),
            variant=variant or written.unit,
            currency=(find_currency(stated) or stated.upper()) if stated else written.currency or self._currency,
            price=price,
            sale_price=sale or None,
            sale_from=first_day,
            sale_until=last_day,
            net_price=net,
            vat_rate=parse_number(rate[0]) if rate else None,
            open_ended=written.is_open,
        )


def _without(name: str, variant: str) -> str:
    """Feeds repeat the variant at the end of the name."""
    if variant and name.endswith(" " + variant):
        return name.removesuffix(variant).rstrip(" ,-–") or name
    return name


class _Price(NamedTuple):
    value: Decimal | None
    currency: str | None = None
    unit: str | None = None
    is_open: bool = False


@lru_cache(maxsize=10_000, typed=True)  # A long list repeats its prices.
def _price(cell: str) -> _Price:
    if isinstance(cell, Number) and cell[:1].isdigit() and len(cell) < 20:
        return _Price(Decimal(cell).quantize(Decimal("0.01")) if "." in cell else Decimal(cell))
    if written := _PRICE.fullmatch(cell):
        currency = find_currency(cell) or written["code"]
        return _Price(parse_number(written["number"]), currency, written["unit"], bool(written["open"]))
    if _FREE.fullmatch(cell):
        return _Price(Decimal(0))
    if not cell or _NO_PRICE.fullmatch(cell):
        return _Price(None)
    raise BadInput(
        quoted(cell)
        + Message(
            ' cannot be read as a price. Write one number, such as 1 290,00, or "on request".',
            " nejde přečíst jako cenu. Napište jedno číslo, třeba 1 290,00, nebo „na dotaz“.",
        )
    )


def _period(cells: dict[str, str]) -> tuple[datetime.date | None, datetime.date | None]:
    first, last = _date(cells.get("sale_from", "")), _date(cells.get("sale_until", ""))
    if first and last and last < first:
        raise BadInput(
            Message("The sale ends before it starts. Correct its dates.", "Akce končí dřív, než začíná. Opravte data.")
        )
    return first, last


def _date(cell: str) -> datetime.date | None:
    if not cell or re.fullmatch(r"[-–—]|0000.*|do (?:odvolání|vyprodání\D*)", cell):
        return None
    found = list(find_dates(cell))  # Of a period, the end.
    if found and found[-1].year and (date := found[-1].in_year(found[-1].year)):
        return date
    raise BadInput(
        quoted(cell)
        + Message(
            " is not a date. Write it with its year, such as 31. 1. 2027.",
            " není datum. Napište ho i s rokem, třeba 31. 1. 2027.",
        )
    )
