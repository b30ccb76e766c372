"""Code and template tags are overwritten before the markup around them is read.

A mask is as long as what it hides, so no offset moves. What it hides is described by a `Tag`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from copygate.base import limits
from copygate.language.words import Span
from copygate.pages.builder import PageBuilder
from copygate.pages.excerpt import Excerpt
from copygate.pages.page import BARRIER

Code = Callable[[PageBuilder, str | None], None]
"""Adds the copy that a piece of code holds. It is told the attribute that it stands in, or None between tags."""


class Tag(NamedTuple):
    end: int
    shows_as: str
    """Nothing for a comment, a barrier for output that we cannot know, otherwise a space."""
    parameters: Sequence[Span] = ()
    """The quoted values that a person reads."""
    code: Code | None = None


class Masked(NamedTuple):
    excerpt: Excerpt
    tags: dict[int, Tag]
    """By the offset at which each starts."""
    bodies: Sequence[Span] = ()
    """What lies between a tag and its closing tag, where indentation does not mean code."""


TagFinder = Callable[[Excerpt], Iterable[tuple[int, Tag]]]
"""Gives the tags of one syntax, in order, each with its start."""


def mask(excerpt: Excerpt, *finders: TagFinder) -> Masked:
    """Each finder sees the text as those before it have masked it."""
    tags: dict[int, Tag] = {}
    for finder in finders:
        spans = []
        for start, tag in finder(excerpt):
            limits.check_deadline()
            if len(tags) >= limits.BLOCKS:
                raise limits.too_many_tags()
            tags[start] = _with_the_code_inside(tag, start, excerpt.text, tags)
            spans.append((start, tag.end))
        excerpt = excerpt.masked(spans, BARRIER)
    return Masked(excerpt, tags)


def _with_the_code_inside(tag: Tag, start: int, text: str, earlier: Mapping[int, Tag]) -> Tag:
    """A script may have a template's tags in it, whose copy it goes on to show. A comment hides them."""
    inside = [earlier[offset].code for offset in starts_of_masks(text, start, tag.end, earlier)]
    if not tag.shows_as or not any(inside):
        return tag

    def read(builder: PageBuilder, attribute: str | None) -> None:
        if tag.code:
            tag.code(builder, attribute)
        for code in filter(None, inside):
            code(builder, "")

    return tag._replace(code=read)


def starts_of_masks(text: str, start: int, end: int, tags: Mapping[int, Tag]) -> Iterator[int]:
    while (offset := text.find(BARRIER, start, end)) >= 0:
        if offset in tags:
            yield offset
        start = tags[offset].end if offset in tags else offset + 1
