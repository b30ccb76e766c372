"""Reads a price list that a test writes out, directly or through `copygate prices --list`."""

from decimal import Decimal

from copygate.catalog.reading import ListFile
from copygate.lists.reading import read_price_list


def read(text, name="a.csv", **settings):
    return read_price_list(ListFile(name, text.encode("utf-8-sig"), **settings))


def offers(text, **settings):
    """Each item as its name, variant and price."""
    return [f"{item.label}: {item.price}" for item in read(text, **settings).items]


def rows(name, text):
    return [item.row for item in read_price_list(ListFile(name, text.encode())).items]


ROWS = [["Kód", "Název", "Balení", "Cena"], ["A-1", "Čaj Šípek", "50 g", 1290.5], ["A-2", "Čaj Šípek", "1 kg", 89]]


def listed(project, name, content, settings=""):
    return project.write(name, content).rules(f"prices: {{file: {name}, {settings}}}").json("prices", "--list")


def essentials(answer):
    assert answer["errors"] == []
    return [
        (item["code"], item["name"], item["variant"], item["price"] and Decimal(item["price"]))
        for item in answer["items"]
    ]


def said(answer):
    assert answer["errors"] == []
    return [
        " ".join(filter(None, (item["name"], item["variant"], item["price"], item["price_to"])))
        for item in answer["items"]
    ]
