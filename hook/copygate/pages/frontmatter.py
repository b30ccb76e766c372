"""Finds a page's front matter and reads its values as fields and prose."""

from __future__ import annotations

import re
from collections.abc import Collection

from copygate.base import limits
from copygate.base.messages import Message, Note
from copygate.base.yamltree import YamlSyntaxError
from copygate.pages.builder import PageBuilder
from copygate.pages.excerpt import Excerpt
from copygate.pages.fields import NOT_TEXT, add_fields
from copygate.pages.values import structured_values

_OPENING = re.compile(r'\s*+(?:(---|\+\+\+|;;;)[ \t]*(yaml|toml|json)?[ \t]*\n|(?=\{\s*+"))')


def read_front_matter(page: Excerpt, builder: PageBuilder, technical_fields: Collection[str], is_read: bool) -> int:
    """Returns the offset at which the body starts. Front matter that is not read still gives the page's dates."""
    source = page.text
    opening = _OPENING.match(source)
    if not opening:
        return 0
    start, fence = opening.end(), opening[1]
    if fence:
        closing = re.compile(rf"^(?:{re.escape(fence)}|\.\.\.)[ \t]*$", re.MULTILINE).search(source, start)
        if not closing:
            return 0
        end, body = closing.span()
    else:
        end = body = _json_end(source, start)
    syntax = opening[2] or {"---": "yaml", "+++": "toml"}.get(fence, "json")
    matter = page.cut(start, end)
    try:
        values = structured_values(matter.text, syntax)
    except YamlSyntaxError as problem:
        line = source.count("\n", 0, start) + (problem.line or 1)
        if is_read:
            _read_as_plain_text(matter, builder, syntax, line)
        return body
    except ValueError:
        if is_read:
            _read_as_plain_text(matter, builder, syntax, source.count("\n", 0, start) + 1)
        return body
    except RecursionError:
        raise limits.too_deep(1) from None
    if values is None:
        return 0  # Two horizontal rules with ordinary text between them.
    kept = values if is_read else [value for value in values if NOT_TEXT.fullmatch(matter.text, value.start, value.end)]
    add_fields(matter, kept, builder, technical_fields)
    return body


def _json_end(source: str, start: int) -> int:
    import json

    try:
        return json.JSONDecoder().raw_decode(source, start)[1]
    except (ValueError, RecursionError):
        closing = re.compile(r"^\}|\n\n|\Z", re.MULTILINE).search(source, start)
        return closing.end() if closing else len(source)


def _read_as_plain_text(matter: Excerpt, builder: PageBuilder, syntax: str, line: int) -> None:
    note = Message(
        "The front matter is not valid {syntax}, so it was checked as plain text and has no fields.",
        syntax=syntax.upper(),
    )
    builder.notes.append(Note(note, line))
    # A line that starts with a key or a dash starts a value; any other continues one.
    starts = [found.start() for found in re.finditer(r'^[ \t]*(?:-\s|"?[\w-]+"?[ \t]*[:=]|$)', matter.text, re.M)]
    for start, end in zip([0, *starts], [*starts, len(matter.text)], strict=True):
        builder.add(matter.cut(start, end))
