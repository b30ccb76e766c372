"""Price lists in XLSX and ODS."""

from __future__ import annotations

import io
import re
import zipfile
import zlib
from collections.abc import Container, Iterable, Mapping
from functools import reduce

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from copygate.base import limits
from copygate.base.decoding import Decoder
from copygate.base.messages import BadInput, Message
from copygate.catalog.table import Number, Row, Table, limited

_CELL = re.compile(rb'<(?:\w+:)?c [^>]*?\br="([A-Z]{1,3})(\d{1,7})"[^>]*(?<!/)>')
# Libraries that write formulas leave their result out, or save it as 0.
_UNCALCULATED = re.compile(
    rb'<c r="[A-Z]+(\d+)"(?:[^>]*t="e"|[^>]*><f(?:[^>]*/>|[^>]*>[^<]*</f>)(?:<v ?/>|<v>0?</v>)?</c>)'
)
_ODS_UNCALCULATED = re.compile(rb'<table:table-cell (?![^>]*office:(?:\w+-)?value=")[^>]*table:formula=')
_ODS_PART = re.compile(rb"<table:(table-row|table-cell|covered-table-cell|table)\b([^>]*)>")


def read(data: bytes, _path: str, _decoder: Decoder) -> list[Table]:
    try:
        uncalculated = _inspect(data)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        tables: list[Table] = []
        for about in workbook.sheets_metadata:
            sheet = workbook.get_sheet_by_name(about.name)
            cells = [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False)]
            _fill_merged(cells, sheet.merged_cell_ranges or ())
            rows = limited(Row(number, row) for number, row in enumerate(cells, 1))
            is_hidden = about.visible != SheetVisibleEnum.Visible
            tables.append(
                Table(rows, sheet=about.name, uncalculated=uncalculated.get(len(tables), ()), is_hidden=is_hidden)
            )
        return tables
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as error:
        raise BadInput(
            Message("The spreadsheet cannot be opened ({error}). Save it again, with no password.", error=error)
        ) from None


def _fill_merged(cells: list[list[str]], ranges: Iterable[tuple[tuple[int, int], tuple[int, int]]]) -> None:
    """A merged cell stands in each of its places, except that a title across the first column stays one cell."""
    for (top, left), (bottom, right) in ranges:
        value = cells[top][left] if top < len(cells) and left < len(cells[top]) else ""
        for row in cells[top : bottom + 1] if value else ():
            width = len(row[left : right + 1 if left else 1])
            row[left : left + width] = [value] * width


def _text(value: object) -> str:
    if isinstance(value, float):
        return Number(f"{value:.6f}".rstrip("0").rstrip("."))
    return str(value).strip()


def _inspect(data: bytes) -> Mapping[int, Container[int]]:
    """Refuse a file that would not fit in memory, and find each sheet's rows with uncalculated formulas."""
    rows: dict[int, Container[int]] = {}
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > limits.UNPACKED_SHEET_BYTES:
            what = Message("megabytes once unpacked")
            raise limits.exceeded(what, limits.UNPACKED_SHEET_BYTES // limits.MB)
        for name in archive.namelist():
            if not name.endswith((".xml", ".rels")):
                continue
            xml = archive.read(name)
            if b"<!ENTITY" in xml:
                raise ValueError("XML entities")
            if (_ods_area(xml) if name == "content.xml" else _xlsx_area(xml)) > limits.SHEET_CELLS:
                raise limits.exceeded(Message("cells in a sheet"), limits.SHEET_CELLS)
            if _ODS_UNCALCULATED.search(xml):
                return dict.fromkeys(range(limits.NESTING), range(limits.SHEET_CELLS))
            if number := re.search(r"sheet(\d+)\.xml$", name):
                rows[int(number[1]) - 1] = set(map(int, _UNCALCULATED.findall(xml)))
    return rows


def _xlsx_area(xml: bytes) -> int:
    """The reader lays a sheet out in full, so one far-off cell costs as much as all before it."""
    column, row = b"", 0
    for cell in _CELL.finditer(xml):
        column, row = max(column, cell[1].rjust(3, b"@")), max(row, int(cell[2]))
    return row * reduce(lambda number, letter: number * 26 + letter - ord("@"), column, 0)


def _ods_area(xml: bytes) -> int:
    area = rows = columns = width = 0
    for part in _ODS_PART.finditer(xml):
        repeated = re.search(rb'-repeated="(\d{1,12})', part[2])
        count = int(repeated[1]) if repeated else 1
        if part[1] == b"table":
            rows = width = 0
        elif part[1] == b"table-row":
            rows, columns = rows + count, 0
        else:
            columns += count
            if b"value" in part[2]:
                width = max(width, columns)
                area = max(area, rows * width)
    return area
