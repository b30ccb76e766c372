"""Real workbooks and Word documents, made from the plain text that a case gives for them."""

import re

import docx
import openpyxl


def add_sheet(path, table, sheet, merged="", number_format="General"):
    """Adds the table to the workbook, which is made if it is not there yet."""
    if path.exists():
        workbook = openpyxl.load_workbook(path)
    else:
        workbook = openpyxl.Workbook()
        workbook.remove(workbook.active)
    worksheet = workbook.create_sheet(sheet)
    for row_number, row in enumerate(_rows(table), 1):
        for column_number, text in enumerate(row, 1):
            cell = worksheet.cell(row_number, column_number, text or None)
            if re.fullmatch(r"\d+(\.\d+)?", text):
                cell.value, cell.number_format = float(text), number_format
    for cells in merged.split():
        worksheet.merge_cells(cells)
    workbook.save(path)


def write_document(path, text):
    document = docx.Document()
    for block in text.strip().split("\n\n"):
        if block.startswith("|"):
            _add_table(document, _rows(block))
        else:
            _add_paragraph(document, block)
    document.save(path)


def _add_paragraph(document, text):
    paragraph = document.add_paragraph()
    for number, run in enumerate(text.split("**")):
        paragraph.add_run(run).bold = number % 2 == 1


def _add_table(document, rows):
    table = document.add_table(rows=0, cols=len(rows[0]))
    for row in rows:
        for cell, text in zip(table.add_row().cells, row, strict=True):
            cell.text = text


def _rows(table):
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in table.splitlines()]
