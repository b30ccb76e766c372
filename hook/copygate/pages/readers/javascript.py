"""JavaScript modules, and React's JSX and TSX."""

from __future__ import annotations

from copygate.pages import code
from copygate.pages.builder import PageBuilder
from copygate.pages.readers import Source


def read(source: Source, builder: PageBuilder) -> None:
    if read_script := code.script(source.excerpt, "tsx"):
        read_script(builder, None)
