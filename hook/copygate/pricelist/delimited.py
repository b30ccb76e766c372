"""Price lists in CSV, TSV and Markdown tables."""

from __future__ import annotations

import csv
import html
import io
import re
from collections.abc import Iterator
from itertools import islice

from copygate.base.decoding import decode
from copygate.base.messages import BadInput, Message
from copygate.pricelist.columns import HEADER_ROWS, header_score
from copygate.pricelist.table import Row, Table, limited

_RULER = re.compile(r"[\s|:]*-[\s|:-]*")


def read_delimited(data: bytes) -> list[Table]:
    if data.startswith(b"PK\x03\x04"):
        raise BadInput(
            Message("This is a spreadsheet. Name it .xlsx or .ods.", "Toto je sešit. Dejte mu příponu .xlsx nebo .ods.")
        )
    text = decode(data).text
    return [Table(limited(_rows(text, max(";\t,|", key=lambda separator: _fitness(text[:100_000], separator)))))]


def _fitness(text: str, separator: str) -> tuple[int, int]:
    """The right separator is the one that makes a header."""
    best = (0, 0)
    try:
        for row in islice(_rows(text, separator), HEADER_ROWS):
            best = max(best, (header_score(row.cells), len(row.cells)))
    except BadInput:
        pass
    return best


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
                Message(
                    "A quote opens here and never closes. Close it.",
                    "Uvozovka se tu otevírá a nikde nekončí. Uzavřete ji.",
                ),
                line,
            )
        yield Row(line, [cell.strip() for cell in cells])
        line = reader.line_num + 1


def read_markdown(data: bytes) -> list[Table]:
    lines = decode(data).text.split("\n")
    tables: list[list[Row]] = []
    is_open = False
    for number, line in enumerate(lines, 1):
        if "|" not in line:
            is_open = False
        elif is_open:
            tables[-1].append(Row(number, _cells(line)))
        elif number > 1 and _RULER.fullmatch(line):
            tables.append([Row(number - 1, _cells(lines[number - 2]))])
            is_open = True
    return [Table(limited(rows)) for rows in tables]


def _cells(line: str) -> list[str]:
    cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|").removesuffix("|"))
    unlinked = (re.sub(r"\[([^\[\]]*)\]\([^()]*\)", r"\1", cell) for cell in cells)
    return [html.unescape(re.sub(r"\\(.)|\*\*|__|`", r"\1", cell)).strip(" \t*") for cell in unlinked]
