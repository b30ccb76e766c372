"""Reads a price list that a test writes out."""

from copygate.catalog.reading import ListFile, read_price_list


def read(text, name="a.csv", **settings):
    return read_price_list(ListFile(name, text.encode("utf-8-sig"), **settings))


def offers(text, **settings):
    """Each item as its name, variant and price."""
    return [f"{item.label}: {item.price}" for item in read(text, **settings).items]
