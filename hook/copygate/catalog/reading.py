"""The way into the package: files of tables or data become a `PriceList`."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from types import MappingProxyType
from typing import NamedTuple

from copygate.base.decoding import Decoder
from copygate.base.messages import BadInput, ManyBadInputs, Message, quoted, sentences, suggestion
from copygate.catalog.file_tables import FileTable, tables_of_file
from copygate.catalog.formats import tables_in
from copygate.catalog.items import Item, LeftOut, PriceList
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
    is_currency_stated: bool = False
    """The rules give it, so it outranks what a page's other amounts suggest."""
    is_past: bool = False
    """An earlier version, of which only the prices matter. Its items keep no cells, and since nobody can mend it,
    a record that has lost its price is merely not on offer."""
    decoder: Decoder = Decoder()
    language: StatedLanguage = UNSTATED
    """That of a list that is a page."""
    formats: Mapping[str, str] = MappingProxyType({})
    """The extensions to which the rules give a page format."""
    pattern: str | None = None
    """The folder or pattern that matched it. Only some of those files need give items, or have a named column."""
    shares_columns: bool = False
    """Its `columns` are set for several lists, so that it is enough if another has the column."""
    only: tuple[str, ...] = ()
    """The patterns of the pages that it serves, if it does not serve all."""


class TabularFile:
    """One file's tables, before their rows are told apart from those of other files."""

    def __init__(self, file: ListFile, sheets: Sequence[Table], needs_items: bool = False) -> None:
        """Raises BadInput."""
        self.file = file
        self._needs_items = needs_items
        self.tables = list(tables_of_file(file.path, sheets, file.sheet, file.columns, file.currency))

    @classmethod
    def read(cls, file: ListFile) -> TabularFile:
        """Raises ManyBadInputs."""
        with blaming(file):
            sheets = tables_in(file.path, file.data, file.decoder)
            lost_prices = [problem for sheet in sheets for problem in sheet.lost_prices]
            if lost_prices and not file.is_past:
                raise ManyBadInputs(lost_prices)
            return cls(file, sheets, needs_items=not file.pattern)

    @cached_property
    def drafts(self) -> list[DraftItem]:
        """Raises ManyBadInputs."""
        with blaming(self.file):
            drafts = _drafts_of(self.file, self.tables)
            if self._needs_items and not drafts:
                raise no_items(self.tables)
            return drafts

    @property
    def has_items(self) -> bool:
        return bool(self.drafts)


def joined_list(parts: Sequence[TabularFile]) -> PriceList:
    """Raises ManyBadInputs."""
    items, variant_headers = told_apart([draft for part in parts for draft in part.drafts])
    return described(items, parts, variant_headers)


def described(items: list[Item], parts: Sequence[TabularFile], variant_headers: Container[str]) -> PriceList:
    """The files' items, with the columns that they were read from and all that was left out."""
    paths = [part.file.path for part in parts if part.drafts]
    if all(part.file.is_past for part in parts):
        return PriceList(paths, items, {}, [])
    left_out: dict[object, LeftOut] = {}
    for part in parts:
        for one in (one for table in part.tables for one in left_out_of(table, variant_headers)):
            # A field that every product page has is named once, at the first of them.
            is_a_field = part.file.pattern and one.kind == "column"
            left_out.setdefault((part.file.pattern, one.name, one.is_money) if is_a_field else one, one)
    tables = [table for part in parts for table in part.tables]
    return PriceList(paths, items, _headers_read(tables, variant_headers), list(left_out.values()))


def refuse_unknown_headers(parts: Iterable[TabularFile]) -> None:
    """A column that is named for several files must be in one of them. Raises ManyBadInputs."""
    groups: dict[str | None, list[TabularFile]] = {}
    for part in parts:
        file = part.file
        if file.columns:
            groups.setdefault(None if file.shares_columns else file.pattern or file.path, []).append(part)
    for group in groups.values():
        first = next((part for part in group if _first_header_line(part.tables)), group[0])
        with blaming(first.file):
            _refuse_unknown_headers([table for part in group for table in part.tables], first.file.columns)


@contextmanager
def blaming(file: ListFile) -> Iterator[None]:
    """Turns BadInput into ManyBadInputs, with the file's path."""
    try:
        yield
    except BadInput as problem:
        raise ManyBadInputs([problem.at(file.path)]) from None


def _drafts_of(file: ListFile, tables: Sequence[FileTable]) -> list[DraftItem]:
    """They are in the order of the file."""
    drafts: list[DraftItem] = []
    for found in tables:
        if found.roles:
            keeps_cells = not file.is_past
            drafts += RowReader(found.table, found.columns, found.roles, file.path, file.currency, keeps_cells).read()
    is_a_workbook = any(draft.sheet for draft in drafts[:1])
    if not is_a_workbook:  # Each sheet numbers its rows anew, but the records of nested data are mingled.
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
    if not headers:
        raise BadInput(
            Message(
                "This file has no table, so `columns` has nothing to name. Remove that key, or keep the prices in a "
                "table or a data file, such as CSV or JSON."
            )
        )
    missing = Message(
        "There is no column {header}. The headers are: {headers}.", header=quoted(unknown[0]), headers=_listed(headers)
    )
    raise BadInput(sentences(missing, suggestion(unknown[0], map(str.lower, headers))), _first_header_line(tables))


def no_items(tables: Sequence[FileTable]) -> BadInput:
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
