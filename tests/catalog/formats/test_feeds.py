import pytest

from copygate.base.decoding import Decoder
from copygate.catalog.reading import ListFile
from copygate.lists.reading import read_price_list


@pytest.mark.parametrize(
    ("declaration", "stated"), [("", "cp1250"), ('<?xml version="1.0" encoding="cp1250"?>', "utf-8")]
)
def test_the_rules_give_the_encoding_only_of_a_feed_that_names_none(declaration, stated):
    feed = declaration + "<SHOP><SHOPITEM><PRODUCT>Čaj</PRODUCT><PRICE_VAT>90</PRICE_VAT></SHOPITEM></SHOP>"
    [item] = read_price_list(ListFile("a.xml", feed.encode("cp1250"), decoder=Decoder(stated))).items
    assert item.name == "Čaj"


@pytest.mark.parametrize(
    ("root", "elements", "stated", "currency"),
    [
        ("SHOP", "<CATEGORYTEXT>Heureka.sk | Med</CATEGORYTEXT>", "CZK", "EUR"),
        ("SHOP", "<URL>https://obchod.example.sk/med</URL>", "CZK", "EUR"),
        ("SHOP", "<URL>https://obchod.example/med.sk</URL>", "CZK", "CZK"),
        ("SHOP", "<URL>https://obchod.example.sk</URL><CATEGORYTEXT>Heureka.cz | Med</CATEGORYTEXT>", "CZK", "CZK"),
        ('SHOP xmlns="http://www.zbozi.cz/ns/offer/1.0"', "<URL>https://obchod.example.sk</URL>", "CZK", "CZK"),
        ("SHOP", "<URL>https://obchod.example.sk/med</URL>", "HUF", "HUF"),
    ],
)
def test_a_feed_for_heureka_sk_is_in_euros(root, elements, stated, currency):
    delivery = "<DELIVERY><DELIVERY_ID>GLS</DELIVERY_ID><DELIVERY_PRICE>3.90</DELIVERY_PRICE></DELIVERY>"
    feed = f"<{root}><SHOPITEM><PRODUCT>Med</PRODUCT><PRICE_VAT>8.90</PRICE_VAT>{elements}{delivery}</SHOPITEM></SHOP>"
    items = read_price_list(ListFile("a.xml", feed.encode(), currency=stated)).items
    assert [item.currency for item in items] == [currency, currency]
