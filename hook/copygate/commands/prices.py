"""`copygate prices`."""

from __future__ import annotations

from argparse import Namespace
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Any

from copygate.base.messages import BadInput, Message, Plural, about, quoted, sentences
from copygate.base.model import Notice, PricedAmount, Result
from copygate.catalog.deliveries import is_a_delivery
from copygate.catalog.index import Catalog
from copygate.catalog.items import Item
from copygate.commands import options
from copygate.commands.console import COULD_NOT_CHECK, Console
from copygate.commands.price_table import item_lines
from copygate.commands.usage import Parser
from copygate.language.shown import ShownMoney
from copygate.reports.item_wording import extent_of
from copygate.reports.wording import VERDICTS, amounts_summary, unchecked_amounts
from copygate.rulebook.rules import Rules
from copygate.run.gate import run_gate
from copygate.run.page_files import PageFiles
from copygate.run.records import Listed, records_of, search

_MOST_HISTORIES = 10
_MOST_LEFT_OUT = 20
_SHORT_COMMIT = 7
NO_PRICE_LIST = Message("The rules name no price list. Add `prices: {{file: …}}`, or pass --price-list FILE.")


def configure(parser: Parser) -> None:
    options.add_pages(parser)
    parser.add_argument(
        "--list",
        dest="subject",
        action="store_const",
        const="items",
        help=Message("show the items of the price list as copygate read them"),
    )
    parser.add_argument("--item", metavar="CODE|NAME", help=Message("show only the item with this code or name"))
    options.add_common(parser, subject="amounts")


def execute(arguments: Namespace, _console: Console) -> int:
    rules = options.open_rules(arguments, options.first_path(arguments), optional=True)
    return options.under(rules, arguments, _show_list if arguments.subject == "items" else _show_amounts)


def _show_amounts(rules: Rules, arguments: Namespace, console: Console) -> int:
    items = _items(rules, arguments.item) if arguments.item else []
    plan = options.plan_for(rules, arguments, options.named_pages(PageFiles(rules), arguments))
    run = run_gate(plan._replace(lists_every_amount=True), options.progress(rules))
    result = _about(items, run.result) if items else run.result
    traced = items[:_MOST_HISTORIES]
    records = list(zip(traced, records_of(traced, run.engine, console.message_language), strict=True))
    if console.format == "json":
        console.json(_as_json(result, records))
    else:
        console.errors(result.errors)
        for listed, record in records:
            console.lines(_history(listed.item, record, console))
        console.lines(line for amount in result.amounts for line in _describe(amount, console))
        console.messages(filter(None, (amounts_summary(result), unchecked_amounts(result))))
    if result.errors:
        return COULD_NOT_CHECK
    return 1 if result.verdicts()["disagrees"] else 0


def _about(items: Sequence[Listed], result: Result) -> Result:
    wanted = {(item.code, item.label) for item, _ in items}
    return result.replaced(amounts=[amount for amount in result.amounts if (amount.item, amount.name) in wanted])


def _as_json(result: Result, records: Sequence[tuple[Listed, dict[str, Any]]]) -> dict[str, Any]:
    return {
        "amounts": [amount._asdict() for amount in result.amounts],
        "items": [item.as_json() | record for item, record in records],
        "errors": [error._asdict() for error in result.errors],
    }


def _price_lists(rules: Rules) -> list[Catalog]:
    if rules.price_lists is None:
        raise BadInput(NO_PRICE_LIST)
    return list(rules.price_lists)


def _items(rules: Rules, query: str) -> list[Listed]:
    if items := search(_price_lists(rules), query):
        return items
    raise BadInput(
        sentences(
            Message("No item of the price list has the code or name {name}.", name=quoted(query)),
            Message("`copygate prices --list` shows all the items."),
        )
    )


def _history(item: Item, record: Mapping[str, Any], console: Console) -> Iterator[str]:
    yield f"{item.label} ({item.place})"
    for period in record["history"]:
        price: Message = ShownMoney(Decimal(period["price"]), item.currency)
        if period["is_sale"]:
            price = Message("{price}, on sale", price=price)
        yield f"  {period['from']}  {console.say(price)}  {(period['commit'] or '')[:_SHORT_COMMIT]}".rstrip()
    yield from (f"  {record['lowest_price_basis']}", "")


def _describe(amount: PricedAmount, console: Console) -> Iterator[str]:
    yield f"{amount.path}:{amount.line}:{amount.column}: {amount.text}: {console.say(VERDICTS[amount.verdict])}"
    yield f"  = {amount.why}"


def _show_list(rules: Rules, arguments: Namespace, console: Console) -> int:
    catalogs = _price_lists(rules)
    if arguments.item:
        found = _items(rules, arguments.item)
    else:
        found = [Listed(item, catalog) for catalog in catalogs for item in catalog.price_list.items]
    if console.format == "json":
        console.json(_list_as_json(found, catalogs))
        return 0
    for index, catalog in enumerate(catalogs):
        console.lines([""] if index else [])
        console.lines(_list_lines([one.item for one in found if one.catalog is catalog], catalog, console))
    return 0


def _list_as_json(found: Sequence[Listed], catalogs: Sequence[Catalog]) -> dict[str, Any]:
    listed: dict[str, list[dict[str, Any]]] = {"items": [], "deliveries": []}
    for one in found:
        kind = "deliveries" if is_a_delivery(one.item) else "items"
        listed[kind].append(one.as_json() | {"cells": one.item.cells.by_header()})
    columns: dict[str, list[str]] = {}
    for role, headers in (pair for catalog in catalogs for pair in catalog.price_list.columns.items()):
        columns[role] = list(dict.fromkeys([*columns.get(role, ()), *headers]))
    left_out = [part._asdict() for catalog in catalogs for part in catalog.price_list.left_out]
    return {**listed, "columns": columns, "left_out": left_out, "errors": []}


def _list_lines(items: Sequence[Item], catalog: Catalog, console: Console) -> Iterator[str]:
    yield from item_lines(items, console)
    yield from ("", console.say(about(", ".join(_sources(catalog, console)), extent_of(catalog, len(items)))))
    yield from _left_out(catalog, console)


def _sources(catalog: Catalog, console: Console) -> Iterator[str]:
    """A folder or pattern is named with the number of its files."""
    yield from (file.path for file in catalog.files if not file.pattern)
    for pattern, count in Counter(file.pattern for file in catalog.files if file.pattern).items():
        yield console.say(Plural("{name} ({count} file)", "{name} ({count} files)", count, name=pattern))


def _left_out(catalog: Catalog, console: Console) -> Iterator[str]:
    """Of what the files of folders and patterns leave out, all the money is shown, and the first few other parts."""
    matched = {file.path for file in catalog.files if file.pattern}
    parts = catalog.price_list.left_out
    unshown = set([part for part in parts if part.path in matched and not part.is_money][_MOST_LEFT_OUT:])
    yield from (
        str(Notice(part.path, part.line, console.say(part.description))) for part in parts if part not in unshown
    )
    if unshown:
        yield console.say(
            Message("More parts were left out: {count}. `--format json` has them all.", count=len(unshown))
        )
