"""Price lists in YAML and JSON: records, in a list or under their codes, at any depth."""

from __future__ import annotations

import re
from collections.abc import Iterator

from copygate.base.decoding import decode
from copygate.base.messages import BadInput, Message, quoted
from copygate.base.yamltree import Node, parse_json, parse_yaml
from copygate.pricelist.columns import role_of
from copygate.pricelist.table import Table, table_of

Record = dict[str, str]

_FIGURE = re.compile(r"\D{0,3}\d")


def read_yaml(data: bytes) -> list[Table]:
    return _tables(parse_yaml(decode(data).text) or Node(1))


def read_json(data: bytes) -> list[Table]:
    """JSON has no lines to speak of, so a record's row is its number."""
    return _tables(parse_json(decode(data).text))


def _tables(root: Node) -> list[Table]:
    records = _records(root, {}, None)
    return [table_of([(line or number, record) for number, (line, record) in enumerate(records, 1)])]


def _records(node: Node, inherited: Record, key: str | None) -> Iterator[tuple[int, Record]]:
    for item in node.items or ():
        yield from _records(item, inherited, None)
    if node.pairs is None:
        return
    own = {name.text or "": "" if value.is_null else value.text for name, value in node.pairs if value.text is not None}
    nested = [(name.text or "", value) for name, value in node.pairs if value.text is None]
    for name, value in nested:
        if role_of(name) == "price" and value.get("amount"):  # price: {amount: 10, currency: EUR}
            own[name] = " ".join(part.text or "" for part in (value.get("amount"), value.get("currency")) if part)
    roles = {role_of(name): name for name in own}
    holds_prices = key is None or re.match(r"cen|price", key, re.IGNORECASE)
    if (
        holds_prices
        and not nested
        and not roles.keys() & {"name", "price", "code"}
        and all(map(_FIGURE.match, own.values()))
    ):
        # Nothing but names with their prices, or a product's variants with theirs.
        label = "variant" if "name" in map(role_of, inherited) else "name"
        for item, price in node.pairs:
            yield item.line, inherited | {label: item.text or "", "price": price.text or ""}
        return
    _refuse_repeated_keys(node.pairs)
    above = {role_of(name): name for name in inherited}
    if "name" in roles and "name" in above:
        own["variant"] = own.pop(roles.pop("name"))
    if key and not role_of(key) and "price" in roles:
        spare = "variant" if "name" in above else next((role for role in ("name", "code") if role not in roles), None)
        own = ({spare: key} if spare else {}) | own
    record = {name: text for name, text in inherited.items() if role_of(name) not in roles} | own
    children = [
        found
        for name, value in nested
        if role_of(name) != "price" or name not in own
        for found in _records(value, _passed_down(record, name), name)
    ]
    if children:
        yield from children
    elif roles.keys() & {"name", "code", "variant", "price"} and len(record) > 1 and _is_item(roles, key):
        yield node.line, record


def _refuse_repeated_keys(pairs: list[tuple[Node, Node]]) -> None:
    seen = set()
    for name, _ in pairs:
        if name.text in seen:
            twice = Message(" is here a second time. Keep one.", " je tu podruhé. Nechte jen jedno.")
            raise BadInput(quoted(name.text or "") + twice, name.line or None)
        seen.add(name.text)


def _is_item(roles: dict[str | None, str], key: str | None) -> bool:
    """A mapping under a key, such as `seo:` or `shipping:`, is an item only if it has a price."""
    return key is None or "price" in roles


def _passed_down(record: Record, key: str) -> Record:
    """Variants take their product's name, but items do not take their category's."""
    if re.match(r"varia|balen|velikost|sizes|options|ceny|prices", key, re.IGNORECASE) and "name" in map(
        role_of, record
    ):
        return {name: text for name, text in record.items() if role_of(name) != "code"}
    return {name: text for name, text in record.items() if role_of(name) == "currency"}
