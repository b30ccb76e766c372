"""Jinja, and Nunjucks and Twig, which share its tags."""

from __future__ import annotations

from copygate.pages.builder import PageBuilder
from copygate.pages.frontmatter import read_front_matter
from copygate.pages.inline import read_html
from copygate.pages.readers import Source
from copygate.pages.template_syntax import JINJA
from copygate.pages.templates import mask_templates


def read(source: Source, builder: PageBuilder) -> None:
    body = read_front_matter(source, builder)
    read_html(body, mask_templates(body, JINJA), builder)
