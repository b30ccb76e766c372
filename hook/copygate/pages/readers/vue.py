"""Vue components: HTML with code in `{{ }}` and in bound attributes such as `:title`, and translations in `<i18n>`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial

from copygate.pages import code
from copygate.pages.builder import PageBuilder
from copygate.pages.components import read_component, scripts_and_comments
from copygate.pages.data import read_data
from copygate.pages.excerpt import Excerpt
from copygate.pages.masks import Tag
from copygate.pages.page import BARRIER
from copygate.pages.quoted import literal_in_braces
from copygate.pages.readers import Source

_TRANSLATIONS = re.compile(r"^<i18n\b(?P<attributes>[^<>]*+)(?<!/)>(?P<data>.*?)</i18n>", re.DOTALL | re.MULTILINE)
_YAML = re.compile(r"""lang\s*=\s*["']?ya?ml""")
_CODE = re.compile(
    r"""\{\{(?P<printed>(?:[^{}]++|\{(?!\{)|\}(?!\}))*+)\}\}"""
    r"""|(?<=\s)(?:v-|[:@#])[\w:.\[\]-]*+=(?P<quoted>"[^"]*+"|'[^']*+')"""
)


def read(source: Source, builder: PageBuilder) -> None:
    read_component(source.excerpt, builder, partial(_translations, source), scripts_and_comments, _expressions)


def _translations(source: Source, component: Excerpt) -> Iterator[tuple[int, Tag]]:
    for block in _TRANSLATIONS.finditer(component.text):
        data = source._replace(excerpt=component.cut(*block.span("data")))
        syntax = "yaml" if _YAML.search(block["attributes"]) else "json"
        if block["data"].strip():
            yield block.start(), Tag(block.end(), BARRIER, code=partial(_read_translations, data, syntax))


def _read_translations(data: Source, syntax: str, builder: PageBuilder, _attribute: str | None) -> None:
    read_data(data, syntax, builder)


def _expressions(markup: Excerpt) -> Iterator[tuple[int, Tag]]:
    for found in _CODE.finditer(markup.text):
        if literal := literal_in_braces(markup.text, *found.span()):
            yield from literal
            continue
        if found["quoted"]:
            start, end = found.start("quoted") + 1, found.end("quoted") - 1
            inside = markup.cut(start, end)
        else:
            start, end = found.span()
            inside = markup.cut(*found.span("printed"))
        if start < end:
            yield start, Tag(end, BARRIER, code=code.expression(inside, "typescript"))
