"""The price list, as shops keep it."""

import datetime
import io
import json
import unicodedata
from decimal import Decimal

import openpyxl
import pytest
from odf import opendocument, table

from project import PRICES, ROOT, messages, read_tsv

EXPECTED = read_tsv(ROOT / "tests/lists/expected.tsv")
ROWS = [["Kód", "Název", "Balení", "Cena"], ["A-1", "Čaj Šípek", "50 g", 1290.5], ["A-2", "Čaj Šípek", "1 kg", 89]]
READ = [("A-1", "Čaj Šípek", "50 g", Decimal("1290.5")), ("A-2", "Čaj Šípek", "1 kg", 89)]


def listed(project, name, content, settings=""):
    return project.write(name, content).rules(f"prices: {{file: {name}, {settings}}}").json("prices", "--list")


def essentials(answer):
    assert answer["errors"] == []
    return [
        (item["code"], item["name"], item["variant"], item["price"] and Decimal(item["price"]))
        for item in answer["items"]
    ]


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


@pytest.mark.parametrize("name", sorted({row["file"] for row in EXPECTED}))
def test_shop_exports(project, name):
    def reading(row):
        return (
            row["code"],
            row["name"],
            row["variant"] or "",
            Decimal(row["price"]),
            Decimal(row["sale_price"] or 0),
            row["sale_until"] or "",
        )

    items = listed(project, name, (ROOT / "tests/lists" / name).read_bytes())["items"]
    assert sorted(map(reading, items)) == sorted(reading(row) for row in EXPECTED if row["file"] == name)


FORMS = {
    "title.csv": 'Ceník 2027;;\r\n\r\nKÓD;NÁZEV;BALENÍ;Nákupní cena;CENA S DPH\r\n;Čaje;;;\r\n'
    'A-1;Čaj Šípek;50 g;1;"1 290,50 Kč"\r\n;;;;\r\nA-2;Čaj Šípek;1 kg;1;89,-'.encode("cp1250"),
    "comma.csv": '\ufeffsep=,\nSKU, Name, Size, Cost price, Price\n'
    'A-1, Čaj Šípek, 50 g, 1, "1,290.50"\nA-2, Čaj Šípek, 1 kg, 1, 89\n',
    "mac.csv": unicodedata.normalize("NFD", "Kód;Název;Balení;Cena\nA-1;Čaj Šípek;50 g;1290,5 Kč\n")
    + "A-2;Čaj Šípek;1 kg;89",
    "excel.txt": "Kód\tNázev\tBalení\tCena\rA-1\tČaj Šípek\t50 g\t1290,5\rA-2\tČaj Šípek\t1 kg\t89\r".encode("utf-16"),
    "table.md": "# Ceník\n\n| Kód | Čaj | Balení | Cena |\n|-|-|-|-:|\n"
    "| A-1 | **Čaj Šípek** | 50 g | 1&nbsp;290,50 Kč |\n| A-2 | [Čaj Šípek](/a) | 1 kg | 89 Kč |",
    "nested.yaml": "caje:\n- nazev: Čaj Šípek\n  varianty:\n"
    "  - {kod: A-1, baleni: 50 g, cena: 1290.5}\n  - {kod: A-2, nazev: 1 kg, cena: 89}",
    "keyed.json": json.dumps(
        {row[0]: {"name": row[1], "variant": row[2], "price": row[3], "seo": {"title": "x"}} for row in ROWS[1:]}
    ),
    "notes.xlsx": xlsx(Info=[["Poznámky"]], Ceny=[["Ceník"], [], *ROWS]),
    "plain.ods": ods(ROWS),
}  # fmt: skip


@pytest.mark.parametrize("name", FORMS)
def test_every_form_reads_the_same(project, name):
    assert essentials(listed(project, name, FORMS[name])) == READ


def test_ordinary_oddities(project):
    answer = listed(project, "a.csv", "Položka;Délka (min);Cena (€)\nMasáž;60;od 40\nRituál;;na dotaz\nČaj;;zdarma\n")
    assert essentials(answer) == [(None, "Masáž", "60 min", 40), (None, "Rituál", None, None), (None, "Čaj", None, 0)]
    assert {item["currency"] for item in answer["items"]} == {"EUR"}
    assert essentials(listed(project, "a.yaml", "Káva: 1.290\nČaj: 89")) == [
        (None, "Káva", None, 1290),
        (None, "Čaj", None, 89),
    ]


