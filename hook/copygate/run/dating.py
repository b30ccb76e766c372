"""On which days a commit's list may have been live.

A commit has two dates, each in its maker's time zone and by its maker's clock. Where they leave a choice, the days are
taken widely, so that no price goes unseen.
"""

from __future__ import annotations

import datetime
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from copygate.pricelist.versions import DAY
from copygate.run.commits import Commit


class Days(NamedTuple):
    likeliest_first: datetime.date
    first: datetime.date
    last: datetime.date


def usual_zone(commits: Iterable[Commit]) -> datetime.tzinfo | None:
    """It stands for the shop's. The machine's own would make the result depend on where the check runs."""
    return Counter(commit.committed.tzinfo for commit in commits).most_common(1)[0][0]


class Calendar(NamedTuple):
    today: datetime.date
    zone: datetime.tzinfo | None

    def days_of(self, line: Sequence[Commit], changes: Sequence[int], merge: Commit | None) -> list[Days]:
        """For each change, which is an index into the line. The last lasts until the merge, or else until today."""
        commits = self._with_no_false_future([*line, merge] if merge else line)
        ends: list[int | None] = [*changes[1:], len(line) if merge else None]
        latest_so_far = list(accumulate((commit.committed for commit in commits), max))
        days: list[Days] = []
        for number, (start, end) in enumerate(zip(changes, ends, strict=True)):
            commit = commits[start]
            neighbours = (commits[index] for index in changes[max(0, number - 1) : number + 2])
            is_rebased = any(_are_rebased_together(commit, other) for other in neighbours)
            likeliest = (commit.authored if is_rebased else commit.committed).date()
            # Whatever its date, a commit came after its parent.
            likeliest = max(likeliest, days[-1].likeliest_first) if days else likeliest
            replaced = self.today + DAY if end is None else self._replaced_on(commit, commits, end, latest_so_far)
            first = min(replaced, *self._days(commit.authored, commit.committed))
            days.append(Days(likeliest, first, max(first, replaced - DAY)))
        return days

    def _replaced_on(
        self, commit: Commit, commits: Sequence[Commit], end: int, latest_so_far: Sequence[datetime.datetime]
    ) -> datetime.date:
        """The latest day on which the commit at `end` may have replaced this one."""
        successor = commits[end]
        if _are_rebased_together(commit, successor):
            return max(self._days(successor.authored))
        # A date well before an ancestor's is false. All that is known is that it came before the next true one.
        for index in range(end, len(commits)):
            if latest_so_far[index] - commits[index].committed < DAY:
                return max(self._days(successor.authored, commits[index].committed))
        return self.today + DAY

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


def _are_rebased_together(one: Commit, other: Commit) -> bool:
    """A rebase gives all its commits one day, and only their authors' dates tell how long each stood."""
    return one.committed.date() == other.committed.date() and one.authored.date() != other.authored.date()
