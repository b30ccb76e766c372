"""A price list's bytes to its items. Each format gives a `Table`; one reader makes items of any table."""

from __future__ import annotations

import os
from collections.abc import Mapping
from importlib import import_module

from copygate.base.messages import BadInput, ManyBadInputs, Message
from copygate.pricelist.items import PriceList
from copygate.pricelist.rows import read_items
from copygate.pricelist.table import Table

# An extension, and the module and function that read it.
READERS = {
    ".csv": "delimited.read_delimited",
    ".tsv": "delimited.read_delimited",
    ".txt": "delimited.read_delimited",
    ".md": "delimited.read_markdown",
    ".markdown": "delimited.read_markdown",
    ".xlsx": "sheets.read_workbook",
    ".xlsm": "sheets.read_workbook",
    ".ods": "sheets.read_workbook",
    ".yaml": "records.read_yaml",
    ".yml": "records.read_yaml",
    ".json": "records.read_json",
    ".xml": "feeds.read_feed",
}


def read_price_list(
    path: str, data: bytes, columns: Mapping[str, list[str]], sheet: str | None, currency: str
) -> PriceList:
    """`currency` is for prices that name none. Raises ManyBadInputs, each with `path`."""
    try:
        return read_items(path, _choose(_tables(path, data), sheet), columns, currency)
    except BadInput as problem:
        raise ManyBadInputs([problem.at(path)]) from None


def _tables(path: str, data: bytes) -> list[Table]:
    reader = READERS.get(os.path.splitext(path)[1].lower())
    if reader is None:
        known = ", ".join(READERS)
        raise BadInput(
            Message(f"Save the price list as one of: {known}.", f"Uložte ceník v jednom z formátů: {known}.")
        )
    module, function = reader.split(".")
    tables: list[Table] = getattr(import_module(f"{__name__}.{module}"), function)(data)
    return tables


def _choose(tables: list[Table], sheet: str | None) -> list[Table]:
    names = [table.sheet for table in tables if table.sheet is not None]
    if sheet is None or not names:
        return tables
    chosen = [table for table in tables if (table.sheet or "").strip().casefold() == sheet.casefold()]
    if not chosen and sheet.isdecimal():
        chosen = [table for number, table in enumerate(tables, 1) if str(number) == sheet]
    if not chosen:
        known = ", ".join(names)
        raise BadInput(
            Message(
                f'There is no sheet "{sheet}". Choose from: {known}.', f"List „{sheet}“ tu není. Vyberte z: {known}."
            )
        )
    return chosen
