"""What every price-list format is read into."""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from copygate.base import limits
from copygate.base.messages import BadInput, Message
from copygate.language.words import composed

Record = dict[str, str]


class Number(str):
    """A cell that the file itself stores as a number, so its dot is a decimal point."""

    __slots__ = ()


class Row(NamedTuple):
    number: int
    cells: list[str]
    section: str = ""
    """The name that it stands under."""

    def at(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""


class Table(NamedTuple):
    rows: Sequence[Row]
    header: Row | None = None
    """None while it is still somewhere among the rows."""
    sheet: str | None = None
    title: str = ""
    """The heading that it stands under."""
    uncalculated: Container[int] = ()
    """Rows with a formula whose result was not saved."""
    is_hidden: bool = False
    unread: bool = False
    """Its rows are amounts that the file holds in no form that names an item."""
    holders: Mapping[int, int] = MappingProxyType({})
    """In nested data, the list or mapping that each row's record stands in, by the row's number."""
    lost_prices: Sequence[BadInput] = ()
    """In nested data, the records whose price is empty or stands under a misspelt key."""


def too_many_rows(line: int | None) -> BadInput:
    return limits.exceeded(Message("rows"), limits.PRICE_LIST_ROWS, line)


def limited(rows: Iterable[Row]) -> list[Row]:
    """The rows that are not empty, with their accents composed."""
    kept = []
    for row in rows:
        if any(row.cells):
            joined = "".join(row.cells)
            kept.append(row if composed(joined) == joined else row._replace(cells=list(map(composed, row.cells))))
        if len(kept) > limits.PRICE_LIST_ROWS:
            raise too_many_rows(row.number)
    return kept


def table_of(records: Sequence[tuple[int, Record, str]]) -> Table:
    """Each record comes with its line and its section."""
    header = list(dict.fromkeys(key for _, record, _ in records for key in record))
    if len(header) * len(records) > limits.SHEET_CELLS:
        raise limits.exceeded(Message("cells"), limits.SHEET_CELLS)
    rows = (Row(line, [record.get(key, "") for key in header], composed(section)) for line, record, section in records)
    return Table(limited(rows), Row(records[0][0] if records else 1, list(map(composed, header))))
