"""Turns the values of front matter and data files into a page's fields, and their prose into blocks."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable

from copygate.base import limits
from copygate.base.patterns import lazy_pattern
from copygate.pages.builder import PageBuilder
from copygate.pages.excerpt import Excerpt
from copygate.pages.inline import read_inline
from copygate.pages.markdown import read_markdown
from copygate.pages.page import Block, Field
from copygate.pages.placeholders import without_placeholders
from copygate.pages.readers import Source
from copygate.pages.technical import is_a_measure, is_a_phrase, is_technical
from copygate.pages.values import Value

NOT_TEXT = lazy_pattern(r"true|false|null|\d{4}-\d\d-\d\d(?:[Tt ]\d[\d:.+ZT -]*)?", re.IGNORECASE)


def add_fields(source: Source, values: Iterable[Value], builder: PageBuilder, *, are_messages: bool = True) -> None:
    """A program fills in the placeholders of a message. Front matter has none."""
    # A YAML alias repeats a value, but its text is read once, so that a finding in it is reported once.
    blocks_at: dict[int, list[Block]] = {}
    origin, _ = source.excerpt.source_span(0, 1)  # The data may be a block inside a page.
    for value in values:
        limits.check_deadline()
        excerpt = source.excerpt.cut(value.start, value.end)
        if value.escapes:
            excerpt = excerpt.substitute(value.escapes.pattern, value.escapes.meaning)
        if value.is_key:
            if is_a_phrase(excerpt.text) and value.start not in blocks_at:
                blocks_at[value.start] = []
                builder.add(excerpt, is_a_key=True)
            continue
        field = Field(value.path, excerpt.text.strip(), (origin + value.start, origin + value.end), [])
        builder.fields.append(field)
        if _is_named_among(field, source.technical_fields):
            continue
        if not _is_prose(field):
            if is_a_measure(field.key, field.value) and value.start not in blocks_at:
                blocks_at[value.start] = []
                builder.add_figure(excerpt, field)
            continue
        if value.start in blocks_at:
            field.blocks.extend(blocks_at[value.start])
        else:
            with builder.apart(field):
                _read_prose(without_placeholders(excerpt) if are_messages else excerpt, builder, value.is_multiline)
            blocks_at[value.start] = field.blocks


def _read_prose(excerpt: Excerpt, builder: PageBuilder, is_multiline: bool) -> None:
    if is_multiline:
        read_markdown(excerpt, builder, indented_code=False)
    else:
        read_inline(excerpt, builder)


def _is_named_among(field: Field, technical_fields: Collection[str]) -> bool:
    keys = [key for key in field.path if isinstance(key, str)]
    return any(entry in keys or f"{field.name}.".startswith(f"{entry}.") for entry in technical_fields)


def _is_prose(field: Field) -> bool:
    key = next((key for key in reversed(field.path) if isinstance(key, str)), "")
    return not NOT_TEXT.fullmatch(field.value) and not is_technical(key, field.value)
