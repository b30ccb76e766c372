"""What only a workbook's XML tells: whether it is safe to open, and which of its formulas have no saved result."""

from __future__ import annotations

import io
import re
import zipfile
from collections.abc import Container, Iterator, Mapping
from typing import NamedTuple

from copygate.base import limits
from copygate.base.messages import Message

_XLSX_SHEET = re.compile(r"sheet(\d+)\.xml$")
_XLSX_CELL = re.compile(rb'<(?:\w+:)?c [^>]*?\br="(?P<column>[A-Z]{1,3})(?P<row>\d{1,7})"[^>]*(?<!/)>')
# Libraries that write formulas leave their result out, or save it as 0. A cell of type "e" holds an error.
_XLSX_UNCALCULATED = re.compile(
    rb'<c r="[A-Z]+(\d+)"(?:[^>]*t="e"|[^>]*><f(?:[^>]*/>|[^>]*>[^<]*</f>)(?:<v ?/>|<v>0?</v>)?</c>)'
)
_LETTERS = 26

_ODS_CONTENT = "content.xml"
_ODS_ELEMENT = re.compile(rb"<table:(?P<tag>table-row|table-cell|covered-table-cell|table)\b(?P<attributes>[^>]*)>")
_ODS_REPEATS = re.compile(rb'-repeated="(\d{1,12})')
_ODS_UNCALCULATED = re.compile(rb'<table:table-cell (?![^>]*office:(?:\w+-)?value=")[^>]*table:formula=')

_EVERY_ROW = range(limits.SHEET_CELLS)


class UncalculatedFormulas(NamedTuple):
    rows_by_sheet: Mapping[int, Container[int]]
    may_be_anywhere: bool
    """An ODS cell does not state its place, so one such formula casts doubt on every row."""

    def rows_of_sheet(self, number: int) -> Container[int]:
        """Sheets and rows are counted from 1."""
        return _EVERY_ROW if self.may_be_anywhere else self.rows_by_sheet.get(number, ())


def inspect_workbook(data: bytes) -> UncalculatedFormulas:
    """Raises BadInput for a file that would not fit in memory, and ValueError for one that defines XML entities."""
    rows_by_sheet = {}
    may_be_anywhere = False
    for name, xml in _xml_parts(data):
        if b"<!ENTITY" in xml:
            raise ValueError("XML entities")
        # The reader lays a sheet out in full, so one far-off cell costs as much as all the cells before it.
        area = _ods_area(xml) if name == _ODS_CONTENT else _xlsx_area(xml)
        if area > limits.SHEET_CELLS:
            raise limits.past_limit(
                Message("Too many cells in a sheet: the limit is {limit}.", limit=limits.SHEET_CELLS)
            )
        if _ODS_UNCALCULATED.search(xml):
            may_be_anywhere = True
        if sheet := _XLSX_SHEET.search(name):
            rows_by_sheet[int(sheet[1])] = set(map(int, _XLSX_UNCALCULATED.findall(xml)))
    return UncalculatedFormulas(rows_by_sheet, may_be_anywhere)


def _xml_parts(data: bytes) -> Iterator[tuple[str, bytes]]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > limits.UNPACKED_SHEET_BYTES:
            raise limits.too_large_unpacked()
        for name in archive.namelist():
            if name.endswith((".xml", ".rels")):
                yield name, archive.read(name)


def _xlsx_area(xml: bytes) -> int:
    """The number of cells from A1 to the last row and column that are used."""
    columns = set()
    last_row = 0
    for cell in _XLSX_CELL.finditer(xml):
        columns.add(cell["column"])
        last_row = max(last_row, int(cell["row"]))
    return last_row * max(map(_column_number, columns), default=0)


def _column_number(letters: bytes) -> int:
    """A is 1, and AA is 27."""
    number = 0
    for letter in letters:
        number = number * _LETTERS + letter - ord("A") + 1
    return number


def _ods_area(xml: bytes) -> int:
    """That of the largest sheet, up to its last row and column with a value."""
    area = row = column = width = 0
    for element in _ODS_ELEMENT.finditer(xml):
        repeats = _ODS_REPEATS.search(element["attributes"])
        count = int(repeats[1]) if repeats else 1
        if element["tag"] == b"table":
            row = width = 0
        elif element["tag"] == b"table-row":
            row, column = row + count, 0
        else:
            column += count
            if b"value" in element["attributes"]:
                width = max(width, column)
                area = max(area, row * width)
    return area
