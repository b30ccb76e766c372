"""The lines with which site generators open a box: admonitions, tabs, directives and components."""

from __future__ import annotations

import re
from collections.abc import Iterator

from copygate.base.patterns import lazy_pattern
from copygate.language.words import Span
from copygate.pages import html
from copygate.pages.technical import is_readable, is_technical

INDENTED_BOX = lazy_pattern(
    r"""(?:!!!|\?\?\?\+?|===[+!]*(?= +")) *(?:[\w-]+(?: +[a-z-]+(?= +"|\s*$))*)? *"?(.*?)"?[ \t]*"""
)
"""MkDocs: `!!! tip "Title"`, whose body is indented."""
COLON_BOX = lazy_pattern(
    r"(?::{3,}[ \t]*|::(?=[a-z]|\s*$))(?:\{[a-z-]+\}|[a-z][\w-]*)?[ \t]*\[?(.*?)\]?[ \t]*(\{.*\})?[ \t]*"
)
"""Docusaurus, Pandoc, MyST and Nuxt: `:::tip Title`, `::: {.note title="Title"}`, `::card`."""
DIRECTIVE = lazy_pattern(r"(`{3,}|~{3,})[ \t]*(?:\{([\w:-]+)\}|mdx-code-block)[ \t]*(.*)")
"""A fence that holds prose, unless it names one of `CODE_DIRECTIVES`."""
CODE_DIRECTIVES = frozenset(
    """code code-block code-cell sourcecode literalinclude math mermaid graphviz dot raw eval-rst toctree include
    r python julia bash sh sql js ojs ipython jupyter-execute""".split()
)
OPTION = lazy_pattern(r":?([\w-]+):(?:[ \t]+(.*?))?[ \t]*")
"""`:alt: text` under a directive, or a line of a component's YAML."""
TARGET = lazy_pattern(r"\([\w:.-]+\)=[ \t]*")
CLAIMS_INDENTED_TEXT = lazy_pattern(r":[ \t]|::|!!!|\?\?\?|===|<[A-Za-z]")
"""What is indented under a line that starts so is that line's body, and no code."""

_ROLE = lazy_pattern(r"\{([a-z][\w:-]*)\}`([^`]+)`")
_CODE_ROLES = lazy_pattern(
    r"code|math|file|samp|command|literal|program|envvar|eq|cite.*|(?:py|c|cpp|js):.*|func|class|meth"
)
_TARGET_ROLES = ("ref", "doc", "numref", "download")


def box_text(text: str, box: re.Match[str], group: int = 1) -> Iterator[Span]:
    """The title and the attributes of a box's first line."""
    if box[group] and not is_technical("", box[group]):
        yield box.span(group)
    if box.re.pattern == COLON_BOX.pattern and box[2]:
        yield from html.attribute_text(text, box.start(2), box.end(2) - 1, component=True)


def option_text(option: re.Match[str]) -> Span | None:
    key, value = option[1], option[2] or ""
    return option.span(2) if value and is_readable(key, value) else None


def role_at(text: str, start: int, end: int) -> tuple[int, Span | None] | None:
    """Where a MyST role such as {ref}`our tea <offer>` ends, and the text that it shows, if that is prose."""
    role = _ROLE.match(text, start, end)
    if not role:
        return None
    shown = role[2].partition(" <")[0]
    is_prose = not _CODE_ROLES.fullmatch(role[1]) and (role[1] not in _TARGET_ROLES or shown != role[2])
    return role.end(), (role.start(2), role.start(2) + len(shown)) if is_prose else None
