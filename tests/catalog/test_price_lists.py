"""The price list, as shops keep it."""

import datetime
import io
import json
import unicodedata
from decimal import Decimal

import openpyxl
import pytest
from odf import opendocument, table

from project import PRICES, ROOT, messages, read_tsv, reported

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
    "two.csv": ("Název;Cena 2026;Cena 2027\nČaj;1;2", 1, 'columns: {price: "Cena 2027"}'),
    "purchase.csv": ("Název;Nákupní cena\nČaj;1", 1, "No column was recognised as the price"),
    "bought.csv": ("Název;Pořizovací cena\nČaj;1", 1, "No column was recognised as the price"),
    "twice.yaml": ("Káva: 100\nKáva: 200", 2, "another price in row 1"),
    "keys.yaml": ("- name: Káva\n  price: 100\n  price: 200", 3, "second time"),
    "backwards.csv": ("Název;Cena;Akční cena;Od;Do\nČaj;2;1;1.2.2027;1.1.2027", 2, "ends before it starts"),
    "twice.csv": (PRICES + "KEN-250;Keňa Nyeri;250 g;339;;", 5, "another price in row 2"),
    "dearer.csv": ("Název;Cena;Akční cena\nČaj;2;3", 2, "above the regular one"),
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
    "sheets.xlsx": (xlsx(Loni=ROWS, Letos=[ROWS[0], [*ROWS[1][:3], 5]]), 2, 'sheet: "Letos"'),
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


def said(answer):
    assert answer["errors"] == []
    return [
        " ".join(filter(None, (item["name"], item["variant"], item["price"], item["price_to"])))
        for item in answer["items"]
    ]


