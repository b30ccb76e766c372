"""What the readers of components share: the code is masked, its quoted copy is kept, and the rest is read as HTML."""

from __future__ import annotations

import re

from copygate.base import limits
from copygate.pages.builder import PageBuilder
from copygate.pages.excerpt import Excerpt
from copygate.pages.inline import read_html
from copygate.pages.page import BARRIER
from copygate.pages.scripts import JAVASCRIPT_TOKEN, quoted_prose
from copygate.pages.templates import Masked, Tag, mask_templates

_ELEMENT = r"<(?P<element>script|style)\b[^<>]*+>(?P<content>.*?)(?:</(?P=element)\s*>|\Z)"
_COMMENT = r"<!--.*?(?:-->|\Z)"
_NO_CODE = r"(?P<code>(?!))"


def read_component(
    whole: Excerpt,
    builder: PageBuilder,
    code: str = _NO_CODE,
    *,
    code_token: str = JAVASCRIPT_TOKEN,
    braces_hold_code: bool = False,
) -> None:
    """`code` is the pattern of the format's own way to hold code, which it captures in a group of that name."""
    tags = {}
    for found in re.finditer(f"{code}|{_ELEMENT}|{_COMMENT}", whole.text, re.DOTALL | re.MULTILINE):
        limits.check_deadline()
        tags[found.start()] = _tag(found, code_token)
    markup = whole.masked([(start, tag.end) for start, tag in tags.items()], BARRIER)
    masked = mask_templates(markup, mdx=braces_hold_code, in_markdown=False)
    read_html(whole, Masked(masked.excerpt, masked.tags | tags, []), builder)


def _tag(found: re.Match[str], code_token: str) -> Tag:
    if found["code"] is not None:
        return Tag(found.end(), BARRIER, quoted_prose(found.string, *found.span("code"), code_token))
    if found["element"] == "script":
        return Tag(found.end(), BARRIER, quoted_prose(found.string, *found.span("content"), JAVASCRIPT_TOKEN))
    is_a_comment = found["element"] is None
    return Tag(found.end(), "" if is_a_comment else BARRIER, [])
