"""What HTML and JSX tags mean for prose."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache

from copygate.base.patterns import lazy_pattern
from copygate.language.lexicon import EVERY_LANGUAGE
from copygate.language.words import Span
from copygate.pages.builder import PageBuilder
from copygate.pages.excerpt import LINE_BREAK
from copygate.pages.page import BARRIER
from copygate.pages.technical import is_readable

_VALUE = r""""[^"]*+"|'[^']*+'|[^\s"'=<>`]++"""
_NAME = rf"<(?P<slash>/?)(?P<name>[A-Za-z][A-Za-z0-9.:-]*+|{BARRIER}++(?=[\s{BARRIER}]++[\w-]+=|>)|(?=>))"
"""A template may fill the name in, and a fragment of JSX has none."""

STRICT_TAG = lazy_pattern(
    rf"{_NAME}(?P<attributes>(?:\s++[A-Za-z_:@#{BARRIER}][\w.:{BARRIER}-]*+(?:\s*+=\s*+(?:{_VALUE}))?)*+)\s*+/?>",
    re.ASCII,
)
"""In a paragraph, anything less than a well-formed tag is text."""
LOOSE_TAG = lazy_pattern(rf"""{_NAME}(?P<attributes>(?:[^<>=]++|=\s*+(?:"[^"]*+"|'[^']*+')?)*+)>""")
"""In HTML, a browser takes it for a tag anyway."""
_ATTRIBUTE = lazy_pattern(rf"(?<![\w:@.-])([\w:@.-]++)\s*+=\s*+({_VALUE})")
_OPEN_ATTRIBUTE = lazy_pattern(r"""(?<=\s)([\w:@.-]++)\s*+=\s*+(?:"[^"]*+|'[^']*+)?\Z""")
_LONGEST_ATTRIBUTE = 1000

HIDDEN = frozenset("script style mj-style pre code math xml".split())
HEADINGS = frozenset("h1 h2 h3 h4 h5 h6".split())
STRUCK = frozenset("s del strike".split())
INLINE = frozenset(
    """a abbr b bdi bdo big cite data del dfn em font i ins kbd link mark nobr q s samp small span strike strong sub
    sup time tt u var wbr""".split()
)
VOID = frozenset("area base br col embed hr img input link meta source track wbr".split())
FOR_OUTLOOK = r"<!(?:--)?\[if\b[^\]<>]*mso[^\]<>]*\]>"
"""Opens a conditional comment, whose text Outlook shows."""
_READ_ALOUD = lazy_pattern(
    r"(?:aria-|data-(?:bs-)?)?(?:alt|title|label|placeholder|description|caption|tooltip)"
    r"|set:(?:html|text)",
    re.IGNORECASE,
)
_SHOWS_ITS_VALUE = {
    "content": lazy_pattern(
        r"""(?i)(?:name|property|itemprop)\s*=\s*["']?[\w:]*(?:description|title|alt|site_name)\b"""
    ),
    "value": lazy_pattern(r"""(?i)type\s*=\s*["']?(?:submit|button|reset)\b"""),
}
_UNSEEN = lazy_pattern(
    r"""(?i)(?:^|\s)hidden(?![\w-])(?![^"'=]*["'](?:\s|/|$))|display\s*:\s*none|visibility\s*:\s*hidden"""
)
_LONGEST_HIDDEN_ELEMENT = 100_000
_BOXES = frozenset("article aside details div figure li section".split())
_BLOCK = frozenset(
    """address article aside blockquote body button caption center dd details dialog div dl dt fieldset figcaption
    figure footer form h1 h2 h3 h4 h5 h6 head header hr html label legend li main nav ol option p section select
    summary table template tbody td textarea tfoot th thead title tr ul""".split()
)


def is_block(name: str) -> bool:
    return name in _BLOCK or name.startswith("mj-")


@lru_cache(maxsize=1024)
def is_a_component(name: str) -> bool:
    """`Card`, `CTA`, `my-card` and `motion.div` are. `DIV` is HTML in capitals, and `mj-text` is MJML's own."""
    lower = name.lower()
    if name[:1].isupper():
        return not name.isupper() or not (is_block(lower) or lower in INLINE or lower in VOID)
    return ("-" in name or "." in name) and not lower.startswith("mj-")


