"""The values that a record nests, such as its features or ingredients, as further cells of its item."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from copygate.catalog.roles import Role
from copygate.catalog.table import Record
from copygate.language.headers import holds_prices, holds_variants, role_of
from copygate.sources.tree import Node


def details_of(nested: Iterable[tuple[str, Node]]) -> Record:
    """Each value by its path, such as "features.sso". Variants and prices are left out, since they are items."""
    details: Record = {}
    for key, node in nested:
        if not (holds_variants(key) or holds_prices(key) or role_of(key) == Role.PRICE):
            details.update(_values(key, node))
    return details


def _values(path: str, node: Node) -> Iterator[tuple[str, str]]:
    if node.text is not None:
        yield path, "" if node.is_null else node.text.strip()
    elif node.pairs is not None:
        for key, value in node.pairs:
            yield from _values(f"{path}.{key.text}", value)
    elif node.items and all(item.text is not None for item in node.items):
        yield path, ", ".join(item.text or "" for item in node.items)
    else:
        for number, item in enumerate(node.items or ()):
            yield from _values(f"{path}.{number}", item)
