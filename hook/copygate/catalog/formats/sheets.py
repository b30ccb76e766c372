"""Price lists in XLSX and ODS."""

from __future__ import annotations

import io
import zipfile
import zlib
from collections.abc import Iterable

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from copygate.base.decoding import Decoder
from copygate.base.messages import BadInput, Message, with_technical_detail
from copygate.catalog.formats.sheets_xml import Block, inspect_workbook, is_ods
from copygate.catalog.table import Row, StoredNumber, Table, Uncalculated, limited

_Corner = tuple[int, int]


def read(data: bytes, _path: str, _decoder: Decoder) -> list[Table]:
    try:
        uncalculated = inspect_workbook(data)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        reads_merged_cells = not is_ods(data)  # The library cannot tell those of an ODS file.
        return [
            Table(
                _rows(workbook, sheet.name, uncalculated.get(number, ()), reads_merged_cells),
                sheet=sheet.name,
                is_hidden=sheet.visible != SheetVisibleEnum.Visible,
            )
            for number, sheet in enumerate(workbook.sheets_metadata, 1)
        ]
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as error:
        raise BadInput(
            with_technical_detail(Message("The spreadsheet cannot be opened. Save it again, with no password."), error)
        ) from None


def _rows(workbook: CalamineWorkbook, name: str, uncalculated: Iterable[Block], reads_merged_cells: bool) -> list[Row]:
    sheet = workbook.get_sheet_by_name(name, load_merged_cells=reads_merged_cells)
    cells = [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False)]
    _mark_uncalculated(cells, uncalculated)
    if reads_merged_cells:
        _fill_merged(cells, sheet.merged_cell_ranges)
    return limited(Row(number, row) for number, row in enumerate(cells, 1))


def _text(value: object) -> str:
    if isinstance(value, float):
        return StoredNumber(f"{value:.6f}".rstrip("0").rstrip("."))
    return str(value).strip()


def _mark_uncalculated(cells: list[list[str]], blocks: Iterable[Block]) -> None:
    for rows, columns in blocks:
        for row in cells[rows]:
            row[columns] = map(Uncalculated, row[columns])


def _fill_merged(cells: list[list[str]], ranges: Iterable[tuple[_Corner, _Corner]]) -> None:
    """A merged cell stands in each of its places. One that starts in the first column is a title, and stays there."""
    for (top, left), (bottom, right) in ranges:
        if top >= len(cells) or left >= len(cells[top]) or not cells[top][left]:
            continue
        last_column = right if left > 0 else left
        for row in cells[top : bottom + 1]:
            for column in range(left, min(last_column + 1, len(row))):
                row[column] = cells[top][left]
