"""Price lists in YAML, JSON and TOML. Nested data is the same table: a path of names down to a price."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from types import MappingProxyType
from typing import NamedTuple

from copygate.base import limits
from copygate.base.decoding import Decoder, within_limit
from copygate.base.messages import BadInput, Message, quoted
from copygate.catalog.cell_prices import names_a_currency, prices_in
from copygate.catalog.formats.nested_details import details_of
from copygate.catalog.formats.nested_numbers import mark_numbers
from copygate.catalog.formats.records import (
    PRICE_ROLES,
    Found,
    as_tables,
    has_a_price,
    is_hidden,
    lost_prices,
    states_a_price,
)
from copygate.catalog.table import ExactNumber, Record, Table, too_many_rows
from copygate.language.headers import (
    holds_extras,
    holds_limits,
    holds_plans,
    holds_prices,
    holds_variants,
    is_a_billing_period,
    role_of,
)
from copygate.language.quantities import is_a_size
from copygate.pages.page import Page
from copygate.pages.readers import extension_of
from copygate.sources.json_tree import Inspector, parse_json
from copygate.sources.tree import SYNTAXES, Node, parse_tree

_GARBLED_FIGURE = re.compile(r"[\d .,]*(?:\d[oO]|[oOlI]\d|\d[a-z]\d)")
_MOST_WORD_LISTS = 20
_MOST_WORDS_BESIDE_A_PRICE = 4
"""A value with more is a sentence that mentions an amount."""
_KEYS_SEARCHED_FOR_A_PRICE = 50

_Pairs = Sequence[tuple[Node, Node]]


class _Context(NamedTuple):
    """What the path down to a node says of it."""

    shape: tuple[str, ...] = ()
    """The path's keys, with "*" for those that are names. Records of one shape make one table."""
    key: str = ""
    """The node's own key, if it stands in a mapping."""
    section: str = ""
    is_variant: bool = False
    """The section is the product, and a name here is its variant."""
    is_under_prices: bool = False
    currency: str = ""
    word_lists: tuple[list[str], ...] = ()
    """The lists of plain words beside the node and above it, nearest first."""
    holder: int = 0
    """The identity of the list or mapping that the node stands in."""
    of_product: Mapping[str, str] = MappingProxyType({})
    """For a variant, the values of its product, which are its own too unless it states others."""
    is_among_plans: bool = False
    describes_an_item: bool = False
    """It stands in an item that has its price elsewhere, so its bare numbers are such things as a plan's limits."""


def read(data: bytes, path: str, decoder: Decoder) -> list[Table]:
    found = list(_walk(tree_of(data, path, decoder), _Context()))
    is_minified = path.lower().endswith(".json") and b"\n" not in data.strip()
    tables = as_tables(found, only_sure=False, numbers_records=is_minified)
    lost = lost_prices(found, path)
    return [*tables, Table([], unread=True, lost_prices=lost)] if lost else tables


def tree_of(data: bytes, path: str, decoder: Decoder) -> Node:
    syntax = SYNTAXES[extension_of(path)]
    if syntax == "toml":  # Its parser is too slow for a larger file.
        within_limit(data, limits.PAGE_BYTES)
    text = decoder.decode(data).text
    root = parse_json(text, _refuse_many_records()) if syntax == "json" else parse_tree(text, syntax)
    if root:
        mark_numbers(root, syntax)
    return root or Node(1)


def _refuse_many_records() -> Inspector:
    """Gives up a file that is past the limit before its tree fills the memory."""
    priced_records = count(1)

    def inspect(members: Sequence[tuple[str, object]]) -> None:
        is_priced = any(role_of(key) in PRICE_ROLES for key, _ in members[:_KEYS_SEARCHED_FOR_A_PRICE])
        if len(members) > limits.PRICE_LIST_ROWS or (is_priced and next(priced_records) > limits.PRICE_LIST_ROWS):
            raise too_many_rows(None)

    return inspect


def front_matter_tables(page: Page) -> list[Table]:
    if not page.front_matter:
        return []
    mark_numbers(page.front_matter, "yaml")
    # A record at the top describes the whole page, so its place is the page's first line.
    found = [one if one.shape else one._replace(line=1) for one in _walk(page.front_matter, _Context())]
    return as_tables(found, only_sure=True)


