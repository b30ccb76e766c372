import io
import re
import zipfile

import openpyxl
import pytest

from catalog.reading_helpers import listed, said
from office_files import ods, xlsx


def test_a_hidden_sheet_is_left_out_and_named(project):
    book = openpyxl.load_workbook(
        io.BytesIO(xlsx(Staré=[["Název", "Cena"], ["Čaj", 1]], Ceny=[["Název", "Cena"], ["Čaj", 2]]))
    )
    book["Staré"].sheet_state = "hidden"
    book.save(data := io.BytesIO())
    answer = listed(project, "a.xlsx", data.getvalue())
    assert (said(answer), [(one["kind"], one["name"]) for one in answer["left_out"]]) == (
        ["Čaj 2"],
        [("sheet", "Staré")],
    )


def with_cells(book, part, *replacements):
    """The workbook with some of its XML replaced, to hold what only a spreadsheet program writes."""
    with zipfile.ZipFile(io.BytesIO(book)) as old, zipfile.ZipFile(data := io.BytesIO(), "w") as new:
        for name in old.namelist():
            xml = old.read(name)
            for pattern, cell in replacements if name == part else ():
                xml, count = re.subn(pattern.encode(), cell.encode(), xml)
                assert count == 1
            new.writestr(name, xml)
    return data.getvalue()


MUGS = [["Název", "Cena", "Marže"], ["Hrnky", 111, 222], ["Hrnek Jasan", 400, 50]]


def xlsx_with(price, margin):
    cells = [(f'<c r="{place}".*?</c>', f'<c r="{place}"{cell}</c>') for place, cell in (("B2", price), ("C2", margin))]
    return with_cells(xlsx(Ceny=MUGS), "xl/worksheets/sheet1.xml", *cells)


def ods_with(price, margin):
    cells = [
        (
            f'<table:table-cell [^>]*"{value}"[^>]*/>',
            f'<table:table-cell table:formula="of:=1"{cell}</table:table-cell>',
        )
        for value, cell in ((111, price), (222, margin))
    ]
    return with_cells(ods(MUGS), "content.xml", *cells)


XLSX_ERROR = ' t="e"><f>B2-1</f><v>#VALUE!</v>'
ODS_EMPTY_TEXT = '><text:p xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0"/>'


@pytest.mark.parametrize(
    ("name", "book"),
    [
        ("a.xlsx", xlsx_with(' t="str"><f>D2</f><v></v>', XLSX_ERROR)),
        ("a.xlsx", xlsx_with(' t="str"><f t="shared" si="0"/><v/>', "><f>D2</f><v>0</v>")),
        ("a.ods", ods_with(ODS_EMPTY_TEXT, ">")),
        ("a.ods", ods_with(' office:value-type="string" office:string-value="">', ">")),
    ],
    ids=["libreoffice", "excel", "ods", "ods-with-a-value"],
)
def test_a_formula_that_gives_empty_text_is_an_empty_cell_whatever_stands_beside_it(project, name, book):
    assert said(listed(project, name, book)) == ["Hrnek Jasan 400"]


@pytest.mark.parametrize(
    ("name", "book"),
    [
        ("a.xlsx", xlsx_with("><f>D2</f><v></v>", "><v>1</v>")),
        ("a.xlsx", xlsx_with(' t="str"><f>D2</f>', "><v>1</v>")),
        ("a.xlsx", xlsx_with("><f>D2</f><v>0</v>", "><v>1</v>")),
        ("a.xlsx", xlsx_with(XLSX_ERROR, "><v>1</v>")),
        ("a.ods", ods_with(">", ODS_EMPTY_TEXT)),
    ],
    ids=["empty", "text-with-no-result", "zero", "error", "ods"],
)
def test_a_price_whose_formula_has_no_result_is_refused(project, name, book):
    [error] = listed(project, name, book)["errors"]
    assert (error["line"], "no saved result" in error["message"]) == (2, True)
