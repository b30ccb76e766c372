"""The prices that one cell holds."""

from decimal import Decimal
from itertools import product

import pytest

from copygate.catalog.cell_prices import is_rounded_in_print, prices_in, required_prices_in
from copygate.catalog.table import StoredNumber
from copygate.language.price_cells import read_prices

NUMBERS = ["1", "80", "720", "2026", "1 290", "1\xa0290,50", "12.50", "12,00", "31.12", "1.290", "007", "123456789"]
ENDINGS = ["", " Kč", "Kč", ",-", " €", "$", " EUR", " CAD", " SEK", " zł", " tis", " mil", "k", "p", " ks", " ml"]


def test_the_quick_reading_of_simple_prices_agrees_with_the_full_one():
    for cell in map("".join, product(["", "$", "€"], NUMBERS, ENDINGS)):
        assert repr(prices_in(cell)) == repr(read_prices(cell)), cell


@pytest.mark.parametrize(("cell", "value"), [("1.290", "1.29"), ("998.254", "998.25"), ("0.004", "0.004")])
def test_a_stored_numbers_dot_is_a_decimal_point(cell, value):
    assert [price.value for price in required_prices_in(StoredNumber(cell))] == [Decimal(value)]


@pytest.mark.parametrize(("cell", "is_rounded"), [("998.25", True), ("119.9", False), ("120", False), ("4.25", False)])
def test_only_a_computed_price_may_be_shown_rounded(cell, is_rounded):
    assert is_rounded_in_print(StoredNumber(cell), Decimal(cell)) == is_rounded
