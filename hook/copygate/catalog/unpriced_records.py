"""Nested data as a catalogue of products. A record with a name is one, and all that it nests are its cells."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from copygate.catalog.cells import Cells
from copygate.catalog.items import Item
from copygate.catalog.roles import NamedHeaders, Role
from copygate.catalog.unpriced import is_called, product
from copygate.language.headers import classify, holds_limits, holds_variants, plain_header, role_of
from copygate.language.lexicon import EVERY_LANGUAGE
from copygate.language.words import composed
from copygate.sources.tree import Node

Path = tuple[str | int, ...]


class Leaf(NamedTuple):
    path: Path
    text: str
    line: int


def leaves_of(node: Node, path: Path = ()) -> Iterator[Leaf]:
    if node.text is not None:
        yield Leaf(path, "" if node.is_null else composed(node.text.strip()), node.line)
    for key, value in node.pairs or ():
        yield from leaves_of(value, (*path, composed(key.text or "")))
    for index, value in enumerate(node.items or ()):
        yield from leaves_of(value, (*path, index))


def products_among(leaves: Sequence[Leaf], path: str, named: NamedHeaders) -> Iterator[Item]:
    """A variant has the name of the product that it stands in, and those of its cells that it does not state."""
    names = _names_under_a_key(leaves, named) or _keys_that_are_names(leaves)
    cells = _cells_by_record(leaves, names)
    products = {record: record[:-2] if _is_a_variant(record) and record[:-2] in names else record for record in names}
    with_variants = {owner for record, owner in products.items() if owner != record}
    for record, owner in products.items():
        if record not in with_variants:
            own = cells.get(owner, {}) | cells.get(record, {})
            variant = names[record].text if owner != record else _named_cell(own, named.get(Role.VARIANT, ()))
            code = _named_cell(own, named.get(Role.CODE) or [key for key in own if role_of(key) == Role.CODE])
            yield product(path, names[record].line, names[owner].text, Cells((), (), own), code, variant)


def _named_cell(cells: Mapping[str, str], names: Sequence[str]) -> str:
    return next((text for name in names for header, text in cells.items() if is_called(header, name)), "")


def _names_under_a_key(leaves: Sequence[Leaf], named: NamedHeaders) -> dict[Path, Leaf]:
    """By the record's path. A product's author, pictures and ingredients have names too, but they are its cells."""
    wanted = {plain_header(header) for header in named.get(Role.NAME, ())}
    ranked: dict[Path, tuple[int, Leaf]] = {}
    for leaf in leaves:
        key, record = leaf.path[-1] if leaf.path else 0, leaf.path[:-1]
        if isinstance(key, str) and leaf.text:
            role, rank = classify(key)
            is_a_name = plain_header(key) in wanted if wanted else role == Role.NAME
            if is_a_name and (record not in ranked or rank < ranked[record][0]):
                ranked[record] = rank, leaf
    names = {record: leaf for record, (_, leaf) in ranked.items() if not _describes_another(record, ranked)}
    if any(record and not _is_a_variant(record) for record in names):
        names.pop((), None)  # The name at the top of a list is the list's own.
    return names


def _describes_another(record: Path, named: Collection[Path]) -> bool:
    depth = next((depth for depth in reversed(range(len(record))) if record[:depth] in named), None)
    if depth is None:
        return False
    keys = [str(key) for key in record[depth:] if isinstance(key, str)]
    is_a_detail = any(holds_limits(key) or EVERY_LANGUAGE.is_in("columns.details", plain_header(key)) for key in keys)
    return is_a_detail or len(record) == depth + 1


def _keys_that_are_names(leaves: Sequence[Leaf]) -> dict[Path, Leaf]:
    """As in `pro: {seats: 5}`. They are the outermost mappings that share a key with another."""
    for depth in range(1, max((len(leaf.path) for leaf in leaves), default=0)):
        deeper = [leaf for leaf in leaves if len(leaf.path) > depth and isinstance(leaf.path[depth - 1], str)]
        holders = Counter(key for _, key in {(leaf.path[:depth], leaf.path[depth]) for leaf in deeper})
        names: dict[Path, Leaf] = {}
        for leaf in deeper:
            if holders[leaf.path[depth]] > 1:
                names.setdefault(leaf.path[:depth], leaf._replace(text=str(leaf.path[depth - 1]).replace("_", " ")))
        if names:
            return names
    return {}


def _cells_by_record(leaves: Sequence[Leaf], records: Collection[Path]) -> dict[Path, dict[str, str]]:
    """Each value goes to the innermost record. Those of a plain list make one cell."""
    cells: dict[Path, dict[str, str]] = {}
    for path, text, _ in leaves:
        depth = next((depth for depth in reversed(range(len(path))) if path[:depth] in records), None)
        if depth is not None:
            own = cells.setdefault(path[:depth], {})
            header = ".".join(map(str, path[depth:-1] if isinstance(path[-1], int) else path[depth:]))
            own[header] = f"{own[header]}, {text}" if header in own else text
    return cells


def _is_a_variant(record: Path) -> bool:
    return len(record) > 1 and holds_variants(str(record[-2]))
