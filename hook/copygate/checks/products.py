"""`products`: what the copy says of an item disagrees with its row in the catalogue."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from copygate.base.messages import Message, first_few, quoted, sentences, suggestion
from copygate.catalog.unpriced import is_called
from copygate.checks.check import Check, Excused, Hit, Reading
from copygate.checks.context import Context
from copygate.checks.prices import ALIASES_KEY, COLUMNS_KEY, SHEET_KEY
from copygate.checks.right_texts import RightTexts
from copygate.checks.spec import Key, Spec
from copygate.language.words import Words
from copygate.products.catalogue import Catalogue
from copygate.products.doubts import NO_ITEM
from copygate.products.judge import judge_page
from copygate.products.statements import Statement, uncompared

KEYS = (
    Key(
        "file",
        "soubor",
        "files",
        Message(
            "The catalogue: a file with the products and their facts, in any format that a price list may have. It "
            "needs no prices. By default the price list is used."
        ),
    ),
    Key(
        "check",
        "kontrolovat",
        "texts",
        Message(
            "The headers of the columns to compare with the pages: `[Weight, Ingredients]`. By default all that "
            "copygate understands are compared, except stock."
        ),
    ),
    SHEET_KEY,
    COLUMNS_KEY._replace(
        doc=Message(
            "Which column of the catalogue holds what, if copygate does not recognise the headers: `{{name: Model}}`. "
            "You can give `name`, `code` and `variant`, and under `ignore` the columns to leave out."
        )
    ),
    ALIASES_KEY,
)
REASON = Message("What is said of a product must agree with the catalogue.")

_MOST_HEADERS = 20


class Products(Check):
    def __init__(self, spec: Spec, context: Context) -> None:
        if "file" not in spec and context.lacks_a_price_list:
            spec.mistake(Message("Products are checked against a catalogue. Add `file`, or `prices: {{file: …}}`."))
        if "check" in spec and spec.need("check") and context.catalogues:
            _refuse_unknown_columns(spec, context.catalogues)

    def statements(self, reading: Reading) -> Sequence[Statement]:
        """An archived page told of the products of its day, and only today's are known."""
        catalogue = reading.catalogue
        if catalogue is None or reading.is_past:
            return []
        statements = judge_page(reading.mentions_of(catalogue.catalog), reading, catalogue)
        if _may_name_a_product(reading, catalogue):
            return statements
        return [uncompared(one.span, one.column, NO_ITEM) for one in statements]

    def find(self, reading: Reading, excused: Excused) -> Iterator[Hit]:
        catalogue = reading.catalogue
        if catalogue is None or reading.is_past or not _may_name_a_product(reading, catalogue):
            return
        for statement in judge_page(reading.mentions_of(catalogue.catalog), reading, catalogue):
            if statement.verdict == "disagrees" and not excused(*statement.span):
                basis = RightTexts([statement.expected or ""])
                yield Hit(*statement.span, statement.expected, statement.why, basis=basis)


def _may_name_a_product(reading: Reading, catalogue: Catalogue) -> bool:
    return any(map(catalogue.glance.may_name_a_product, (reading, Words(reading.page.name.title()))))


def _refuse_unknown_columns(spec: Spec, catalogues: Sequence[Catalogue]) -> None:
    columns = {header: column for catalogue in catalogues for header, column in catalogue.columns.items()}
    understood = [header for header, column in columns.items() if column.attribute]
    choice = Message("These can be compared: {headers}.", headers=first_few(understood, _MOST_HEADERS))
    for name, line in spec.entries("check"):
        if any(is_called(header, name) for header in understood):
            continue
        if any(is_called(header, name) for header in columns):
            problem = Message(
                "The column {name} cannot be compared, since it holds no quantities, yes or no, ingredients or stock.",
                name=quoted(name),
            )
        else:
            missing = Message("The catalogue has no filled column {name}.", name=quoted(name))
            problem = sentences(missing, suggestion(name, understood))
        spec.mistake(sentences(problem, choice if understood else None), line)


build = Products
