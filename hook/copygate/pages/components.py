"""What the readers of markup with code in it share: the code is masked, and the rest is read as HTML."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from copygate.pages import code, html
from copygate.pages.braces import closing_brace
from copygate.pages.builder import PageBuilder
from copygate.pages.excerpt import Excerpt
from copygate.pages.inline import read_html
from copygate.pages.masks import Code, Tag, TagFinder, mask
from copygate.pages.page import BARRIER

if TYPE_CHECKING:
    from copygate.sources.syntax import Grammar

_OPENER = re.compile(rf"<(?P<name>script|style)(?=[\s/>])|(?!{html.FOR_OUTLOOK})<!--", re.IGNORECASE)
_PART_OF_A_TAG = re.compile(r""""[^"]*+"|'[^']*+'|[{>]""")
_TYPE = re.compile(r"""\btype\s*=\s*["']?([\w/+-]+)""")
_TYPESCRIPT = re.compile(r"""\blang\s*=\s*["']?(?:ts|typescript)\b""")


def read_component(whole: Excerpt, builder: PageBuilder, *finders: TagFinder) -> None:
    read_html(whole, mask(whole, *finders), builder)


def scripts_and_comments(markup: Excerpt, grammar: Grammar = "tsx") -> Iterator[tuple[int, Tag]]:
    """And style sheets. One that is never closed is left as text, and is checked."""
    text, position = markup.text, 0
    never_closed = set()
    while opener := _OPENER.search(text, position):
        name = (opener["name"] or "").lower()
        tag = None
        if name not in never_closed:
            tag = _element(markup, opener, grammar) if name else _comment(text, opener)
        if tag:
            yield opener.start(), tag
        else:
            never_closed.add(name)
        position = tag.end if tag else opener.end()


def _comment(text: str, opener: re.Match[str]) -> Tag | None:
    end = text.find("-->", opener.start() + len("<!"))
    return Tag(end + len("-->"), "") if end >= 0 else None


def _element(markup: Excerpt, opener: re.Match[str], grammar: Grammar) -> Tag | None:
    text = markup.text
    content_start = _end_of_tag(text, opener.end())
    if text.endswith("/>", 0, content_start):
        return Tag(content_start, BARRIER)
    closer = re.compile(rf"</{opener['name']}\s*>", re.IGNORECASE).search(text, content_start)
    if not closer:
        return None
    if opener["name"].lower() == "style":
        return Tag(closer.end(), BARRIER)
    attributes = text[opener.end() : content_start]
    return Tag(closer.end(), BARRIER, code=_script(markup.cut(content_start, closer.start()), attributes, grammar))


def _end_of_tag(text: str, position: int) -> int:
    """An attribute may hold a `>`, in quotes or in braces."""
    while part := _PART_OF_A_TAG.search(text, position):
        if part[0] == ">":
            return part.end()
        position = (closing_brace(text, part.start()) if part[0] == "{" else None) or part.end()
    return len(text)


def _script(content: Excerpt, attributes: str, grammar: Grammar) -> Code | None:
    stated_type = _TYPE.search(attributes)
    if stated_type and stated_type[1].endswith("json"):
        return code.expression(content)
    if stated_type and not stated_type[1].endswith(("script", "module", "babel")):
        return None
    # A script with a template's tags in it is JavaScript only once they are filled in.
    is_whole = BARRIER not in content.text
    return code.script(content, "typescript" if _TYPESCRIPT.search(attributes) else grammar, is_whole=is_whole)
