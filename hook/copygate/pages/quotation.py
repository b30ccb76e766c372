"""Finds where a quoted sentence stands on a page, however the build that quoted it split sentences."""

from __future__ import annotations

import re
from bisect import bisect_right
from functools import cached_property
from itertools import accumulate

from copygate.language.words import Span
from copygate.pages.page import BARRIER, Page

_WORD = re.compile(r"[^\s\0]+")
_MAY_END_A_SENTENCE = re.compile(r"""[.!?…]["'“”’»«)\]]*$""")


class Quotations:
    def __init__(self, page: Page) -> None:
        self._page = page

    def find(self, sentence: str, may_be_cut: bool) -> list[Span]:
        """Its places in `Page.text`. Unless it may be cut short, it must not be a mere part of a longer sentence."""
        places = []
        start = self._text.find(sentence) if sentence else -1
        while start >= 0:
            end = start + len(sentence)
            if may_be_cut or (self._is_a_break(start - 1) and self._is_a_break(end)):
                places.append((self._in_page(start), self._in_page(end)))
            start = self._text.find(sentence, start + 1)
        return places

    @cached_property
    def _words(self) -> list[re.Match[str]]:
        return list(_WORD.finditer(self._page.text))

    @cached_property
    def _text(self) -> str:
        """The page as it is quoted, with one space between any two words."""
        return " ".join(word[0] for word in self._words).replace(BARRIER, "…")

    @cached_property
    def _starts(self) -> list[int]:
        return [0, *accumulate(len(word[0]) + 1 for word in self._words)]

    def _in_page(self, offset: int) -> int:
        number = bisect_right(self._starts, offset) - 1
        return self._words[number].start() + offset - self._starts[number]

    def _is_a_break(self, offset: int) -> bool:
        """Whether a sentence can end at this place, which is so between blocks and after a full stop."""
        if not 0 <= offset < len(self._text):
            return True
        if self._text[offset] != " ":
            return False
        number = bisect_right(self._starts, offset) - 1
        before, after = self._words[number], self._words[number + 1]
        is_another_block = self._page.block_number(before.start()) != self._page.block_number(after.start())
        return is_another_block or _MAY_END_A_SENTENCE.search(before[0]) is not None
