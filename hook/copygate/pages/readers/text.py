"""Plain text, whose paragraphs are parted by blank lines."""

from __future__ import annotations

import re

from copygate.pages.builder import PageBuilder
from copygate.pages.frontmatter import read_front_matter
from copygate.pages.readers import Source

_PARAGRAPH = re.compile(r"\S(?:[^\n]++|\n(?![^\S\n]*+\n))*+")


def read(source: Source, builder: PageBuilder) -> None:
    body = read_front_matter(source, builder)
    for paragraph in _PARAGRAPH.finditer(body.text):
        builder.add(body.cut(*paragraph.span()))
