"""Price lists in CSV and TSV."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterator
from itertools import islice

from copygate.base.decoding import Decoder
from copygate.base.messages import BadInput, Message
from copygate.catalog.header_rows import HEADER_ROWS, header_score
from copygate.catalog.table import Row, Table, limited


def read(data: bytes, _path: str, decoder: Decoder) -> list[Table]:
    if data.startswith(b"PK\x03\x04"):
        raise BadInput(Message("This is a spreadsheet. Name it .xlsx or .ods."))
    text = decoder.decode(data).text
    return [Table(limited(_rows(text, max(";\t,|", key=lambda separator: _fitness(text[:100_000], separator)))))]


def _fitness(text: str, separator: str) -> tuple[int, int]:
    """The right separator is the one that makes a header, or else the one that parts the most rows."""
    score = parted = 0
    try:
        for row in islice(_rows(text, separator), HEADER_ROWS):
            if len(row.cells) > 1:
                score, parted = max(score, header_score(row.cells, {})), parted + 1
    except BadInput:
        pass
    return score, parted


def _rows(text: str, separator: str) -> Iterator[Row]:
    # Shop exports hold whole product descriptions in one field.
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    ended = False

    def lines() -> Iterator[str]:
        nonlocal ended
        yield from io.StringIO(text + "\n")
        ended = True

    reader = csv.reader(lines(), delimiter=separator, skipinitialspace=separator != "\t")
    line = 1
    for cells in reader:
        if ended:  # The reader took the rest of the file for one field.
            raise BadInput(
                Message("A quote opens here and never closes. Close it."),
                line,
            )
        yield Row(line, [cell.strip() for cell in cells])
        line = reader.line_num + 1
