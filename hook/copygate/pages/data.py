"""A data file, or a block of data in a page, as fields."""

from __future__ import annotations

import re
from collections.abc import Iterator

from copygate.base.messages import BadInput
from copygate.pages.builder import PageBuilder
from copygate.pages.fields import add_fields
from copygate.pages.readers import Source
from copygate.pages.technical import is_for_a_program, is_identifier, suggests_copy
from copygate.pages.values import Value, values_in
from copygate.sources.tree import InvalidSyntax, Node, parse_tree

_THEME_SETTINGS = frozenset(("settings", "current", "presets"))
"""Shopify keeps a shop's texts under these keys, among its choices of layout."""


def read_data(source: Source, syntax: str, builder: PageBuilder) -> None:
    try:
        add_fields(source, data_values(source.excerpt.text, syntax), builder)
    except InvalidSyntax as problem:
        line = problem.line and problem.line + builder.line_of(source.excerpt, 0) - 1
        raise BadInput(problem.message, line) from None


def data_values(text: str, syntax: str) -> Iterator[Value]:
    documents = _documents(text, syntax)
    for number, document in enumerate(documents):
        for value in values_in(document, text, (number,) if len(documents) > 1 else ()):
            if syntax != "json" or not _is_a_themes_choice(value, text):
                yield value


def _is_a_themes_choice(value: Value, text: str) -> bool:
    """Whether it is a setting such as "center" or "scheme-1", and not text that the shop's owner wrote."""
    if _THEME_SETTINGS.isdisjoint(value.path[:-1]):
        return False
    key, written = str(value.path[-1]), text[value.start : value.end]
    is_one_word = written[:1].isalpha() and is_identifier("", written) and not re.search(r"[@\\]", written)
    return (is_one_word and not suggests_copy(key)) or is_for_a_program("", written)


def _documents(text: str, syntax: str) -> list[Node]:
    if syntax == "yaml":
        from copygate.sources.yaml_tree import parse_yaml_documents

        return parse_yaml_documents(text)
    document = _json_of_any_kind(text) if syntax == "json" else parse_tree(text, syntax)
    return [document] if document else []


def _json_of_any_kind(text: str) -> Node | None:
    """Editors and shops put comments into files that are named as plain JSON."""
    try:
        return parse_tree(text, "json")
    except InvalidSyntax as as_json:
        try:
            return parse_tree(text, "json5")
        except InvalidSyntax as as_json5:
            # The reading that got further has found the real mistake.
            raise max(as_json, as_json5, key=lambda problem: problem.line or 0) from None
