"""A JSON file, whose values are read as those of front matter are. It may have comments, or be JSON5."""

from __future__ import annotations

from copygate.pages.builder import PageBuilder
from copygate.pages.data import read_data
from copygate.pages.readers import Source


def read(source: Source, builder: PageBuilder) -> None:
    read_data(source, "json", builder)
