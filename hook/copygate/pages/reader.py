"""The way in: a file's name and bytes become a Page."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from types import MappingProxyType
from typing import NamedTuple

from copygate.base import limits
from copygate.base.decoding import Decoded, Decoder
from copygate.language.language import UNSTATED, StatedLanguage
from copygate.pages.builder import PageBuilder
from copygate.pages.excerpt import Excerpt
from copygate.pages.fields import add_fields
from copygate.pages.formats import DATA, format_of
from copygate.pages.frontmatter import read_front_matter
from copygate.pages.inline import InlineReader
from copygate.pages.markdown import read_markdown
from copygate.pages.page import Page
from copygate.pages.templates import mask_templates


class Reader(NamedTuple):
    """How the rules want pages read."""

    technical_fields: Collection[str] = ()
    formats: Mapping[str, str] = MappingProxyType({})
    reads_front_matter: bool = True
    decoder: Decoder = Decoder()

    def most_bytes(self, name: str) -> int:
        return limits.DOCUMENT_BYTES if format_of(name, self.formats) == "docx" else limits.PAGE_BYTES

    def decode(self, data: bytes, name: str) -> Decoded:
        if format_of(name, self.formats) == "docx":
            from copygate.pages.word import unpack

            return unpack(data)
        return self.decoder.decode(data)

    def read(self, content: Decoded, name: str, language: StatedLanguage = UNSTATED) -> Page:
        """A name whose format is not known is read as Markdown."""
        builder, whole = PageBuilder(name, content.text), Excerpt(content.text)
        syntax = format_of(name, self.formats) or "markdown"
        if syntax == "docx" and content.outline:
            from copygate.pages.word import read_document

            read_document(whole, content.outline, builder)
        elif syntax in DATA:
            from copygate.pages.data import file_values

            add_fields(whole, file_values(whole.text, syntax), builder, self.technical_fields)
        elif syntax in ("astro", "vue", "svelte", "php"):
            from copygate.pages.components import mask_code

            masked = mask_code(whole, syntax)
            InlineReader(masked.excerpt, builder, masked.tags, whole).read(0, len(whole.text), "html")
        else:
            start = read_front_matter(whole, builder, self.technical_fields, self.reads_front_matter)
            _read_body(whole.cut(start, len(whole.text)), builder, syntax)
        return builder.page(language)


def read_page(source: str, name: str = "") -> Page:
    """`source` has LF line ends."""
    return Reader().read(Decoded(source), name)


def _read_body(body: Excerpt, builder: PageBuilder, syntax: str) -> None:
    if syntax == "html":
        masked = mask_templates(body)
        InlineReader(masked.excerpt, builder, masked.tags, body).read(0, len(body.text), "html")
    elif syntax == "text":
        for paragraph in re.finditer(r"\S(?:[^\n]++|\n(?![^\S\n]*+\n))*+", body.text):
            builder.add(body.cut(*paragraph.span()))
    else:
        read_markdown(body, builder, mdx=syntax == "mdx", has_directives=syntax != "quarto")
