"""Astro components: a script between two `---`, and then HTML with expressions in braces."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial

from copygate.pages import code
from copygate.pages.braces import expressions_in_braces
from copygate.pages.builder import PageBuilder
from copygate.pages.components import read_component, scripts_and_comments
from copygate.pages.excerpt import Excerpt
from copygate.pages.masks import Tag
from copygate.pages.page import BARRIER
from copygate.pages.readers import Source

_SCRIPT = re.compile(r"\s*+(?:<!--.*?-->\s*+)?---(?P<code>.*?)^[ \t]*---", re.DOTALL | re.MULTILINE)


def read(source: Source, builder: PageBuilder) -> None:
    scripts = partial(scripts_and_comments, grammar="typescript")
    read_component(source.excerpt, builder, _own_script, scripts, expressions_in_braces)


def _own_script(component: Excerpt) -> Iterator[tuple[int, Tag]]:
    if found := _SCRIPT.match(component.text):
        yield 0, Tag(found.end(), BARRIER, code=code.script(component.cut(*found.span("code")), "typescript"))
