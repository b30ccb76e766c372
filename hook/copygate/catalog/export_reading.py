"""Recognises a table as a shop's export, and reads its columns and rows as the vendor means them."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from copygate.catalog.column_roles import ByRole, ColumnRoles, without_a_role, without_empty_roles
from copygate.catalog.columns import Column, cell_in
from copygate.catalog.exports import EXPORTS, Export
from copygate.catalog.roles import Role
from copygate.catalog.table import ExactNumber, Row
from copygate.language.lexicon import EVERY_LANGUAGE

_BETWEEN_ALTERNATIVES = re.compile(r"\|(?![^()]*\))")
_OF_ONE_PRICE_LIST = (Role.RATIO, Role.PERCENT_OFF, Role.SALE_PRICE, Role.OLD_PRICE)
"""What one price list takes off its price says nothing of another's."""
_NUMBERS = (Role.PRICE, Role.TAX_BASE, Role.FORMER_PRICE, Role.LOWEST_PRICE, Role.DISCOUNT, *_OF_ONE_PRICE_LIST)
_LONG_DECIMALS = re.compile(r"[0-9]{1,12}[.,][0-9]{3,20}")
"""An export never groups thousands, so 123.967 and 200.000000 have decimals."""
_OF_THE_PRODUCT = (Role.IS_GROSS, Role.VAT_RATE, Role.SALE_FROM, Role.SALE_UNTIL)
_WITH_THE_PRICE = (Role.PRICE, Role.FORMER_PRICE, *_OF_ONE_PRICE_LIST)


def recognise_export(columns: Sequence[Column]) -> Export | None:
    headers = "|" + "|".join(column.plain_header for column in columns) + "|"
    for export in EXPORTS:
        if re.search(export.signature, headers) and _price_column(export, columns):
            return export
    return None


def roles_in_export(export: Export, columns: Sequence[Column], named: ByRole) -> ColumnRoles:
    """`named` are the columns that the rules name, which come before the vendor's."""
    price = named.get(Role.PRICE) or _price_column(export, columns)
    before, after = _around_the_price(export, price[0])
    roles = {}
    for role, headers in export.roles.items():
        matching = _matching(columns, headers, before, after)
        if not matching and role not in _OF_ONE_PRICE_LIST:
            matching = _matching(columns, headers)
        matching = [column for column in matching if column not in price]
        roles[role] = matching if role is Role.VARIANT else matching[:1]
    roles = without_empty_roles(roles | {Role.PRICE: price} | named)
    money = [column for column in without_a_role(columns, roles) if column.seems_to_hold_money()]
    return ColumnRoles(roles, _matching(columns, export.tiebreakers), money)


def _price_column(export: Export, columns: Sequence[Column]) -> list[Column]:
    """One, or none. Where each price list has a name, it is that of the default list, or else of the first."""
    if unnamed := _matching(columns, export.roles[Role.PRICE]):
        return unnamed[:1]
    in_lists = _matching(columns, export.price_lists)
    default = [column for column in in_lists if EVERY_LANGUAGE.is_in("shops.default_price_list", column.plain_header)]
    return (default or in_lists)[:1]


def _around_the_price(export: Export, price: Column) -> tuple[str, str]:
    """The words before and after each header of the price list that the column belongs to."""
    header = price.plain_header
    found = re.fullmatch(export.price_lists, header) if export.price_lists else None
    return (header[: found.start("price")], header[found.end("price") :]) if found else ("", "")


def _matching(columns: Sequence[Column], headers: str | None, before: str = "", after: str = "") -> list[Column]:
    """The filled columns come first, and then the order is that of the alternatives."""
    if headers is None:
        return []
    matching: dict[Column, None] = {}
    for alternative in _BETWEEN_ALTERNATIVES.split(headers):
        pattern = re.compile(re.escape(before) + alternative + re.escape(after))
        matching.update((column, None) for column in columns if pattern.fullmatch(column.plain_header))
    return sorted(matching, key=lambda column: not column.sample)


