"""A table's rows to items."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from copygate.base.messages import BadInput, ManyBadInputs, Message
from copygate.catalog.cells import Cells, distinct_headers
from copygate.catalog.columns import Column, Layout
from copygate.catalog.items import Item
from copygate.catalog.pricing import is_rounded_in_print, priced, prices_in
from copygate.catalog.table import Record, Row, Table
from copygate.language.amounts import DOLLARS, find_currency
from copygate.language.headers import includes_vat, is_in_cents, telling_part
from copygate.language.price_cells import PriceCell, is_total, is_withdrawn
from copygate.language.quantities import is_a_size

MOST_PROBLEMS = 20
_UNIT_IN_HEADER = re.compile(r"[(\[](\w+)[)\]]")  # "Délka (min)"
_NO_VARIANT = ("", "Default Title", "-", "–")
_NAMING = ("name", "code", "variant", "price", "ignore")
_UNCALCULATED = Message(
    "The price is a formula with no saved result. Open the file in a spreadsheet program and save it again."
)
_BLANK = Message('The price is missing. Fill it in, or write "on request".')
_SHIFTED = Message("The row has more cells than the header. Put text that holds the separator in quotes.")
_NAMELESS = Message("The row has a price but no name. Add one.")


class Entry(NamedTuple):
    """An item, with what may tell it from another of the same name."""

    item: Item
    marks: dict[str, str]
    """By what each is: a spare column's header, "section" or "sheet"."""


