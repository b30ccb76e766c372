"""The price list, as shops keep it."""

import json
import unicodedata
from decimal import Decimal

import pytest

from catalog.reading_helpers import ROWS, essentials, listed, said
from office_files import ods, xlsx
from project import PRICES

READ = [("A-1", "Čaj Šípek", "50 g", Decimal("1290.5")), ("A-2", "Čaj Šípek", "1 kg", 89)]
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
        "- Tejp ..... ~~300 Kč~~ 250 Kč\n\nS kartou ušetříte 20 Kč.",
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
