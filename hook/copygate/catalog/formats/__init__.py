"""One module a kind of file. Each reader takes the file's bytes and gives its `Table`s."""

from __future__ import annotations

from importlib import import_module

from copygate.base.decoding import Decoder
from copygate.base.messages import BadInput, Message
from copygate.catalog.table import Table
from copygate.pages.readers import extension_of

PAGES = (".md", ".markdown", ".mdx", ".html", ".htm", ".njk")
"""A list of these kinds is a page too."""
WORKBOOKS = (".xlsx", ".xlsm", ".ods")
READERS = {
    **dict.fromkeys((".csv", ".tsv", ".txt"), "delimited"),
    **dict.fromkeys(WORKBOOKS, "sheets"),
    **dict.fromkeys((".yaml", ".yml", ".json", ".toml"), "nested"),
    ".xml": "feeds",
    **dict.fromkeys(PAGES, "page"),
}


def tables_in(path: str, data: bytes, decoder: Decoder) -> list[Table]:
    reader = READERS.get(extension_of(path))
    if reader is None:
        known = ", ".join(READERS)
        raise BadInput(Message("Save the price list as one of: {known}.", known=known))
    tables: list[Table] = import_module(f"{__name__}.{reader}").read(data, path, decoder)
    return tables
