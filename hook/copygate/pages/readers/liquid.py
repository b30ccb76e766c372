"""Liquid, as Jekyll, Eleventy and Shopify have it."""

from __future__ import annotations

from copygate.pages.builder import PageBuilder
from copygate.pages.readers import Source, html
from copygate.pages.template_syntax import LIQUID


def read(source: Source, builder: PageBuilder) -> None:
    html.read(source, builder, LIQUID)
