"""Handlebars and Mustache."""

from __future__ import annotations

from copygate.pages.builder import PageBuilder
from copygate.pages.readers import Source, html
from copygate.pages.template_syntax import HANDLEBARS


def read(source: Source, builder: PageBuilder) -> None:
    html.read(source, builder, HANDLEBARS)
