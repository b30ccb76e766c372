"""The versions that a price list has had, and the days on which each may have been live."""

from __future__ import annotations

import datetime
from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import dropwhile, pairwise
from typing import NamedTuple

from copygate.catalog.reading import ListFile

DAY = datetime.timedelta(days=1)


@dataclass(frozen=True, eq=False)
class Copy:
    """One file as it once was. Its settings come with no data."""

    blob: str
    todays_settings: ListFile
    own_settings: ListFile
    """What the rules said of it at the time."""


class Listing(NamedTuple):
    """The files of one version."""

    in_force: tuple[Copy, ...]
    in_waiting: tuple[Copy, ...] = ()
    """Today's lists, where they were there already but the rules still named others."""


@dataclass(frozen=True, eq=False)
class Version:
    commit: str
    listing: Listing
    since: datetime.date
    """Its likeliest first day."""
    first_day: datetime.date
    last_day: datetime.date
    """With `first_day`, the widest that it may have been live."""
    is_inherited: bool = False
    """A branch forked with it."""


class Branch(NamedTuple):
    versions: Sequence[Version]
    """The oldest first."""
    merged_as: Version | None
    """None while the merge is not yet committed."""


class Replacement(NamedTuple):
    """One change of the list."""

    old: Version
    new: Version | None
    """None stands for the list as it is now, which may be the same."""
    commit: str | None
    """The last one whose pages may have been written by the old list. None stands for the pages as they are now."""


class Timeline:
    """The published versions give each day its list. Any other that was committed may have been live too."""

    def __init__(
        self,
        paths: Sequence[str],
        published: Sequence[Version],
        branches: Sequence[Branch],
        content: Callable[[str], bytes | None],
        cut_at: datetime.date | None = None,
        replacements: Sequence[Replacement] = (),
    ) -> None:
        """`paths` are today's files, `published` has the oldest first, and `content` reads a blob."""
        self.paths = paths
        self.content = content
        self.cut_at = cut_at
        """In a clone that lacks old commits, the first day of which all is known."""
        self.replacements = replacements
        """The newest first."""
        self._published = list(dropwhile(lambda version: not version.listing.in_force, published))
        self._first_days = [version.since for version in self._published]
        self._newer: dict[Version, Version | None] = dict(pairwise(published))
        self._branch_of = {version: branch for branch in branches for version in branch.versions}
        for versions, merged_as in branches:
            self._newer.update(zip(versions, [*versions[1:], merged_as], strict=True))
        self._all = [*self._published, *self._branch_of]
        self._others: dict[datetime.date, list[Version]] = {}

    @property
    def is_empty(self) -> bool:
        return not self._published

    def published_on(self, day: datetime.date) -> Version | None:
        """The one that the day's last commit left. None before the first."""
        index = bisect_right(self._first_days, day)
        return self._published[index - 1] if index else None

    def others_on(self, day: datetime.date) -> list[Version]:
        """Those beside the published one that may have been live on the day."""
        if day not in self._others:
            published = self.published_on(day)
            live = (version for version in self._all if version.first_day <= day <= version.last_day)
            self._others[day] = [version for version in live if version is not published]
        return self._others[day]

    def newer_than(self, version: Version) -> Version | None:
        """The one that replaced it. None stands for the list as it is now."""
        return self._newer.get(version)

    def branch_up_to(self, version: Version) -> Sequence[Version]:
        """Its branch's versions, ending with itself. There are none for a published one."""
        branch = self._branch_of.get(version)
        return branch.versions[: branch.versions.index(version) + 1] if branch else ()