def test_a_sales_period_in_one_cell(project):
    (item,) = listed(project, "a.csv", "Název;Cena;Akční cena;Platnost akce\nČaj;2;1;1.11.2026–30.11.2026")["items"]
    assert item["sale_until"] == "2026-11-30"


def test_columns_and_sheet_are_chosen(project):
    assert essentials(listed(project, "a.csv", "Co;Cena A;Cena B\nČaj;1;2", "sloupce: {nazev: Co, cena: cena b}")) == [
        (None, "Čaj", None, 2)
    ]
    sale = [["Název", "Cena", "Akční cena", "Akce do"], ["Čaj", 10, 8, datetime.date(2027, 1, 31)]]
    (item,) = listed(project, "a.xlsx", xlsx(Loni=ROWS, Letos=sale), "sheet: letos")["items"]
    assert (item["sale_price"], item["sale_until"]) == ("8", "2027-01-31")


BROKEN = {
    "two.csv": ("Název;Cena 2026;Cena 2027\nČaj;1;2", 1, "columns: {price"),
    "purchase.csv": ("Název;Nákupní cena\nČaj;1", 1, "No column was recognised as the price"),
    "bought.csv": ("Název;Pořizovací cena\nČaj;1", 1, "No column was recognised as the price"),
    "twice.yaml": ("Káva: 100\nKáva: 200", 2, "another price in row 1"),
    "keys.yaml": ("- name: Káva\n  price: 100\n  price: 200", 3, "second time"),
    "backwards.csv": ("Název;Cena;Akční cena;Od;Do\nČaj;2;1;1.2.2027;1.1.2027", 2, "ends before it starts"),
    "twice.csv": (PRICES + "KEN-250;Keňa Nyeri;250 g;339;;", 5, "another price in row 2"),
    "unreadable.csv": (PRICES.replace("329", "3z9"), 2, "cannot be read as a price"),
    "negative.csv": (PRICES.replace("329", "-329"), 2, "cannot be read as a price"),
    "blank.csv": (PRICES.replace("329", ""), 2, "price is missing"),
    "date.csv": (PRICES.replace("31. 1.", "31. 2."), 3, "is not a date"),
    "shifted.csv": ("Název,Cena\nČaj,119,90", 2, "more cells than the header"),
    "quote.csv": ('Název;Cena\n"Čaj;1\nKáva;2', 2, "never closes"),
    "empty.csv": ("Název;Cena\n", None, "no items"),
    "empty.yaml": ("", None, "no items"),
    "formula.xlsx": (xlsx(A=[["Název", "Cena"], ["Čaje"], ["Čaj", "=1+1"]]), 3, "formula"),
    "formula.ods": (ods([["Název", "Cena"], ["Čaj", "="]]), 2, "formula"),
    "sheets.xlsx": (xlsx(A=ROWS, B=ROWS), None, "Several sheets"),
    "damaged.xlsx": (xlsx(A=ROWS)[:500], None, "cannot be opened"),
    "entity.xml": ('<!DOCTYPE a [<!ENTITY b "c">]>\n<SHOP>&b;</SHOP>', 1, "DOCTYPE"),
    "broken.xml": ("<SHOP>\n&nbsp;</SHOP>", 2, "not valid XML"),
    "broken.json": ('[\n{"name": "a",}]', 2, "not valid JSON"),
    "a.pdf": ("%PDF", None, "Save the price list as"),
}


@pytest.mark.parametrize("name", BROKEN)
def test_a_broken_list_is_named_with_its_row_and_remedy(project, name):
    content, row, remedy = BROKEN[name]
    answer = listed(project, name, content)
    (error,) = answer["errors"]
    assert (answer["exit"], answer["items"], error["path"], error["line"]) == (2, [], name, row)
    assert remedy in error["message"]


def test_a_missing_list(project):
    assert "gone.csv: No such file" in messages(project.rules("prices: {file: gone.csv}").check()["errors"])
