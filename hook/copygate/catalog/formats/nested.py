"""Price lists in YAML, JSON and TOML. Nested data is the same table: a path of names down to a price."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from copygate.base import limits
from copygate.base.decoding import Decoder, within_limit
from copygate.base.messages import BadInput, Message, quoted
from copygate.base.yamltree import Node, parse_json, parse_yaml
from copygate.catalog.formats.records import PRICE_ROLES, Found, as_tables, is_hidden, lost_prices
from copygate.catalog.table import Record, Table, too_many_rows
from copygate.language.headers import holds_prices, holds_variants, role_of
from copygate.language.price_cells import read_prices
from copygate.pages.page import Page

_GARBLED_FIGURE = re.compile(r"[\d .,]*(?:\d[oO]|[oOlI]\d|\d[a-z]\d)")


class _Above(NamedTuple):
    """What the path down to a node says of it."""

    shape: tuple[str, ...] = ()
    """Its keys, with "*" for those that are names. Records of one shape make one table."""
    key: str = ""
    """Its own, if it stands in a mapping."""
    section: str = ""
    is_variant: bool = False
    """The section is the product, and a name here is its variant."""
    is_under_prices: bool = False
    currency: str = ""
    word_lists: tuple[list[str], ...] = ()
    """The lists of plain words beside it and above it, nearest first."""
    holder: int = 0
    """The identity of the list or mapping that it stands in."""


def read(data: bytes, path: str, decoder: Decoder) -> list[Table]:
    found = list(_walk(parse_tree(data, path, decoder), _Above()))
    tables = as_tables(found, only_sure=False)
    lost = lost_prices(found, path)
    return [*tables, Table([], unread=True, lost_prices=lost)] if lost else tables


def parse_tree(data: bytes, path: str, decoder: Decoder) -> Node:
    """By the file's extension."""
    if path.lower().endswith(".toml"):
        from copygate.pages.reader import read_page

        return _tree_of(read_page(decoder.decode(within_limit(data, limits.PAGE_BYTES)).text, path))
    text = decoder.decode(data).text
    return parse_json(text, _refuse_many_records()) if path.lower().endswith(".json") else parse_yaml(text) or Node(1)


def _refuse_many_records() -> Callable[[Sequence[tuple[str, object]]], None]:
    """So that a file past the limit is given up before it fills the memory."""
    priced = count(1)

    def seen(pairs: Sequence[tuple[str, object]]) -> None:
        if any(role_of(key) in PRICE_ROLES for key, _ in pairs[:50]) and next(priced) > limits.PRICE_LIST_ROWS:
            raise too_many_rows(None)
        if len(pairs) > limits.PRICE_LIST_ROWS:
            raise too_many_rows(None)

    return seen


def _tree_of(page: Page) -> Node:
    """A page's fields, nested again."""
    nodes: dict[tuple[str | int, ...], Node] = {(): Node(1)}
    for field in page.fields:
        line = page.position(field.source[0])[0]
        for depth, key in enumerate(field.path, 1):
            if (path := field.path[:depth]) not in nodes:
                node = nodes[path] = Node(line, text=field.value if depth == len(field.path) else None)
                parent = nodes[path[:-1]]
                if isinstance(key, str):
                    parent.pairs = parent.pairs or []
                    parent.pairs.append((Node(line, text=key), node))
                else:
                    parent.items = parent.items or []
                    parent.items.append(node)
    return nodes[()]


def front_matter_tables(page: Page) -> list[Table]:
    return as_tables(list(_walk(_tree_of(page), _Above())), only_sure=True)


def _walk(node: Node, above: _Above) -> Iterator[Found]:
    if node.items:
        yield from _listed(node, above)
    for item in node.items or ():
        yield from _walk(item, above._replace(key="", shape=above.shape or ("",), holder=id(node)))
    if node.pairs is None:
        return
    own, nested = _split(node.pairs)
    roles = {role_of(key): key for key in own}
    lists = [words for _, child in nested if (words := _plain_list(child)) and not any(map(read_prices, words))]
    if lists or "currency" in roles:
        currency = own.get(roles.get("currency", ""), above.currency)
        above = above._replace(currency=currency, word_lists=(*lists, *above.word_lists)[:20])
    is_record = not roles.keys().isdisjoint(PRICE_ROLES) or (
        bool(above.shape) and not roles.keys().isdisjoint(("name", "code"))
    )
    name = own.get(roles.get("name", ""), "") if above.shape or "price" in roles else ""
    below: list[Found] = []
    for key, child in [] if is_hidden(own) else nested:
        below += _walk(child, _below(above, name, key, not own)._replace(holder=id(node)))
    has_a_price = any(text and role_of(key) in PRICE_ROLES for key, text in own.items())
    if not is_record:
        yield from _prices_by_name(node.pairs, above._replace(holder=id(node)), is_all=not nested)
        yield Found(above.shape, node.line, own, "", False, above.holder, "stray", above.key)
    elif has_a_price or not any(one.is_sure for one in below):
        _refuse_repeated_keys(node.pairs)
        yield _record(node.line, own, above)
    yield from below


