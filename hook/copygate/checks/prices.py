"""`prices`: an amount that disagrees with its item in the price list."""

from __future__ import annotations

from collections.abc import Iterator

from copygate.base.messages import (
    KeyName,
    Message,
    joined,
)
from copygate.checks.check import Check, Excused, Hit, Reading
from copygate.checks.context import Context
from copygate.checks.spec import Key, Spec
from copygate.language.headers import ROLES
from copygate.prices.compared_rows import ComparedRows

ROLE_NAMES = joined(", ", (KeyName(*names) for names in ROLES.items()))
_LIST_KEYS = (
    Key("sheet", "list", "text", Message("The spreadsheet's sheet, by name or number.")),
    Key(
        "columns", "sloupce", "lists", Message("Headers for {roles}, where they are not recognised.", roles=ROLE_NAMES)
    ),
    Key("currency", "mena", "text", Message("The currency of a list that names none. The default is CZK.")),
)
ENTRY_KEYS = (Key("file", "soubor", "text", Message("The price list.")), *_LIST_KEYS)
"""The keys of one entry under `file`."""
KEYS = (
    Key(
        "file",
        "soubor",
        "files",
        Message(
            "The price list, or several: a table, a workbook, nested data, a shop's export or the price page "
            "itself. An entry may have its own file, sheet, columns and currency."
        ),
    ),
    *_LIST_KEYS,
    Key(
        "unattributed",
        "neprirazene",
        "choice",
        Message("What an amount is that cannot be tied to an item. The default is a note; `finding` closes the gate."),
        (("note", "poznamka"), ("finding", "nalez")),
    ),
    Key("aliases", "prezdivky", "lists", Message("Other names for an item (by code) or a product (by name).")),
)
REASON = Message("The price must agree with the price list.")


class Prices(Check):
    depends_on_the_day = True

    def __init__(self, spec: Spec, _context: Context) -> None:
        self._strict = spec.get("unattributed") == "finding"

    def find(self, reading: Reading, excused: Excused) -> Iterator[Hit]:
        if not reading.catalog:
            unknown = [one for one in reading.judgements if one.verdict == "unattributed"]
            yield from (Hit(*one.amount[:2], detail=one.why, is_note=True) for one in unknown[:1])
            return
        for judgement in reading.judgements:
            amount = judgement.amount
            is_open = judgement.verdict != "agrees" and not judgement.is_accounted_for
            blocks = judgement.verdict == "disagrees" or (self._strict and is_open)
            if blocks and not excused(amount.start, amount.end):
                start, end = judgement.span or (amount.start, amount.end)
                basis = ComparedRows(reading.catalog, reading.page, judgement.item, judgement.comparison)
                yield Hit(start, end, judgement.expected, judgement.why, by_date=judgement.by_date, basis=basis)


build = Prices
