"""Names all that a file holds and that gave no item, so that no price is lost in silence."""

from __future__ import annotations

from collections.abc import Container, Iterator

from copygate.catalog.column_roles import ColumnRoles, without_a_role
from copygate.catalog.columns import cell_in
from copygate.catalog.file_tables import FileTable
from copygate.catalog.formats.records import is_hidden
from copygate.catalog.items import LeftOut
from copygate.catalog.roles import Role

_LONGEST_TABLE_NAME = 80


def left_out_of(found: FileTable, variant_headers: Container[str]) -> Iterator[LeftOut]:
    """`variant_headers` are of the columns that were read after all, to tell apart rows that share a name."""
    if found.table.unread:
        for row in found.table.rows:
            yield LeftOut(found.path, row.number, "amount", row.cells[0], is_money=False)
    elif found.roles:
        yield from _unpriced_records(found, found.roles)
        yield from _unread_columns(found, found.roles, variant_headers)
    elif found.table.rows:
        yield _unread_table(found)


def _unread_columns(found: FileTable, roles: ColumnRoles, variant_headers: Container[str]) -> Iterator[LeftOut]:
    unassigned = set(without_a_role(found.columns, roles.by_role))
    for column in found.columns:
        is_unread = column in unassigned and column.sample and column.header not in variant_headers
        if is_unread or column in found.ignored:
            name = column.header or str(column.index + 1)
            yield LeftOut(found.path, found.line, "column", name, is_money=column in roles.unread_money)


def _unread_table(found: FileTable) -> LeftOut:
    sheet = found.table.sheet
    headers = ", ".join(column.header for column in found.columns if column.header)
    is_money = any(column.seems_to_hold_money() for column in found.columns if column not in found.ignored)
    name = sheet or headers[:_LONGEST_TABLE_NAME]
    return LeftOut(found.path, found.line, "table" if sheet is None else "sheet", name, is_money)


def _unpriced_records(found: FileTable, roles: ColumnRoles) -> Iterator[LeftOut]:
    """In a sheet, a row with no price is a heading. In nested data it is an item, if its neighbours have prices."""
    holders = found.table.holders
    if not holders:
        return
    holders_of_prices = set()
    unpriced = []
    for row in found.table.rows:
        if any(row.at(column.index) for column in roles.by_role[Role.PRICE]):
            holders_of_prices.add(holders[row.number])
        else:
            unpriced.append(row)
    for row in unpriced:
        name = cell_in(row, roles.first(Role.NAME) or roles.first(Role.CODE))
        record = {column.header: row.at(column.index) for column in found.columns}
        if name and holders[row.number] in holders_of_prices and not is_hidden(record):
            yield LeftOut(found.path, row.number, "record", name, is_money=True)
