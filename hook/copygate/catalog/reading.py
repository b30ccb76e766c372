"""The way in: one or more files become a PriceList, with a word on all that was left out of it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import compress
from types import MappingProxyType
from typing import NamedTuple

from copygate.base.decoding import Decoder
from copygate.base.messages import BadInput, KeyName, ManyBadInputs, Message, quoted, sentences, suggestion
from copygate.catalog.columns import Column, Layout, columns_of, is_money, layout_of, named_roles
from copygate.catalog.exports import export_layout, export_of, on_offer
from copygate.catalog.formats import tables_in
from copygate.catalog.formats.records import is_hidden
from copygate.catalog.grids import Named, with_headers
from copygate.catalog.items import LeftOut, PriceList
from copygate.catalog.namesakes import told_apart
from copygate.catalog.rows import Entry, RowReader
from copygate.catalog.table import Table
from copygate.language.headers import ROLES, plain_header, role_of


class ListFile(NamedTuple):
    path: str
    data: bytes
    columns: Named = MappingProxyType({})
    sheet: str | None = None
    currency: str = "CZK"
    """For prices that name none."""
    is_past: bool = False
    """Nobody can mend an earlier version, so there a record that has lost its price is merely not on offer."""
    decoder: Decoder = Decoder()


class _Part(NamedTuple):
    """A table, and how it is read. One with no layout holds no price list."""

    path: str
    table: Table
    columns: Sequence[Column]
    layout: Layout | None
    ignored: Sequence[int] = ()


def read_price_list(*files: ListFile) -> PriceList:
    """Raises ManyBadInputs, each with its path."""
    parts: list[_Part] = []
    entries: list[Entry] = []
    for file in files:
        try:
            own = list(_parts(file))
            _refuse_unknown_headers(own, file.columns)
            read = [entry for part in own for entry in _entries(part, file.currency)]
            if not read:
                raise _no_items(own)
        except BadInput as problem:
            raise ManyBadInputs([problem.at(file.path)]) from None
        parts, entries = (
            parts + own,
            entries + sorted(read, key=lambda entry: (entry.marks["sheet"] and 1) or entry.item.row),
        )
    items, marks = told_apart(entries)
    headers: dict[str, list[str]] = {}
    for part in parts:
        roles = part.layout.roles.items() if part.layout else ()
        spare = [("variant", [one.number for one in part.columns if one.header in marks])] if part.layout else []
        for role, indexes in (*roles, *spare):
            headers.setdefault(role, []).extend(part.columns[index].header for index in indexes)
    read_headers = {role: list(dict.fromkeys(names)) for role, names in headers.items() if names and role != "ignore"}
    left_out = dict.fromkeys(one for part in parts for one in _left_out(part, marks))
    return PriceList([file.path for file in files], items, read_headers, list(left_out))


def _parts(file: ListFile) -> Iterator[_Part]:
    sheets = tables_in(file.path, file.data, file.decoder)
    lost_prices = [problem for sheet in sheets for problem in sheet.lost_prices]
    if lost_prices and not file.is_past:
        raise ManyBadInputs(lost_prices)
    chosen = _chosen(sheets, file.sheet)
    for sheet in sheets:
        if sheet.unread or not any(sheet is other for other in chosen):
            yield _Part(file.path, sheet, (), None)
            continue
        for table in with_headers(sheet, file.columns):
            columns = columns_of(table)
            if export := export_of(columns):
                known = export_layout(export, columns, file.columns)
                yield _Part(file.path, on_offer(export, table, columns, known), columns, known)
                continue
            try:
                given = named_roles(columns, file.columns)
                yield _Part(file.path, table, columns, layout_of(columns, given), given.get("ignore", ()))
            except BadInput as problem:
                raise BadInput(problem.message, table.header.number if table.header else None) from None


def _chosen(tables: list[Table], sheet: str | None) -> list[Table]:
    names = [table.sheet for table in tables if table.sheet is not None]
    if sheet is None or not names:
        return [
            table
            for table in tables
            if not table.is_hidden and (len(tables) == 1 or role_of(table.sheet or "") != "other_price")
        ]
    chosen = [table for table in tables if (table.sheet or "").strip().casefold() == sheet.casefold()]
    if not chosen and sheet.isdecimal():
        chosen = [table for number, table in enumerate(tables, 1) if str(number) == sheet]
    if not chosen:
        known = ", ".join(names)
        raise BadInput(Message('There is no sheet "{sheet}". Choose from: {known}.', sheet=sheet, known=known))
    return chosen


def _entries(part: _Part, currency: str) -> list[Entry]:
    return RowReader(part.table, part.columns, part.layout, part.path, currency).entries() if part.layout else []


def _refuse_unknown_headers(parts: Sequence[_Part], named: Named) -> None:
    headers = [column.header for part in parts for column in part.columns if column.header]
    known = set(map(plain_header, headers))
    for name in (name for names in named.values() for name in names if plain_header(name) not in known):
        text, listed = quoted(name), ", ".join(dict.fromkeys(headers))[:300]
        missing = Message("There is no column {text}. The headers are: {listed}.", text=text, listed=listed)
        raise BadInput(sentences(missing, suggestion(name, map(str.lower, headers))), _first_line(parts))


def _first_line(parts: Sequence[_Part]) -> int | None:
    return next((part.table.header.number for part in parts if part.table.header), None)


def _no_items(parts: Sequence[_Part]) -> BadInput:
    unread = [part for part in parts if not part.layout and any(column.cells for column in part.columns)]
    if not unread:
        return BadInput(Message("The price list has no items. It needs names, each with its price."))
    role = "name" if any(column.role == "price" for column in unread[0].columns) else "price"
    key = KeyName(role, ROLES[role])
    listed = ", ".join(filter(None, (column.header for column in unread[0].columns)))[:300]
    return BadInput(
        Message(
            "No column was recognised as the {key}. The headers are: {listed}. Name the right one in the "
            "rules, under prices: columns: {{{key}: …}}.",
            key=key,
            listed=listed,
        ),
        _first_line(unread),
    )


def _left_out(part: _Part, marks: set[str]) -> Iterator[LeftOut]:
    table = part.table
    line = table.header.number if table.header else None
    if table.unread:
        yield from (LeftOut(part.path, row.number, "amount", row.cells[0], is_money=False) for row in table.rows)
    elif part.layout:
        yield from _unpriced_records(part, part.layout)
        used = {index for indexes in part.layout.roles.values() for index in indexes}
        for column in part.columns:
            if column.cells and column.number not in used and column.header not in marks:
                name = column.header or str(column.number + 1)
                yield LeftOut(part.path, line, "column", name, column.number in part.layout.money_left_out)
            elif column.number in part.layout.roles.get("ignore", ()):
                yield LeftOut(part.path, line, "column", column.header, is_money=False)
    elif table.rows:
        name = table.sheet or ", ".join(filter(None, (column.header for column in part.columns)))[:80]
        yield LeftOut(
            part.path,
            line,
            "table" if table.sheet is None else "sheet",
            name,
            any(is_money(column) for column in part.columns if column.number not in part.ignored),
        )


def _unpriced_records(part: _Part, layout: Layout) -> Iterator[LeftOut]:
    """In a sheet, a row with no price is a heading. In nested data it is an item, if its neighbours have prices."""
    table = part.table
    if not table.holders:
        return
    has_a_price = [any(row.at(index) for index in layout.roles["price"]) for row in table.rows]
    priced_holders = {table.holders[row.number] for row in compress(table.rows, has_a_price)}
    name_column = (layout.roles.get("name") or layout.roles["code"])[0]
    for row, is_priced in zip(table.rows, has_a_price, strict=True):
        if not is_priced and table.holders[row.number] in priced_holders and row.at(name_column):
            record = {column.header: row.at(column.number) for column in part.columns}
            if not is_hidden(record):
                yield LeftOut(part.path, row.number, "record", row.at(name_column), is_money=True)
