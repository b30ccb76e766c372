"""Price lists in CSV and TSV."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from copygate.base.decoding import Decoder
from copygate.base.messages import BadInput, Message
from copygate.catalog.header_rows import HEADER_ROWS, header_score
from copygate.catalog.table import Row, Table, limited
from copygate.sources.csv_rows import read_rows

_SEPARATORS = ";\t,|"
_SAMPLE_LENGTH = 100_000
_ZIP_SIGNATURE = b"PK\x03\x04"


def read(data: bytes, _path: str, decoder: Decoder) -> list[Table]:
    if data.startswith(_ZIP_SIGNATURE):
        raise BadInput(Message("This is a spreadsheet. Name it .xlsx or .ods."))
    text = decoder.decode(data).text
    separator = max(_SEPARATORS, key=lambda separator: _fitness(text[:_SAMPLE_LENGTH], separator))
    return [Table(limited(_rows(text, separator)))]


def _fitness(sample: str, separator: str) -> tuple[int, int]:
    """The right separator is the one that makes a header, or else the one that parts the most rows."""
    top = (row.texts() for row in islice(read_rows(sample, separator), HEADER_ROWS))
    parted = [cells for cells in top if len(cells) > 1]
    return max([0, *(header_score(cells, {}) for cells in parted)]), len(parted)


def _rows(text: str, separator: str) -> Iterator[Row]:
    for row in read_rows(text, separator):
        if row.has_unclosed_quote:
            raise BadInput(Message("A quote opens here and never closes. Close it."), row.line)
        yield Row(row.line, row.texts())
