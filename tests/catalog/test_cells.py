"""An item keeps all the cells of its row."""

import pytest

from catalog.reading_helpers import listed, read
from copygate.catalog.cells import distinct_headers
from office_files import xlsx

TEA = {"Name": "Tea", "Ingredients": "mint", "Stock": "12", "Price": "90"}
FILES = {
    "a.csv": "Name,Ingredients,Stock,Origin,Price\nTea,mint,12,,90",
    "a.xlsx": xlsx(A=[list(TEA), ["Tea", "mint", 12, 90]]),
    "a.yaml": "- {Name: Tea, Ingredients: mint, Stock: 12, Price: 90}",
    "a.md": "| Name | Ingredients | Stock | Price |\n|-|-|-|-|\n| Tea | mint | 12 | 90 |",
}


@pytest.mark.parametrize("name", FILES)
def test_the_list_shows_each_items_cells(project, name):
    (item,) = listed(project, name, FILES[name])["items"]
    assert item["cells"] == TEA


def test_a_feeds_item_keeps_its_elements(project):
    feed = "<SHOP><SHOPITEM><PRODUCTNAME>Tea</PRODUCTNAME><EAN>859</EAN><PRICE_VAT>90</PRICE_VAT></SHOPITEM></SHOP>"
    (item,) = listed(project, "a.xml", feed)["items"]
    assert item["cells"]["ean"] == "859"


def test_no_header_hides_another():
    assert distinct_headers(["Note", "", "Note", "2"]) == ["Note", "2", "Note (3)", "2 (4)"]


def test_a_new_stock_count_is_no_change_of_the_item():
    (before,) = read("Name,Stock,Price\nTea,12,90").items
    (restocked,) = read("Name,Stock,Price\nTea,40,90").items
    (dearer,) = read("Name,Stock,Price\nTea,12,95").items
    assert restocked.cells.by_header()["Stock"] == "40"
    assert restocked in {before}
    assert dearer not in {before}


def test_the_answer_for_agents_has_no_cells():
    (item,) = read("Name,Purchase price,Price\nTea,61,90").items
    assert "61" not in str(item.as_json())


def test_a_plan_that_stands_in_a_column_keeps_that_column():
    _, team = read(",Lite,Team\nUsers,1,5\nPrice / month,$9,$29").items
    assert team.cells.by_header().items() >= {"Users": "5", "Price / month": "$29"}.items()


def test_an_exports_cells_are_as_the_file_has_them():
    (item,) = read("code;pairCode;name;price;weight\n$007;;Tea;90;0,05").items
    assert item.code == "007"
    assert item.cells.by_header() == {"code": "$007", "name": "Tea", "price": "90", "weight": "0,05"}


def test_an_earlier_version_keeps_no_cells_and_has_the_same_items():
    text = "Name,Stock,Price\nTea,12,90"
    (past,) = read(text, is_past=True).items
    assert past.cells.by_header() == {}
    assert [past] == read(text).items


def test_a_feeds_item_keeps_its_parameters():
    colours = "".join(f"<PARAM><PARAM_NAME>Colour</PARAM_NAME><VAL>{one}</VAL></PARAM>" for one in ("red", "blue"))
    feed = f"<SHOP><SHOPITEM><PRODUCTNAME>Mug</PRODUCTNAME><PRICE_VAT>90</PRICE_VAT>{colours}</SHOPITEM></SHOP>"
    (item,) = read(feed, "a.xml").items
    assert item.cells.by_header()["Colour"] == "red, blue"


def test_a_record_keeps_what_it_nests():
    (item,) = read("- {name: Pro, price: 24, features: {sso: false}, regions: [EU, US]}", "a.yaml").items
    assert item.cells.by_header() == {"name": "Pro", "price": "24", "features.sso": "false", "regions": "EU, US"}


def test_a_variant_has_its_products_values_unless_it_states_its_own():
    text = "- {name: Tea, origin: Kenya, variants: [{size: S, price: 9}, {size: L, price: 12, origin: Peru}]}"
    assert [item.cells.by_header()["origin"] for item in read(text, "a.yaml").items] == ["Kenya", "Peru"]
