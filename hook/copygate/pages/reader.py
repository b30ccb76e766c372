"""The way in: a page's name and text become a Page."""

from __future__ import annotations

import os
import re
from collections.abc import Collection

from copygate.pages.builder import PageBuilder
from copygate.pages.excerpt import Excerpt
from copygate.pages.frontmatter import read_data, read_front_matter
from copygate.pages.inline import InlineReader
from copygate.pages.markdown import read_markdown
from copygate.pages.page import Page
from copygate.pages.templates import mask_templates


def read_page(source: str, name: str = "", technical_fields: Collection[str] = ()) -> Page:
    """`source` has LF line ends. The name's extension picks the format; any unknown one is Markdown."""
    builder = PageBuilder(name, source)
    whole = Excerpt(source)
    extension = os.path.splitext(name)[1].lower()
    if extension == ".toml":
        read_data(whole, builder, technical_fields, "toml")
        return builder.page()
    body = whole.cut(read_front_matter(whole, builder, technical_fields), len(source))
    if extension in (".html", ".htm", ".njk"):
        masked = mask_templates(body)
        InlineReader(masked.excerpt, builder, masked.tags, body).read(0, len(body.text), "html")
    elif extension == ".txt":
        for paragraph in re.finditer(r"\S(?:[^\n]++|\n(?![^\S\n]*+\n))*+", body.text):
            builder.add(body.cut(*paragraph.span()))
    else:
        read_markdown(body, builder, mdx=extension == ".mdx")
    return builder.page()
