"""Svelte components: HTML with expressions in braces."""

from __future__ import annotations

from copygate.pages.builder import PageBuilder
from copygate.pages.components import read_component
from copygate.pages.readers import Source


def read(source: Source, builder: PageBuilder) -> None:
    read_component(source.excerpt, builder, braces_hold_code=True)
