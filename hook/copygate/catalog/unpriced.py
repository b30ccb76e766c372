"""A table as a catalogue of products. It needs only names, and its prices are not read."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import dropwhile, pairwise, zip_longest

from copygate.catalog.cells import Cells, distinct_headers
from copygate.catalog.column_roles import naming_roles, roles_named
from copygate.catalog.columns import cell_in, columns_of
from copygate.catalog.header_rows import rows_above_a_sure_header
from copygate.catalog.items import Item
from copygate.catalog.roles import NamedHeaders, Role
from copygate.catalog.table import Row, Table
from copygate.language.amounts import find_amounts
from copygate.language.headers import plain_header, role_of
from copygate.language.lexicon import EVERY_LANGUAGE

_MOST_PLANS = 12
_MOST_FEATURES = 300
_CLEAR_LEAD = 0.3


def product(path: str, line: int, name: str, cells: Cells, code: str = "", variant: str = "") -> Item:
    return Item(line, code or None, name, variant or None, currency="", price=None, path=path, cells=cells)


def is_called(header: str, name: str) -> bool:
    """The rules may leave a header's unit out, and give nested values by any one of their keys."""
    return plain_header(name) in map(plain_header, (header, header.partition("(")[0], *header.split(".")))


def tables_with_headers(sheet: Table, named: NamedHeaders) -> Iterator[Table]:
    """Each has one product a row, also where its plans stand in columns. A second header opens a new table."""
    if sheet.header:
        yield sheet
        return
    rows = sheet.rows[rows_above_a_sure_header(sheet.rows, named) :]
    rows = list(dropwhile(lambda row: not any(row.cells[1:]), rows))
    starts = [
        index
        for index, row in enumerate(rows)
        if index == 0 or (row.at(0) and row.at(0) == rows[0].at(0) and role_of(row.at(0)))
    ]
    for start, end in pairwise([*starts, len(rows)]):
        yield _with_its_header(sheet._replace(rows=rows[start:end]), named)


def _with_its_header(table: Table, named: NamedHeaders) -> Table:
    header, *body = table.rows
    if header.at(0) and not role_of(header.at(0)) and all(cell[:1].isdigit() for cell in header.cells[1:]):
        return table._replace(header=Row(header.number, []))  # Its top row is a product too.
    if Role.NAME not in named and _has_plans_in_columns(header, body):
        columns = zip_longest(*(row.cells for row in table.rows), fillvalue="")
        header, *body = (Row(header.number, list(cells)) for cells in columns)
        header = header._replace(cells=[Role.NAME.value, *header.cells[1:]])
    return table._replace(rows=body, header=header)


def products_in(table: Table, path: str, named: NamedHeaders) -> Iterator[Item]:
    """`table` has its header."""
    columns = columns_of(table)
    roles = naming_roles(columns, roles_named(columns, named))
    name_column, code_column = (next(iter(roles.get(role, ())), None) for role in (Role.NAME, Role.CODE))
    headers = distinct_headers(column.header for column in columns)
    rows = [row for row in table.rows if any(row.cells[1:]) or row.details]
    names, name = [], ""
    for row in rows:
        # People write a product's name only in the first of its rows.
        name_above = name if Role.VARIANT in roles else ""
        name = cell_in(row, name_column) or row.section or name_above or cell_in(row, code_column)
        names.append(name)
    rows_with_name = Counter(names)
    for row, name in zip(rows, names, strict=True):
        variants = (column.variant_in(row) for column in roles.get(Role.VARIANT, ()))
        variant = ", ".join(filter(None, variants)) if rows_with_name[name] > 1 else ""
        if name:
            cells = Cells(headers, row.cells, row.details)
            yield product(path, row.number, " ".join(name.split()), cells, cell_in(row, code_column), variant)


def _has_plans_in_columns(header: Row, body: Sequence[Row]) -> bool:
    """The corner may say so. Otherwise it shows in the cells, which are alike along a feature and not along a plan."""
    corner, *others = header.cells
    if len(others) > _MOST_PLANS or len(body) > _MOST_FEATURES or not all(others):
        return False
    if Role.PRICE in map(role_of, others) or Role.NAME in map(role_of, others):
        return False
    if EVERY_LANGUAGE.is_one_of("columns.features", plain_header(corner)):
        return True
    if any(role_of(row.at(0)) == Role.PRICE for row in body) or all(any(find_amounts(cell)) for cell in others):
        return True
    shapes = [[_shape_of(row.at(index)) for index in range(1, len(header.cells))] for row in body]
    along_rows, along_columns = _likeness(shapes), _likeness(list(zip(*shapes, strict=True)))
    if not corner:
        return along_rows >= along_columns
    return along_rows - along_columns > _CLEAR_LEAD and len(body) > len(others) > 1 and all(map(any, shapes))


def _shape_of(cell: str) -> str:
    """The same for "5 GB" and "50 GB", and for any two ticks or words."""
    if not any(map(str.isdigit, cell)):
        return "word" if cell else ""
    return "figure " + "".join(filter(str.isalpha, cell))[:1].lower()


def _likeness(lines: Sequence[Sequence[str]]) -> float:
    """The share of neighbouring cells that have one shape."""
    pairs = [one == other for line in lines for one, other in pairwise(line) if one or other]
    return sum(pairs) / len(pairs) if pairs else 0