def _walk(node: Node, context: _Context) -> Iterator[Found]:
    if node.items:
        yield from _bare_row(node, context)
        inside = context._replace(key="", shape=context.shape or ("",), holder=id(node))
        for item in node.items:
            yield from _walk(item, inside)
    elif node.pairs is not None:
        yield from _walk_mapping(node, node.pairs, context)


def _walk_mapping(node: Node, pairs: _Pairs, context: _Context) -> Iterator[Found]:
    """A mapping is one record, or names with their prices. Either may have more records below it."""
    own, nested = _split(pairs)
    keys = _keys_by_role(own)
    if "currency" in keys:
        context = context._replace(currency=own[keys["currency"]])
    below: list[Found] = []
    if nested:
        context = _with_word_lists(context, nested)
        if not is_hidden(own):
            below = list(_walk_nested(node, own, nested, context))
    if not _is_a_record(own, keys, context):
        yield from _prices_by_name(pairs, context._replace(holder=id(node)), has_nested=bool(nested))
        yield Found(
            context.shape,
            node.line,
            own,
            section="",
            is_sure=False,
            holder=context.holder,
            kind="stray",
            key=context.key,
        )
    elif has_a_price(own) or _is_a_plan(own, keys, context) or not any(one.is_sure for one in below):
        # Any other record only heads those below it.
        _refuse_repeated_keys(pairs)
        found = _record(node.line, own, keys, context)
        inherited = {key: text for key, text in context.of_product.items() if key not in found.record}
        yield found._replace(details=inherited | details_of(nested))
    yield from below


def _keys_by_role(record: Record) -> dict[str | None, str]:
    return {role_of(key): key for key in record}


def _is_a_record(own: Record, keys: dict[str | None, str], context: _Context) -> bool:
    """A name alone makes no record at the top of the file, where it is the list's own."""
    if _has_a_price_key(own, keys, context) or _is_a_plan(own, keys, context):
        return True
    return bool(context.shape) and ("name" in keys or "code" in keys)


def _has_a_price_key(own: Record, keys: dict[str | None, str], context: _Context) -> bool:
    """In what describes an item, a word such as "amount" is not enough: `storage: {amount: 50, unit: GB}`."""
    if context.describes_an_item and "name" not in keys:
        return states_a_price(own)
    return not keys.keys().isdisjoint(PRICE_ROLES)


def _is_a_plan(own: Record, keys: dict[str | None, str], context: _Context) -> bool:
    """Whether its prices stand under their billing periods, as in `pro: {monthly: 19, yearly: 190}`."""
    if context.describes_an_item or not any(map(is_a_billing_period, own)):
        return False
    if "name" in keys:
        return True
    is_named_by_its_key = bool(_label(context.key)) and not context.is_variant
    return is_named_by_its_key and (context.is_among_plans or context.is_under_prices or len(context.shape) == 1)


def _with_word_lists(context: _Context, nested: list[tuple[str, Node]]) -> _Context:
    lists = (_plain_list(child) for _, child in nested)
    word_lists = [words for words in lists if words and not any(map(prices_in, words))]
    return context._replace(word_lists=(*word_lists, *context.word_lists)[:_MOST_WORD_LISTS])


def _walk_nested(node: Node, own: Record, nested: list[tuple[str, Node]], context: _Context) -> Iterator[Found]:
    name = _own_name(own, context)
    product = name or _name_in_key(context.key)
    has_a_price_key = any(map(_heads_a_price, own))
    is_an_item = bool(product) and (has_a_price_key or any(_holds_its_prices(*pair) for pair in nested))
    for key, child in nested:
        is_a_name = not own and not holds_prices(key) and not role_of(key)
        holds_its_prices = bool(product) and not has_a_price_key and _holds_its_prices(key, child)
        opens_variants = holds_its_prices or (bool(product) and (holds_variants(key) or role_of(key) == "price"))
        inside = context._replace(
            shape=(*context.shape, "*" if is_a_name else key),
            key=key,
            section=product or context.section,
            is_variant=opens_variants or (context.is_variant and not name),
            is_under_prices=context.is_under_prices or holds_prices(key) or holds_its_prices,
            is_among_plans=holds_plans(context.key),
            holder=id(node),
        )
        if opens_variants:
            inside = inside._replace(of_product=own | details_of(nested))
        if opens_variants or holds_prices(key) or holds_extras(key) or _lists_sizes(child):
            inside = inside._replace(describes_an_item=False)
        elif is_an_item:
            inside = inside._replace(describes_an_item=True, is_under_prices=False, is_variant=False)
        found = _walk(child, inside)
        are_limits = holds_limits(key) and (is_an_item or bool(name) or (bool(product) and context.is_among_plans))
        yield from filter(_is_sold_apart, found) if are_limits else found


