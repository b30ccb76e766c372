"""Finds the headers among a sheet's rows: under a title, in two tiers, or again further down, over another table."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from copygate.catalog.cell_prices import prices_in
from copygate.catalog.reshaping import with_one_item_a_row
from copygate.catalog.roles import NamedHeaders, Role
from copygate.catalog.table import Row, Table
from copygate.language.headers import plain_header, role_of

HEADER_ROWS = 30
"""How far down the first header is looked for."""

_SURE_SCORE = 2
"""A row that names this many roles is surely a header."""
_NO_SIGN_OF_A_HEADER = {None, Role.QUANTITY, Role.NOTE}
"""The words for these roles are common in ordinary cells too."""
_LONGEST_TIER = 12
"""A longer text that has a row to itself is a title, and not the upper tier of a header."""
_MOST_LINES_BETWEEN_TIERS = 1
_RECENT_ROWS = 20
"""After this many rows with no price, the table above is taken to have ended."""


def header_score(cells: Sequence[str], named: NamedHeaders) -> int:
    """How many roles a row's cells name."""
    roles = {role_of(cell) for cell in cells if not prices_in(cell)}
    if named:
        plain_cells = set(map(plain_header, cells))
        roles.update(role for role, headers in named.items() if plain_header(headers[0]) in plain_cells)
    return len(roles - _NO_SIGN_OF_A_HEADER)


def tables_of_sheet(sheet: Table, named: NamedHeaders) -> Iterator[Table]:
    """One table for each header. Rows with no header above them get an empty one."""
    if sheet.header:
        yield sheet
        return
    for header, body, title in _stacked_tables(sheet, named):
        yield from with_one_item_a_row(sheet._replace(rows=body, title=title), header)


def _stacked_tables(sheet: Table, named: NamedHeaders) -> Iterator[tuple[Row, list[Row], str]]:
    """Each table's header, the rows below it, and the title above it."""
    preamble = rows_above_a_sure_header(sheet.rows, named)
    header = Row(sheet.rows[0].number if sheet.rows else 1, [])
    body: list[Row] = []
    title = sheet.title
    for index, row in enumerate(sheet.rows):
        ends_the_preamble = 0 < preamble == index
        if not ends_the_preamble and not _is_a_header(row, header, body, named):
            body.append(row)
            continue
        # In the preamble, a number is a year or a phone number and no price.
        if index > preamble and any(map(_has_a_price, body)):
            yield header, body, title
        if body:
            title = _only_text_of(body[-1]) or title
        header = _joined(header, row) if not body and _are_tiers(header, row) else row
        body = []
    yield header, body, title


def rows_above_a_sure_header(rows: Sequence[Row], named: NamedHeaders) -> int:
    """It is 0 too where no header is sure."""
    return next((index for index, row in enumerate(rows[:HEADER_ROWS]) if _is_a_sure_header(row, named)), 0)


def _is_a_sure_header(row: Row, named: NamedHeaders) -> bool:
    return header_score(row.cells, named) >= _SURE_SCORE


def _has_a_price(row: Row) -> bool:
    return any(map(prices_in, reversed(row.cells)))  # Prices usually stand on the right.


def _only_text_of(row: Row) -> str | None:
    texts = [cell for cell in row.cells if cell]
    return texts[0] if len(texts) == 1 else None


def _is_a_title(row: Row) -> bool:
    """It has only its first cell, or one long text, which merged cells may repeat."""
    texts = set(row.cells) - {""}
    return not any(row.cells[1:]) or (len(texts) == 1 and len(texts.pop()) > _LONGEST_TIER)


def _is_a_header(row: Row, header: Row, body: Sequence[Row], named: NamedHeaders) -> bool:
    """`header` is the last one that was found, and `body` has the rows since then."""
    if _has_a_price(row):
        is_the_first_row = not body and not header.cells
        return is_the_first_row and _is_a_header_with_numbers(row, named)
    if _is_a_title(row):
        return False
    if any(map(_has_a_price, body[-_RECENT_ROWS:])):
        return _starts_another_table(row, body[-1], named)
    if not header.cells or (not body and _are_tiers(header, row)):
        return True
    # The last header has no prices under it, so it gives way to one that is as likely, unless it is sure.
    last_score = header_score(header.cells, named)
    return last_score < _SURE_SCORE and last_score <= header_score(row.cells, named)


def _is_a_header_with_numbers(row: Row, named: NamedHeaders) -> bool:
    """The header "Persons | 1 | 2" looks like prices. Only an empty corner or known headers give it away."""
    return not _is_a_title(row) and (not row.cells[0] or _is_a_sure_header(row, named))


def _starts_another_table(row: Row, above: Row, named: NamedHeaders) -> bool:
    """Whether a row with no price, below rows that have one, is a header and not an item or a section's name."""
    if _is_a_sure_header(row, named) or Role.PRICE in map(role_of, row.cells[1:]):
        return True
    follows_a_gap = row.number > above.number + 1
    follows_a_title = not any(above.cells[1:])
    has_an_empty_corner = not row.cells[0]
    if not (follows_a_gap or follows_a_title or has_an_empty_corner):
        return False
    price_columns = [index for index, cell in enumerate(above.cells) if index > 0 and prices_in(cell)]
    return all(row.at(index) for index in price_columns)


def _are_tiers(upper: Row, lower: Row) -> bool:
    """Whether two rows are one header, in which some cell spans several columns or both rows."""
    lines_between = lower.number - upper.number - 1
    if not any(upper.cells[1:]) or lines_between > _MOST_LINES_BETWEEN_TIERS:
        return False
    width = max((index + 1 for index, cell in enumerate(lower.cells) if cell), default=0)
    above = upper.cells[:width]
    # A cell that spans columns is repeated in each of them, or leaves the later ones empty or missing.
    spans_columns = len(set(above)) < len(above) or "" in above[1:] or len(upper.cells) < len(lower.cells)
    first_spans_both_rows = not lower.cells[0]
    return spans_columns or first_spans_both_rows


def _joined(upper: Row, lower: Row) -> Row:
    """One header of two tiers: "Van" over "with VAT" is "Van with VAT"."""
    cells = []
    spanning = ""
    for index, (top, bottom) in enumerate(zip_longest(upper.cells, lower.cells, fillvalue="")):
        # An empty cell goes on with the one to its left, but the first column heads the names and spans no other.
        goes_on = not top and bottom and index > 1
        if not goes_on:
            spanning = top
        cells.append(bottom if spanning == bottom else f"{spanning} {bottom}".strip())
    return Row(upper.number, cells)
