"""What every price-list format is read into."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from copygate.base import limits
from copygate.base.messages import BadInput, Message
from copygate.language.words import composed

Record = dict[str, str]
"""A row's cells by their headers."""

MOST_PROBLEMS = 20
"""No more of a list's faults are reported at once."""


class StoredNumber(str):
    """A cell that the file itself stores as a number, so its dot is a decimal point."""

    __slots__ = ()


class ExactNumber(StoredNumber):
    """A stored number in a text file. Unlike a workbook's, it is shown as it is, so 149.875 keeps its decimals."""

    __slots__ = ()


class Uncalculated(str):
    """A workbook's cell whose formula has no saved result. Its text is what stands in for the result."""

    __slots__ = ()


class Row(NamedTuple):
    number: int
    cells: list[str]
    section: str = ""
    """The product or category that it stands under."""
    details: Mapping[str, str] = MappingProxyType({})
    """Further values by their names, such as a plan's limits. The item keeps them, but no price is read from them."""

    def at(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""


class Delivery(NamedTuple):
    """One service for one product, as a feed writes it."""

    line: int
    fields: Record
    """Heureka and Zboží.cz give `delivery_id` and its prices, and Google `service` and `price`."""


class Table(NamedTuple):
    rows: Sequence[Row]
    header: Row | None = None
    """None until it has been found among the rows."""
    sheet: str | None = None
    title: str = ""
    """The heading that it stands under."""
    is_hidden: bool = False
    unread: bool = False
    """It gives no items. Its rows are amounts with no name, which are only listed as left out."""
    holders: Mapping[int, int] = MappingProxyType({})
    """In nested data, the list or mapping that each row's record stands in, by the row's number."""
    lost_prices: Sequence[BadInput] = ()
    """In nested data, the records whose price is empty or stands under a misspelt key."""
    deliveries: Sequence[Delivery] = ()
    currency: str | None = None
    """The one that its format implies. It is for prices that name none, unless the rules give another."""


def too_many_rows(line: int | None) -> BadInput:
    return limits.past_limit(Message("Too many rows: the limit is {limit}.", limit=limits.PRICE_LIST_ROWS), line)


def limited(rows: Iterable[Row]) -> list[Row]:
    """The rows that are not empty, with their accents composed."""
    kept = []
    for row in rows:
        if any(row.cells):
            kept.append(_with_composed_accents(row))
        if len(kept) > limits.PRICE_LIST_ROWS:
            raise too_many_rows(row.number)
    return kept


def _with_composed_accents(row: Row) -> Row:
    """Nearly every row has them composed already, and one look at all its text is quicker than one for each cell.

    A cell with no accents stays the very object that it is, since its class may say how it is read.
    """
    text = "".join(row.cells)
    if composed(text) == text:
        return row
    return row._replace(cells=[cell if cell.isascii() else composed(cell) for cell in row.cells])


def table_of(records: Sequence[tuple[int, Record, str]], details: Sequence[Mapping[str, str]] = ()) -> Table:
    """Each record comes with its line and its section. If there are `details`, each record has its own."""
    header = list(dict.fromkeys(key for _, record, _ in records for key in record))
    if len(header) * len(records) > limits.SHEET_CELLS:
        raise limits.past_limit(Message("Too many cells: the limit is {limit}.", limit=limits.SHEET_CELLS))
    rows = (Row(line, [record.get(key, "") for key in header], composed(section)) for line, record, section in records)
    if details:
        rows = (row._replace(details=own) if own else row for row, own in zip(rows, details, strict=True))
    return Table(limited(rows), Row(records[0][0] if records else 1, list(map(composed, header))))
