"""ERB: HTML with Ruby between `<%` and `%>`. Of the Ruby, the quoted values are read, as in any template's tag."""

from __future__ import annotations

import re
from functools import partial

from copygate.pages.builder import PageBuilder
from copygate.pages.components import read_component, scripts_and_comments
from copygate.pages.excerpt import Excerpt
from copygate.pages.frontmatter import read_front_matter
from copygate.pages.inline import read_inline
from copygate.pages.masks import Code
from copygate.pages.page import BARRIER
from copygate.pages.percent_tags import percent_tags
from copygate.pages.quoted import STRING, quoted_values
from copygate.pages.readers import Source

_INTERPOLATION = r"#\{[^{}]*+\}"
_STRING_OR_COMMENT = rf"(?s){STRING}|#[^\n]*+"
_CONDITION = re.compile(r"\s*+(?:if|elsif|unless|case|when|while)\b[^\n]*+\s*+")


def read(source: Source, builder: PageBuilder) -> None:
    body = read_front_matter(source, builder)
    read_component(body, builder, partial(percent_tags, _ruby), scripts_and_comments)


def _ruby(inside: Excerpt, is_printed: bool) -> Code | None:
    return None if not is_printed and _CONDITION.fullmatch(inside.text) else partial(_read_strings, inside)


def _read_strings(ruby: Excerpt, builder: PageBuilder, attribute: str | None) -> None:
    if attribute == "class":
        return
    ruby = ruby.substitute(_INTERPOLATION, lambda _: BARRIER)
    comments = [found.span() for found in re.finditer(_STRING_OR_COMMENT, ruby.text) if found[0].startswith("#")]
    ruby = ruby.masked(comments, " ")
    for span in quoted_values(ruby.text, 0, len(ruby.text)):
        read_inline(ruby.cut(*span), builder, "")
