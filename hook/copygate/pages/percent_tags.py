"""The `<% %>` tags that EJS and ERB share."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from copygate.pages.excerpt import Excerpt
from copygate.pages.masks import Code, Tag
from copygate.pages.page import BARRIER

_TAG = re.compile(r"<%%|<%(?P<sign>==?|[-_#]?)(?P<code>(?:(?![-_]?%>|<%).)*+)[-_]?%>", re.DOTALL)
_PRINTS = ("=", "==", "-")
_OTHER_BRANCH = re.compile(r"\b(?:else|elsif|when|case)\b")


def percent_tags(read: Callable[[Excerpt, bool], Code | None], page: Excerpt) -> Iterator[tuple[int, Tag]]:
    """`read` takes the code of a tag, and whether its value is printed."""
    for found in _TAG.finditer(page.text):
        if found["code"] is None:  # `<%%` shows as "<%".
            continue
        if found["sign"] == "#":
            yield found.start(), Tag(found.end(), "")
            continue
        is_printed = found["sign"] in _PRINTS
        shows_as = BARRIER if is_printed or _OTHER_BRANCH.search(found["code"]) else " "
        yield found.start(), Tag(found.end(), shows_as, code=read(page.cut(*found.span("code")), is_printed))