def shown_as(name: str) -> str:
    """What stands in the text for a tag that starts no block."""
    if name in INLINE:
        return ""
    return LINE_BREAK if name == "br" else " "


def is_unseen(attributes: str) -> bool:
    return ("hidden" in attributes or "none" in attributes) and _UNSEEN.search(attributes) is not None


def element_end(text: str, name: str, start: int) -> int:
    """Where the element ends that opens just before `start`. One that is never closed ends at once."""
    depth = 1
    for tag in re.compile(rf"(?i)<(/?){re.escape(name)}\b[^<>]*>").finditer(
        text, start, start + _LONGEST_HIDDEN_ELEMENT
    ):
        depth += -1 if tag[1] else 1
        if not depth:
            return tag.end()
    return start


def attribute_text(text: str, start: int, end: int, *, component: bool = False) -> Iterator[Span]:
    """The attribute values that a person reads. A component's own props count unless they are technical."""
    if text.endswith(f"{BARRIER}/", start, end):
        end -= 1  # The slash closes the tag, and is no part of a value in braces.
    for found in _ATTRIBUTE.finditer(text, start, end):
        name, (value_start, value_end) = found[1], found.span(2)
        if text[value_start] in "\"'":
            value_start, value_end = value_start + 1, value_end - 1
        is_a_text_prop = (component or _is_shown_data(name)) and is_readable(name, found[2].strip("\"'"))
        is_shown = name in _SHOWS_ITS_VALUE and _SHOWS_ITS_VALUE[name].search(text, start, end)
        if is_a_text_prop or is_shown or is_read_aloud(name):
            yield value_start, value_end


def _is_shown_data(attribute: str) -> bool:
    return attribute.startswith("data-") and attribute.rpartition("-")[2] in EVERY_LANGUAGE.words("code.shown_data")


@lru_cache(maxsize=1024)
def is_read_aloud(attribute: str) -> bool:
    """Whether people see or hear its value, on any element."""
    return _READ_ALOUD.fullmatch(attribute) is not None


def prints_its_code(attribute: str) -> bool:
    """Whether people see or hear the value of the code in it. Vue and Blade bind an attribute with a colon."""
    return attribute in ("v-html", "v-text") or is_read_aloud(attribute.removeprefix("v-bind").removeprefix(":"))


def attribute_at(text: str, start: int, offset: int) -> str:
    """The name of the attribute whose value holds the offset, in attributes that begin at `start`. It may have none."""
    found = _OPEN_ATTRIBUTE.search(text, max(start, offset - _LONGEST_ATTRIBUTE), offset)
    return found[1] if found else ""


def follow_structure(builder: PageBuilder, name: str, closing: bool, attributes: str) -> None:
    """Tell the builder of a card, heading, list item or table part."""
    if closing:
        _close(builder, name)
    else:
        _open(builder, name, attributes)


def _open(builder: PageBuilder, name: str, attributes: str) -> None:
    if name in _BOXES:
        builder.open_box(name)
    if name in HEADINGS:
        builder.set_heading_level(int(name[1]))
    elif name == "li":
        builder.open_item()
    elif name == "table":
        builder.open_table()
    elif name == "tr":
        builder.open_row()
    elif name in ("td", "th"):
        builder.open_cell(width=_span("colspan", attributes), height=_span("rowspan", attributes))


def _close(builder: PageBuilder, name: str) -> None:
    if name in _BOXES:
        builder.close_box(name)
    if name in HEADINGS:
        builder.set_heading_level(0)
    elif name == "li":
        builder.close_item()
    elif name == "table":
        builder.close_table()


def _span(name: str, attributes: str) -> int:
    if not attributes:
        return 1
    found = re.search(rf"""(?i){name}\s*=\s*["']?([1-9]\d{{0,2}})""", attributes)
    return int(found[1]) if found else 1
