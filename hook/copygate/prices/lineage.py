"""One item, followed back through the list's versions under whichever name it had."""

from __future__ import annotations

import datetime
from collections.abc import Collection, Iterator
from decimal import Decimal
from typing import Literal, NamedTuple

from copygate.base.messages import BadInput, Message
from copygate.catalog.identity import Rows, before_renaming, terms_of
from copygate.catalog.index import Catalog
from copygate.catalog.items import Item
from copygate.catalog.old_lists import Cut, OldLists
from copygate.catalog.versions import DAY, Version
from copygate.language.tokens import Token

_ABSENT_VERSIONS = 30
"""For how many versions a missing item is looked for under other names too."""

Standing = Literal["published", "branch", "inherited", "brief", "misdated"]
"""Why a price may have been charged on a day.

- published: the day's list had it.
- branch: a branch that was merged set it.
- inherited: a branch still had it from before it forked.
- brief: it was committed and replaced on that day.
- misdated: its commits' dates allow that day too.
"""


class Charge(NamedTuple):
    """What an item cost on one day. The commit is None for the list as it stands."""

    day: datetime.date
    price: Decimal
    is_sale: bool
    commit: str | None
    standing: Standing = "published"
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


class Lineage:
    def __init__(
        self,
        item: Item,
        lists: OldLists,
        catalog: Catalog,
        today: datetime.date,
        until: datetime.date,
        companions: Collection[Item] = (),
    ) -> None:
        """`item` is as on the day `until`. `companions` will be followed too, and are cut out together with it."""
        self.unread: list[Message] = []
        """Why versions that were not the published ones could not be looked at."""
        self._item = item
        self._lists = lists
        self._catalog = catalog
        self._today = today
        self._names = frozenset(other.name for other in companions)
        self._traces: dict[Version, _Trace] = {}
        self._own_version = lists.timeline.published_on(until) if until < today else None

    def published_back_from(self, day: datetime.date) -> Iterator[Charge | None]:
        """Day by day to the list's first version. None stands for a day with no offer. Raises BadInput."""
        while day >= self._today:
            yield _charge(self._item, day, None)
            day -= DAY
        while version := self._lists.timeline.published_on(day):
            trace = self._trace(version)
            if trace.problem:
                raise BadInput(trace.problem)
            while day >= version.since:
                yield trace.row and _charge(trace.row, day, version.commit)
                day -= DAY

    def others_on(self, day: datetime.date) -> Iterator[Charge]:
        """What it may have cost beside the published price."""
        for version in self._lists.timeline.others_on(day):
            trace = self._trace(version)
            if trace.problem and trace.problem not in self.unread:
                self.unread.append(trace.problem)
            if trace.row and (charge := _charge(trace.row, day, version.commit)):
                yield charge._replace(standing=self._standing(version, trace.row))

    def on_the_morning_of(self, day: datetime.date) -> Charge | None:
        """What it cost until a commit of that day replaced the list. None if there was no such commit."""
        timeline = self._lists.timeline
        version = timeline.published_on(day - DAY)
        if version is None or version is timeline.published_on(day):
            return None
        row = self._trace(version).row
        charge = row and _charge(row, day, version.commit)
        return charge and charge._replace(standing="brief")

    def _standing(self, version: Version, row: Item) -> Standing:
        branch = self._lists.timeline.branch_up_to(version)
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
            newer = None if newer is self._own_version else self._lists.timeline.newer_than(newer)
        trace = self._traces[newer] if newer else _Trace(self._item, self._item, self._own_version)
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
                    return _Trace(row, row, version, rows.header_rows(row.path))
        return _Trace(None, item, version, later.header_rows, later.absent_for + 1)

    def _from_an_excerpt(self, later: _Trace, version: Version) -> Item | None:
        """The cut is trusted if the two versions are laid out alike, and it finds the known row in the later one."""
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


def _charge(item: Item, day: datetime.date, commit: str | None) -> Charge | None:
    sale = item.sale_on(day)
    price = item.price if sale is None else sale
    if price is None:
        return None
    return Charge(day, price, sale is not None or bool(item.former_price), commit, label=item.label)
