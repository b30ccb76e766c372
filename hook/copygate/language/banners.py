"""Discounts that are offered on many items at once: "up to 40% off" and "20% off everything"."""

from __future__ import annotations

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Literal, NamedTuple

from copygate.language.language import Language
from copygate.language.lexicon import Lexicon

Reach = Literal["some", "all", "all_of_a_kind"]
"""`some` is "up to". `all_of_a_kind` is "on all teas", and "on everything except…"."""

_PERCENTAGE = (
    r"(?P<minus>(?<![\w%])(?<![\d%]\s)[-−–]\s?)?(?<![\d.,])(?P<value>\d\d?(?:[.,]\d\d?)?)\s?@discounts.per_cent"
)
_A_LOWER_FIGURE = r"(?:\b@banners.starting\s)?[-−–]?\d\d?\s?%?\s?(?:[-–—]|@banners.range_joints\s)\s?"
_A_HIGHER_FIGURE = r"\s?(?:[-–—]|@banners.range_joints)\s?[-−–]?\d\d?\s?%"
_UP_TO = rf"(?:{_A_LOWER_FIGURE}|\b@banners.up_to\s)(?:@banners.minus\s)?$"
_CALLED_SO_BEFORE = r"\b@banners.discount\b[\s:!(–—-]*(?:@banners.fillers\s){0,2}$"
_CALLED_SO_EARLIER = r"\b@banners.discount\b(?:[^\w.!?%]+\w+){0,6}\W*$"
_CALLED_SO_AFTER = r"\w*\s@banners.after_a_discount\b"
_SAVING_BEFORE = r"\b@banners.saving\b(?:\s\w+){0,4}\s$"
_ENDS_ITS_PHRASE = r"\s*(?:$|[^\w\s]|(?:@banners.after_a_figure|@banners.of_the_price)\b)"
_ON_ALL = (
    r"\w*(?:\s(?:@banners.after_a_discount|@banners.of_the_price))?"
    r"\s(?:@banners.fillers\s)?(?:@banners.on\s)?(?:@banners.fillers\s)?"
)
_ALL_IS = r"\b(?:[^\w.!?%,]+(?:@banners.fillers|@banners.discount|@banners.on))*[^\w.!?%,]*$"
_REACH = 200
_MOST_WORDS_OF_A_SLOGAN = 3


class Banner(NamedTuple):
    start: int
    end: int
    percentage: Decimal
    reach: Reach


def find_banners(sentence: str, label: str, language: Language) -> Iterator[Banner]:
    """`label` is the heading above the sentence, which may be all that calls it a discount."""
    reader = _Reader(language, label)
    figures = {(start, end): value for start, end, value in language.discounts.find_fractions(sentence)}
    in_words = set(figures)
    for found in language.lexicon.regex(_PERCENTAGE, re.IGNORECASE).finditer(sentence):
        figures[found.span()] = Decimal(found["value"].replace(",", "."))
    for (start, end), value in sorted(figures.items()):
        before, after = sentence[max(0, start - _REACH) : start], sentence[end : end + _REACH]
        # In a sentence, a minus may as well be a fall in anything else.
        is_a_discount = (start, end) in in_words or (
            not sentence[start].isdigit() and reader.is_a_slogan(before, after)
        )
        if value and (reach := reader.reach_of(before, after, is_a_discount)):
            yield Banner(start, end, value, reach)


def without_idle_conditions(text: str, lexicon: Lexicon) -> str:
    """Neither "no code needed" nor "free delivery on orders over £30" limits who gets the discount."""
    return lexicon.regex(r"\b@banners.idle_conditions\b", re.IGNORECASE).sub("", text)


class _Reader:
    def __init__(self, language: Language, label: str) -> None:
        self._lexicon = language.lexicon
        self._discounts = language.discounts
        self._label = label

    def reach_of(self, before: str, after: str, is_a_discount: bool) -> Reach | None:
        """Of a percentage, by the words around it. `is_a_discount` is whether the figure itself says so."""
        if up_to := self._pattern(_UP_TO).search(before):
            is_a_discount = is_a_discount or self._says("discount", up_to[0])
            is_one = self._is_called_a_discount(before[: up_to.start()], after, is_a_discount)
            return "some" if is_one and self._is_for_everyone_now(before, after) else None
        if self._pattern(_A_HIGHER_FIGURE).match(after):
            return None
        reach = self._reach_after(after) or self._reach_before(before)
        # "20% on everything" needs no other word, but "20% on all loans" may be anything.
        stands_alone = reach == "all" and not re.search(r"\w", self._without_a_label(before))
        if reach is None or not (stands_alone or self._is_called_a_discount(before, after, is_a_discount)):
            return None
        if not self._is_for_everyone_now(before, after) or self._says("nearly", before + after):
            return None
        return "all_of_a_kind" if self._says("except", before + after) else reach

    def is_a_slogan(self, before: str, after: str) -> bool:
        """Whether few words lead to the figure, or it is said to be on something: "Čaje až −40 %"."""
        words = re.findall(r"[^\W\d]+", self._pattern(r"\b@banners.up_to\b").sub("", self._without_a_label(before)))
        return len(words) <= _MOST_WORDS_OF_A_SLOGAN or self._pattern(r"\s@banners.on\b").match(after) is not None

    def _reach_after(self, after: str) -> Reach | None:
        if self._pattern(rf"{_ON_ALL}@banners.everything\b").match(after):
            return "all"
        return "all_of_a_kind" if self._pattern(rf"{_ON_ALL}@banners.all\b").match(after) else None

    def _reach_before(self, before: str) -> Reach | None:
        if self._pattern(rf"\b@banners.everything{_ALL_IS}").search(before):
            return "all"
        return "all_of_a_kind" if self._pattern(rf"\b@banners.all(?:\s\w+){{1,2}}{_ALL_IS}").search(before) else None

    def _is_called_a_discount(self, before: str, after: str, is_a_discount: bool) -> bool:
        """ "Saves up to 45% of power" and "up to 70% less plastic" are none."""
        if self._pattern(_CALLED_SO_BEFORE).search(before) or self._pattern(_CALLED_SO_AFTER).match(after):
            return True
        if not self._pattern(_ENDS_ITS_PHRASE).match(after) or self._says("not_a_price", before + after):
            return False
        is_alone = not re.search(r"\w", self._pattern(r"\b@banners.fillers\b").sub("", before))
        if is_a_discount or (is_alone and self._says("discount", self._label)):
            return True
        return any(self._pattern(template).search(before) for template in (_CALLED_SO_EARLIER, _SAVING_BEFORE))

    def _is_for_everyone_now(self, before: str, after: str) -> bool:
        words = without_idle_conditions(f"{before} {after}", self._lexicon)
        if self._discounts.sets_a_condition(words) or self._discounts.compares_quantities(words):
            return False
        return not self._says("not_an_offer", words)

    def _without_a_label(self, before: str) -> str:
        return self._pattern(r"^.*:|\b@banners.fillers\b").sub("", before)

    def _says(self, entry: str, text: str) -> bool:
        return self._lexicon.is_in(f"banners.{entry}", text)

    def _pattern(self, template: str) -> re.Pattern[str]:
        return self._lexicon.regex(template, re.IGNORECASE)