LAYOUTS = {
    "headerless.tsv": ("Rohlík\t4\nChléb\t52", ["Rohlík 4", "Chléb 52"]),
    "slashes.csv": ("Nápoj;Velikost;Cena\nLatte;malé/velké;79/99", ["Latte malé 79", "Latte velké 99"]),
    "cells.csv": ("Item,Price\nCut,$50+\nDye,60-90\nTotal,110", ["Cut 50", "Dye 60 90"]),
    "beside.csv": ("Food,Price,,Drink,Price\nBun,£2,,Tea,£1", ["Bun 2", "Tea 1"]),
    "stacked.csv": (
        "Služba;Cena\nStřih;300\n;\nPizza;32 cm;45 cm\nHawaii;189;279",
        ["Střih 300", "Hawaii 32 cm 189", "Hawaii 45 cm 279"],
    ),
    "tiers.csv": (
        "Úkon;Auto;;Dodávka;\n;bez DPH;s DPH;bez DPH;s DPH\nMytí;100;121;200;242",
        ["Mytí Auto 121", "Mytí Dodávka 242"],
    ),
    "plans.csv": (",Lite,Team\nUsers,1,5\nPrice / month,$9,$29", ["Lite month 9", "Team month 29"]),
    "sections.csv": (
        "Úkon;Čas;Kč\nMalý pes;;\nKoupání;30 min;300\nVelký pes;;\nKoupání;45 min;550",
        ["Koupání Malý pes 300", "Koupání Velký pes 550"],
    ),
    "codes.csv": ("Ref;Artwork;EUR\nA1;Harbour Dawn;99", ["Harbour Dawn 99"]),
    "prestashop.csv": (
        "Product ID;Active (0/1);Name *;Price tax included;Show price\n1;1;Hrnek;349;1\n2;0;Talíř;99;1",
        ["Hrnek 349"],
    ),
    "languages.json": ('[{"name": {"cs": "Kulajda", "en": "Dill soup"}, "price_cents": 7900}]', ["Kulajda 79"]),
    "described.yaml": ("- {nazev: Peeling, popis: Jemný, varianty: [{delka: 1 h, cena: 950}]}", ["Peeling 1 h 950"]),
    "lists.yaml": ("sizes: [S, L]\npizzas:\n- {name: Funghi, prices: [12, 20]}", ["Funghi S 12", "Funghi L 20"]),
    "rows.yaml": ("headers: [Loď, Den]\nrows:\n- [Kánoe, 400 Kč]", ["Kánoe Den 400"]),
    "lines.md": (
        "## Vyšetření\n\nDélka: hodina<br>Cena: 1 300 Kč\n\n## Jiné\n\n- Procházka – 30 min 110 Kč / 60 min 160 Kč\n"
        "- Tejp ..... ~~300 Kč~~ 250 Kč\n\nKdyž nepřijdete, budeme vám muset účtovat 200 Kč.",
        ["Vyšetření 1300", "Procházka 30 min 110", "Procházka 60 min 160", "Tejp 250"],
    ),
    "cards.html": (
        "<div><b>390,-</b><h4>Střih</h4></div><div><b>220,-</b><h4>Vousy</h4></div>",
        ["Střih 390", "Vousy 220"],
    ),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_layouts_are_understood_from_their_cells(project, name):
    content, items = LAYOUTS[name]
    assert said(listed(project, name, content)) == items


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


def test_money_that_is_left_out_is_noted_in_every_run_until_it_is_named(project):
    listed(project.write("a.md", "Čaj."), "a.csv", "Název;Sklad;Nákupní cena;Cena\nČaj;5;60;90")
    assert 'Left out: the column "Sklad".' in project.run("prices", "--list").stdout
    assert 'without the column "Nákupní cena", which seems to hold money' in messages(project.check()["notes"])
    assert project.rules("prices: {file: a.csv, columns: {ignore: Nákupní cena}}").check()["notes"] == []


def test_the_remedy_for_two_years_prices_works(project):
    answer = listed(project, "a.csv", "Název;Cena 2026;Cena 2027\nČaj;80;90")
    project.rules("prices: {file: a.csv, " + messages(answer["errors"]).partition("prices: ")[2].rstrip(".") + "}")
    project.expect({"Čaj stojí 90 Kč.": [], "Čaj stojí 80 Kč.": ["80 Kč"]})


def test_each_of_several_lists_has_its_own_settings(project):
    project.write("a.csv", "Název;Cena\nČaj;90").write("b.csv", "Co;A;B\nKurýr;4;5")
    project.rules("prices: {file: [a.csv, {file: b.csv, currency: EUR, columns: {price: B}}]}")
    items = project.json("prices", "--list")["items"]
    assert [(item["path"], item["price"], item["currency"]) for item in items] == [
        ("a.csv", "90", "CZK"),
        ("b.csv", "5", "EUR"),
    ]
    assert project.json("rules")["exit"] == 0


def test_the_price_page_as_the_list_holds_the_other_pages_and_not_itself(repo):
    repo.write("cenik.md", "- Střih ... 300 Kč\n- Střih s mytím ... 350 Kč").rules("prices: {file: cenik.md}")
    repo.write("a.md", "Střih stojí 300 Kč.").commit()
    answer = repo.replace("cenik.md", "300", "320").check("--base", "HEAD")
    assert (answer["pages"], reported(answer)) == (2, ["a.md:1:13 price → 320 Kč"])


@pytest.mark.parametrize(
    ("name", "content", "line", "said"),
    [
        ("c.yaml", "- {name: Tea, price: 90}\n- name: Mug\n  price:\n", 2, 'The price of "Mug" is empty'),
        ("c.yaml", "- {nazev: Čaj, cena: 90}\n- {nazev: Hrnek, cnea: 120}\n", 2, '"cnea" to "cena"'),
        ("c.yaml", "- {name: Tea, price: 90}\n- {name: Mug, price: 12O}\n", 2, '"12O" cannot be read as a price'),
        ("c.yaml", "Tea: {price: 90}\nMug: {pirce: 120}\n", 2, '"Mug" has no price. Correct the key "pirce"'),
        ("c.yaml", "teas: [{name: Tea, price: 90}]\nmugs: [{name: Mug, pirce: 120}]\n", 2, '"pirce" to "price"'),
        ("c.yaml", "- name: Tea\n  variants:\n  - {size: S, price: 9}\n  - {size: L, prise: 12}\n", 4, '"prise" to'),
        ("c.json", '[{"name": "Tea", "price": 90}, {"name": "Mug", "price": null}]', 1, '"Mug" is empty'),
        ("c.json", '[{"name": "Tea", "price": 90}, {"name": "Mug", "prcie": 120}]', 1, '"Mug" has no price'),
        ("c.toml", '[[a]]\nname = "Tea"\nprice = 90\n[[a]]\nname = "Mug"\nprice = ""\n', 5, '"Mug" is empty'),
    ],
)
def test_a_record_that_has_lost_its_price_is_refused(project, name, content, line, said):
    [error] = project.rules(f"prices: {{file: {name}}}").write(name, content).write("a.md", "Tea.").check()["errors"]
    assert (error["path"], error["line"]) == (name, line)
    assert said in error["message"]


@pytest.mark.parametrize(
    ("content", "named"),
    [
        ("- {name: Tea, price: 90}\n- {name: Mug, description: Large}\n", ["Mug"]),
        ("- {name: Tea, price: 90, piece: 1}\n- {name: Mug, piece: 2}\n", ["Mug"]),
        ("goods: [{name: Tea, price: 90}]\ndefaults: {price: null}\n", []),
        ("prices: {Tea: 90, Mug: }\n", ["Mug"]),
        ("drinks: {Tea: 90, Mug: 12O}\n", ["Mug"]),
        ("menu: [{name: Home, url: /}]\ngoods: [{name: Tea, price: 90}]\n", []),
        ("- {name: Tea, price: 90}\n- {name: Mug, price: , status: draft}\n", []),
        ("- {name: Tea, price: , variants: [{size: S, price: 90}]}\n", []),
    ],
)
def test_what_may_be_an_item_with_no_price_gets_a_note(project, content, named):
    answer = project.rules("prices: {file: c.yaml}").write("c.yaml", content).write("a.md", "Tea: 99 CZK").check()
    assert [finding["expected"] for finding in answer["findings"]] == ["90 Kč"]
    assert [note["message"].split('"')[1] for note in answer["notes"]] == named
