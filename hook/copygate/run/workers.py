"""Checks many pages on several cores. A worker that dies costs only the page that it held."""

from __future__ import annotations

import multiprocessing
import signal
from collections import deque
from collections.abc import Callable, Generator
from contextlib import suppress
from multiprocessing.connection import Connection, wait

from copygate.run.checked import CheckedPage

_BATCHES_PER_WORKER = 16
"""With so many, no worker waits long for the last one, and few messages are sent."""
_LARGEST_BATCH = 16

Check = Callable[[str], CheckedPage]


class _Worker:
    """It is forked, so that it has the loaded rules without pickling or loading them again."""

    def __init__(self, check: Check, others: list[Connection]) -> None:
        self.batch: list[str] = []
        self.connection, its_end = multiprocessing.Pipe()
        self._process = multiprocessing.get_context("fork").Process(
            target=_work, args=(check, its_end, [*others, self.connection])
        )
        self._process.start()
        its_end.close()

    def give(self, batch: list[str]) -> None:
        self.batch = batch
        with suppress(OSError):  # If it has died, `results` says so.
            self.connection.send(batch)

    def results(self) -> list[CheckedPage] | None:
        """Those of its batch, or None if it has died."""
        try:
            pages: list[CheckedPage] = self.connection.recv()
        except (EOFError, OSError):
            return None
        return pages

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self.connection.close()


def _work(check: Check, connection: Connection, inherited: list[Connection]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent stops its workers.
    for other in inherited:
        other.close()
    with suppress(EOFError, OSError):  # The parent has been killed.
        while True:
            connection.send([check(path) for path in connection.recv()])


def in_parallel(check: Check, paths: list[str], jobs: int) -> Generator[tuple[str, CheckedPage | None], None, None]:
    """Each page with its result, in no fixed order. None means that the worker died on it.

    A worker takes the next batch when it is free, so the slowest pages should come first.
    """
    size = min(max(len(paths) // (jobs * _BATCHES_PER_WORKER), 1), _LARGEST_BATCH)
    waiting = deque(paths[start : start + size] for start in range(0, len(paths), size))
    workers: dict[Connection, _Worker] = {}
    try:
        while waiting or workers:
            while waiting and len(workers) < jobs:
                _start(check, workers).give(waiting.popleft())
            ready = wait(list(workers))
            for worker in [worker for connection, worker in workers.items() if connection in ready]:
                batch, pages = worker.batch, worker.results()
                if pages and waiting:
                    worker.give(waiting.popleft())
                else:
                    workers.pop(worker.connection).stop()
                if pages:
                    yield from zip(batch, pages, strict=True)
                elif len(batch) == 1:
                    yield batch[0], None
                else:  # Its pages are tried one by one, to find the one that a worker dies on.
                    waiting.extend([path] for path in batch)
    finally:
        for worker in workers.values():
            worker.stop()


def _start(check: Check, workers: dict[Connection, _Worker]) -> _Worker:
    """Ctrl-C is held back meanwhile. Between the fork and the worker's own set-up it would print a traceback."""
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        worker = _Worker(check, list(workers))
        workers[worker.connection] = worker
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
    return worker
