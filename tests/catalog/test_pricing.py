"""What a row's other cells make of its price."""

from datetime import date

import pytest

from catalog.reading_helpers import listed, read


@pytest.mark.parametrize(
    ("header", "cell", "prices"),
    [
        ("Sale price", "150", (200, 150)),
        ("Original price", "250", (250, 200)),
        ("Original price", "200", (200, None)),
        ("Discount %", "10", (200, 180)),
        ("Discount %", "0.1", (200, 180)),
        ("Discount", "-10%", (200, 180)),
        ("Sleva v procentech", "10", (200, 180)),
        ("Discount amount", "10", (200, 190)),
    ],
)
def test_the_ways_to_state_a_sale(header, cell, prices):
    (item,) = read(f"Name;Price;{header}\nTea;200;{cell}").items
    assert (item.price, item.sale_price) == prices


@pytest.mark.parametrize("cell", ["21", "21 %", "0.21", "42", "42 Kč"])
def test_vat_is_a_rate_a_fraction_or_an_amount(cell):
    (item,) = read(f"Name;Price;VAT\nTea;242;{cell}").items
    assert (item.price, item.vat_rate) == (242, 21)


@pytest.mark.parametrize(
    "period", ["1. 11. – 30. 11. 2026", "2026-11-01/2026-11-30", "2026-11-01T00:00+01:00/2026-11-30T23:59+01:00"]
)
def test_one_cell_holds_the_whole_period(period):
    (item,) = read(f"Name;Price;Sale price;Sale until\nTea;200;150;{period}").items
    assert (item.sale_from, item.sale_until) == (date(2026, 11, 1), date(2026, 11, 30))


def test_a_sales_period_in_one_cell(project):
    (item,) = listed(project, "a.csv", "Název;Cena;Akční cena;Platnost akce\nČaj;2;1;1.11.2026–30.11.2026")["items"]
    assert item["sale_until"] == "2026-11-30"