class RowReader:
    def __init__(self, table: Table, columns: Sequence[Column], layout: Layout, path: str, currency: str) -> None:
        self._table = table
        self._columns = columns
        self._layout = layout
        self._roles = layout.roles
        self._path = path
        self._currency = currency
        self._prices = [columns[index] for index in layout.roles["price"]]
        # With one price column, only a size or a unit in its header is a variant: "Cena za noc", but not "Cena 2027".
        self._headings = {
            column.number: telling_part(column.header)
            if len(self._prices) > 1 or is_a_size(telling_part(column.header))
            else ""
            for column in self._prices
        }
        self._currencies = {
            column.number: next(filter(None, map(_currency_of, (column.header, *column.cells[:20]))), None)
            for column in self._prices
        }
        self._taxed = {column.number: includes_vat(column.header) for column in self._prices}
        self._in_cents = {column.number for column in self._prices if is_in_cents(column.header)}
        self._headers = distinct_headers(column.header for column in columns)
        self._constants = self._table_wide()

    def _table_wide(self) -> Record:
        """What a header or a whole column settles for each of its cells."""
        vat = [self._columns[index] for index in self._roles.get("vat_rate", ())]
        is_an_amount = any(column.has_currency or max(column.values, default=0) > 30 for column in vat)
        return {"vat_is_an_amount": "1"} if is_an_amount else {}

    def entries(self) -> list[Entry]:
        """Raises ManyBadInputs."""
        entries: list[Entry] = []
        problems: list[BadInput] = []
        section, above = self._table.title, ""
        for row in self._table.rows:
            name = " ".join(self._cell(row, "name").split())
            try:
                if self._is_a_heading(row, name):
                    section, above = next(filter(None, (name, *row.cells))).rstrip(":"), name
                else:
                    entries += self._entries(row, name, above, row.section or section)
                    above = name or above
            except BadInput as problem:
                problems.append(BadInput(problem.message, row.number, self._path))
            if len(problems) >= MOST_PROBLEMS:
                break
        if problems:
            raise ManyBadInputs(problems)
        return entries

    def _cell(self, row: Row, role: str) -> str:
        return row.at(self._roles[role][0]) if role in self._roles else ""

    def _is_a_heading(self, row: Row, name: str) -> bool:
        """A row with no price heads those below it, or is a footnote. One that looks like an item lacks its price."""
        written = [row.at(column.number) for column in self._prices]
        if row.number in self._table.uncalculated and {"", "0"} & set(written) and not is_total(name):
            raise BadInput(_UNCALCULATED)
        if any(row.cells[len(self._columns) :]):
            raise BadInput(_SHIFTED)
        is_an_item = (
            name and not is_total(name) and any(self._cell(row, role) for role in ("code", "variant", "sale_price"))
        )
        if is_an_item and not any(written) and not self._is_withdrawn(row):
            raise BadInput(_BLANK)
        return not any(written)

    def _is_withdrawn(self, row: Row) -> bool:
        return any(
            is_withdrawn(role, self._cell(row, role))
            for role in ("on_offer", "hidden", "status")
            if role in self._roles
        )

    def _entries(self, row: Row, name: str, above: str, section: str) -> Iterator[Entry]:
        if self._is_withdrawn(row) or is_total(name or next(filter(None, row.cells))):
            return
        code, variants = (
            self._cell(row, "code"),
            [self._labelled(row, index) for index in self._roles.get("variant", ())],
        )
        if section and (not name or is_a_size(name)) and (name or row.section):
            name, variants, section = section, [name, *variants], ""
        name = name or (above if any(variants) or self._layout.spare else "") or code
        if not name:
            raise BadInput(_NAMELESS)
        marks = {self._columns[index].header or str(index): self._labelled(row, index) for index in self._layout.spare}
        marks |= {"section": section, "sheet": self._table.sheet or ""}
        cells = {role: row.at(indexes[0]) for role, indexes in self._roles.items() if role not in _NAMING}
        cells = cells and self._constants | cells | self._discount(cells)
        for column in self._prices:
            written = row.at(column.number)
            prices = prices_in(written)
            for number, price in enumerate(prices):
                variant = ", ".join(filter(None, self._variants(variants, column, prices, number)))
                if price.value and column.number in self._in_cents:
                    price = price._replace(value=price.value / 100)
                item = Item(
                    row=row.number,
                    code=code or None,
                    name=_without(name, ", ".join(filter(None, variants))),
                    variant=variant or None,
                    currency=self._currency_for(price, column, cells.get("currency", "")),
                    price=price.value,
                    price_to=price.value_to,
                    open_ended=price.is_open,
                    includes_vat=self._taxed[column.number] if price.includes_vat is None else price.includes_vat,
                    is_rounded=is_rounded_in_print(written, price.value),
                    path=self._path,
                    cells=Cells(self._headers, row.cells),
                )
                if price.value is not None or len(self._prices) == 1 or any(map(str.isalpha, written[1:])):
                    yield Entry(priced(item, cells if column is self._prices[0] else {}), marks)

    def _variants(self, stated: list[str], column: Column, prices: Sequence[PriceCell], number: int) -> list[str]:
        """The prices "69/89" go with the sizes "small/large" in turn."""
        words, heading = prices[number].words, self._headings[column.number]
        if len(prices) == 1:
            return [*stated, heading, "" if any(stated) else words]
        parts = [
            text.split("/")[number].strip() if text.count("/") + 1 == len(prices) else text
            for text in (*stated, heading)
        ]
        return [*parts, words or ("" if parts != [*stated, heading] or not number else f"{number + 1}/{len(prices)}")]

    def _discount(self, cells: Record) -> Record:
        """A discount is a percentage if its header says so."""
        if not cells.get("discount"):
            return {}
        column = self._columns[self._roles["discount"][0]]
        is_percent = "%" in column.header or "perc" in column.header.lower()
        return {"percent_off": cells["discount"]} if is_percent else {}

    def _labelled(self, row: Row, index: int) -> str:
        """A bare number takes its unit from the header."""
        value, header = " ".join(row.at(index).split()), self._columns[index].header
        unit = _UNIT_IN_HEADER.search(header) if value[-1:].isdigit() else None
        return "" if value in _NO_VARIANT else f"{value} {unit[1]}" if unit else value

    def _currency_for(self, price: PriceCell, column: Column, stated: str) -> str:
        currency = (find_currency(stated) or stated.upper()) if stated else None
        own = None if price.is_any_dollar else price.currency
        found = currency or own or self._currencies[column.number]
        is_any_dollar = price.is_any_dollar or found == "$"
        if is_any_dollar and found in (None, "$"):
            return self._currency if self._currency in DOLLARS else "USD"
        return found or self._currency


def _currency_of(text: str) -> str | None:
    """ "$" for a dollar that is nobody's in particular."""
    currency = find_currency(text)
    return "$" if currency == "USD" and "us" not in text.lower() else currency


def _without(name: str, variant: str) -> str:
    """Feeds repeat the variant at the end of the name."""
    if variant and name.endswith(" " + variant):
        return name.removesuffix(variant).rstrip(" ,-–") or name
    return name
