"""Where a list's items and errors are said to stand, and which encoding a feed is read in."""

import json

import pytest

from copygate.base.decoding import Decoder
from copygate.base.messages import ManyBadInputs
from copygate.catalog.reading import ListFile, read_price_list

TEA = {"name": "Tea", "price": 90}


def rows(name, text):
    return [item.row for item in read_price_list(ListFile(name, text.encode())).items]


def test_the_row_of_a_json_item_is_its_line():
    assert rows("a.json", json.dumps([TEA, {"name": "Mug", "price": 120}], indent=1)) == [2, 6]


def test_the_items_of_json_on_one_line_are_numbered():
    assert rows("a.json", json.dumps([TEA, {"name": "Mug", "price": 120}]) + "\n") == [1, 2]


def test_a_product_page_is_its_own_first_line():
    assert rows("a.md", "---\ntitle: Tea\nprice: 90\n---\n") == [1]


@pytest.mark.parametrize("mug", [{"price": None}, {"prcie": 120}, {"price": "12O"}])
def test_an_error_in_a_json_list_names_the_line(mug):
    with pytest.raises(ManyBadInputs) as refused:
        rows("a.json", json.dumps([TEA, {"name": "Mug"} | mug], indent=1))
    assert [problem.line for problem in refused.value.problems] == [6]


@pytest.mark.parametrize(
    ("declaration", "stated"), [("", "cp1250"), ('<?xml version="1.0" encoding="cp1250"?>', "utf-8")]
)
def test_the_rules_give_the_encoding_only_of_a_feed_that_names_none(declaration, stated):
    feed = declaration + "<SHOP><SHOPITEM><PRODUCT>Čaj</PRODUCT><PRICE_VAT>90</PRICE_VAT></SHOPITEM></SHOP>"
    [item] = read_price_list(ListFile("a.xml", feed.encode("cp1250"), decoder=Decoder(stated))).items
    assert item.name == "Čaj"
