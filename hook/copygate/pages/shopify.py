"""A Shopify section's `{% schema %}`. Visitors see its default texts, while its labels are for the theme editor."""

from __future__ import annotations

from copygate.base.messages import Message, Note
from copygate.pages.builder import PageBuilder
from copygate.pages.data import data_values
from copygate.pages.excerpt import Excerpt
from copygate.pages.fields import add_fields
from copygate.pages.readers import Source
from copygate.pages.values import Value
from copygate.sources.tree import InvalidSyntax


def read_schema(schema: Excerpt, builder: PageBuilder, _attribute: str | None) -> None:
    try:
        shown = [value for value in data_values(schema.text, "json") if _is_shown(value)]
    except InvalidSyntax:
        note = Message("The schema is not valid JSON, so it was checked as plain text.")
        builder.notes.append(Note(note, builder.line_of(schema, 0)))
        builder.add(schema)
        return
    add_fields(Source(schema, (), technical_fields=(), reads_front_matter=False), shown, builder)


def _is_shown(value: Value) -> bool:
    """A setting's default, a value that a preset gives, or a translation."""
    if not value.path or value.is_key:
        return False
    is_preset = value.path[0] in ("presets", "default") and "settings" in value.path
    return is_preset or value.path[-1] == "default" or value.path[0] == "locales"
