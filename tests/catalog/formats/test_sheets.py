import io

import openpyxl

from catalog.reading_helpers import listed, said
from office_files import xlsx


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
