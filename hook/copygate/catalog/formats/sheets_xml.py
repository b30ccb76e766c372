"""What only a workbook's XML tells: whether it is safe to open, and which of its formulas have no saved result."""

from __future__ import annotations

import io
import re
import zipfile
from collections.abc import Iterator
from typing import NamedTuple

from copygate.base import limits
from copygate.base.messages import Message

_XLSX_SHEET = re.compile(r"sheet(\d+)\.xml$")
_XLSX_CELL = re.compile(rb'<(?:\w+:)?c [^>]*?\br="(?P<column>[A-Z]{1,3})(?P<row>\d{1,7})"[^>]*(?<!/)>')
_XLSX_FORMULA = re.compile(
    rb"""<c\ r="(?P<column>[A-Z]{1,3})(?P<row>\d{1,7})"(?P<attributes>[^>]*)>
        (?P<formula><f(?:[^>]*/>|[^>]*>[^<]*</f>))?
        (?P<result><v\ ?/>|<v>(?:0|\#[^<]*)?</v>)?</c>""",
    re.VERBOSE,
)
"""A cell whose result is missing, empty, 0 or an error."""
_LETTERS = 26

_ODS_CONTENT = "content.xml"
_ODS_ELEMENT = re.compile(
    rb"<table:(?P<tag>table-row|table-cell|covered-table-cell|table)(?=[\s/>])(?P<attributes>[^>]*)>"
    rb"(?P<text>\s*<text:p)?"
)
_ODS_REPEATS = re.compile(rb'-repeated="(\d{1,12})')
_ODS_VALUE = re.compile(rb'office:(?:\w+-)?value="')


class Block(NamedTuple):
    """Some of a sheet's cells, counted from 0. One element of an ODS file may stand for many."""

    rows: slice
    columns: slice


class _OdsCell(NamedTuple):
    sheet: int
    block: Block
    width: int
    """That of its sheet so far, up to the last column with a value."""
    element: re.Match[bytes]


def inspect_workbook(data: bytes) -> dict[int, list[Block]]:
    """The formulas with no saved result, by the number of their sheet, which is counted from 1.

    Raises BadInput for a file that would not fit in memory, and ValueError for one that defines XML entities.
    """
    uncalculated: dict[int, list[Block]] = {}
    for name, xml in _xml_parts(data):
        if b"<!ENTITY" in xml:
            raise ValueError("XML entities")
        if name == _ODS_CONTENT:
            for cell in _ods_cells(xml):
                if b"value" in cell.element["attributes"]:
                    _refuse_a_large_sheet(cell.block.rows.stop * cell.width)
                if _is_uncalculated_in_ods(cell.element):
                    uncalculated.setdefault(cell.sheet, []).append(cell.block)
        else:
            _refuse_a_large_sheet(_xlsx_area(xml))
            if sheet := _XLSX_SHEET.search(name):
                uncalculated[int(sheet[1])] = list(_uncalculated_in_xlsx(xml))
    return uncalculated


def is_ods(data: bytes) -> bool:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return _ODS_CONTENT in archive.namelist()


def _refuse_a_large_sheet(area: int) -> None:
    """The reader lays a sheet out in full, so one far-off cell costs as much as all the cells before it."""
    if area > limits.SHEET_CELLS:
        raise limits.past_limit(Message("Too many cells in a sheet: the limit is {limit}.", limit=limits.SHEET_CELLS))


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


def _uncalculated_in_xlsx(xml: bytes) -> Iterator[Block]:
    """Libraries that write formulas leave their result out, or save it as 0. An error is no result either."""
    for cell in _XLSX_FORMULA.finditer(xml):
        is_an_error = b't="e"' in cell["attributes"]
        gave_text = b't="str"' in cell["attributes"] and cell["result"]  # As =IF(B2="", "", B2 * 2) does.
        if is_an_error or (cell["formula"] and not gave_text):
            row, column = int(cell["row"]), _column_number(cell["column"])
            yield Block(slice(row - 1, row), slice(column - 1, column))


def _column_number(letters: bytes) -> int:
    """A is 1, and AA is 27."""
    number = 0
    for letter in letters:
        number = number * _LETTERS + letter - ord("A") + 1
    return number


def _ods_cells(xml: bytes) -> Iterator[_OdsCell]:
    """A cell does not state its place, so it is counted."""
    sheet = column = width = 0
    rows = slice(0, 0)
    for element in _ODS_ELEMENT.finditer(xml):
        repeats = _ODS_REPEATS.search(element["attributes"])
        count = int(repeats[1]) if repeats else 1
        if element["tag"] == b"table":
            sheet, rows, width = sheet + 1, slice(0, 0), 0
        elif element["tag"] == b"table-row":
            rows, column = slice(rows.stop, rows.stop + count), 0
        else:
            column += count
            if b"value" in element["attributes"]:
                width = max(width, column)
            yield _OdsCell(sheet, Block(rows, slice(column - count, column)), width, element)


def _is_uncalculated_in_ods(cell: re.Match[bytes]) -> bool:
    """A formula that gave empty text has no value, but it has the paragraph that shows it."""
    attributes = cell["attributes"]
    if b"table:formula=" not in attributes:
        return False
    return b'value-type="error"' in attributes or not (cell["text"] or _ODS_VALUE.search(attributes))
