"""The smallest edits to a page's source that make a stretch of its prose read otherwise."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import accumulate, pairwise

from copygate.language.words import Span
from copygate.pages.excerpt import Edit
from copygate.pages.page import Page

_BY_WORDS = r"\d+|[^\W\d]+|."
_BY_CHARACTERS = r"."
_TAG = r"</?[a-zA-Z]"
_SPACES = " \xa0\u2009\u202f"
_AS_PLAIN_SPACES = str.maketrans(dict.fromkeys(_SPACES, " "))


def with_spaces_alike(text: str) -> str:
    return text.translate(_AS_PLAIN_SPACES)


def ways_to_rewrite(page: Page, span: Span, wanted: str) -> Iterator[list[Edit]]:
    """The edits are sorted, and touch no markup. The new text may itself be taken for markup, so read it again."""
    for pieces in (_BY_WORDS, _BY_CHARACTERS):
        changes = list(_changes(page.text[span[0] : span[1]], wanted, pieces))
        edits = [_in_the_source(page, span, change) for change in changes]
        if edits and None not in edits:
            yield list(filter(None, edits))


def edited(text: str, edits: Sequence[Edit]) -> str:
    for start, end, replacement in reversed(edits):
        text = text[:start] + replacement + text[end:]
    return text


def _changes(written: str, wanted: str, pieces: str) -> Iterator[Edit]:
    """In the offsets of `written`. The writer's no-break spaces stay, unless they are all that is wrong."""
    is_about_spaces = with_spaces_alike(written) == with_spaces_alike(wanted)
    old, new = (re.findall(pieces, text, re.DOTALL) for text in (written, wanted))
    offsets = [0, *accumulate(map(len, old))]
    compared = str if is_about_spaces else with_spaces_alike
    matcher = SequenceMatcher(a=list(map(compared, old)), b=list(map(compared, new)), autojunk=False)
    for change, start, end, new_start, new_end in matcher.get_opcodes():
        if change != "equal":
            yield offsets[start], offsets[end], "".join(new[new_start:new_end])


def _in_the_source(page: Page, span: Span, change: Edit) -> Edit | None:
    """None if there is markup between the characters that it replaces."""
    start, end = span[0] + change[0], span[0] + change[1]
    replacement = change[2]
    if not page.text[start:end].isspace():
        replacement = replacement.replace(" ", _space_as_written(page, span))
    if start == end:
        # New text joins the character before it, and so gets that one's markup. At the start it joins the next.
        place = _origin(page, start - 1)[1] if start > span[0] else _origin(page, start)[0]
        return place, place, replacement
    origins = [_origin(page, offset) for offset in range(start, end)]
    if any(before[1] != after[0] for before, after in pairwise(origins)):
        return None
    # A tag may itself be read as a character, as "<sup>" is as the comma of "309<sup>90</sup>".
    if re.search(_TAG, page.source[origins[0][0] : origins[-1][1]]):
        return None
    return origins[0][0], origins[-1][1], replacement


def _space_as_written(page: Page, span: Span) -> str:
    """Whoever wrote "990&nbsp;Kč" wants "1&nbsp;090&nbsp;Kč"."""
    spaces = [offset for offset in range(*span) if page.text[offset] in _SPACES]
    if not spaces or any(page.text[offset] == " " for offset in spaces):
        return " "
    start, end = _origin(page, spaces[0])
    return page.source[start:end]


def _origin(page: Page, offset: int) -> Span:
    return page.source_span(offset, offset + 1)
