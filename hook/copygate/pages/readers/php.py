"""PHP: HTML with code between `<?php` and `?>`."""

from __future__ import annotations

from copygate.pages.builder import PageBuilder
from copygate.pages.components import read_component
from copygate.pages.readers import Source
from copygate.pages.scripts import PHP_TOKEN

_CODE = r"""<\?(?:php\b|=)(?P<code>(?:"(?:[^"\\]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|.)*?)(?:\?>|\Z)"""


def read(source: Source, builder: PageBuilder) -> None:
    read_component(source.excerpt, builder, _CODE, code_token=PHP_TOKEN)