def _heads_a_price(key: str) -> bool:
    return role_of(key) in PRICE_ROLES or is_a_billing_period(key)


def _holds_its_prices(key: str, child: Node) -> bool:
    """As `price: {…}`, `monthly: {price: 19}` and `billing: {monthly: 19}` do."""
    keys = [inner.text or "" for inner, _ in child.pairs or ()]
    if is_a_billing_period(key):
        return any(role_of(inner) in PRICE_ROLES for inner in keys)
    return role_of(key) == "price" or (role_of(key) == "variant" and any(map(is_a_billing_period, keys)))


def _lists_sizes(node: Node) -> bool:
    keys = [key.text or "" for key, _ in node.pairs or ()]
    return bool(keys) and all(is_a_size(key) and not is_a_billing_period(key) for key in keys)


def _is_sold_apart(feature: Found) -> bool:
    """Among a plan's features, only one with a key such as "price" is an item. "$5 of credit" is what it includes."""
    return feature.kind == "record" and states_a_price(feature.record)


def _own_name(own: Record, context: _Context) -> str:
    """At the top of the file, a name with no price beside it is the list's own."""
    keys = _keys_by_role(own)
    return own[keys["name"]] if "name" in keys and (context.shape or "price" in keys) else ""


def _name_in_key(key: str) -> str:
    return "" if holds_prices(key) else _worded(key)


def _split(pairs: _Pairs) -> tuple[Record, list[tuple[str, Node]]]:
    """A mapping's plain values, and its nested ones."""
    own: Record = {}
    nested = []
    for key_node, value in pairs:
        key = key_node.text or ""
        if value.text is not None:
            own[key] = _cell(value)
        elif (text := _as_plain_value(key, value)) is not None:
            own[key] = text
        else:
            nested.append((key, value))
    return own, nested


def _cell(scalar: Node) -> str:
    if isinstance(scalar.text, ExactNumber):
        return scalar.text
    return "" if scalar.is_null else (scalar.text or "").strip()


def _with_currency(amount: str, currency: Node | None) -> str:
    if currency is None:
        return amount
    if isinstance(amount, ExactNumber):  # Beside a currency it is read as text, where only cents leave no doubt.
        value = prices_in(amount)[0].value or 0
        amount = f"{value:.2f}" if value >= 1 else f"{value:f}"
    return f"{amount} {_cell(currency)}"


def _as_plain_value(key: str, value: Node) -> str | None:
    """`price: {amount: 10}` and `name: {en: Tea}` are nested, but each says one thing."""
    if role_of(key) == "price" and (amount := value.get("amount") or value.get("value")):
        return _with_currency(_cell(amount), value.get("currency"))
    if role_of(key) == "name" and (name := value.get("name") or _first_translation(value)):
        return name.text or None
    return None


def _first_translation(node: Node) -> Node | None:
    if node.pairs and all(len(language.text or "") == len("en") for language, _ in node.pairs):
        return node.pairs[0][1]
    return None


def _plain_list(node: Node) -> list[str]:
    items = node.items or []
    return [item.text or "" for item in items] if all(item.text is not None for item in items) else []


def _bare_row(node: Node, context: _Context) -> Iterator[Found]:
    """A row or prices given as a bare list. The nearest list of as many words gives its headers or its sizes."""
    cells = _plain_list(node)
    headers = next((words for words in context.word_lists if len(words) == len(cells)), [""] * len(cells))
    if cells and all(map(prices_in, cells)) and role_of(context.key) == "price":
        for size, price in zip(headers, cells, strict=True):
            record = {"name": context.section, "variant": size, "price": price, "currency": context.currency}
            yield Found(context.shape, node.line, record, "", is_sure=True)
    elif not context.key and any(map(prices_in, cells)):
        # Blank headers differ in length, so that each column has a key of its own.
        distinct_headers = [header or " " * number for number, header in enumerate(headers)]
        is_sure = context.is_under_prices or any(map(names_a_currency, cells))
        yield Found(context.shape, node.line, dict(zip(distinct_headers, cells, strict=True)), "", is_sure)


