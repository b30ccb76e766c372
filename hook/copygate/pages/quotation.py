"""Finds where a quoted sentence stands on a page, however the build that quoted it read the page.

That build may have split sentences elsewhere, spaced words otherwise, or taken for text what is now markup, such as an
emoji's code. So a quotation must have all that the page now shows, and may have any of the markup in between.
"""

from __future__ import annotations

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from copygate.base.limits import check_deadline
from copygate.language.words import Span
from copygate.pages.excerpt import LINE_BREAK
from copygate.pages.page import BARRIER, BLOCK_BREAK, Page

_LETTER = re.compile(rf"[^\s\0{BARRIER}]")
_MAY_END_A_SENTENCE = re.compile(rf"""[.!?…]["'“”’»«)\]]*\s|{BLOCK_BREAK}|{LINE_BREAK}|{BARRIER}""")
_JOINS_STRINGS = re.compile(r"""["'`][+.]["'`]|\{["'`]|["'`]\}""")
_OPENS_A_LITERAL = re.compile(r"""(?<!\{)\{["'`]?\Z""")
_MARKUP_REACH = 100
"""Of a long stretch of markup, a quotation may hold only so many characters from either end."""


class _Letter(NamedTuple):
    shown: str
    markup_before: str
    """What the source has between the last letter and this one."""


class Quotations:
    """A letter is any character of the page's text but a space, and is named by its number."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._letters: dict[int, _Letter] = {}

    def find(self, sentence: str, may_be_cut: bool) -> Iterator[Span]:
        """Its places in `Page.text`. Unless it may be cut short, it must not be a mere part of a longer sentence."""
        check_deadline()
        quotation = _comparable(sentence)
        if not quotation:
            return
        for start in sorted({*self._breaks, *self._possible_starts(sentence, quotation, may_be_cut)}):
            for end in self._ends(quotation, start):
                if may_be_cut or (self._is_a_break(start) and self._is_a_break(end)):
                    yield self._offsets[start], self._offsets[end - 1] + 1

    def _possible_starts(self, sentence: str, quotation: str, may_be_cut: bool) -> Iterable[int]:
        opening = quotation[0] if may_be_cut else sentence.split()[0]
        return (bisect_left(self._offsets, found.start()) for found in re.finditer(re.escape(opening), self._page.text))

    def _is_a_break(self, number: int) -> bool:
        """Strings that the code joins into one sentence may have been quoted one by one."""
        return number in self._breaks or _JOINS_STRINGS.search(self._letter(number).markup_before) is not None

    def _ends(self, quotation: str, start: int) -> Iterator[int]:
        """The letters before which the quotation can end, if it starts at the letter `start`."""
        lengths_read = {0}
        before_braces: set[int] = set()  # A literal in braces may have been taken for code, and left out.
        for number in range(start, len(self._offsets) + 1):
            shown, markup_before = self._letter(number)
            if "}" in markup_before:
                lengths_read, before_braces = lengths_read | before_braces, set()
            if _OPENS_A_LITERAL.search(markup_before):
                before_braces = set(lengths_read)
            for mark in markup_before:
                lengths_read |= {length + 1 for length in lengths_read if quotation.startswith(mark, length)}
            if len(quotation) in lengths_read and number > start:
                yield number
            lengths_read = {length + len(shown) for length in lengths_read if quotation.startswith(shown, length)}
            if not lengths_read and not before_braces:
                return

    @cached_property
    def _offsets(self) -> list[int]:
        return [letter.start() for letter in _LETTER.finditer(self._page.text)]

    @cached_property
    def _breaks(self) -> set[int]:
        """The letters before which a sentence can start or end."""
        ends = (found.end() for found in _MAY_END_A_SENTENCE.finditer(self._page.text))
        return {0, *(bisect_left(self._offsets, end) for end in ends), len(self._offsets)}

    def _letter(self, number: int) -> _Letter:
        """After the last letter comes an empty one, which has the markup that ends the page."""
        if number not in self._letters:
            is_past_the_end = number == len(self._offsets)
            start = self._in_source(number - 1)[1] if number else 0
            end = None if is_past_the_end else self._in_source(number)[0]
            markup = self._page.source[start:end]
            if len(markup) > 2 * _MARKUP_REACH:
                markup = markup[:_MARKUP_REACH] + markup[-_MARKUP_REACH:]
            shown = "" if is_past_the_end else self._page.text[self._offsets[number]]
            self._letters[number] = _Letter(_comparable(shown), _comparable(markup))
        return self._letters[number]

    def _in_source(self, number: int) -> Span:
        return self._page.source_span(self._offsets[number], self._offsets[number] + 1)


def _comparable(text: str) -> str:
    """With plain letters and no spaces, and without the "…" that a quotation has in place of code."""
    return "".join(unicodedata.normalize("NFKC", text.replace("…", "")).split())
