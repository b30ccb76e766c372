import pytest

from copygate.base.decoding import Decoder
from copygate.catalog.reading import ListFile, read_price_list


@pytest.mark.parametrize(
    ("declaration", "stated"), [("", "cp1250"), ('<?xml version="1.0" encoding="cp1250"?>', "utf-8")]
)
def test_the_rules_give_the_encoding_only_of_a_feed_that_names_none(declaration, stated):
    feed = declaration + "<SHOP><SHOPITEM><PRODUCT>Čaj</PRODUCT><PRICE_VAT>90</PRICE_VAT></SHOPITEM></SHOP>"
    [item] = read_price_list(ListFile("a.xml", feed.encode("cp1250"), decoder=Decoder(stated))).items
    assert item.name == "Čaj"
