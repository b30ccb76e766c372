"""CSV and TSV. Each row is a record, whose keys are the header's cells."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from copygate.pages.builder import PageBuilder
from copygate.pages.fields import add_fields
from copygate.pages.readers import Source
from copygate.pages.values import Escapes, Value
from copygate.sources.csv_rows import read_rows

_SAMPLE_ROWS = 20
_SAMPLE_LENGTH = 10_000
_DOUBLED_QUOTE = Escapes('""', lambda _: '"')


def read(source: Source, builder: PageBuilder) -> None:
    add_fields(source, _values(source.excerpt.text), builder)


def _values(text: str) -> Iterator[Value]:
    """The header's cells are checked too, in case they are no header."""
    separator = _separator(text)
    top = [row.texts() for row in islice(read_rows(text, separator), _SAMPLE_ROWS)]
    if not top:
        return
    header_number = _header_number(top)
    header = top[header_number]
    opens_with_keys = header_number == 0 and len(header) > 1 and not any(name[:1].isdigit() for name in header)
    for number, row in enumerate(read_rows(text, separator)):
        keys = header if number > header_number else []
        is_key = opens_with_keys and number == 0
        for column, (start, end, is_quoted) in enumerate(row.cells()):
            if start < end:
                key = keys[column] if column < len(keys) else ""
                escapes = _DOUBLED_QUOTE if is_quoted else None
                yield Value((number, key), start, end, escapes, "\n" in text[start:end], is_key)


def _header_number(top: list[list[str]]) -> int:
    """A title may stand above the header, so it is the first row of the usual width that has several words."""
    widths = Counter(map(len, top))
    usual = max(widths, key=lambda width: (widths[width], width))
    return next((number for number, row in enumerate(top) if len(row) == usual and sum(map(bool, row)) > 1), 0)


def _separator(text: str) -> str:
    """The mark that the most lines have equally often. A comma in just one later line is punctuation."""
    unquoted = re.sub(r'"[^"]*"', "", text.lstrip("\n")[:_SAMPLE_LENGTH])
    lines = unquoted.split("\n")[:_SAMPLE_ROWS]

    def regularity(mark: str) -> tuple[int, int]:
        most = max(Counter(line.count(mark) for line in lines if mark in line).values(), default=0)
        return (most, lines[0].count(mark)) if most > 1 or mark in lines[0] else (0, 0)

    return max("\t;,", key=regularity)