def _record(line: int, own: Record, keys: dict[str | None, str], context: _Context) -> Found:
    record = _named(own, keys, context)
    is_sure = (
        _has_a_price_key(own, keys, context)
        or context.is_under_prices
        or _is_a_plan(own, keys, context)
        or any(map(names_a_currency, own.values()))
    )
    section = context.section if record.get("name") != context.section else ""
    return Found(context.shape, line, record, section, is_sure, context.holder, key=context.key)


def _named(own: Record, keys: dict[str | None, str], context: _Context) -> Record:
    """The record with what its place says of it. The key that it stands under is its name, or else its code."""
    record = own
    if context.currency and "currency" not in keys:
        record = {"currency": context.currency} | own
    label = _label(context.key)
    if context.is_variant or (context.section and not label and "name" not in keys):
        rest = {key: text for key, text in record.items() if key != keys.get("name")}
        return {"name": context.section, "variant": _variant(own, keys, label)} | rest
    if label and "name" not in keys:
        return {"name": _worded(label)} | record
    if label and "code" not in keys:
        return {"code": label} | record
    return record


def _label(key: str) -> str:
    """A key such as "price" or "rates" says what stands under it, and not which record that is."""
    return "" if not key or role_of(key) or holds_prices(key) else key


def _variant(own: Record, keys: dict[str | None, str], label: str) -> str:
    """What tells a record from the others of its product: its name, its key, or its first text with no role."""
    if "name" in keys:
        return own[keys["name"]]
    if label or "variant" in keys:
        return label
    return next((text for key, text in own.items() if role_of(key) is None and not prices_in(text)), "")


def _prices_by_name(pairs: _Pairs, context: _Context, has_nested: bool) -> Iterator[Found]:
    """Names with their prices, or a product's variants with theirs."""
    plain = [
        (key, value.text) for key, value in pairs if value.text is not None and role_of(key.text or "") != "currency"
    ]
    unpriced = _names_that_lost_their_price(plain)
    has_only_prices = not has_nested and sum(not prices_in(text) for _, text in plain) == len(unpriced)
    priced = [
        _priced_name(key, text, context)
        for key, text in plain
        if _is_a_price(text) and (has_only_prices or context.is_under_prices or names_a_currency(text))
    ]
    yield from priced
    if priced:
        yield from (_unpriced_name(key, priced[-1].shape, context) for key in unpriced)


def _priced_name(key: Node, price: str, context: _Context) -> Found:
    name = _worded(key.text or "")
    if context.is_variant:
        names, section = {"name": context.section, "variant": name}, ""
    else:
        names, section = {"name": name}, _name_in_key(context.key) or context.section
    if context.describes_an_item:  # Each plan has its own `support: {phone: $10}`.
        section = context.section
    is_sure = context.is_under_prices or names_a_currency(price)
    record = names | {"price": price, "currency": context.currency}
    # Sure prices and mere numbers make separate tables, so that a setting beside the prices is not taken for one.
    shape = (*context.shape, "prices" if is_sure else "numbers")
    return Found(shape, key.line, record, section, is_sure, context.holder, kind="pair")


def _unpriced_name(key: Node, shape: tuple[str, ...], context: _Context) -> Found:
    name = f"{context.section} {key.text}" if context.is_variant else key.text or ""
    return Found(shape, key.line, {"name": name}, section="", is_sure=False, holder=context.holder, kind="pair")


def _names_that_lost_their_price(plain: list[tuple[Node, str]]) -> list[Node]:
    """Where most values look lost, the mapping is no list of prices at all."""
    lost = [key for key, text in plain if _is_a_lost_price(text) and role_of(key.text or "") is None]
    return lost if 2 * len(lost) <= len(plain) else []


def _is_a_lost_price(text: str) -> bool:
    """Whether the value is empty, or is a figure with a letter for a digit."""
    return text in ("", "~", "null") or (_GARBLED_FIGURE.match(text) is not None and not prices_in(text))


def _is_a_price(text: str) -> bool:
    prices = prices_in(text)
    return bool(prices) and len(prices[0].words.split(" ")) <= _MOST_WORDS_BESIDE_A_PRICE


def _worded(key: str) -> str:
    return key if " " in key else key.replace("_", " ")


def _refuse_repeated_keys(pairs: _Pairs) -> None:
    seen = set()
    for key, _ in pairs:
        if key.text in seen:
            raise BadInput(Message("{key} is here a second time. Keep one.", key=quoted(key.text or "")), key.line)
        seen.add(key.text)
