"""`prices`: an amount that disagrees with its item in the price list."""

from __future__ import annotations

from collections.abc import Iterator

from copygate.base.messages import (
    KeyName,
    Message,
    joined,
    sentences,
)
from copygate.checks.check import Check, Excused, Hit, Reading
from copygate.checks.context import Context
from copygate.checks.spec import Key, Spec
from copygate.language.headers import ROLES
from copygate.prices.compared_rows import ComparedRows
from copygate.prices.judge import Judgement

ROLE_NAMES = joined(", ", (KeyName(*names) for names in ROLES.items()))
SHEET_KEY = Key(
    "sheet",
    "list",
    "text",
    Message("The sheet of a workbook to read, by its name or number. By default all visible sheets are read."),
)
COLUMNS_KEY = Key(
    "columns",
    "sloupce",
    "lists",
    Message(
        "Which column of the price list holds what, if copygate does not recognise the headers: `{{price: Price "
        "2027}}`. You can give: {roles}.",
        roles=ROLE_NAMES,
    ),
)
ALIASES_KEY = Key(
    "aliases",
    "prezdivky",
    "lists",
    Message("Other names that the pages use for an item, under its code or its name: `{{KEN-250: [small Kenya]}}`."),
)
LIST_KEYS = (
    SHEET_KEY,
    COLUMNS_KEY,
    Key(
        "currency",
        "mena",
        "text",
        Message(
            "The currency of a price list that does not state its own, such as `USD`. The default is CZK, and EUR for "
            "Slovak pages."
        ),
    ),
)
ENTRY_KEYS = (
    Key(
        "file",
        "soubor",
        "text",
        Message("The file of this price list, or a folder or a pattern such as `products/*.md`."),
    ),
    *LIST_KEYS,
    Key(
        "only",
        "jen",
        "texts",
        Message(
            'The pages that this price list is for, such as `["sk/**"]`. They are then not compared with the price '
            "lists that have no `only`."
        ),
    ),
)
"""The keys of one entry under `file`."""
KEYS = (
    Key(
        "file",
        "soubor",
        "files",
        Message(
            "The price list: a table, a workbook, a data file, a shop's export, your price page, a folder or a "
            "pattern such as `products/*.md`. You can list several, each with its own `file`, `sheet`, `columns`, "
            "`currency` and `only` (the pages that it is for)."
        ),
    ),
    *LIST_KEYS,
    Key(
        "unattributed",
        "neprirazene",
        "choice",
        Message(
            "What to do with an amount that cannot be matched to an item of the price list. With `note` (the default) "
            "it is only counted as not checked; with `finding` it is reported and stops the commit."
        ),
        (("note", "poznamka"), ("finding", "nalez")),
    ),
    ALIASES_KEY,
)
REASON = Message("The price must agree with the price list.")

_MUST_BE_EXPLAINED = Message("The rules let no amount pass unchecked, so if this one is right, it needs an exception.")


class Prices(Check):
    depends_on_the_day = True

    def __init__(self, spec: Spec, _context: Context) -> None:
        self._blocks_unattributed = spec.get("unattributed") == "finding"

    def find(self, reading: Reading, excused: Excused) -> Iterator[Hit]:
        if not reading.catalog and (reading.history or not self._blocks_unattributed):
            yield from _note_on_having_no_list(reading)
            return
        for judgement in reading.judgements:
            amount = judgement.amount
            if self._blocks(judgement) and not excused(amount.start, amount.end):
                start, end = judgement.span or (amount.start, amount.end)
                catalog = reading.catalog
                basis = ComparedRows(catalog, reading.page, judgement.item, judgement.comparison) if catalog else None
                expected = reading.page.in_its_language(judgement.expected)
                why = sentences(judgement.why, None if judgement.verdict == "disagrees" else _MUST_BE_EXPLAINED)
                yield Hit(start, end, expected, why, by_date=judgement.by_date, basis=basis)

    def _blocks(self, judgement: Judgement) -> bool:
        is_unexplained = judgement.verdict != "agrees" and not judgement.is_accounted_for
        return judgement.verdict == "disagrees" or (self._blocks_unattributed and is_unexplained)


def _note_on_having_no_list(reading: Reading) -> Iterator[Hit]:
    """No list serves the page, or its history does not reach the page's day. That is said once, at the first price."""
    for judgement in reading.judgements:
        if judgement.verdict == "unattributed":
            yield Hit(judgement.amount.start, judgement.amount.end, detail=judgement.why, is_note=True)
            return


build = Prices
