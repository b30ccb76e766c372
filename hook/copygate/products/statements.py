"""The verdict on one thing that a page says of an item."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, NamedTuple

from copygate.base.messages import Message, quoted
from copygate.catalog.items import Item
from copygate.language.words import Span

_LONGEST_CELL = 120


class Statement(NamedTuple):
    span: Span
    """In `Page.text`."""
    verdict: Literal["agrees", "disagrees", "uncompared"]
    why: Message
    column: str
    item: Item | None = None
    cell: str | None = None
    expected: str | None = None


def compared(
    span: Span, agrees: bool, item: Item, column: str, cells: Mapping[Item, str], expected: str | None = None
) -> Statement:
    """`cells` are those of all the product's rows. Its variant is named only where they differ."""
    cell = cells[item]
    why = Message(
        "For {item}, the catalogue says {cell} under {column} ({place}).",
        item=quoted(item.label if len(set(cells.values())) > 1 else item.name),
        cell=quoted(cell, _LONGEST_CELL),
        column=quoted(column),
        place=item.place,
    )
    return Statement(span, "agrees" if agrees else "disagrees", why, column, item, cell, expected)


def uncompared(span: Span, column: str, why: Message, item: Item | None = None) -> Statement:
    return Statement(span, "uncompared", why, column, item)
