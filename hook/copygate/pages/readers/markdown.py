"""Markdown, with the boxes and template tags of site generators."""

from __future__ import annotations

from copygate.pages.builder import PageBuilder
from copygate.pages.frontmatter import read_front_matter
from copygate.pages.markdown import read_markdown
from copygate.pages.readers import Source


def read(source: Source, builder: PageBuilder) -> None:
    body = read_front_matter(source, builder)
    read_markdown(body, builder)
