"""Reads the price lists that the `prices` section names."""

from __future__ import annotations

import os
from collections.abc import Iterator
from typing import NamedTuple

from copygate.base import limits
from copygate.base.messages import BadInput, ManyBadInputs, Message, about, quoted, sentences, suggestion
from copygate.catalog.index import Catalog
from copygate.catalog.reading import ListFile, read_price_list
from copygate.checks.prices import ENTRY_KEYS, ROLE_NAMES
from copygate.checks.shapes import key_name, one_or_many
from copygate.checks.spec import Spec
from copygate.language.amounts import DEFAULT_CURRENCY, find_currency
from copygate.language.headers import ROLES
from copygate.language.words import composed
from copygate.rulebook.documents import Inputs
from copygate.rulebook.settings import PageLanguage
from copygate.sources.tree import Node


class NamedList(NamedTuple):
    file: ListFile
    """Its path is as the rules give it, and it has no data yet."""
    line: int


def read_catalog(section: Spec, inputs: Inputs, page_language: PageLanguage) -> Catalog | None:
    """None if there is a mistake, which is then reported."""
    problems_before = len(inputs.problems)
    if not section.need("file"):
        return None
    files = list(_with_data(_with_replacement(named_lists(section), inputs.other_price_list), section))
    if len(inputs.problems) > problems_before:
        return None
    try:
        return Catalog(read_price_list(*files), section.get("aliases", {}), page_language.as_stated, files)
    except ManyBadInputs as many:
        inputs.problems.extend(many.problems)
    except BadInput as problem:
        section.mistake(problem.message, "aliases")
    return None


def named_lists(section: Spec) -> list[NamedList]:
    """An entry that names no file is reported, and has an empty path."""
    return [NamedList(_list_file(entry, section), entry.line) for entry in one_or_many(section.nodes["file"])]


def _list_file(entry: Node, section: Spec) -> ListFile:
    """An entry may have its own sheet, columns and currency. What it lacks, it takes from the section."""
    if entry.pairs:
        own = Spec(entry, ENTRY_KEYS, section.source)
        name = own.get("file") if own.need("file") else ""
    else:
        own, name = section, composed(entry.text or "")

    def holder_of(key: str) -> Spec:
        return own if key in own else section

    currency = holder_of("currency").get("currency", DEFAULT_CURRENCY)
    return ListFile(
        name,
        b"",
        columns=_columns(holder_of("columns")),
        sheet=holder_of("sheet").get("sheet"),
        currency=find_currency(currency) or currency.upper(),
        decoder=section.source.decoder,
    )


def _with_replacement(lists: list[NamedList], path: str | None) -> list[NamedList]:
    """The command line's list replaces the one of the same name, or else the first."""
    if path is None:
        return lists
    names = [os.path.basename(named.file.path) for named in lists]
    index = names.index(os.path.basename(path)) if os.path.basename(path) in names else 0
    replacement = NamedList(lists[index].file._replace(path=path), lists[index].line)
    return [*lists[:index], replacement, *lists[index + 1 :]]


def _with_data(lists: list[NamedList], section: Spec) -> Iterator[ListFile]:
    for file, line in lists:
        if not file.path:
            continue
        try:
            path, data = section.source.read(file.path, limits.PRICE_LIST_BYTES)
            yield file._replace(path=path, data=data)
        except BadInput as problem:
            section.mistake(about(problem.path or file.path, problem.message), line)


def _columns(spec: Spec) -> dict[str, list[str]]:
    roles = {name: role for role, czech in ROLES.items() for name in (role, czech)}
    columns = {}
    for name, headers in spec.get("columns", {}).items():
        if key_name(name) in roles:
            columns[roles[key_name(name)]] = headers
        else:
            unknown = Message("Unknown column {name}.", name=quoted(name))
            known = Message("Known here: {names}.", names=ROLE_NAMES)
            spec.mistake(sentences(unknown, suggestion(name, roles), known), "columns")
    return columns
