"""Tables that do not have one item a row: several that stand side by side, and plans that stand in columns."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise

from copygate.catalog.cell_prices import names_a_currency, prices_in
from copygate.catalog.cells import distinct_headers
from copygate.catalog.roles import Role
from copygate.catalog.table import Row, Table
from copygate.language.headers import role_of, telling_part

_NARROWEST_TABLE = 2
"""It needs a name and a price."""
_MOST_FEATURES_ABOVE_A_PRICE = 100


def with_one_item_a_row(table: Table, header: Row) -> Iterator[Table]:
    """The table under this header, or the tables that it is made of."""
    if spans := _side_by_side(header):
        for span in spans:
            rows = [row._replace(cells=row.cells[span]) for row in table.rows if any(row.cells[span])]
            yield table._replace(header=header._replace(cells=header.cells[span]), rows=rows)
    elif price_rows := _price_rows_of_plans(table, header):
        yield _with_plans_as_rows(table, header, price_rows)
    else:
        yield table._replace(header=header)


def _side_by_side(header: Row) -> list[slice]:
    """The columns of each table in "Food | Price | Drink | Price", where one price header ends them all."""
    ends = [
        index + 1
        for index, cell in enumerate(header.cells)
        if role_of(cell) == Role.PRICE and header.cells.count(cell) > 1
    ]
    spans = [slice(start, end) for start, end in pairwise([0, *ends])]
    return spans if all(span.stop - span.start >= _NARROWEST_TABLE for span in spans) else []


def _price_rows_of_plans(table: Table, header: Row) -> list[Row]:
    """Where the headers are the names of plans, these are the rows whose first cell says that they hold prices."""
    plans = header.cells[1:]
    if not plans or not all(plans) or Role.PRICE in map(role_of, plans):
        return []
    rows = table.rows[:_MOST_FEATURES_ABOVE_A_PRICE]
    return [row for row in rows if role_of(row.cells[0]) == Role.PRICE and any(map(prices_in, row.cells))]


def _with_plans_as_rows(table: Table, header: Row, price_rows: Sequence[Row]) -> Table:
    """Each price becomes a row, which has all of its plan's column as its details."""
    features = distinct_headers(row.cells[0] for row in table.rows)
    plans = [
        (index, name, {feature: row.at(index) for feature, row in zip(features, table.rows, strict=True)})
        for index, name in enumerate(header.cells[1:], 1)
    ]
    rows = [
        Row(row.number, [name, telling_part(row.cells[0]), row.at(index)], details=details)
        for row in table.rows
        if row in price_rows or any(map(names_a_currency, row.cells))
        for index, name, details in plans
        if prices_in(row.at(index))
    ]
    return table._replace(header=Row(header.number, [Role.NAME.value, Role.VARIANT.value, Role.PRICE.value]), rows=rows)
