"""`copygate products`."""

from __future__ import annotations

from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from typing import Any

from copygate.base.messages import BadInput, Message, Plural, about, first_few, quoted
from copygate.commands import options
from copygate.commands.console import COULD_NOT_CHECK, Console
from copygate.commands.usage import Parser
from copygate.products.attributes import Holds
from copygate.products.catalogue import Catalogue, Column
from copygate.rulebook.rules import Rules
from copygate.run.checked import ProductStatement
from copygate.run.gate import run_gate
from copygate.run.page_files import PageFiles

NO_CATALOGUE = Message("The rules name no catalogue. Add `products: {{file: …}}`.")
_MOST_NAMES = 5
_VERDICTS = {
    "agrees": Message("agrees"),
    "disagrees": Message("disagrees"),
    "uncompared": Message("not checked"),
}
_HOLDS = {
    Holds.QUANTITY: Message("a quantity"),
    Holds.PROPERTY: Message("yes or no"),
    Holds.INGREDIENTS: Message("ingredients"),
    Holds.ALLERGENS: Message("allergens"),
    Holds.STOCK: Message("stock"),
}


def configure(parser: Parser) -> None:
    options.add_pages(parser)
    parser.add_argument(
        "--list",
        dest="subject",
        action="store_const",
        const="columns",
        help=Message("show the catalogue's columns, and which of them are compared"),
    )
    options.add_common(parser, subject="statements")


def execute(arguments: Namespace, _console: Console) -> int:
    rules = options.open_rules(arguments, options.first_path(arguments))
    return options.under(rules, arguments, _show_columns if arguments.subject == "columns" else _show_statements)


def _catalogues(rules: Rules) -> list[Catalogue]:
    if rules.catalogues is None:
        raise BadInput(NO_CATALOGUE)
    return list(rules.catalogues)


def _show_statements(rules: Rules, arguments: Namespace, console: Console) -> int:
    _catalogues(rules)
    plan = options.plan_for(rules, arguments, options.named_pages(PageFiles(rules), arguments))
    run = run_gate(plan._replace(lists_statements=True), options.progress(rules))
    statements = sorted((one for page in run.pages for one in page.statements), key=lambda one: one[:3])
    verdicts = Counter(one.verdict for one in statements)
    if console.format == "json":
        errors = [error._asdict() for error in run.result.errors]
        console.json({"statements": [one._asdict() for one in statements], "errors": errors})
    else:
        console.errors(run.result.errors)
        console.lines(line for one in statements for line in _describe(one, console))
        summary = Message(
            "Statements about products: {agree} agreeing, {disagree} disagreeing, {uncompared} not checked.",
            agree=verdicts["agrees"],
            disagree=verdicts["disagrees"],
            uncompared=verdicts["uncompared"],
        )
        console.messages([summary])
    if run.result.errors:
        return COULD_NOT_CHECK
    return 1 if verdicts["disagrees"] else 0


def _describe(one: ProductStatement, console: Console) -> Iterator[str]:
    yield f"{one.path}:{one.line}:{one.column}: {one.text}: {console.say(_VERDICTS[one.verdict])}"
    yield f"  = {one.why}"


def _show_columns(rules: Rules, _arguments: Namespace, console: Console) -> int:
    catalogues = _catalogues(rules)
    if console.format == "json":
        columns = [_as_json(column) for catalogue in catalogues for column in catalogue.columns.values()]
        products = [product for catalogue in catalogues for product in catalogue.products()]
        console.json({"columns": columns, "items": products, "errors": []})
        return 0
    for index, catalogue in enumerate(catalogues):
        console.lines([""] if index else [])
        _show_catalogue(catalogue, console)
    return 0


def _show_catalogue(catalogue: Catalogue, console: Console) -> None:
    console.messages(about(column.header, _what_it_holds(column)) for column in catalogue.columns.values())
    names = list(dict.fromkeys(product["name"] for product in catalogue.products()))
    shown = quoted(first_few(names, _MOST_NAMES))
    total = Plural("{count} product: {names}", "{count} products: {names}", len(names), names=shown)
    console.lines(["", console.say(about(first_few(catalogue.catalog.price_list.paths, _MOST_NAMES), total))])


def _what_it_holds(column: Column) -> Message:
    if column.attribute is None:
        return Message("not understood, so not compared")
    holds = _HOLDS[column.attribute.holds]
    return holds if column.is_checked else Message("{holds}, not compared unless `check` names it", holds=holds)


def _as_json(column: Column) -> dict[str, Any]:
    holds = column.attribute.holds.value if column.attribute else None
    return {"header": column.header, "holds": holds, "checked": column.is_checked}
