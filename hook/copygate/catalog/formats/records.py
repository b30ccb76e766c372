"""The records found in nested data, as tables. One that has lost its price is refused or named, never dropped."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import Literal, NamedTuple

from copygate.base.messages import BadInput, Message, quoted
from copygate.catalog.roles import PriceRank
from copygate.catalog.table import MOST_PROBLEMS, Record, Table, table_of
from copygate.language.headers import classify, role_of
from copygate.language.price_cells import is_withdrawn, read_prices

PRICE_ROLES = ("price", "net_price")
_LIKENESS = 0.75
"""How like the right key a misspelt one must be. Two swapped letters in a key of four just reach it."""


class Found(NamedTuple):
    shape: tuple[str, ...]
    """Records of one shape make one table."""
    line: int
    record: Record
    section: str
    is_sure: bool
    """A key or a currency says that it holds a price. Otherwise it may be a setting, such as `paginate: 10`."""
    holder: int = 0
    """The identity of the list or mapping that the record stands in."""
    kind: Literal["record", "pair", "stray"] = "record"
    """A pair is a name with its price. A stray has no key that is known, and is only looked at for a misspelt one."""
    key: str = ""
    """The key that the record stands under, if it is in a mapping."""
    details: Mapping[str, str] = MappingProxyType({})

    @property
    def level(self) -> tuple[int, bool]:
        """Records of different categories are on one level. A setting that stands beside them is on another."""
        return len(self.shape), bool(self.key)


def as_tables(found: Sequence[Found], only_sure: bool, numbers_records: bool = False) -> list[Table]:
    """In a file that is all on one line, `numbers_records` gives each record its number in place of that line."""
    kept = _kept(found, only_sure)
    if numbers_records:
        kept = [one._replace(line=number) for number, one in enumerate(kept, 1)]
    shapes: dict[tuple[str, ...], list[Found]] = {}
    for one in kept:
        shapes.setdefault(one.shape, []).append(one)
    tables = []
    for records in shapes.values():
        table = table_of([(one.line, one.record, one.section) for one in records], [one.details for one in records])
        tables.append(table._replace(holders={one.line: one.holder for one in records}))
    return tables


def _kept(found: Sequence[Found], only_sure: bool) -> list[Found]:
    """The records of each shape that surely holds prices. Where none does, all may be kept."""
    sure = {one.shape for one in found if one.is_sure}
    shapes = sure if sure or only_sure else {one.shape for one in found} - _shapes_of_limits(found)
    return [one for one in found if one.kind != "stray" and one.shape in shapes]


def _shapes_of_limits(found: Sequence[Found]) -> set[tuple[str, ...]]:
    """Where no key is known, limits are told by this: records with a number of their own nest the same names."""
    with_a_number = {one.shape for one in found if one.kind == "record" and _has_a_bare_number(one.record)}
    nested = (one for one in found if one.kind != "stray" and "variant" not in one.record)
    names = Counter((one.shape, one.record.get("name")) for one in nested)
    repeated = {shape for (shape, name), count in names.items() if name and count > 1}
    return {shape for shape in repeated if any(shape[:length] in with_a_number for length in range(len(shape)))}


def _has_a_bare_number(record: Record) -> bool:
    return any(role_of(key) is None and read_prices(text) for key, text in record.items())


def lost_prices(found: Sequence[Found], path: str) -> list[BadInput]:
    """What is wrong with each of the records whose price is empty, or stands under a misspelt key."""
    priced_keys: dict[tuple[int, bool], set[str]] = {}
    unpriced = []
    for one in found:
        if has_a_price(one.record):
            priced_keys.setdefault(one.level, set()).update(one.record)
        elif one.kind != "pair" and not is_hidden(one.record):
            unpriced.append(one)
    problems = [
        BadInput(fault, one.line, path)
        for one in unpriced
        if one.level in priced_keys
        for fault in faults_of(one, priced_keys[one.level])
    ]
    return problems[:MOST_PROBLEMS]


def has_a_price(record: Record) -> bool:
    return any(text and role_of(key) in PRICE_ROLES for key, text in record.items())


def states_a_price(record: Record) -> bool:
    """Whether a key has the very word "price", and not only one such as "rate"."""
    return any(role in PRICE_ROLES and rank <= PriceRank.PLAIN for role, rank in map(classify, record))


def is_hidden(record: Record) -> bool:
    roles = {role_of(key): key for key in record}
    return any(is_withdrawn(role, record[roles[role]]) for role in ("on_offer", "hidden", "status") if role in roles)


def faults_of(one: Found, usual_keys: Collection[str]) -> Iterator[Message]:
    """`usual_keys` are the keys of the priced records on the same level."""
    record = one.record
    names = [text for key, text in record.items() if text and role_of(key) in ("name", "code", "variant")]
    name = quoted(" ".join(names) or one.key or next(iter(record.values()), ""))
    if names and any(role_of(key) == "price" for key in record):
        yield Message('The price of {name} is empty. Fill it in, or write "on request".', name=name)
    else:
        yield from _misspelt_keys(record, name, usual_keys)


def _misspelt_keys(record: Record, name: Message, usual_keys: Collection[str]) -> Iterator[Message]:
    from difflib import get_close_matches

    right_keys = sorted(key for key in usual_keys if role_of(key) in PRICE_ROLES)
    for key, text in record.items():
        if key in usual_keys or role_of(key) or not read_prices(text):
            continue
        if right := get_close_matches(key, right_keys, n=1, cutoff=_LIKENESS):
            yield Message(
                '{name} has no price. Correct the key "{key}" to "{right}".', name=name, key=key, right=right[0]
            )
