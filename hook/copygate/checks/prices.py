"""`prices`: an amount that disagrees with its item in the price list."""

from __future__ import annotations

import os
from collections.abc import Iterator

from copygate.base import limits
from copygate.base.messages import (
    BadInput,
    KeyName,
    ManyBadInputs,
    Message,
    about,
    joined,
    quoted,
    sentences,
    suggestion,
)
from copygate.catalog.index import Catalog
from copygate.catalog.reading import ListFile, read_price_list
from copygate.checks.check import Check, Excused, Hit, Reading
from copygate.checks.spec import Key, Spec, key_name
from copygate.language.amounts import find_currency
from copygate.language.headers import ROLES
from copygate.language.language import StatedLanguage
from copygate.language.words import composed
from copygate.prices.basis import ComparedRows

_ROLE_NAMES = joined(", ", (KeyName(*names) for names in ROLES.items()))
_LIST_KEYS = (
    Key("sheet", "list", "text", Message("The spreadsheet's sheet, by name or number.")),
    Key(
        "columns", "sloupce", "lists", Message("Headers for {roles}, where they are not recognised.", roles=_ROLE_NAMES)
    ),
    Key("currency", "mena", "text", Message("The currency of a list that names none. The default is CZK.")),
)
_FILE_KEY = Key("file", "soubor", "text", Message("The price list."))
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

    def __init__(self, spec: Spec) -> None:
        self._strict = spec.get("unattributed") == "finding"
        self.catalog = read_catalog(spec) if spec.need("file") else None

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
                basis = ComparedRows(reading.catalog, reading.page, judgement.item, judgement.trial)
                yield Hit(start, end, judgement.expected, judgement.why, by_date=judgement.by_date, basis=basis)


def read_catalog(spec: Spec) -> Catalog | None:
    known = len(spec.source.problems)
    files = list(_files(spec))
    if len(spec.source.problems) > known:
        return None
    try:
        return Catalog(
            read_price_list(*files), spec.get("aliases", {}), StatedLanguage(spec.source.book.language), files
        )
    except ManyBadInputs as many:
        spec.source.problems.extend(many.problems)
    except BadInput as problem:
        spec.mistake(problem.message, "aliases")
    return None


def _files(spec: Spec) -> Iterator[ListFile]:
    for file, line in named_lists(spec):
        try:
            path, data = spec.source.read(file.path, limits.PRICE_LIST_BYTES)
            yield file._replace(path=path, data=data)
        except BadInput as problem:
            if file.path:
                spec.mistake(about(problem.path or file.path, problem.message), line)


def named_lists(spec: Spec) -> Iterator[tuple[ListFile, int]]:
    """Each as the rules name it, with no data, and its line.

    The command line's list replaces the one of the same name, or else the first.
    """
    node, other = spec.nodes["file"], spec.source.book.other_price_list
    entries = [
        (Spec(one, (_FILE_KEY, *_LIST_KEYS), spec.source) if one.pairs else None, one) for one in node.items or [node]
    ]
    names = [
        (own.get("file", "") if own.need("file") else "") if own else composed(one.text or "") for own, one in entries
    ]
    if other:
        same = [index for index, name in enumerate(names) if os.path.basename(name) == os.path.basename(other)]
        names[same[0] if same else 0] = other
    for name, (own, one) in zip(names, entries, strict=True):
        sheet, columns, currency = (own if own and key.en in own else spec for key in _LIST_KEYS)
        code = currency.get("currency", "CZK")
        yield ListFile(name, b"", _columns(columns), sheet.get("sheet"), find_currency(code) or code.upper()), one.line


def _columns(spec: Spec) -> dict[str, list[str]]:
    roles = {name: role for role, czech in ROLES.items() for name in (role, czech)}
    columns = {}
    for name, headers in spec.get("columns", {}).items():
        if key_name(name) in roles:
            columns[roles[key_name(name)]] = headers
        else:
            known = Message("Known here: {names}.", names=_ROLE_NAMES)
            spec.mistake(
                sentences(Message("Unknown column {name}.", name=quoted(name)), suggestion(name, roles), known),
                "columns",
            )
    return columns


build = Prices
