"""The price list as a table for a terminal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from copygate.catalog.items import Item
from copygate.commands.console import Console
from copygate.reports.item_wording import HEADERS, cells_of

_WIDEST_COLUMN = 50


def item_lines(items: Sequence[Item], console: Console) -> Iterator[str]:
    names_files = len({item.path for item in items}) > 1
    rows = [list(map(console.say, row)) for row in (HEADERS, *(cells_of(item, names_files) for item in items))]
    widths = [min(_WIDEST_COLUMN, max(map(len, column))) for column in zip(*rows, strict=True)]
    return ("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip() for row in rows)
