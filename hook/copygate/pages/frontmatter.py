"""Finds a page's front matter and reads its values as fields and prose."""

from __future__ import annotations

import re
from itertools import pairwise
from typing import NamedTuple

from copygate.base.messages import Message, Note
from copygate.base.patterns import lazy_pattern
from copygate.pages.builder import PageBuilder
from copygate.pages.excerpt import Excerpt
from copygate.pages.fields import NOT_TEXT, add_fields
from copygate.pages.readers import Source
from copygate.pages.values import values_in
from copygate.sources.tree import InvalidSyntax, parse_tree

_OPENING = lazy_pattern(r'\s*+(?:(?P<fence>---|\+\+\+|;;;)[ \t]*(?P<syntax>yaml|toml|json)?[ \t]*\n|(?=\{\s*+"))')
_SYNTAX_BY_FENCE = {"---": "yaml", "+++": "toml", ";;;": "json"}
_VALUE_START = r'(?m)^[ \t]*(?:-\s|"?[\w-]+"?[ \t]*[:=]|$)'
"""A line that starts with a key or a dash starts a value. Any other line continues one."""


class _FrontMatter(NamedTuple):
    syntax: str
    start: int
    end: int
    body_start: int


def read_front_matter(source: Source, builder: PageBuilder) -> Excerpt:
    """Returns the page's body."""
    page = source.excerpt
    matter = _find(page.text)
    if not matter:
        return page
    body = page.cut(matter.body_start, len(page.text))
    # With the opening fence blanked and not cut off, the tree has the offsets and the lines of the page.
    text = re.sub(r"[^\n]", " ", page.text[: matter.start]) + page.text[matter.start : matter.end]
    try:
        root = parse_tree(text, matter.syntax)
    except InvalidSyntax as problem:
        if source.reads_front_matter:
            line = problem.line or text.count("\n", 0, matter.start) + 1
            _read_as_plain_text(page.cut(matter.start, matter.end), builder, matter.syntax, line)
        return body
    if root and root.pairs is None:
        return page  # These were two horizontal rules, with ordinary text between them.
    builder.front_matter = root
    values = list(values_in(root, text))
    if not source.reads_front_matter:  # Its dates still date the page.
        values = [value for value in values if NOT_TEXT.fullmatch(text, value.start, value.end)]
    add_fields(source, values, builder, are_messages=False)
    return body


def _find(text: str) -> _FrontMatter | None:
    opening = _OPENING.match(text)
    if not opening:
        return None
    start, fence = opening.end(), opening["fence"]
    if not fence:
        end = _json_end(text, start)
        return _FrontMatter("json", start, end, end)
    closing = re.compile(rf"^(?:{re.escape(fence)}|\.\.\.)[ \t]*$", re.MULTILINE).search(text, start)
    if not closing:
        return None
    return _FrontMatter(opening["syntax"] or _SYNTAX_BY_FENCE[fence], start, closing.start(), closing.end())


def _json_end(text: str, start: int) -> int:
    import json

    try:
        return json.JSONDecoder().raw_decode(text, start)[1]
    except (ValueError, RecursionError):
        closing = re.compile(r"^\}|\n\n|\Z", re.MULTILINE).search(text, start)
        return closing.end() if closing else len(text)


def _read_as_plain_text(matter: Excerpt, builder: PageBuilder, syntax: str, line: int) -> None:
    note = Message(
        "The front matter is not valid {syntax}, so it was checked as plain text and has no fields. Check its quotes "
        "and indentation.",
        syntax=syntax.upper(),
    )
    builder.notes.append(Note(note, line))
    starts = [found.start() for found in re.finditer(_VALUE_START, matter.text)]
    for start, end in pairwise([0, *starts, len(matter.text)]):
        builder.add(matter.cut(start, end))
