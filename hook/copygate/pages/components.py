"""Masks the code in Astro, Vue, Svelte and PHP files, so that the rest reads as HTML."""

from __future__ import annotations

import re
from collections.abc import Iterator

from copygate.base import limits
from copygate.pages.excerpt import Excerpt
from copygate.pages.page import BARRIER
from copygate.pages.scripts import quoted_prose
from copygate.pages.templates import Masked, Tag, mask_templates

_ELEMENTS = r"(?P<element><(?P<name>script|style)\b[^<>]*+>(?P<script>.*?)(?:</(?P=name)\s*>|\Z))|<!--.*?(?:-->|\Z)"
_CODE = {
    "astro": rf"\A\s*---\n(?P<code>.*?)^---|{_ELEMENTS}",
    "svelte": rf"(?P<code>(?!))|{_ELEMENTS}",
    "vue": rf"""(?<=\s)(?:v-|[:@#])[\w:.\[\]-]*=(?P<quote>["'])(?P<code>.*?)(?P=quote)|{_ELEMENTS}""",
    "php": rf"""<\?(?:php\b|=)(?P<code>(?:"(?:[^"\\]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|.)*?)(?:\?>|\Z)|{_ELEMENTS}""",
}


def mask_code(whole: Excerpt, syntax: str) -> Masked:
    tags = dict(_code(whole.text, syntax))
    markup = whole.masked([(start, tag.end) for start, tag in tags.items()], BARRIER)
    masked = mask_templates(markup, mdx=syntax in ("astro", "svelte"), in_markdown=False)
    return Masked(masked.excerpt, masked.tags | tags, [])


def _code(text: str, syntax: str) -> Iterator[tuple[int, Tag]]:
    for found in re.finditer(_CODE[syntax], text, re.DOTALL | re.MULTILINE):
        limits.check_deadline()
        part = "code" if found["code"] is not None else "script" if found["name"] == "script" else None
        is_comment = part is None and not found["name"]
        prose = quoted_prose(text, *found.span(part), php=syntax == "php" and part == "code") if part else []
        yield found.start(), Tag(found.end(), "" if is_comment else BARRIER, prose)
