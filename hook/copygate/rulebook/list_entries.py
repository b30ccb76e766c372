"""The entries under `prices: file:` as they are written, each with its settings."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from copygate.base.messages import Message, quoted, sentences, suggestion
from copygate.catalog.reading import ListFile
from copygate.checks.prices import ENTRY_KEYS, ROLE_NAMES
from copygate.checks.shapes import key_name, one_or_many
from copygate.checks.spec import Spec
from copygate.language.amounts import DEFAULT_CURRENCY, find_currency
from copygate.language.headers import ROLES
from copygate.language.language import language_named
from copygate.language.words import composed
from copygate.rulebook import globs
from copygate.rulebook.pages import Pages
from copygate.sources.tree import Node


class NamedList(NamedTuple):
    file: ListFile
    """Its path is as the rules give it, and may be a folder or a pattern. It has no data yet."""
    line: int
    taken_out: Sequence[str] = ()
    """The patterns of the later entries that start with "!"."""


def named_lists(section: Spec, pages: Pages) -> list[NamedList]:
    """An entry that names no file is reported, and has an empty path."""
    entries = one_or_many(section.nodes["file"])
    files = [_list_file(entry, section, pages, is_one_of_several=len(entries) > 1) for entry in entries]
    taking_out = [(index, file.path[1:]) for index, file in enumerate(files) if file.path.startswith("!")]
    return [
        NamedList(file, entry.line, [pattern for later, pattern in taking_out if later > index])
        for index, (file, entry) in enumerate(zip(files, entries, strict=True))
    ]


def usual_currency(language: str) -> str:
    """That of a list which names none, for pages in this language."""
    return language_named(language).currency or DEFAULT_CURRENCY


def _list_file(entry: Node, section: Spec, pages: Pages, is_one_of_several: bool) -> ListFile:
    """An entry may have its own sheet, columns and currency. What it lacks, it takes from the section."""
    if entry.pairs:
        own = Spec(entry, ENTRY_KEYS, section.source)
        name = own.get("file") if own.need("file") else ""
        only = tuple(own.get("only", ()))
        globs.check_patterns(own, "only")
    else:
        own, name, only = section, composed(entry.text or ""), ()

    def holder_of(key: str) -> Spec:
        return own if key in own else section

    stated = holder_of("currency").get("currency")
    if stated is None:
        currency = usual_currency(pages.language_of_all(only).code)
    else:
        currency = find_currency(stated) or stated.upper()
    return ListFile(
        name,
        b"",
        columns=named_columns(holder_of("columns")),
        sheet=holder_of("sheet").get("sheet"),
        currency=currency,
        is_currency_stated="currency" in holder_of("currency"),
        decoder=section.source.decoder,
        shares_columns=is_one_of_several and holder_of("columns") is section,
        only=only,
    )


def named_columns(spec: Spec) -> dict[str, list[str]]:
    roles = {name: role for role, czech in ROLES.items() for name in (role, czech)}
    columns = {}
    for name, headers in spec.get("columns", {}).items():
        if key_name(name) in roles:
            columns[roles[key_name(name)]] = headers
        else:
            unknown = Message("Unknown column {name}.", name=quoted(name))
            known = Message("Here you can write: {names}.", names=ROLE_NAMES)
            spec.mistake(sentences(unknown, suggestion(name, roles), known), "columns")
    return columns
