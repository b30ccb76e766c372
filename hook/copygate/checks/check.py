"""What every check is given and what it gives back."""

from __future__ import annotations

import datetime
from abc import ABC, abstractmethod
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, Protocol

from copygate.base.messages import BadInput, Message
from copygate.language.addresses import within_address
from copygate.language.words import Span, Words, outermost, unaccented
from copygate.pages.page import Field, Page

if TYPE_CHECKING:
    from copygate.catalog.index import Catalog
    from copygate.checks.meetings.statements import Statements
    from copygate.checks.wordlists import OwnWords, WordList
    from copygate.mentions.finder import Mentions
    from copygate.past.former_lists import FormerList
    from copygate.past.history import History
    from copygate.past.left_behind import PagesAt
    from copygate.prices.judge import Judgement
    from copygate.products.catalogue import Catalogue

Excused = Callable[[int, int], bool]
"""Whether a stretch of the page lies inside one of the rule's exceptions."""


class Basis(Protocol):
    """The values that a hit was compared with. An accepted finding stays accepted only while they stand."""

    def recorded(self) -> tuple[str, ...]:
        """The prices that an accepted entry records."""

    def has_prices(self, recorded: Sequence[str], is_same_text: bool) -> bool:
        """`is_same_text` is false if the entry underlined other words than the hit does."""

    def could_advise(self, advice: str, is_same_text: bool) -> bool:
        """Whether any version of copygate could draw this advice from today's values."""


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
    heading: Message | None = None
    """It is shown in place of the rule's reason, where that would not fit."""
    scope: Span | None = None
    """The scope that lacks something, if the hit only marks a place in it."""
    basis: Basis | None = None
    joins_its_sentence: bool = False
    """It is reported as one finding with the rule's other such hits in the sentence."""


class PagesPast(NamedTuple):
    """What git knows of a page and its price list. Neither is asked for until an amount needs it."""

    former_lists: Callable[[], Sequence[FormerList]]
    pages_at: PagesAt


class PagesLists(NamedTuple):
    """What a page's prices and products are compared with."""

    history: History | None = None
    """That of the page's own price list."""
    earlier: Catalog | None = None
    """The list that the change under review replaced."""
    past: PagesPast | None = None
    of_other_markets: Sequence[Catalog] = ()
    catalogue: Catalogue | None = None


