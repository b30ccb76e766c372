"""Amounts that an earlier change of the list outdated, and that still stand.

The hook blocks them while the change is made. Here the same question is put again for each change that git has, so
that one which got past the hook does not look clean ever after.
"""

from __future__ import annotations

import datetime
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import suppress
from decimal import Decimal
from functools import cached_property
from typing import TYPE_CHECKING

from copygate.base import limits
from copygate.base.messages import BadInput
from copygate.catalog.index import Catalog
from copygate.catalog.items import Item
from copygate.mentions.finder import Mentions
from copygate.pages.page import Page
from copygate.prices.amounts import amounts_of
from copygate.prices.judge import Judgement, judge_page

if TYPE_CHECKING:
    from copygate.past.former_lists import FormerList, RetiredRow

PagesAt = Callable[[Sequence[str | None]], Iterable[Page]]
"""Gives the different texts that the page had at some commits. None stands for the text that is being checked."""


class LeftBehind:
    def __init__(self, page: Page, judgements: Sequence[Judgement], catalog: Catalog, day: datetime.date) -> None:
        """`judgements` are by today's list alone."""
        self._page = page
        self._judgements = judgements
        self._catalog = catalog
        self._day = day

    def judgements(self, former_lists: Callable[[], Iterable[FormerList]], pages_at: PagesAt) -> list[Judgement]:
        """An amount that disagrees already keeps its judgement, so that what was accepted of it stays accepted."""
        by_start = {one.amount.start: one for one in self._judgements}
        for former in former_lists() if self._open_values or self._agreeing else ():
            commits = [commit for row in former.retired if self._may_quote(row) for commit in row.commits]
            if not commits:
                continue
            settled = {start for start, one in by_start.items() if one.verdict == "disagrees"}
            suspects = [one for one in self._blocked(self._page, former) if one.amount.start not in settled]
            for one in self._that_stood_then(suspects, former, pages_at(list(dict.fromkeys(commits)))):
                by_start[one.amount.start] = one
        return [by_start[start] for start in sorted(by_start)]

    def _blocked(self, page: Page, former: FormerList) -> list[Judgement]:
        """What the hook would say of the page, if today's list were to replace the former one now."""
        return [one for one in judge_page(page, self._catalog, self._day, former.catalog) if one.verdict == "disagrees"]

    def _that_stood_then(self, suspects: list[Judgement], former: FormerList, pages: Iterable[Page]) -> list[Judgement]:
        """An amount that was written after the change may equal an old price by chance, and is left alone."""
        if not suspects:
            return []
        stood: set[Hashable] = set()
        for page in pages:
            if page is self._page:
                return suspects
            with limits.outside_deadline(), suppress(BadInput), limits.page_deadline(len(page.source)):
                stood.update(map(_identity, self._blocked(page, former)))
        return [one for one in suspects if _identity(one) in stood]

    def _may_quote(self, row: RetiredRow) -> bool:
        """A quick and generous test, which spares most pages a comparison with most versions."""
        prices = row.item.prices
        if not self._open_values.isdisjoint(prices):
            return True
        if row.successor:
            # An amount may be computed from the price, or happen to agree with another row that fits it too.
            rivals = self._agreeing.get(row.successor)
            return row.successor in self._named_by_open_amounts or (
                rivals is not None and not rivals.isdisjoint(prices)
            )
        is_suspect = bool(self._open_values) or not self._agreeing_values.isdisjoint(prices)
        return is_suspect and all(word.key in self._words for word in self._catalog.terms(row.item.name).words)

    @cached_property
    def _open_values(self) -> set[Decimal]:
        """Those of the amounts that today's list does not settle, and of the numbers that it does not show as money."""
        settled = {one.amount.start for one in self._judgements if one.verdict in ("agrees", "disagrees")}
        amounts = [one.amount for one in self._judgements]
        if any(block.cell for block in self._page.blocks):
            text = Mentions(self._page, self._catalog).text
            amounts = [quoted.amount for quoted in amounts_of(text, self._catalog.currencies)]
        return {value for one in amounts if one.start not in settled for value in (one.value, one.value_to) if value}

    @cached_property
    def _named_by_open_amounts(self) -> set[Item]:
        unsettled = (one for one in self._judgements if one.verdict not in ("agrees", "disagrees"))
        return {item for one in unsettled for item in _contenders(one)}

    @cached_property
    def _agreeing(self) -> dict[Item, set[Decimal]]:
        """The values that agree, under each row that they may be about."""
        values: dict[Item, set[Decimal]] = {}
        for one in self._judgements:
            if one.verdict == "agrees":
                for item in _contenders(one):
                    values.setdefault(item, set()).add(one.amount.value)
        return values

    @cached_property
    def _agreeing_values(self) -> set[Decimal]:
        return {value for values in self._agreeing.values() for value in values}

    @cached_property
    def _words(self) -> set[str]:
        return {token.key for block in self._page.blocks for token in self._page.language.tokenize(block.text)}


def _contenders(judgement: Judgement) -> list[Item]:
    return [fit.item for fit in judgement.comparison.contenders] if judgement.comparison else []


def _identity(judgement: Judgement) -> Hashable:
    """It is the same amount however its sentence has been moved or reworded, while it is for the same row."""
    return judgement.item, judgement.amount.value, judgement.amount.value_to
