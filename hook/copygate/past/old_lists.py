"""Reads a price list's earlier versions, each only once."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from copygate.base.messages import BadInput, ManyBadInputs, Message
from copygate.catalog.identity import Rows
from copygate.catalog.reading import ListFile
from copygate.lists.reading import joined_list, read_file, read_price_list, refuse_unknown_headers
from copygate.past.excerpts import Excerpt, excerpt, places_of
from copygate.past.versions import Copy, Timeline, Version

if TYPE_CHECKING:
    from copygate.lists.reading import ReadFile

_EXCERPTS_TO_A_WHOLE = 40
"""Reading a file whole takes about as long as this many excerpts, and then serves every item."""


class Cut(NamedTuple):
    """Which part of which file is wanted."""

    path: str
    names: frozenset[str]
    header_rows: int


class Part(NamedTuple):
    layout: bytes
    rows: Rows


class OldLists:
    def __init__(self, timeline: Timeline) -> None:
        self.timeline = timeline
        self._wholes: dict[tuple[Copy, ...], Rows | BadInput] = {}
        self._files: dict[tuple[Copy, bool], ReadFile] = {}
        self._parts: dict[tuple[Copy, Cut], Part | None] = {}
        self._excerpts: dict[tuple[str, bytes], Rows | None] = {}
        self._times_cut: Counter[Copy] = Counter()

    def whole(self, version: Version, copies: tuple[Copy, ...]) -> Rows:
        """Raises BadInput."""
        if copies not in self._wholes:
            try:
                self._wholes[copies] = self._read(version, copies)
            except BadInput as problem:
                self._wholes[copies] = problem
        rows = self._wholes[copies]
        if isinstance(rows, BadInput):
            raise BadInput(rows.message)
        return rows

    def _read(self, version: Version, copies: Sequence[Copy]) -> Rows:
        """Today's settings are tried first, since they may have been corrected."""
        if any(copy.todays_settings != copy.own_settings for copy in copies):
            with suppress(ManyBadInputs):
                todays = [self._file(version, copy, copy.todays_settings) for copy in copies]
                refuse_unknown_headers(todays)
                return Rows(joined_list(todays))
        try:
            return Rows(joined_list([self._file(version, copy, copy.own_settings) for copy in copies]))
        except ManyBadInputs as many:
            problem, when = many.problems[0], f"{version.commit[:7]} ({version.since})"
            place = ":".join(str(part) for part in (problem.path, problem.line) if part)
            raise BadInput(
                Message(
                    "The price list of commit {when} is needed and cannot be read. {place}: {problem}",
                    when=when,
                    place=place,
                    problem=problem.message,
                )
            ) from None

    def _file(self, version: Version, copy: Copy, settings: ListFile) -> ReadFile:
        """Two versions of a folder differ in a file or two, so the others are not read again."""
        key = (copy, settings == copy.own_settings)
        if key in self._files:
            return self._files[key]
        file = read_file(settings._replace(data=self._content(version, copy)))
        if settings.pattern:
            self._files[key] = file
        return file

    def _content(self, version: Version, copy: Copy) -> bytes:
        data = self.timeline.content(copy.blob)
        if data is None:
            name = f"{version.commit[:7]}:{copy.own_settings.path}"
            raise BadInput(
                Message("The price list {name} is too large, or not in this clone. Clone with no filter.", name=name)
            )
        return data

    def may_hold(self, version: Version, name: str) -> bool:
        contents = (self.timeline.content(copy.blob) for copy in version.listing.in_force)
        return any(data is None or next(places_of([name], data), None) is not None for data in contents)

    def part(self, version: Version, cut: Cut) -> Part | None:
        """None where the version had better be read whole."""
        copy = next((copy for copy in version.listing.in_force if copy.todays_settings.path == cut.path), None)
        if copy is None:
            return None
        if (copy, cut) not in self._parts:
            self._times_cut[copy] += 1
            self._parts[copy, cut] = self._cut(copy, cut) if self._times_cut[copy] <= _EXCERPTS_TO_A_WHOLE else None
        return self._parts[copy, cut]

    def _cut(self, copy: Copy, cut: Cut) -> Part | None:
        data = self.timeline.content(copy.blob)
        kept = excerpt(cut.path, data, cut.names, cut.header_rows) if data else None
        if kept is None and data and copy.todays_settings.pattern:
            kept = Excerpt(b"", data)  # One product's page is a small enough part of its list.
        if kept is None:
            return None
        if (cut.path, kept.data) not in self._excerpts:
            self._excerpts[cut.path, kept.data] = _rows_of(copy.todays_settings._replace(data=kept.data))
        rows = self._excerpts[cut.path, kept.data]
        return Part(kept.layout, rows) if rows else None


def _rows_of(file: ListFile) -> Rows | None:
    try:
        return Rows(read_price_list(file))
    except ManyBadInputs:
        return None
