"""`copygate prices`."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import Any

from copygate.base.messages import BadInput, Message, Plural, quoted, sentences
from copygate.base.model import Notice, PricedAmount
from copygate.catalog.index import Catalog
from copygate.catalog.items import Item, PriceList
from copygate.commands import options
from copygate.commands.console import Console
from copygate.commands.usage import Parser
from copygate.language.amounts import show_money
from copygate.language.dates import show_date
from copygate.reports.wording import VERDICTS, amounts_summary
from copygate.rulebook.rules import Rules
from copygate.run.records import records_of

_MOST_HISTORIES = 10
_HEADERS = (Message("row"), Message("code"), Message("name"), Message("variant"), Message("price"), Message("sale"))
NO_PRICE_LIST = Message("The rules name no price list. Add `prices: {{file: …}}`, or pass --price-list FILE.")


def configure(parser: Parser) -> None:
    options.add_pages(parser)
    parser.add_argument("--list", action="store_true", help=Message("show the price list as it was read"))
    parser.add_argument("--item", metavar="CODE|NAME", help=Message("show only this item"))
    options.add_common(parser, failure_shape="amounts")


def execute(arguments: Namespace, console: Console) -> int:
    console.failure_shape = "items" if arguments.list else "amounts"
    rules = options.open_rules(arguments, console, options.first_path(arguments), optional=True)
    wanted = _items(rules, arguments.item) if arguments.item else None
    if arguments.list:
        price_list = _catalog(rules).price_list
        _show_list(price_list, wanted or price_list.items, console)
        return 0
    gate = options.open_gate(arguments, console, rules)
    gate.go_by(gate.engine.settings._replace(lists_every_amount=True))
    options.check_named(gate, arguments)
    result = gate.finish()
    if wanted:
        keys = {(item.code, item.label) for item in wanted}
        result.amounts = [amount for amount in result.amounts if (amount.item, amount.name) in keys]
    items = (wanted or [])[:_MOST_HISTORIES]
    records = list(zip(items, records_of(items, gate.engine, console.lang), strict=True))
    if console.format == "json":
        console.json(
            {
                "amounts": [amount._asdict() for amount in result.amounts],
                "items": [item.as_json() | record for item, record in records],
                "errors": [error._asdict() for error in result.errors],
            }
        )
    else:
        console.errors(result)
        console.lines(line for item, record in records for line in _history(item, record, console))
        console.lines(line for amount in result.amounts for line in _describe(amount, console))
        console.lines([amounts_summary(result).say(console.lang)])
    return 2 if result.errors else 1 if result.verdicts()["disagrees"] else 0


def _catalog(rules: Rules) -> Catalog:
    if rules.catalog is None:
        raise BadInput(NO_PRICE_LIST)
    return rules.catalog


def _items(rules: Rules, query: str) -> list[Item]:
    if items := _catalog(rules).search(query):
        return items
    raise BadInput(
        sentences(
            Message("{name} is no code or name in the price list.", name=quoted(query)),
            Message("`copygate prices --list` shows them."),
        )
    )


def _history(item: Item, record: Mapping[str, Any], console: Console) -> Iterator[str]:
    yield f"{item.label} ({item.place})"
    for period in record["history"]:
        price = show_money(Decimal(period["price"]), item.currency)
        if period["is_sale"]:
            price = console.say(Message("{price}, on sale", price=price))
        yield f"  {period['from']}  {price}  {(period['commit'] or '')[:7]}".rstrip()
    yield from (f"  {record['lowest_price_basis']}", "")


def _describe(amount: PricedAmount, console: Console) -> Iterator[str]:
    yield f"{amount.path}:{amount.line}:{amount.column}: {amount.text}: {VERDICTS[amount.verdict].say(console.lang)}"
    yield f"  = {amount.why}"


def _show_list(price_list: PriceList, items: list[Item], console: Console) -> None:
    if console.format == "json":
        listed = [item.as_json() | {"cells": item.cells.by_header()} for item in items]
        left_out = [part._asdict() for part in price_list.left_out]
        console.json({"items": listed, "columns": price_list.columns, "left_out": left_out, "errors": []})
        return
    console.lines(item_lines(items, console))
    columns = ", ".join(header for headers in price_list.columns.values() for header in headers)
    total = Plural("{count} item.", "{count} items.", len(items)).say(console.lang)
    console.lines(
        [
            "",
            f"{', '.join(price_list.paths)}: {total} "
            + console.say(Message("Columns read: {columns}.", columns=columns)),
        ]
    )
    for part in price_list.left_out:
        console.lines([str(Notice(part.path, part.line, console.say(part.description)))])


def item_lines(items: list[Item], console: Console) -> Iterator[str]:
    rows = [[console.say(header) for header in _HEADERS]]
    for item in items:
        ends = [show_money(price, item.currency) for price in (item.price, item.price_to) if price is not None]
        price = " – ".join(ends) or console.say(Message("on request"))
        rows.append([str(item.row), item.code or "", item.name, item.variant or "", price, _sale(item, console)])
    widths = [min(50, max(map(len, column))) for column in zip(*rows, strict=True)]
    return ("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip() for row in rows)


def _sale(item: Item, console: Console) -> str:
    if item.sale_price is None:
        return ""
    parts = [show_money(item.sale_price, item.currency)]
    if item.sale_from:
        parts.append(console.say(Message("from {day}", day=show_date(item.sale_from))))
    if item.sale_until:
        parts.append(console.say(Message("until {day}", day=show_date(item.sale_until))))
    return " ".join(parts)
