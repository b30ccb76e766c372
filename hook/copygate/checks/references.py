"""A known value that the rules take from a file: `firma.yaml#kontakt.telefon`, or `produkty.csv#SAM.Hmotnost`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from copygate.base import limits
from copygate.base.decoding import Decoder
from copygate.base.messages import BadInput, Message, quoted, sentences, suggestion
from copygate.catalog.formats import WORKBOOKS, tables_in
from copygate.catalog.table import Row
from copygate.checks.spec import Source
from copygate.language.words import composed
from copygate.pages.readers import extension_of
from copygate.sources.tree import SYNTAXES

_TABLES = (".csv", ".tsv", *WORKBOOKS)


def values_of(written: str, source: Source) -> list[str]:
    """Text that names no data file, such as "C#" or "example.cz/#faq", is itself the value. Raises BadInput."""
    for name, path in _splits(written, "#"):
        extension = extension_of(name)
        if extension in SYNTAXES:
            return _from_a_tree(name, source.read(name, limits.RULES_BYTES)[1], path, source.decoder)
        if extension in _TABLES:
            return _from_a_table(name, source.read(name, limits.PRICE_LIST_BYTES)[1], path, source.decoder)
    return [written]


def _splits(text: str, mark: str) -> Iterator[tuple[str, str]]:
    """Each way to part the text at the mark. There may be several, since a name can hold the mark too."""
    return ((text[:index], text[index + 1 :]) for index, letter in enumerate(text[:-1]) if letter == mark)


def _from_a_tree(name: str, data: bytes, path: str, decoder: Decoder) -> list[str]:
    from copygate.catalog.formats.nested import tree_of

    node = tree_of(data, name, decoder)
    for step in path.split("."):
        children = {key.text or "": value for key, value in node.pairs or ()}
        children |= {str(index): item for index, item in enumerate(node.items or ())}
        if step not in children:
            raise BadInput(sentences(Message("There is no key {key}.", key=quoted(step)), suggestion(step, children)))
        node = children[step]
    values = [composed(item.text or "").strip() for item in node.items or [node] if not item.is_null]
    if not values or not all(values):
        raise BadInput(Message("The key holds no single value. Name one that does."))
    return values


def _from_a_table(name: str, data: bytes, path: str, decoder: Decoder) -> list[str]:
    """The row is named by one of its cells, such as its code, and the column by a cell of a row above it."""
    tables = [table for table in tables_in(name, data, decoder) if not table.is_hidden]
    cells = [
        (row.number, row.at(column))
        for table in tables
        for key, header in _splits(path, ".")
        for row, column in _crossings(table.rows, key, header)
    ]
    if not cells:
        raise BadInput(
            Message("The table has no such row and column. Write a row's code or name, a dot, and the column's header.")
        )
    values = list(dict.fromkeys(cell for _, cell in cells if cell))
    if not values:
        raise BadInput(Message("The cell is empty. Fill it in."), cells[0][0])
    return values


def _crossings(rows: Sequence[Row], key: str, header: str) -> list[tuple[Row, int]]:
    """The leftmost column that has the key names the rows. Further right, another product only refers to it."""
    by_key_column: dict[int, list[tuple[Row, int]]] = {}
    column = None
    for row in rows:
        cells = [_plain(cell) for cell in row.cells]
        if column is not None and _plain(key) in cells:
            by_key_column.setdefault(cells.index(_plain(key)), []).append((row, column))
        elif _plain(header) in cells:
            column = cells.index(_plain(header))
    return by_key_column[min(by_key_column)] if by_key_column else []


def _plain(text: str) -> str:
    return " ".join(text.casefold().split())
