"""Finds the headers among a sheet's rows: under a title, in two tiers, repeated, or down the first column."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, zip_longest

from copygate.catalog.table import Row, Table
from copygate.language.headers import plain_header, role_of, telling_part
from copygate.language.price_cells import read_prices

HEADER_ROWS = 30
"""How far down the first header is looked for."""

_LONGEST_TIER = 12
"""A longer text that has a row to itself is a title."""

Named = Mapping[str, list[str]]
"""The headers that the rules give for some roles."""


def header_score(cells: Sequence[str], named: Named) -> int:
    """How many roles a row's cells name."""
    plain = set(map(plain_header, cells)) if named else set()
    chosen = {role for role, headers in named.items() if plain_header(headers[0]) in plain}
    return len(({role_of(cell) for cell in cells if not read_prices(cell)} | chosen) - {None, "quantity", "note"})


def with_headers(table: Table, named: Named) -> Iterator[Table]:
    """One table for each header. Rows with no header above them get an empty one."""
    if table.header:
        yield table
        return
    rows = table.rows
    first = max(rows[:HEADER_ROWS], key=lambda row: min(2, header_score(row.cells, named)), default=None)
    # Above a sure header, a number is a year or a phone and no price.
    start = rows.index(first) if first and header_score(first.cells, named) > 1 else 0
    header = Row(rows[0].number if rows else 1, [])
    body: list[Row] = []
    for index, row in enumerate(rows):
        if (index == start and start) or _is_a_header(row, header, body, named):
            follows_prices = any(map(_is_priced, body)) and index > start
            if follows_prices:
                yield from _side_by_side(table._replace(header=header, rows=body))
            is_second_tier = not body and index > 0 and _are_tiers(header, row)
            if body and sum(map(bool, body[-1].cells)) == 1:
                table = table._replace(title=max(body[-1].cells))
            header, body = _joined(header, row) if is_second_tier else row, []
        else:
            body.append(row)
    yield from _side_by_side(table._replace(header=header, rows=body))


def _is_priced(row: Row) -> bool:
    return any(map(read_prices, reversed(row.cells)))  # From the right, where prices are.


def _is_a_header(row: Row, header: Row, body: Sequence[Row], named: Named) -> bool:
    texts = set(row.cells) - {""}
    if not any(row.cells[1:]) or (len(texts) == 1 and len(max(texts)) > _LONGEST_TIER):
        return False
    if _is_priced(row):  # "Osob | 1 | 2" cannot be told from prices, unless its other cells are known.
        return not body and not header.cells and (not row.cells[0] or header_score(row.cells, named) > 1)
    if not any(map(_is_priced, body[-20:])):
        is_better = header_score(header.cells, named) <= min(1, header_score(row.cells, named))
        return not header.cells or (not body and _are_tiers(header, row)) or is_better
    is_set_apart = row.number > body[-1].number + 1 or not any(body[-1].cells[1:]) or not row.cells[0]
    fills_prices = all(row.at(index) for index, cell in enumerate(body[-1].cells) if index and read_prices(cell))
    return (
        header_score(row.cells, named) > 1 or "price" in map(role_of, row.cells[1:]) or (is_set_apart and fills_prices)
    )


def _are_tiers(upper: Row, lower: Row) -> bool:
    """A cell of the upper one spans several of the lower one, or the first spans both."""
    filled = upper.cells[: max((index + 1 for index, cell in enumerate(lower.cells) if cell), default=0)]
    spans = (
        len(set(filled)) < len(filled) or "" in filled[1:] or not lower.cells[0] or len(upper.cells) < len(lower.cells)
    )
    return bool(upper.cells) and upper.number + 1 >= lower.number - 1 and spans and any(upper.cells[1:])


def _joined(upper: Row, lower: Row) -> Row:
    cells, spanning = [], ""
    for index, (one, other) in enumerate(zip_longest(upper.cells, lower.cells, fillvalue="")):
        spanning = one or (spanning if other and index > 1 else "")
        cells.append(" ".join(dict.fromkeys(filter(None, (spanning, other)))))
    return Row(upper.number, cells)


def _side_by_side(table: Table) -> Iterator[Table]:
    """The same price header, each time after a column of its own, ends one of several tables."""
    header = table.header or Row(1, [])
    ends = [
        index + 1
        for index, cell in enumerate(header.cells)
        if role_of(cell) == "price" and header.cells.count(cell) > 1
    ]
    if len(ends) < 2 or any(end - start < 2 for start, end in pairwise([0, *ends])):
        yield _upright(table)
        return
    for start, end in pairwise([0, *ends]):
        rows = [row._replace(cells=row.cells[start:end]) for row in table.rows if any(row.cells[start:end])]
        yield table._replace(header=header._replace(cells=header.cells[start:end]), rows=rows)


def _upright(table: Table) -> Table:
    """Where plans are the columns and only some rows are headed as prices, each column becomes a row."""
    header = table.header.cells if table.header else []
    priced = [row for row in table.rows[:100] if role_of(row.cells[0]) == "price" and any(map(read_prices, row.cells))]
    if not priced or not table.header or len(header) < 2 or not all(header[1:]) or "price" in map(role_of, header[1:]):
        return table
    rows = [
        Row(row.number, [name, telling_part(row.cells[0]), row.at(index)])
        for row in table.rows
        if row in priced or any(price.currency for cell in row.cells for price in read_prices(cell))
        for index, name in enumerate(header)
        if index and read_prices(row.at(index))
    ]
    return table._replace(header=Row(table.header.number, ["name", "variant", "price"]), rows=rows)
