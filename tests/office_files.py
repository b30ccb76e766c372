"""Real workbooks and Word documents, made from the plain text or values that a test gives for them."""

import io
import re
import zipfile

import docx
import openpyxl
from docx.oxml import parse_xml
from odf import opendocument, table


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


def xlsx(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def ods(rows):
    book, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Ceník")
    for row in rows:
        sheet.addElement(line := table.TableRow())
        for value in row:
            cell = (
                {"valuetype": "string", "stringvalue": value}
                if isinstance(value, str)
                else {"valuetype": "float", "value": value}
            )
            line.addElement(table.TableCell(**({"formula": "of:=1+1"} if value == "=" else cell)))
    book.spreadsheet.addElement(sheet)
    book.write(data := io.BytesIO())
    return data.getvalue()


NAMESPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def saved(document, **parts):
    data = io.BytesIO()
    document.save(data)
    with zipfile.ZipFile(data, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, xml in parts.items():
            archive.writestr(f"word/{name}.xml", xml)
    return data.getvalue()


def word(*paragraphs, **parts):
    """A document from the XML inside each paragraph."""
    document = docx.Document()
    for paragraph in paragraphs:
        document.element.body.sectPr.addprevious(parse_xml(f"<w:p {NAMESPACES}>{paragraph}</w:p>"))
    return saved(document, **parts)
