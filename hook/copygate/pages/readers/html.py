"""HTML, with the tags of any template language that site generators use in it."""

from __future__ import annotations

from copygate.pages.builder import PageBuilder
from copygate.pages.frontmatter import read_front_matter
from copygate.pages.inline import read_html
from copygate.pages.readers import Source
from copygate.pages.template_syntax import HTML, TemplateSyntax
from copygate.pages.templates import mask_templates


def read(source: Source, builder: PageBuilder, syntax: TemplateSyntax = HTML) -> None:
    body = read_front_matter(source, builder)
    read_html(body, mask_templates(body, syntax), builder)
