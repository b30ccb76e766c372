"""A run over many pages."""

from __future__ import annotations

import datetime
import os
import sys
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing

from copygate.base import limits
from copygate.base.decoding import Decoded
from copygate.base.messages import BadInput, Message, Note
from copygate.base.model import Notice, Result
from copygate.rulebook.files import shown
from copygate.rulebook.rules import Rules
from copygate.run.accepted import Accepted, read_accepted
from copygate.run.engine import Engine, Settings
from copygate.run.selection import Selection

_BYTES_PER_JOB = 250_000
"""Less than this is checked sooner than a process is started."""
_PAGES_PER_JOB = 10
_MOST_JOBS = 8

Progress = Callable[[int, int], None]


class Gate:
    """Collects one result. `finish` gives it, sorted."""

    def __init__(
        self, rules: Rules, today: datetime.date, *, parallel: bool = False, progress: Progress | None = None
    ) -> None:
        self.rules = rules
        self.selection = Selection(rules)
        self.result = Result()
        self.result.rules = len(rules.rules)
        self.checked: list[str] = []
        self.parallel = parallel
        self.progress = progress
        self.engine = Engine(rules, today, Settings(accepted=self._accepted()))

    def _accepted(self) -> Accepted | None:
        try:
            return read_accepted(self.rules)
        except BadInput as problem:
            self.error(problem)
            return None

    def go_by(self, settings: Settings) -> None:
        self.engine = Engine(self.rules, self.engine.today, settings)

    def error(self, problem: BadInput) -> None:
        self.result.errors.append(Notice.of(problem, self.rules.message_language))

    def note(self, note: Note) -> None:
        self.result.notes.append(Notice.of(note, self.rules.message_language))

    def check_text(self, name: str | None, content: Callable[[], Decoded]) -> None:
        result = self.engine.check(os.path.abspath(name) if name else None, content)
        result.uncompared = result.silent_amounts()
        self.result.extend(result)

    def check_paths(self, paths: Sequence[str]) -> None:
        """Files and folders; none means every page."""
        pages = self.selection.pages(paths)
        self.check_pages(pages)
        if not paths and (accepted := self.engine.settings.accepted):
            checked = set(pages)
            for page, stored in accepted.by_page.items():
                if os.path.normpath(os.path.join(self.rules.root, page)) not in checked:
                    self.result.notes += accepted.notes_on(stored, self.rules)

    def check_pages(self, pages: list[str]) -> None:
        self.checked += pages
        with closing(self._results(pages)) as results:
            for done, (path, result) in enumerate(results, 1):
                if result is None:
                    died = Message(
                        "The process that checked this page died, perhaps for lack of memory. Split the page."
                    )
                    self.error(BadInput(died, path=shown(path)))
                else:
                    self.result.extend(result)
                if self.progress:
                    self.progress(done, len(pages))

    def _results(self, pages: list[str]) -> Generator[tuple[str, Result | None], None, None]:
        # Workers are forked, which Windows cannot do and macOS cannot do safely.
        if self.parallel and sys.platform == "linux" and len(pages) >= 2 * _PAGES_PER_JOB:
            sizes = {path: _size(path) for path in pages}
            cores = len(os.sched_getaffinity(0))
            jobs = min(cores, _MOST_JOBS, sum(sizes.values()) // _BYTES_PER_JOB, len(pages) // _PAGES_PER_JOB)
            if jobs > 1:
                from copygate.run.workers import in_parallel

                if self.rules.catalog:
                    self.rules.catalog.index()
                yield from in_parallel(self.engine.check_file, sorted(pages, key=sizes.__getitem__, reverse=True), jobs)
                return
        yield from ((path, self.engine.check_file(path)) for path in pages)

    def finish(self) -> Result:
        result = self.result
        for problem in self.selection.problems:
            self.error(problem)
        for note in (*self.rules.notes, *self.selection.notes):
            self.note(note)
        self._note_unused_currency()
        for note in self.rules.catalog.price_list.notes() if self.rules.catalog else ():
            self.note(note)
        result.findings.sort(key=lambda finding: (finding.path, finding.line, finding.column, finding.rule))
        result.amounts.sort(key=lambda amount: (amount.path, amount.line, amount.column))
        result.notes, result.errors = _in_order(result.notes), _in_order(result.errors)
        result.uncompared.sort(key=lambda amount: (amount.path, amount.line, amount.column))
        return result

    def _note_unused_currency(self) -> None:
        catalog, used = self.rules.catalog, {amount.currency for amount in self.result.amounts}
        if catalog and used and used.isdisjoint(catalog.currencies):
            listed, quoted = ", ".join(catalog.currencies), ", ".join(sorted(used))
            note = Message(
                "The price list is in {listed} and the checked pages quote only {quoted}, so no amount was "
                "compared. If the list's currency is wrong, set `currency` under `prices`.",
                listed=listed,
                quoted=quoted,
            )
            self.note(Note(note, path=catalog.price_list.paths[0]))


def _in_order(notices: Iterable[Notice]) -> list[Notice]:
    return sorted(set(notices), key=lambda notice: (notice.path or "", notice.line or 0, notice.message))


def _size(path: str) -> int:
    try:
        return min(os.path.getsize(path), limits.PAGE_BYTES)
    except OSError:
        return 0
