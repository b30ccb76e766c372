"""Vue components: HTML whose bound attributes, such as `:title` and `v-if`, hold code."""

from __future__ import annotations

from copygate.pages.builder import PageBuilder
from copygate.pages.components import read_component
from copygate.pages.readers import Source

_BOUND_ATTRIBUTE = r"""(?<=\s)(?:v-|[:@#])[\w:.\[\]-]*=(?P<quote>["'])(?P<code>.*?)(?P=quote)"""


def read(source: Source, builder: PageBuilder) -> None:
    read_component(source.excerpt, builder, _BOUND_ATTRIBUTE)
