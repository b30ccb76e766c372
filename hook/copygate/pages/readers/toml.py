"""A TOML file, whose values are read as those of front matter are."""

from __future__ import annotations

from copygate.pages.builder import PageBuilder
from copygate.pages.fields import add_fields
from copygate.pages.readers import Source
from copygate.pages.values import values_in
from copygate.sources.toml_tree import parse_toml


def read(source: Source, builder: PageBuilder) -> None:
    text = source.excerpt.text
    add_fields(source, values_in(parse_toml(text), text), builder)
