"""One module a kind of file. Each reader takes the file's bytes and gives its `Table`s."""

from __future__ import annotations

from collections.abc import Mapping
from importlib import import_module

from copygate.base.decoding import Decoder
from copygate.base.messages import BadInput, Message
from copygate.catalog.table import Table
from copygate.pages.readers import EXTENSIONS, extension_of, format_of

WORKBOOKS = (".xlsx", ".xlsm", ".ods")
READERS = {
    **dict.fromkeys((".csv", ".tsv", ".txt"), "delimited"),
    **dict.fromkeys(WORKBOOKS, "sheets"),
    **dict.fromkeys((".yaml", ".yml", ".json", ".toml"), "nested"),
    ".xml": "feeds",
}
LIST_EXTENSIONS = tuple(dict.fromkeys((*READERS, *EXTENSIONS)))
"""Those of pages too."""


def is_a_price_page(path: str, own_formats: Mapping[str, str]) -> bool:
    """Whether a list of that name is read as a page or a script is, and not as a table or as data."""
    page_format = format_of(path, own_formats)
    return page_format is not None and not page_format.is_data and extension_of(path) not in READERS


def tables_in(path: str, data: bytes, decoder: Decoder) -> list[Table]:
    reader = READERS.get(extension_of(path))
    if reader is None:
        known = ", ".join(READERS)
        raise BadInput(Message("Save the price list as a page, or as one of: {known}.", known=known))
    tables: list[Table] = import_module(f"{__name__}.{reader}").read(data, path, decoder)
    return tables
