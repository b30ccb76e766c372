"""Where pages give one item two prices. A table would be refused for that, but a page only gets a note."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from copygate.base.messages import Message, Note, quoted
from copygate.catalog.items import Item, Standing

_Key = tuple[str, str]


def _key_of(item: Item) -> _Key:
    return item.label.lower(), item.currency


def clashes_among(items: Iterable[Item]) -> Iterator[Note]:
    first: dict[_Key, Item] = {}
    for item in items:
        if item.standing > Standing.MENTIONED:
            earlier = first.setdefault(_key_of(item), item)
            if earlier.prices != item.prices:
                yield _both_are_kept(item, earlier)


def clashes_between(of_pages: Iterable[Item], of_tables: Iterable[Item]) -> Iterator[Note]:
    rows: dict[_Key, list[Item]] = {}
    for row in of_tables:
        rows.setdefault(_key_of(row), []).append(row)
    for item in of_pages:
        namesakes = rows.get(_key_of(item), [])
        is_known = any(price in row.prices for row in namesakes for price in item.prices)
        if namesakes and not is_known and item.standing > Standing.MENTIONED:
            yield _both_are_kept(item, namesakes[0])


def _both_are_kept(item: Item, other: Item) -> Note:
    clash = Message(
        "{item} has another price at {place}, and both are taken as right. If one is not, correct it.",
        item=quoted(item.label),
        place=other.place,
    )
    return Note(clash, item.row, item.path)


def without_stale_prose(items: Sequence[Item]) -> tuple[list[Item], list[Note]]:
    """A description or an introduction is easily forgotten when a row changes, and must not excuse the old price."""
    shown = [item for item in items if item.standing > Standing.MENTIONED]
    rows = {_key_of(item): item for item in reversed(shown)}
    prices = {
        (item.name.lower(), price) for item in shown for price in (*item.prices, item.net_price, item.former_price)
    }
    kept, notes = [], []
    for item in items:
        if item.standing > Standing.MENTIONED or _key_of(item) not in rows or (item.name.lower(), item.price) in prices:
            kept.append(item)
        else:
            stale = Message(
                "{item} has another price at {place}, and that one is taken as right. If it is, correct this one.",
                item=quoted(item.label),
                place=rows[_key_of(item)].place,
            )
            notes.append(Note(stale, item.row, item.path))
    return kept, notes
