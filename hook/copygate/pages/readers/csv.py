"""CSV and TSV. Each row is a record, whose keys are the header's cells.

Nothing in the file says whether it has a header, or whether an empty line starts another table. So a header hides
text only as far as it is sure, and in doubt a cell is checked.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from copygate.language.amounts import find_amounts
from copygate.language.headers import classify
from copygate.language.lexicon import EVERY_LANGUAGE
from copygate.pages.builder import PageBuilder
from copygate.pages.fields import add_fields
from copygate.pages.readers import Source
from copygate.pages.technical import is_technical, key_words
from copygate.pages.values import Escapes, Value
from copygate.sources.csv_rows import Row, read_rows

_SAMPLE_ROWS = 20
_SAMPLE_LENGTH = 10_000
_MOST_WORDS_OF_A_NAME = 4
_NAME_OF_A_THING = ("name", 1)
"""What `classify` makes of "Course" or "Service", which may as well be a cell's value."""
_DOUBLED_QUOTE = Escapes('""', lambda _: '"')
_DIGIT = re.compile(r"\d")
_NUMBER = re.compile(r"\d[\d\s.,]*+[-–]?")
_SLUG = re.compile(r"[\d_-]*+[a-z][a-z\d_-]*+")


@dataclass
class _Header:
    keys: list[str]
    is_sure: bool
    first_record: list[str] | None = None
    """It shows what the columns hold."""


def read(source: Source, builder: PageBuilder) -> None:
    add_fields(source, _values(source.excerpt.text), builder)


def _values(text: str) -> Iterator[Value]:
    header = _Header([], is_sure=False)
    number = 0
    for rows in _groups_of_rows(text):
        top = [row.texts() for row in rows[:_SAMPLE_ROWS]]
        header_number = _header_number(top)
        if _starts_a_table(top, header_number, header):
            if _has_a_second_row(top, header_number):
                header_number += 1
            header = _header_of(top[header_number], top[header_number + 1 :])
            is_in_doubt = not header.is_sure
        else:
            header_number = -1
            is_in_doubt = not header.is_sure or header.first_record is not None
        for index, row in enumerate(rows):
            keys = []
            if index > header_number:
                header.first_record = header.first_record or row.texts()
                keys = _keys_in_doubt(header, row.texts()) if is_in_doubt else header.keys
            is_key = index == header_number and header.is_sure and len(header.keys) > 1
            for column, (start, end, is_quoted) in enumerate(row.cells()):
                if start < end:
                    escapes = _DOUBLED_QUOTE if is_quoted else None
                    yield Value((number, _at(keys, column)), start, end, escapes, "\n" in text[start:end], is_key)
            number += 1


def _groups_of_rows(text: str) -> Iterator[list[Row]]:
    """The rows between empty lines. A spreadsheet writes an empty row as nothing but separators."""
    separator = _separator(text)
    rows: list[Row] = []
    for row in read_rows(text, separator):
        if not row.written.strip(separator + ' "'):
            continue
        if rows and row.start > rows[-1].start + len(rows[-1].written) + len("\n"):
            yield rows
            rows = []
        rows.append(row)
    if rows:
        yield rows


def _header_number(top: list[list[str]]) -> int:
    """A title may stand above the header, so it is the first row of the usual width that has several words."""
    widths = Counter(map(len, top))
    usual = max(widths, key=lambda width: (widths[width], width))
    return next((number for number, row in enumerate(top) if len(row) == usual and sum(map(bool, row)) > 1), 0)


def _starts_a_table(top: list[list[str]], header_number: int, above: _Header) -> bool:
    """Empty lines also part the rows of one table, which then keep its header."""
    row = top[header_number]
    if not above.keys and above.first_record is None:
        return True
    if len(row) > len(above.keys) > 0 and any(row[len(above.keys) :]):
        return True
    follows_a_title = above.first_record is None and not above.is_sure
    has_records = len(top) > header_number + 1
    # Cells with figures are seldom names of columns, and asking about each of them would make a long file slow.
    words = (cell for cell in row if not _DIGIT.search(cell))
    may_be_a_header = follows_a_title or (has_records and any(map(_names_a_column, words)))
    return may_be_a_header and not any(map(_is_data, row))


def _has_a_second_row(top: list[list[str]], header_number: int) -> bool:
    """Whether the header only names groups of columns, and the row below it names each column."""
    below = top[header_number + 1] if header_number + 1 < len(top) else []
    return len(below) > 1 and all(map(_names_a_column, below)) and not all(map(_names_a_column, top[header_number]))


def _header_of(row: list[str], records: list[list[str]]) -> _Header:
    """It is sure if most of its cells are known names of columns, or if one such stands over numbers or addresses."""
    named = [column for column, cell in enumerate(row) if _names_a_column(cell)]
    if any(map(_is_data, row)):
        # "Product;2026" may be a header, but "Green tea;99" is none.
        return _Header(row if named else [], is_sure=False)
    is_mostly_named = len(named) > sum(map(bool, row)) / 2
    return _Header(row, is_mostly_named or any(_holds_data(records, column) for column in named))


@lru_cache(maxsize=2048)
def _names_a_column(cell: str) -> bool:
    words = key_words(cell)
    if not words or len(words) > _MOST_WORDS_OF_A_NAME or _is_data(cell):
        return False
    if is_technical(cell, "word") or words[-1] in EVERY_LANGUAGE.words("keys.copy"):
        return True
    role, rank = classify(cell)
    return role is not None and (role, rank) != _NAME_OF_A_THING


def _holds_data(records: list[list[str]], column: int) -> bool:
    cells = [cell for record in records if (cell := _at(record, column))]
    return bool(cells) and all(map(_is_data, cells))


def _is_data(cell: str) -> bool:
    """Whether it is nothing but a number, an amount of money or an address."""
    if _NUMBER.fullmatch(cell) or (cell != "#" and is_technical("", cell)):
        return True
    if not _DIGIT.search(cell):
        return False
    return any(amount.start == 0 and amount.end == len(cell) for amount in find_amounts(cell))


def _keys_in_doubt(header: _Header, record: list[str]) -> list[str]:
    """Without the technical keys that would hide a word."""
    keys = []
    for column, (key, cell) in enumerate(zip(header.keys, record, strict=False)):
        hides_copy = is_technical(key, cell) and _may_be_copy(cell, _at(header.first_record or [], column))
        keys.append("" if hides_copy else key)
    return keys


def _may_be_copy(cell: str, first_of_its_column: str) -> bool:
    is_one_of_many_slugs = _SLUG.fullmatch(cell) and _SLUG.fullmatch(first_of_its_column)
    is_a_code = cell.isascii() and cell.isupper() and not cell.isalpha()
    is_an_address = is_technical("", cell)
    return any(map(str.isalpha, cell)) and not (is_one_of_many_slugs or is_a_code or is_an_address)


def _at(cells: list[str], column: int) -> str:
    return cells[column] if column < len(cells) else ""


def _separator(text: str) -> str:
    """The mark that the most lines have equally often. A comma in just one later line is punctuation."""
    unquoted = re.sub(r'"[^"]*"', "", text.lstrip("\n")[:_SAMPLE_LENGTH])
    lines = unquoted.split("\n")[:_SAMPLE_ROWS]

    def regularity(mark: str) -> tuple[int, int]:
        most = max(Counter(line.count(mark) for line in lines if mark in line).values(), default=0)
        return (most, lines[0].count(mark)) if most > 1 or mark in lines[0] else (0, 0)

    return max("\t;,", key=regularity)
