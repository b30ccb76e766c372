"""Checks many pages on several cores. A worker that dies costs only the page that it held."""

from __future__ import annotations

import multiprocessing
import signal
from collections import deque
from collections.abc import Callable, Generator
from multiprocessing.connection import Connection, wait

from copygate.run.checked import CheckedPage


class _Worker:
    """It is forked, so that it has the loaded rules without pickling or loading them again."""

    def __init__(self, check: Callable[[str], CheckedPage], paths: deque[str], others: list[Connection]) -> None:
        self.paths = paths
        self.results, sender = multiprocessing.Pipe(duplex=False)
        self.process = multiprocessing.get_context("fork").Process(
            target=_work, args=(check, paths, sender, [*others, self.results])
        )
        self.process.start()
        sender.close()

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.results.close()


def _work(
    check: Callable[[str], CheckedPage], paths: deque[str], sender: Connection, inherited: list[Connection]
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent stops its workers.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # If the parent is killed, the next send ends this worker.
    for connection in inherited:
        connection.close()
    for path in paths:
        sender.send(check(path))


def in_parallel(
    check: Callable[[str], CheckedPage], paths: list[str], jobs: int
) -> Generator[tuple[str, CheckedPage | None], None, None]:
    """Each page with its result, in no fixed order. None means that the worker died on it."""
    workers: dict[Connection, _Worker] = {}

    def start(share: deque[str]) -> None:
        if share:
            # Ctrl-C between the fork and the worker's own set-up would print a traceback.
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            try:
                worker = _Worker(check, share, list(workers))
                workers[worker.results] = worker
            finally:
                signal.pthread_sigmask(signal.SIG_SETMASK, mask)

    try:
        for job in range(jobs):
            start(deque(paths[job::jobs]))
        while workers:
            ready = wait(list(workers))
            for worker in [worker for connection, worker in workers.items() if connection in ready]:
                try:
                    result = worker.results.recv()
                except (EOFError, OSError):
                    result = None
                yield worker.paths.popleft(), result
                if result is None or not worker.paths:
                    workers.pop(worker.results).stop()
                    start(worker.paths)
    finally:
        for worker in workers.values():
            worker.stop()
