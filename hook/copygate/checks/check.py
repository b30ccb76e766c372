"""What every check is given and what it gives back."""

from __future__ import annotations

import datetime
from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from copygate.base.messages import BadInput, Message
from copygate.language.addresses import within_address
from copygate.language.words import Span, Words, unaccented
from copygate.pages.page import Field, Page

if TYPE_CHECKING:
    from copygate.prices.catalog import Catalog
    from copygate.prices.judge import Judgement

Excused = Callable[[int, int], bool]
"""Whether a stretch of the page lies inside one of the rule's exceptions."""


class Hit(NamedTuple):
    """A stretch of `Page.text`, or else a `field` that is not prose."""

    start: int
    end: int
    expected: str | None = None
    detail: Message | None = None
    field: Field | None = None
    by_date: bool = False
    """It is a hit only because a date has passed."""
    is_note: bool = False


class Reading(Words):
    """A page on a given day, with whatever several rules need worked out once."""

    def __init__(
        self,
        page: Page,
        today: datetime.date,
        language: str | None,
        catalog: Catalog | None,
        earlier_catalog: Catalog | None = None,
    ) -> None:
        """`language` is None where the rules name none. `earlier_catalog` is the list that the change replaced."""
        super().__init__(page.text)
        self.page = page
        self.today = today
        self.language = language
        self.catalog = catalog
        self._earlier_catalog = earlier_catalog

    @cached_property
    def unaccented(self) -> Words:
        return Words(unaccented(self.text))

    @cached_property
    def judgements(self) -> list[Judgement]:
        from copygate.prices.judge import as_the_list_itself, judge_page

        judgements = judge_page(self.page, self.language, self.catalog, self.today, self._earlier_catalog)
        return as_the_list_itself(judgements, self.page, self.catalog) if self.catalog else judgements

    def is_mere_word_of_address(self, start: int, end: int) -> bool:
        return self.text[start:end].isalnum() and within_address(self.text, start, end)


class CheckFailed(BadInput):
    """One rule could not be run on a page. The page's other rules still can."""


class Check(ABC):
    catalog: Catalog | None = None
    """The price list, in the one check that reads it."""

    @property
    def triggers(self) -> Iterable[str] | None:
        """Lower-case words of which a page needs one for any hit, or None to be run on every page."""
        return None

    @abstractmethod
    def find(self, reading: Reading, excused: Excused) -> Iterable[Hit]: ...

    def sample_page(self, sentence: str) -> str:
        """The page that a `passes` or `fails` sentence stands for."""
        return sentence


class Spans:
    """Stretches of text, for asking quickly whether one of them holds another."""

    def __init__(self, spans: Iterable[Span]) -> None:
        self._starts: list[int] = []
        self._ends: list[int] = []
        for start, end in sorted(spans):
            if not self._ends or end > self._ends[-1]:
                self._starts.append(start)
                self._ends.append(end)

    def hold(self, start: int, end: int) -> bool:
        index = bisect_right(self._starts, start) - 1
        return index >= 0 and end <= self._ends[index]

    def any_within(self, start: int, end: int) -> bool:
        index = bisect_right(self._starts, start - 1)
        return index < len(self._starts) and self._starts[index] < end
