"""One item, followed back through the list's versions under whichever name it had."""

from __future__ import annotations

import datetime
from collections.abc import Collection, Iterator
from decimal import Decimal
from functools import lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

from copygate.base.messages import BadInput, Message
from copygate.catalog.identity import Rows, before_renaming, terms_of
from copygate.catalog.index import Catalog
from copygate.catalog.items import Item
from copygate.language.tokens import Token
from copygate.past.old_lists import Cut, OldLists
from copygate.past.versions import DAY, Version

_ABSENT_VERSIONS = 30
"""For how many versions a missing item is looked for under other names too."""

Origin = Literal["published", "branch", "inherited", "brief", "misdated"]
"""Why a price may have been charged on a day.

- published: the day's list had it.
- branch: a branch that was merged set it.
- inherited: a branch still had it from before it forked.
- brief: it was committed and replaced on that day.
- misdated: its commits' dates allow that day too.
"""


class DayPrice(NamedTuple):
    """What an item cost on one day. The commit is None for the list as it stands."""

    day: datetime.date
    price: Decimal
    is_sale: bool
    commit: str | None
    origin: Origin = "published"
    label: str = ""
    """What the list called the item then."""


class _Trace(NamedTuple):
    """What is known of the item in one version."""

    row: Item | None
    last_seen: Item
    """Its row in this version, or else in the nearest later one that has it."""
    version: Version | None = None
    """This one, or else the nearest later one that can be read. None stands for the list as it is now."""
    header_rows: int = 1
    absent_for: int = 0
    problem: Message | None = None


class ItemHistory:
    """What one item cost on each day. A version of the list is read only when a day needs it."""

    def __init__(
        self,
        item: Item,
        lists: OldLists,
        catalog: Catalog,
        today: datetime.date,
        until: datetime.date,
        companions: Collection[Item] = (),
    ) -> None:
        self.item = item
        self.timeline = lists.timeline
        self.unread: list[Message] = []
        """The errors from versions that could not be read, other than the published ones."""
        self._lists = lists
        self._catalog = catalog
        self.today = today
        self._names = frozenset(other.name for other in companions)
        self._traces: dict[Version, _Trace] = {}
        self._own_version = lists.timeline.published_on(until) if until < today else None

    def published_back_from(self, day: datetime.date) -> Iterator[DayPrice | None]:
        """Day by day to the list's first version. None stands for a day with no offer. Raises BadInput."""
        while day >= self.today:
            yield _price_on(self.item, day, None)
            day -= DAY
        while version := self.timeline.published_on(day):
            trace = self._trace(version)
            if trace.problem:
                raise BadInput(trace.problem)
            while day >= version.since:
                yield trace.row and _price_on(trace.row, day, version.commit)
                day -= DAY

    def price_changes(self) -> Iterator[DayPrice]:
        """The first day of each published price, the newest first."""
        days = self.published_back_from(self.today)
        for terms, same_days in groupby(days, key=lambda day: day and (day.price, day.is_sale)):
            if terms:
                yield list(filter(None, same_days))[-1]

    def others_on(self, day: datetime.date) -> Iterator[DayPrice]:
        """What it may have cost beside the published price."""
        for version in self.timeline.others_on(day):
            trace = self._trace(version)
            if trace.problem and trace.problem not in self.unread:
                self.unread.append(trace.problem)
            if trace.row and (price := _price_on(trace.row, day, version.commit)):
                yield price._replace(origin=self._origin(version, trace.row))

    def on_the_morning_of(self, day: datetime.date) -> DayPrice | None:
        """What it cost until a commit of that day replaced the list. None if there was no such commit."""
        version = self.timeline.published_on(day - DAY)
        if version is None or version is self.timeline.published_on(day):
            return None
        row = self._trace(version).row
        price = row and _price_on(row, day, version.commit)
        return price and price._replace(origin="brief")

    def _origin(self, version: Version, row: Item) -> Origin:
        branch = self.timeline.branch_up_to(version)
        if branch and branch[0].is_inherited:
            rows = (self._trace(earlier).row for earlier in branch)
            if all(earlier and terms_of(earlier) == terms_of(row) for earlier in rows):
                return "inherited"
        if version.first_day == version.last_day and not branch:
            return "brief"
        return "branch" if branch else "misdated"

    def _trace(self, version: Version) -> _Trace:
        """Each version is compared with the one that replaced it, where a row's renaming is easiest to see."""
        untraced: list[Version] = []
        newer: Version | None = version
        while newer and newer not in self._traces:
            untraced.append(newer)
            newer = None if newer is self._own_version else self.timeline.newer_than(newer)
        trace = self._traces[newer] if newer else _Trace(self.item, self.item, self._own_version)
        for older in reversed(untraced):
            try:
                trace = self._step_back(trace, older)
            except BadInput as problem:
                trace = trace._replace(row=None, problem=problem.message)
            self._traces[older] = trace
        return trace

    def _step_back(self, later: _Trace, version: Version) -> _Trace:
        """The whole version is read only if an excerpt does not show the item."""
        item = later.last_seen
        if row := self._from_an_excerpt(later, version):
            return _Trace(row, row, version, later.header_rows)
        may_be_there = later.absent_for < _ABSENT_VERSIONS or self._lists.may_hold(version, item.name)
        if may_be_there:
            for copies in filter(None, version.listing):
                rows = self._lists.whole(version, copies)
                if row := rows.same_as(item) or self._before_renaming(later, rows):
                    return _Trace(row, row, version, _header_rows(rows, row.path))
        return _Trace(None, item, version, later.header_rows, later.absent_for + 1)

    def _from_an_excerpt(self, later: _Trace, version: Version) -> Item | None:
        """An excerpt is trusted if both versions are laid out alike, and the later one's excerpt has the known row."""
        row = later.row
        if row is None or later.version is None:
            return None
        names = self._names if row.name in self._names else frozenset([row.name])
        cut = Cut(row.path, names, later.header_rows)
        known, wanted = self._lists.part(later.version, cut), self._lists.part(version, cut)
        if known is None or wanted is None or known.layout != wanted.layout:
            return None
        found_again = known.rows.same_as(row)
        if found_again is None or terms_of(found_again) != terms_of(row):
            return None
        return wanted.rows.same_as(row)

    def _before_renaming(self, later: _Trace, rows: Rows) -> Item | None:
        if later.version is None:
            later_rows = self._catalog.rows
        elif later.version.listing.in_force:
            later_rows = self._lists.whole(later.version, later.version.listing.in_force)
        else:
            return None
        return before_renaming(later.last_seen, rows, later_rows, self._words)

    def _words(self, text: str) -> tuple[Token, ...]:
        return self._catalog.terms(text).words


@lru_cache(maxsize=128)
def _header_rows(rows: Rows, path: str) -> int:
    """Counting them takes a pass over the whole version, and every item asks."""
    return rows.header_rows(path)


def _price_on(item: Item, day: datetime.date, commit: str | None) -> DayPrice | None:
    sale = item.sale_on(day)
    price = item.price if sale is None else sale
    if price is None:
        return None
    return DayPrice(day, price, sale is not None or bool(item.former_price), commit, label=item.label)
