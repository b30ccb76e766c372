"""Words that touch in the source and not on the screen: `<span>Káva</span><span>309 Kč</span>`."""

from __future__ import annotations

from collections import Counter

from copygate.base.patterns import lazy_pattern
from copygate.language.lexicon import EVERY_LANGUAGE
from copygate.pages.excerpt import Excerpt

_ENDS_IN_MONEY = lazy_pattern(r"\d\s?(?:K[čc]|CZK|EUR|USD|€|,[-–])$")
_LOOK_BACK = 6
_LONGEST_UNIT = 2
"""A word so short keeps the figure after it, as in "cm<sup>2</sup>"."""


def parted(excerpt: Excerpt) -> Excerpt:
    """With a space wherever markup stood between two things that are not one word."""
    text = excerpt.text
    edits = []
    for seam, pieces_of_markup in Counter(excerpt.seams()).items():
        starts_a_word = 0 < seam < len(text) and (text[seam].isalnum() or text[seam] in "$£€")
        if starts_a_word and _are_two(text, seam, between_elements=pieces_of_markup > 1):
            edits.append((seam, seam, " "))
    return excerpt.cut(0, len(text), edits) if edits else excerpt


def _are_two(text: str, seam: int, between_elements: bool) -> bool:
    before, after = text[max(0, seam - _LOOK_BACK) : seam], text[seam]
    if not before[-1].isspace() and _ENDS_IN_MONEY.search(before):
        return True
    if between_elements:
        goes_on = before[-1].isalpha() and after.islower() and not _opens_a_price(text, seam)
        return before[-1].isalnum() and not goes_on
    return before[-1].islower() and not after.isalpha() and len(before.split()[-1]) > _LONGEST_UNIT


def _opens_a_price(text: str, start: int) -> bool:
    return EVERY_LANGUAGE.regex(r"(?:@cells.from|@cells.roughly)\s[$£€]?\d").match(text, start) is not None
