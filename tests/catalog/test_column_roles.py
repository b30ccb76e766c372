"""Which column holds what."""

import datetime

import pytest

from catalog.reading_helpers import ROWS, essentials, listed, offers, read
from office_files import xlsx

ROLES = {
    "a price with VAT displaces a plain one": ("Name,Price,Price incl. VAT\nTea,100,121", "price", ["Price incl. VAT"]),
    "a unit price is no second price": ("Name,Price,Price per kg\nTea,90,900", "price", ["Price"]),
    "a net price stands in": ("Name,Price excl. VAT\nTea,100", "price", ["Price excl. VAT"]),
    "row numbers are no prices": ("Name,Seq,Small\nTea,1,90\nMug,2,80", "price", ["Small"]),
    "a status of digits is yes or no": ("Name,Status,Price\nTea,1,90\nMug,0,80", "on_offer", ["Status"]),
    "codes are no names": ("Ref,Artwork,Price\nA1,Dawn,90\nA2,Dusk,80", "name", ["Artwork"]),
    "a bare discount is not read": ("Name,Price,Discount\nTea,90,10", "discount", None),
}


@pytest.mark.parametrize("case", ROLES)
def test_the_headers_that_a_role_is_read_from(case):
    text, role, headers = ROLES[case]
    assert read(text).columns.get(role) == headers


def test_a_reduced_price_is_a_sale_only_if_it_ends():
    (item,) = read("Název;Cena;Zvýhodněná cena;Platí do\nKurz;900;700;31. 1. 2027").items
    assert (item.price, item.sale_price) == (900, 700)
    assert offers("Název;Cena;Zvýhodněná cena\nKurz;900;700") == ["Kurz: 900", "Kurz Zvýhodněná: 700"]


def test_columns_and_sheet_are_chosen(project):
    assert essentials(listed(project, "a.csv", "Co;Cena A;Cena B\nČaj;1;2", "sloupce: {nazev: Co, cena: cena b}")) == [
        (None, "Čaj", None, 2)
    ]
    sale = [["Název", "Cena", "Akční cena", "Akce do"], ["Čaj", 10, 8, datetime.date(2027, 1, 31)]]
    (item,) = listed(project, "a.xlsx", xlsx(Loni=ROWS, Letos=sale), "sheet: letos")["items"]
    assert (item["sale_price"], item["sale_until"]) == ("8", "2027-01-31")