def _split(pairs: Iterable[tuple[Node, Node]]) -> tuple[Record, list[tuple[str, Node]]]:
    """A mapping's plain values, and its nested ones. `price: {amount: 10}` and `name: {en: Tea}` are plain."""
    own: Record = {}
    nested = []
    for key, value in ((key.text or "", value) for key, value in pairs):
        if value.text is not None:
            own[key] = "" if value.is_null else value.text
        elif role_of(key) == "price" and (amount := value.get("amount") or value.get("value")):
            own[key] = " ".join(part.text or "" for part in (amount, value.get("currency")) if part)
        elif role_of(key) == "name" and (text := value.get("name") or _first_language(value)) and text.text:
            own[key] = text.text
        else:
            nested.append((key, value))
    return own, nested


def _first_language(node: Node) -> Node | None:
    pairs = node.pairs or []
    return pairs[0][1] if pairs and all(len(key.text or "") == 2 for key, _ in pairs) else None


def _plain_list(node: Node) -> list[str]:
    items = node.items or []
    return [item.text or "" for item in items] if all(item.text is not None for item in items) else []


def _listed(node: Node, above: _Above) -> Iterator[Found]:
    """Rows or prices given as bare lists, whose headers or sizes are the nearest list of words that is as long."""
    cells = _plain_list(node)
    headers = next((words for words in above.word_lists if len(words) == len(cells)), [""] * len(cells))
    if cells and all(map(read_prices, cells)) and role_of(above.key) == "price":
        for size, price in zip(headers, cells, strict=True):
            record = {"name": above.section, "variant": size, "price": price, "currency": above.currency}
            yield Found(above.shape, node.line, record, "", is_sure=True)
    elif not above.key and any(map(read_prices, cells)):
        record = {header or " " * index: cell for index, (header, cell) in enumerate(zip(headers, cells, strict=True))}
        yield Found(above.shape, node.line, record, "", above.is_under_prices or any(map(_has_currency, cells)))


def _below(above: _Above, name: str, key: str, are_keys_names: bool) -> _Above:
    is_a_name = are_keys_names and not holds_prices(key) and not role_of(key)
    product = name or ("" if holds_prices(above.key) else _worded(above.key))
    return above._replace(
        shape=(*above.shape, "*" if is_a_name else key),
        key=key,
        section=product or above.section,
        is_variant=(bool(product) and (holds_variants(key) or role_of(key) == "price"))
        or (above.is_variant and not name),
        is_under_prices=above.is_under_prices or holds_prices(key),
    )


def _record(line: int, own: Record, above: _Above) -> Found:
    """A record's key is its name, or beside a name its code."""
    roles = {role_of(key): key for key in own}
    record = ({"currency": above.currency} if above.currency and "currency" not in roles else {}) | own
    key = "" if role_of(above.key) or holds_prices(above.key) else above.key
    if above.is_variant or (above.section and not key and "name" not in roles):
        texts = [text for name, text in own.items() if role_of(name) is None and not read_prices(text)]
        variant = (
            record.pop(roles["name"])
            if "name" in roles
            else key or ("" if "variant" in roles else next(iter(texts), ""))
        )
        record = {"name": above.section, "variant": variant} | record
    elif key:
        record = (
            {"name": _worded(key)} if "name" not in roles else {"code": key} if "code" not in roles else {}
        ) | record
    is_sure = not roles.keys().isdisjoint(PRICE_ROLES) or above.is_under_prices or any(map(_has_currency, own.values()))
    section = above.section if record.get("name") != above.section else ""
    return Found(above.shape, line, record, section, is_sure, above.holder, key=above.key)


def _prices_by_name(pairs: Iterable[tuple[Node, Node]], above: _Above, is_all: bool) -> Iterator[Found]:
    """Names with their prices, or a product's variants with theirs."""
    plain = [
        (key, value.text) for key, value in pairs if value.text is not None and role_of(key.text or "") != "currency"
    ]
    gaps = [key for key, text in plain if _is_a_lost_price(key.text or "", text)]
    if 2 * len(gaps) > len(plain):
        gaps = []
    is_all = is_all and sum(not read_prices(text) for _, text in plain) == len(gaps)
    section = above.section if above.is_variant or holds_prices(above.key) else _worded(above.key) or above.section
    shape = None
    for key, text in plain:
        is_sure = above.is_under_prices or _has_currency(text)
        if read_prices(text) and (is_sure or is_all) and not read_prices(text)[0].words.count(" ") > 3:
            name = _worded(key.text or "")
            named = {"name": section, "variant": name} if above.is_variant else {"name": name}
            record = named | {"price": text, "currency": above.currency}
            shape = (*above.shape, str(is_sure))
            yield Found(shape, key.line, record, "" if above.is_variant else section, is_sure, above.holder, "pair")
    if shape:
        for key in gaps:
            name = f"{section} {key.text}" if above.is_variant else key.text or ""
            yield Found(shape, key.line, {"name": name}, "", False, above.holder, "pair")


def _is_a_lost_price(key: str, text: str) -> bool:
    """Among names with their prices, a value that is empty, or a figure with a letter for a digit."""
    is_garbled = _GARBLED_FIGURE.match(text) is not None and not read_prices(text)
    return (text in ("", "~", "null") or is_garbled) and role_of(key) is None


def _has_currency(text: str) -> bool:
    return any(price.currency for price in read_prices(text))


def _worded(key: str) -> str:
    return key if " " in key else key.replace("_", " ")


def _refuse_repeated_keys(pairs: list[tuple[Node, Node]]) -> None:
    seen = set()
    for name, _ in pairs:
        if name.text in seen:
            key = quoted(name.text or "")
            twice = Message("{key} is here a second time. Keep one.", key=key)
            raise BadInput(twice, name.line or None)
        seen.add(name.text)
