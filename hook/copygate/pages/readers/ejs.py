"""EJS: HTML with JavaScript between `<%` and `%>`."""

from __future__ import annotations

from functools import partial

from copygate.pages import code
from copygate.pages.builder import PageBuilder
from copygate.pages.components import read_component, scripts_and_comments
from copygate.pages.excerpt import Excerpt
from copygate.pages.frontmatter import read_front_matter
from copygate.pages.masks import Code
from copygate.pages.percent_tags import percent_tags
from copygate.pages.readers import Source


def read(source: Source, builder: PageBuilder) -> None:
    body = read_front_matter(source, builder)
    read_component(body, builder, partial(percent_tags, _javascript), scripts_and_comments)


def _javascript(inside: Excerpt, is_printed: bool) -> Code | None:
    return code.expression(inside) if is_printed else code.script(inside, "tsx", is_whole=False)
