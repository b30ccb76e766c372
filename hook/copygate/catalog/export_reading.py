"""Recognises a table as a shop's export, and reads its columns and rows as the vendor means them."""

from __future__ import annotations

import re
from collections.abc import Sequence

from copygate.catalog.column_roles import ByRole, ColumnRoles, without_a_role, without_empty_roles
from copygate.catalog.columns import Column, cell_in
from copygate.catalog.exports import EXPORTS, Export
from copygate.catalog.roles import Role
from copygate.catalog.table import Row


def recognise_export(columns: Sequence[Column]) -> Export | None:
    headers = "|" + "|".join(column.plain_header for column in columns) + "|"
    for export in EXPORTS:
        if re.search(export.signature, headers) and _matching(columns, export.roles[Role.PRICE]):
            return export
    return None


def roles_in_export(export: Export, columns: Sequence[Column], named: ByRole) -> ColumnRoles:
    """`named` are the columns that the rules name, which come before the vendor's."""
    roles = {}
    for role, headers in export.roles.items():
        matching = _matching(columns, headers)
        roles[role] = matching if role is Role.VARIANT else matching[:1]
    roles = without_empty_roles(roles | named)
    money = [column for column in without_a_role(columns, roles) if column.seems_to_hold_money()]
    return ColumnRoles(roles, _matching(columns, export.tiebreakers), money)


def _matching(columns: Sequence[Column], headers: str | None) -> list[Column]:
    """The filled columns come first, and then the order is that of the alternatives that are plain words."""
    if headers is None:
        return []
    pattern = re.compile(headers)
    alternatives = headers.split("|")

    def preference(column: Column) -> tuple[bool, int]:
        is_listed = column.plain_header in alternatives
        return not column.sample, alternatives.index(column.plain_header) if is_listed else len(alternatives)

    return sorted((column for column in columns if pattern.fullmatch(column.plain_header)), key=preference)


class ExportRows:
    """Picks the rows of one export that are on offer."""

    def __init__(self, export: Export, columns: Sequence[Column], roles: ColumnRoles) -> None:
        self._mend = export.mend
        self._roles = roles
        self._by_header = {column.plain_header: column for column in columns}
        self._product = next(iter(_matching(columns, export.product)), None)
        self._withdrawn_if = [
            (column, re.compile(cells, re.IGNORECASE))
            for headers, cells in export.withdrawn.items()
            for column in _matching(columns, headers)
        ]

    def on_offer(self, rows: Sequence[Row]) -> list[Row]:
        """A row with no price is left out too, since it is a variants' parent, a picture or a gift."""
        price, parent = self._roles.first(Role.PRICE), self._roles.first(Role.PARENT)
        first_rows: dict[str, Row] = {}
        withdrawn: set[str] = set()
        offered = []
        for row in rows:
            product = cell_in(row, self._product)
            first = first_rows.setdefault(product, row) if product else row
            if self._is_withdrawn(row, first):
                withdrawn.update(self._references_to(row))
            elif cell_in(row, price):
                offered.append(self._mended(self._under_its_product(row, first)))
        return [row for row in offered if cell_in(row, parent) not in withdrawn]

    def _is_withdrawn(self, row: Row, first: Row) -> bool:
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
        return row if section == row.section else row._replace(section=section)

    def _mended(self, row: Row) -> Row:
        """What a mended cell said stays in the row's details, so that the item's cells are as the file has them."""
        if self._mend is None:
            return row
        changes = self._mend(lambda header: cell_in(row, self._by_header.get(header)))
        for header, text in changes.items():
            column = self._by_header.get(header)
            if column and text != cell_in(row, column):
                details = {**row.details, column.header: cell_in(row, column)}
                cells = [*(row.at(index) for index in range(column.index)), text, *row.cells[column.index + 1 :]]
                row = row._replace(cells=cells, details=details)
        return row
