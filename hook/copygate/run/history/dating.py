"""On which days a commit's list may have been live.

A commit has two dates, each in its maker's time zone and by its maker's clock. Where they leave a choice, the days are
taken widely, so that no price goes unseen.
"""

from __future__ import annotations

import datetime
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from copygate.past.versions import DAY
from copygate.run.history.commits import Commit


class Days(NamedTuple):
    likeliest_first: datetime.date
    first: datetime.date
    last: datetime.date


def usual_zone(commits: Iterable[Commit]) -> datetime.tzinfo | None:
    """It is taken for the shop's time zone. With the machine's own, the result would depend on where the check runs."""
    return Counter(commit.committed.tzinfo for commit in commits).most_common(1)[0][0]


class Calendar(NamedTuple):
    today: datetime.date
    zone: datetime.tzinfo | None

    def days_of(self, line: Sequence[Commit], changes: Sequence[int], merge: Commit | None) -> list[Days]:
        """The days of each change, given as an index into the line. The last holds until the merge, or today."""
        dates = _Dates(self._with_no_false_future([*line, merge] if merge else line))
        ends: list[int | None] = [*changes[1:], len(line) if merge else None]
        days = []
        for start, end, likeliest in zip(changes, ends, dates.likeliest_days(changes), strict=True):
            commit = dates.commits[start]
            replaced_at = dates.when_replaced(start, end) if end else ()
            replaced = max(self._days(*replaced_at), default=self.today + DAY)
            first = min(replaced, *self._days(commit.authored, commit.committed))
            days.append(Days(likeliest, first, last=max(first, replaced - DAY)))
        return days

    def _days(self, *moments: datetime.datetime) -> set[datetime.date]:
        return {day for moment in moments for day in (moment.date(), moment.astimezone(self.zone).date())}

    def _with_no_false_future(self, commits: Sequence[Commit]) -> list[Commit]:
        """A date that is still to come gives way to an earlier one of a later commit."""
        mended: list[Commit] = []
        for commit in reversed(commits):
            if mended and commit.committed.date() > self.today:
                commit = commit._replace(committed=min(commit.committed, mended[-1].committed))
            if commit.authored.date() > self.today:
                commit = commit._replace(authored=min(commit.authored, commit.committed))
            mended.append(commit)
        return mended[::-1]


class _Dates:
    """What the dates of one line of commits say when they are read together. A commit is named by its index."""

    def __init__(self, commits: Sequence[Commit]) -> None:
        self.commits = commits
        self._latest_so_far = list(accumulate((commit.committed for commit in commits), max))
        self._before_rebase = list(_moments_before_a_rebase(commits))

    def likeliest_days(self, changes: Sequence[int]) -> Iterator[datetime.date]:
        """The day on which each change went live. Whatever its dates say, it came after the change before it."""
        day = datetime.date.min
        for number, index in enumerate(changes):
            neighbours = changes[max(0, number - 1) : number + 2]
            is_rebased = any(self._are_rebased_together(index, other) for other in neighbours)
            moment = self._before_rebase[index] if is_rebased else self.commits[index].committed
            day = max(day, moment.date())
            yield day

    def when_replaced(self, index: int, successor: int) -> Sequence[datetime.datetime]:
        """The moments at which the successor may have taken over. There are none if it may be as late as now."""
        if self._are_rebased_together(index, successor):
            return [self._before_rebase[successor]]
        # A date well before an ancestor's is false. All that is known is that it came before the next true one.
        for later in range(successor, len(self.commits)):
            if self._latest_so_far[later] - self.commits[later].committed < DAY:
                return [self.commits[successor].authored, self.commits[later].committed]
        return []

    def _are_rebased_together(self, index: int, other_index: int) -> bool:
        """A rebase gives all its commits one day, and only their authors' dates tell how long each stood."""
        one, other = self.commits[index], self.commits[other_index]
        return one.committed.date() == other.committed.date() and one.authored.date() != other.authored.date()


def _moments_before_a_rebase(commits: Sequence[Commit]) -> Iterator[datetime.datetime]:
    """When each commit took its place in the line, supposing that its committer's day is only that of a rebase.

    That is its author's date, unless it stands on newer work. Then it was moved there, and may have come as late as
    the next commit whose author's date is in order, or as the rebase itself.
    """
    base = commits[0].authored
    for _, group in groupby(commits, key=lambda commit: commit.committed.date()):
        same_day = list(group)
        newest_below = accumulate((commit.authored for commit in same_day), max, initial=base)
        moments = []
        moment = same_day[-1].committed
        for commit, newest in reversed(list(zip(same_day, newest_below, strict=False))):
            if commit.authored >= newest:
                moment = commit.authored
            moments.append(moment)
        yield from reversed(moments)
        base = same_day[-1].committed
