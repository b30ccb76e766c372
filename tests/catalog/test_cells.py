"""An item keeps all the cells of its row."""

import pytest

from catalog.test_price_lists import listed, xlsx
from copygate.catalog.cells import distinct_headers
from copygate.catalog.reading import ListFile, read_price_list

TEA = {"Name": "Tea", "Ingredients": "mint", "Stock": "12", "Price": "90"}
FILES = {
    "a.csv": "Name,Ingredients,Stock,Origin,Price\nTea,mint,12,,90",
    "a.xlsx": xlsx(A=[list(TEA), ["Tea", "mint", 12, 90]]),
    "a.yaml": "- {Name: Tea, Ingredients: mint, Stock: 12, Price: 90}",
    "a.md": "| Name | Ingredients | Stock | Price |\n|-|-|-|-|\n| Tea | mint | 12 | 90 |",
}


def items_of(text):
    return read_price_list(ListFile("a.csv", text.encode())).items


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
    (before,) = items_of("Name,Stock,Price\nTea,12,90")
    (restocked,) = items_of("Name,Stock,Price\nTea,40,90")
    (dearer,) = items_of("Name,Stock,Price\nTea,12,95")
    assert restocked.cells.by_header()["Stock"] == "40"
    assert restocked in {before}
    assert dearer not in {before}


def test_the_answer_for_agents_has_no_cells():
    (item,) = items_of("Name,Purchase price,Price\nTea,61,90")
    assert "61" not in str(item.as_json())
