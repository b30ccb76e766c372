"""Astro components: a script between two `---`, and then HTML with expressions in braces."""

from __future__ import annotations

from copygate.pages.builder import PageBuilder
from copygate.pages.components import read_component
from copygate.pages.readers import Source

_SCRIPT = r"\A\s*---\n(?P<code>.*?)^---"


def read(source: Source, builder: PageBuilder) -> None:
    read_component(source.excerpt, builder, _SCRIPT, braces_hold_code=True)