class Reading(Words):
    """A page on a given day, with whatever several rules need worked out once."""

    def __init__(
        self,
        page: Page,
        *,
        today: datetime.date,
        lists: PagesLists,
        name: str | None = None,
        is_built: bool = False,
        is_archived: bool = False,
        writes_month_first: bool = False,
        given_language: str | None = None,
    ) -> None:
        super().__init__(page.text)
        self.page = page
        self.name = name
        """As page patterns see it, or None for text with no name."""
        self.is_built = is_built
        """Whether a build made the page out of others, whose names are not known."""
        self.history = lists.history
        self.catalogue = lists.catalogue
        self.writes_month_first = writes_month_first
        self.given_language = given_language
        """The page's language, where the rules give each page its own."""
        self.listed_words: dict[OwnWords | WordList, list[Span]] = {}
        """Where the words of each list stand, kept here because many rules share a list."""
        self.hits: dict[Check, Sequence[Hit]] = {}
        self._mentions: dict[Catalog | None, Mentions] = {}
        self._today = today
        self._lists = lists
        self._is_archived = is_archived

    @cached_property
    def page_date(self) -> datetime.date | None:
        from copygate.checks.days import page_date

        return page_date(self.page)

    @cached_property
    def day(self) -> datetime.date:
        """The day that the page's prices and offers are judged on."""
        own = self.page_date
        return own if own and (self._is_archived or own > self._today) else self._today

    @property
    def is_past(self) -> bool:
        return self.day < self._today

    @cached_property
    def catalog(self) -> Catalog | None:
        """The price list of the page's day. None also where history does not reach so far."""
        return self.history.catalog_on(self.day) if self.history else None

    @cached_property
    def unaccented(self) -> Words:
        return Words(unaccented(self.text))

    @cached_property
    def statements(self) -> Statements:
        from copygate.checks.meetings.statements import Statements

        return Statements(self.page)

    def mentions_of(self, catalog: Catalog | None) -> Mentions:
        """Prices, discounts and products share them where they go by one list."""
        from copygate.mentions.finder import Mentions

        if catalog not in self._mentions:
            self._mentions[catalog] = Mentions(self.page, catalog)
        return self._mentions[catalog]

    @cached_property
    def judgements(self) -> list[Judgement]:
        from copygate.discounts.old_prices import as_a_prior_price
        from copygate.past.left_behind import LeftBehind
        from copygate.prices.judge import beyond_history, judge_page
        from copygate.prices.own_page import as_the_list_itself

        earlier = None if self.is_past else self._lists.earlier
        mentions = self.mentions_of(self.catalog)
        judgements = judge_page(self.page, self.catalog, self.day, earlier, mentions)
        if not self.history:
            return judgements
        if not self.catalog:
            return [beyond_history(one, self.day) for one in judgements]
        if self._lists.past and not self.is_past:
            judgements = LeftBehind(self.page, judgements, self.catalog, self.day).judgements(*self._lists.past)
        if others := self._lists.of_other_markets:
            from copygate.prices.other_markets import with_other_markets

            judgements = with_other_markets(judgements, mentions, self.catalog, others, self.day)
        judgements = [as_a_prior_price(one, self.history, self.day) for one in judgements]
        return as_the_list_itself(judgements, self.page, self.catalog)

    def is_mere_word_of_address(self, start: int, end: int) -> bool:
        return self.text[start:end].isalnum() and within_address(self.text, start, end)


class CheckFailed(BadInput):
    """One rule could not be run on a page. The page's other rules still can."""


class Check(ABC):
    """A rule's check. It is built once, from the rule's spec and a `Context`, and does not change after that."""

    depends_on_the_day = False

    def dead_parts(self, reading: Reading) -> Iterable[tuple[Message, bool]]:
        """Ways in which the rule may check nothing, each with whether this page shows that it does check."""
        return ()

    @property
    def measured_field(self) -> str | None:
        """The field without which a page gives the rule nothing to check."""
        return None

    @property
    def triggers(self) -> Iterable[str] | None:
        """Lower-case words of which a page needs one for any hit, or None to be run on every page."""
        return None

    @property
    def resolved(self) -> dict[str, object]:
        """The keys that may name a file, with what that file holds."""
        return {}

    @abstractmethod
    def find(self, reading: Reading, excused: Excused) -> Iterable[Hit]: ...

    def sample_page(self, sentence: str) -> str:
        """The page that a `passes` or `fails` sentence stands for."""
        return sentence


class Spans:
    """Stretches of text, for asking quickly whether one of them holds another."""

    def __init__(self, spans: Iterable[Span]) -> None:
        kept = outermost(spans)
        self._starts = [start for start, _ in kept]
        self._ends = [end for _, end in kept]

    def hold(self, start: int, end: int) -> bool:
        index = bisect_right(self._starts, start) - 1
        return index >= 0 and end <= self._ends[index]

    def overlap(self, start: int, end: int) -> bool:
        index = bisect_left(self._starts, end) - 1
        return index >= 0 and start < self._ends[index]

    def any_within(self, start: int, end: int) -> bool:
        index = bisect_right(self._starts, start - 1)
        return index < len(self._starts) and self._starts[index] < end


def starting_within(sorted_spans: Sequence[Span], bounds: Span) -> list[Span]:
    start, end = bounds
    return list(sorted_spans[bisect_left(sorted_spans, (start, 0)) : bisect_left(sorted_spans, (end, 0))])
