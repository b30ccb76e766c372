"""The way into the package: one or more files become a `PriceList`."""

from __future__ import annotations

from collections.abc import Container, Iterable, Sequence
from types import MappingProxyType
from typing import NamedTuple

from copygate.base.decoding import Decoder
from copygate.base.messages import BadInput, ManyBadInputs, Message, quoted, sentences, suggestion
from copygate.catalog.file_tables import FileTable, tables_of_file
from copygate.catalog.formats import tables_in
from copygate.catalog.items import PriceList
from copygate.catalog.omissions import left_out_of
from copygate.catalog.roles import NamedHeaders, Role
from copygate.catalog.rows import RowReader
from copygate.catalog.same_names import DraftItem, told_apart
from copygate.catalog.table import Table
from copygate.language.amounts import DEFAULT_CURRENCY
from copygate.language.headers import plain_header
from copygate.language.language import UNSTATED, StatedLanguage

_LONGEST_LIST_OF_HEADERS = 300


class ListFile(NamedTuple):
    """A price list's file, and what the rules say of it."""

    path: str
    data: bytes
    columns: NamedHeaders = MappingProxyType({})
    sheet: str | None = None
    currency: str = DEFAULT_CURRENCY
    """For prices that name none."""
    is_past: bool = False
    """An earlier version, of which only the prices matter. Its items keep no cells, and since nobody can mend it,
    a record that has lost its price is merely not on offer."""
    decoder: Decoder = Decoder()
    language: StatedLanguage = UNSTATED
    """That of a list that is a page."""


def read_price_list(*files: ListFile) -> PriceList:
    """Raises ManyBadInputs, each with its path."""
    tables: list[FileTable] = []
    drafts: list[DraftItem] = []
    for file in files:
        try:
            own_tables = _tables_of(file)
            drafts += _drafts_of(file, own_tables)
        except BadInput as problem:
            raise ManyBadInputs([problem.at(file.path)]) from None
        tables += own_tables
    items, variant_headers = told_apart(drafts)
    left_out = dict.fromkeys(part for table in tables for part in left_out_of(table, variant_headers))
    return PriceList([file.path for file in files], items, _headers_read(tables, variant_headers), list(left_out))


def items_of_tables(sheets: Sequence[Table], file: ListFile) -> list[Item]:
    """For the tables that a page holds. Raises BadInput or ManyBadInputs."""
    items, _ = told_apart(_drafts_of(file, list(tables_of_file(file.path, sheets, None, file.columns))))
    return items


def _tables_of(file: ListFile) -> list[FileTable]:
    sheets = tables_in(file.path, file.data, file.decoder)
    lost_prices = [problem for sheet in sheets for problem in sheet.lost_prices]
    if lost_prices and not file.is_past:
        raise ManyBadInputs(lost_prices)
    tables = list(tables_of_file(file.path, sheets, file.sheet, file.columns))
    _refuse_unknown_headers(tables, file.columns)
    return tables


def _drafts_of(file: ListFile, tables: Sequence[FileTable]) -> list[DraftItem]:
    """They are in the order of the file."""
    drafts: list[DraftItem] = []
    for found in tables:
        if found.roles:
            keeps_cells = not file.is_past
            drafts += RowReader(found.table, found.columns, found.roles, file.path, file.currency, keeps_cells).read()
    if not drafts:
        raise _no_items(tables)
    is_a_workbook = bool(drafts[0].sheet)
    if not is_a_workbook:  # Each sheet numbers its rows anew, but a page's tables and lines are mingled.
        drafts.sort(key=lambda draft: draft.item.row)
    return drafts


def _headers_read(tables: Iterable[FileTable], variant_headers: Container[str]) -> dict[str, list[str]]:
    headers: dict[Role, list[str]] = {}
    for found in tables:
        if found.roles:
            for role, columns in found.roles.by_role.items():
                headers.setdefault(role, []).extend(column.header for column in columns)
            variants = (column.header for column in found.columns if column.header in variant_headers)
            headers.setdefault(Role.VARIANT, []).extend(variants)
    headers.pop(Role.IGNORE, None)
    return {role.value: list(dict.fromkeys(names)) for role, names in headers.items() if names}


def _refuse_unknown_headers(tables: Sequence[FileTable], named: NamedHeaders) -> None:
    columns = [column for found in tables for column in found.columns if column.header]
    known = {column.plain_header for column in columns}
    unknown = [header for headers in named.values() for header in headers if plain_header(header) not in known]
    if not unknown:
        return
    headers = list(dict.fromkeys(column.header for column in columns))
    missing = Message(
        "There is no column {header}. The headers are: {headers}.", header=quoted(unknown[0]), headers=_listed(headers)
    )
    raise BadInput(sentences(missing, suggestion(unknown[0], map(str.lower, headers))), _first_header_line(tables))


def _no_items(tables: Sequence[FileTable]) -> BadInput:
    unread = [found for found in tables if not found.roles and any(column.sample for column in found.columns)]
    if not unread:
        return BadInput(Message("The price list has no items. It needs names, each with its price."))
    columns = unread[0].columns
    missing = Role.NAME if any(column.role is Role.PRICE for column in columns) else Role.PRICE
    return BadInput(
        Message(
            "No column was recognised as the {role}. The headers are: {headers}. Name the right one in the "
            "rules, under prices: columns: {{{role}: …}}.",
            role=missing.key,
            headers=_listed(column.header for column in columns if column.header),
        ),
        _first_header_line(unread),
    )


def _listed(headers: Iterable[str]) -> str:
    return ", ".join(headers)[:_LONGEST_LIST_OF_HEADERS]


def _first_header_line(tables: Iterable[FileTable]) -> int | None:
    return next((found.line for found in tables if found.line is not None), None)
