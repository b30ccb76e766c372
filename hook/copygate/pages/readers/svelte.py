"""Svelte components: HTML with expressions in braces."""

from __future__ import annotations

from copygate.pages.braces import expressions_in_braces
from copygate.pages.builder import PageBuilder
from copygate.pages.components import read_component, scripts_and_comments
from copygate.pages.readers import Source


def read(source: Source, builder: PageBuilder) -> None:
    read_component(source.excerpt, builder, scripts_and_comments, expressions_in_braces)
