"""Latte: HTML with tags in single braces. A brace before a space or a quote is text."""

from __future__ import annotations

import re
from collections.abc import Iterator

from copygate.pages import code
from copygate.pages.braces import closing_brace
from copygate.pages.builder import PageBuilder
from copygate.pages.components import read_component, scripts_and_comments
from copygate.pages.excerpt import Excerpt
from copygate.pages.masks import Tag
from copygate.pages.page import BARRIER
from copygate.pages.readers import Source

_OPENER = re.compile(
    r"""(?P<comment> \{\* (?:(?!\*\}).)*+ \*\} )
    | (?P<syntax_off> \{syntax\s+off\} )
    | \{ (?![\s'"*]) (?: (?P<name> /?[a-zA-Z][\w.:-]*+ (?![(\\]) | /?_(?=\}) | / ) | [=_] )?""",
    re.VERBOSE | re.DOTALL,
)
_SYNTAX_ON = "{/syntax}"
_WITHOUT_COPY = frozenset(
    """if elseif ifset elseifset ifchanged switch case while breakIf continueIf skipIf exitIf layout extends import link
    plink contentType varType templateType dump syntax control""".split()
)
_INSIDE_A_PHRASE = frozenset("if /if ifset /ifset _ /_ translate /translate spaceless /spaceless".split())


def read(source: Source, builder: PageBuilder) -> None:
    read_component(source.excerpt, builder, _latte_tags, scripts_and_comments)


def _latte_tags(page: Excerpt) -> Iterator[tuple[int, Tag]]:
    text, position = page.text, 0
    while opener := _OPENER.search(text, position):
        end = opener.end() if opener["comment"] else closing_brace(text, opener.start())
        if end:
            yield opener.start(), _tag(page, opener, end)
        position = end or opener.end()
        if opener["syntax_off"]:
            position = text.find(_SYNTAX_ON, position) if _SYNTAX_ON in text[position:] else len(text)


def _tag(page: Excerpt, opener: re.Match[str], end: int) -> Tag:
    if opener["comment"] or opener["syntax_off"]:
        return Tag(end, "")
    name, inside = opener["name"], page.cut(opener.end(), end - 1)
    if name is None:
        return Tag(end, BARRIER, code=code.expression(inside, "php"))
    shows_as = " " if name in _INSIDE_A_PHRASE else BARRIER
    return Tag(end, shows_as, code=None if name in _WITHOUT_COPY else code.arguments(inside, name))
