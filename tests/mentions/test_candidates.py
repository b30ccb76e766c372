"""A long list is searched by a shorter way than a short one, and must give the same answers."""

import pytest

SIZES = range(100, 400)


def price_of(size):
    return size * 3


@pytest.fixture
def shelves(project):
    rows = "".join(f"Walnut Shelf,{size} mm,{price_of(size)}\n" for size in SIZES)
    others = "Teapot,small,200\nTeapot,large,500\nRide from Airport to Hotel,,700\nRide from Hotel to Airport,,600\n"
    project.write("list.csv", "Name,Variant,Price\n" + rows + others)
    return project.rules("language: en\nprices: {file: list.csv}")


def test_each_wrong_price_of_one_product_in_many_sizes_gets_its_own_advice(shelves):
    quoted = {size: price_of(size) for size in SIZES} | {120: 361, 399: price_of(398)}
    rows = "".join(f"| {size} mm | {price} CZK |\n" for size, price in quoted.items())
    findings = shelves.findings(f"# Walnut Shelf\n\n| Length | Price |\n|-|-|\n{rows}")
    assert [(one["text"], one["expected"]) for one in findings] == [("361 CZK", "360 Kč"), ("1194 CZK", "1 197 Kč")]


def test_variants_ranges_and_word_order_count_as_in_a_short_list(shelves):
    table = "| Item | Price |\n|-|-|\n| {} | {} |".format
    shelves.expect(
        {
            table("Teapot", "200–500 CZK"): [],
            table("Teapot, large", "200 CZK"): ["500 Kč"],
            table("Ride from Airport to Hotel", "600 CZK"): ["700 Kč"],
            "The Teapot starts from 500 CZK.": ["200 Kč"],
        },
        "expected",
    )


@pytest.mark.parametrize("others", [0, 250])
def test_a_heading_does_not_hide_the_row_that_a_cell_names_exactly(project, others):
    rows = "Teapot,,$35\nCedar Teapot,small,$60\nCedar Teapot,large,$90\n"
    rows += "".join(f"Spoon {number},,${1000 + number}\n" for number in range(others))
    project.write("list.csv", "Name,Variant,Price\n" + rows).rules("language: en\nprices: {file: list.csv}")
    assert project.hits("## Cedar\n\n| Item | Price |\n|-|-|\n| Teapot | $32 |\n") == ["$32"]
