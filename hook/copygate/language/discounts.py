"""The words and figures that announce a discount."""

from __future__ import annotations

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property

from copygate.language.lexicon import Lexicon, any_of

_PERCENTAGE = r"(?P<minus>(?<![\w%])(?<![\d%]\s)[-−–])?(?<![\d.,])(?P<value>\d\d?(?:[.,]\d\d?)?)\s?@discounts.per_cent"
_BARE_PERCENTAGE = re.compile(r"[-−–]?(\d\d?)")
_BEFORE_A_PERCENTAGE = r"(?:\b@discounts.before_a_percentage\b:?(?:\s[^\s,.;%]+){0,3}\s?\(?|−\s)$"
_AFTER_A_PERCENTAGE = r"\w*\s@discounts.after_a_percentage\b"
_ON_MANY = r"\W*(?:\w+\s)?@discounts.on_many\b"
_UP_TO = r"\b@discounts.up_to\s$"
_MORE_THAN = r"\b@discounts.more_than\s$"
_LOWEST = r"@discounts.lowest_price(?:[\s:*\0–-]|@discounts.is)*$"
_CLAUSE_END = r"[,;](?!\d)|\s@offers.clause_joints\s"
_LOOK_BACK = 60
_SHORT_CELL = 12
"""In a shorter text, a percentage is the value of the label above it."""


class Discounts:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon

    def announces_discount(self, text: str) -> bool:
        return self._lexicon.is_in("discounts.announcing", text)

    def calls_it_reduced(self, before: str) -> bool:
        """Whether the words of an amount's own clause leave no doubt. A mere "akce" does, as it may be an event."""
        is_called_so = self._lexicon.is_in("discounts.calling_it_reduced", before)
        return is_called_so and not self._lexicon.is_in("discounts.not_now", before)

    def introduces_the_lowest(self, before: str) -> bool:
        """The words count even if they stand in the block before the amount's."""
        return self._pattern(_LOWEST).search(before) is not None

    def is_general(self, before: str, after: str) -> bool:
        """Whether the sentence around a figure offers it on many items, or only on a condition."""
        if self._pattern(_ON_MANY).match(after) or self._pattern(_UP_TO).search(before):
            return True
        return self.sets_a_condition(f"{before} {after}")

    def sets_a_condition(self, text: str) -> bool:
        return self._lexicon.is_in("discounts.conditions", text)

    def compares_quantities(self, text: str) -> bool:
        return self._lexicon.is_in("discounts.by_quantity", text)

    def rounds_down(self, before: str) -> bool:
        return self._pattern(_MORE_THAN).search(before) is not None

    def clauses(self, text: str) -> list[str]:
        return self._lexicon.regex(_CLAUSE_END).split(text)

    def find_percentages(self, text: str, label: str = "") -> Iterator[tuple[int, int, Decimal]]:
        """The start, end and value of those that are discounts, which "100% cotton" is not.

        `label` is a column's header or a key.
        """
        is_labelled = len(text) < _SHORT_CELL and self.announces_discount(label)
        if is_labelled and "%" in label and (bare := _BARE_PERCENTAGE.fullmatch(text)):
            yield 0, len(text), Decimal(bare[1])
        yield from self.find_fractions(text)
        for found in self._lexicon.regex(_PERCENTAGE).finditer(text):
            if found["minus"] or is_labelled or self._is_called_a_discount(found):
                yield *found.span(), Decimal(found["value"].replace(",", "."))

    def find_fractions(self, text: str) -> Iterator[tuple[int, int, Decimal]]:
        for found in self._fraction.finditer(text):
            if percentage := self._lexicon.name_for("fractions", found[0]):
                yield *found.span(), Decimal(percentage)

    def has_a_percentage(self, text: str) -> bool:
        """In figures or in words, and of any kind."""
        return bool(self._pattern("@discounts.per_cent").search(text) or self._fraction.search(text))

    @cached_property
    def _fraction(self) -> re.Pattern[str]:
        """A percentage in words, such as "half price"."""
        return self._pattern(rf"\b{any_of(self._lexicon.patterns('fractions').values())}\b")

    def _is_called_a_discount(self, percentage: re.Match[str]) -> bool:
        text, (start, end) = percentage.string, percentage.span()
        before = self._pattern(_BEFORE_A_PERCENTAGE).search(text[max(0, start - _LOOK_BACK) : start])
        return bool(before or self._pattern(_AFTER_A_PERCENTAGE).match(text, end))

    def _pattern(self, template: str) -> re.Pattern[str]:
        return self._lexicon.regex(template, re.IGNORECASE)