class ExportRows:
    """Picks the rows of one export that are on offer."""

    def __init__(self, export: Export, columns: Sequence[Column], roles: ColumnRoles) -> None:
        self._export = export
        self._roles = roles
        self._by_header = {column.plain_header: column for column in columns}
        self._product = next(iter(_matching(columns, export.product)), None)
        self._language = next(iter(_matching(columns, export.language)), None)
        self._numbers = self._columns_of(_NUMBERS)
        self._withdrawn_if = [
            (column, EVERY_LANGUAGE.regex(f"'?(?:{cells})", re.IGNORECASE))  # "'-1" is no formula to a spreadsheet.
            for headers, cells in export.withdrawn.items()
            for column in _matching(columns, headers)
        ]

    def on_offer(self, rows: Sequence[Row]) -> list[Row]:
        """A row with no price is left out too, since it is a variants' parent, a picture or a gift."""
        price, parent = self._roles.first(Role.PRICE), self._roles.first(Role.PARENT)
        first_rows: dict[str, Row] = {}
        withdrawn: set[str] = set()
        offered = []
        for row in self._in_the_first_language(rows):
            product = cell_in(row, self._product)
            first = first_rows.setdefault(product, row) if product else row
            if self._is_withdrawn(row, first):
                withdrawn.update(self._references_to(row))
                continue
            complete = self._under_its_product(row, first)
            if cell_in(complete, price):
                offered.append(self._with_exact_numbers(self._mended(complete)))
        return [row for row in offered if cell_in(row, parent) not in withdrawn]

    def _columns_of(self, roles: Sequence[Role]) -> list[Column]:
        return [column for role in roles for column in self._roles.by_role.get(role, ())]

    def _in_the_first_language(self, rows: Sequence[Row]) -> Sequence[Row]:
        """The export does not say which currencies the other languages have."""
        if self._language is None or not self._language.sample:
            return rows
        return [row for row in rows if cell_in(row, self._language) in ("", self._language.sample[0])]

    def _is_withdrawn(self, row: Row, first: Row) -> bool:
        if self._export.has_a_row_for_the_product and row is not first and self._is_withdrawn(first, first):
            return True
        return any(
            cells.fullmatch(cell_in(row, column) or cell_in(first, column)) for column, cells in self._withdrawn_if
        )

    def _references_to(self, row: Row) -> list[str]:
        """The ways in which WooCommerce's variants may name this row as their parent."""
        references = []
        if code := cell_in(row, self._roles.first(Role.CODE)):
            references.append(code)
        if own_id := cell_in(row, self._roles.first(Role.ID)):
            references.append(f"id:{own_id}")
        return references

    def _under_its_product(self, row: Row, first: Row) -> Row:
        name = self._roles.first(Role.NAME)
        section = "" if cell_in(row, name) else cell_in(first, name)
        if self._export.has_a_row_for_the_product and row is not first:
            has_a_price = cell_in(row, self._roles.first(Role.PRICE))
            inherited = self._columns_of(_OF_THE_PRODUCT if has_a_price else _OF_THE_PRODUCT + _WITH_THE_PRICE)
            row = _with_cells(row, {column: cell_in(row, column) or cell_in(first, column) for column in inherited})
        return row if section == row.section else row._replace(section=section)

    def _mended(self, row: Row) -> Row:
        if self._export.mend is None:
            return row
        changes = self._export.mend(lambda header: cell_in(row, self._by_header.get(header)))
        return _with_cells(row, {self._by_header[key]: text for key, text in changes.items() if key in self._by_header})

    def _with_exact_numbers(self, row: Row) -> Row:
        for column in self._numbers:
            cell = row.at(column.index)
            if _LONG_DECIMALS.fullmatch(cell):
                row = _with_cell(row, column, ExactNumber(cell))
        return row


def _with_cells(row: Row, changes: Mapping[Column, str]) -> Row:
    """What a changed cell said stays in the row's details, so that the item's cells are as the file has them."""
    for column, text in changes.items():
        if text != cell_in(row, column):
            details = {**row.details, column.header: cell_in(row, column)}
            row = _with_cell(row, column, text)._replace(details=details)
    return row


def _with_cell(row: Row, column: Column, text: str) -> Row:
    return row._replace(cells=[*map(row.at, range(column.index)), text, *row.cells[column.index + 1 :]])
