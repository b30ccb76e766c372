"""What every price-list format is read into."""

from __future__ import annotations

from collections.abc import Container, Iterable
from typing import NamedTuple

from copygate.base import limits
from copygate.base.messages import Message
from copygate.language.words import composed


class Number(str):
    """A cell that the file itself stores as a number, so its dot is a decimal point."""

    __slots__ = ()


class Row(NamedTuple):
    number: int
    cells: list[str]


class Table(NamedTuple):
    """The header is somewhere among the first rows."""

    rows: list[Row]
    sheet: str | None = None
    uncalculated: Container[int] = ()
    """Rows with a formula whose result was not saved."""


def limited(rows: Iterable[Row]) -> list[Row]:
    """The rows that are not empty, with their accents composed."""
    kept = []
    for row in rows:
        if any(row.cells):
            joined = "".join(row.cells)
            kept.append(row if composed(joined) == joined else Row(row.number, list(map(composed, row.cells))))
        if len(kept) > limits.PRICE_LIST_ROWS:
            raise limits.exceeded(Message("rows", "řádků"), limits.PRICE_LIST_ROWS, row.number)
    return kept


def table_of(records: list[tuple[int, dict[str, str]]]) -> Table:
    header = list(dict.fromkeys(key for _, record in records for key in record))
    if len(header) * len(records) > limits.SHEET_CELLS:
        raise limits.exceeded(Message("cells", "buněk"), limits.SHEET_CELLS)
    rows = (Row(line, [record.get(key, "") for key in header]) for line, record in records)
    return Table(limited([Row(records[0][0] if records else 1, header), *rows]))
