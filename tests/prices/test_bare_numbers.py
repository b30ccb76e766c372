"""A long column of bare numbers is tried on some of its cells first, and must be judged as a short one is."""

from collections import Counter
from itertools import product

import pytest

from project import briefly

COLOURS = "Red Blue Green Black White Grey Brown Yellow Pink Purple".split()
THINGS = "Mug Bowl Plate Lamp Vase Tray Stool Shelf Basket Clock".split()
PRICES = {" ".join(name): 1001 + 100 * number for number, name in enumerate(product(COLOURS, THINGS))}


@pytest.fixture
def shop(project):
    project.write("list.csv", "Name,Price\n" + "".join(f"{name},{price}\n" for name, price in PRICES.items()))
    return project.rules("language: en\nprices: {file: list.csv}")


def table(header, *columns):
    rows = [header, ["-"] * len(header), *zip(PRICES, *columns, strict=True)]
    return "".join(f"| {' | '.join(map(str, row))} |\n" for row in rows)


def with_a_slip(numbers, row):
    return [number + 10 if index == row else number for index, number in enumerate(numbers)]


def test_a_slip_far_down_a_column_of_prices_is_found(shop):
    page = table(["Product", "Prague"], with_a_slip(PRICES.values(), 90))
    assert briefly(shop.findings(page)) == ["page.md:93:16 price → 10 001 Kč"]


def test_a_column_may_turn_to_prices_far_down(shop):
    numbers = [*range(1, 61), *with_a_slip(PRICES.values(), 90)[60:]]
    assert shop.hits(table(["Product", "Prague"], numbers)) == ["10011"]


def test_a_column_of_prices_that_the_list_has_only_by_arithmetic_is_checked_to_its_end(shop):
    doubled = with_a_slip([2 * price for price in PRICES.values()], 90)
    page = table(["Product", "Price", "2 pieces"], PRICES.values(), doubled)
    assert shop.hits(page) == ["20012"]


@pytest.mark.parametrize("top", [["–"] * 60, range(1, 61)], ids=["dashes", "other numbers"])
def test_a_column_may_turn_to_computed_prices_far_down(shop, top):
    doubled = with_a_slip([2 * price for price in PRICES.values()], 90)
    page = table(["Product", "Price", "2 pieces"], PRICES.values(), [*top, *doubled[60:]])
    assert shop.hits(page) == ["20012"]


def test_two_right_prices_show_the_end_of_a_stale_column_to_be_money(shop):
    stale = [price if row in (97, 98) else price + 10 for row, price in enumerate(PRICES.values())]
    assert shop.hits(table(["Product", "Price", "Brno"], PRICES.values(), stale)) == ["10911"]


def test_stock_is_no_money_even_where_it_equals_a_price(shop):
    stock = [price if row == 70 else row + 1 for row, price in enumerate(PRICES.values())]
    shop.write("page.md", table(["Product", "Stock", "Price"], stock, PRICES.values()))
    assert Counter(amount["verdict"] for amount in shop.json("prices")["amounts"]) == {"agrees": len(PRICES)}
