"""Limits on size and time. Past one, the input is an error and never a pass. docs/reference/limits.md lists them."""

from __future__ import annotations

import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from copygate.base.messages import BadInput, Message, sentences

MB = 1_000_000

PAGE_BYTES = 5 * MB
DOCUMENT_BYTES = 100 * MB
RULES_BYTES = 5 * MB
PRICE_LIST_BYTES = 100 * MB
ACCEPTED_BYTES = 50 * MB
UNPACKED_SHEET_BYTES = 200 * MB
SHEET_CELLS = 5_000_000
PRICE_LIST_ROWS = 200_000
CATALOGUE_COLUMNS = 500
"""Only the fullest so many are compared. Each entry of a list of features is a column."""
PATTERN_FILES = 10_000
FORMER_VERSIONS = 100
FORMER_ROWS = 20_000
FORMER_BYTES = 2 * MB
"""These three bound how much of a list's past is searched for outdated amounts. Past them it is sampled."""
FORMER_TEXTS = 20
"""At how many commits a page is looked at, for each version of the list."""
NESTING = 100
TABLE_CELLS = 100_000
BLOCKS = 200_000
PAGE_LINES = 400_000
PAGE_MARKS = 500_000
CODE_TOKENS = 500_000
"""The parser takes some hundred bytes for each, and cannot survive a lack of memory."""
YAML_NODES = 1_000_000
FINDINGS_PER_PAGE = 20_000
PATTERN_REPEATS = 10_000
PATTERN_SECONDS = 2.0
PAGE_SECONDS = 5.0
PAGE_SECONDS_PER_MB = 4.0
"""A data file of short values takes up to 2 s for each MB, and must still pass on a machine half as fast."""
MILLISECONDS_PER_AMOUNT = 2
"""Judging an amount takes far longer than its few bytes allow for. It is granted for at most `TABLE_CELLS` of them."""

_NEVER = float("inf")
_deadline: ContextVar[float] = ContextVar("deadline", default=_NEVER)
"""The thread's time at which the page is given up. While a timer runs there is none, as asking the clock is slow."""


def past_limit(which: Message, line: int | None = None) -> BadInput:
    """`which` is a sentence that names the limit. The remedy is the same for all."""
    return BadInput(sentences(which, Message("Split or simplify the file.")), line)


def too_deep(line: int | None, limit: int = NESTING) -> BadInput:
    return past_limit(Message("Too many levels of nesting: the limit is {limit}.", limit=limit), line)


def too_many_paragraphs() -> BadInput:
    return past_limit(Message("Too many paragraphs: the limit is {limit}.", limit=BLOCKS))


def too_many_tags() -> BadInput:
    return past_limit(Message("Too many template tags: the limit is {limit}.", limit=BLOCKS))


def too_many_table_cells() -> BadInput:
    return past_limit(Message("Too many table cells: the limit is {limit}.", limit=TABLE_CELLS))


def too_large_unpacked() -> BadInput:
    size = UNPACKED_SHEET_BYTES // MB
    return past_limit(Message("The file is over the limit of {size} MB once unpacked.", size=size))


def _out_of_time() -> BadInput:
    return BadInput(Message("The page took too long and was not checked. Split it, or simplify its markup."))


def check_deadline() -> None:
    deadline = _deadline.get()
    if deadline != _NEVER and time.thread_time() > deadline:
        raise _out_of_time()


def _alarm(_signal: int, _frame: object) -> None:
    _deadline.set(0)  # The timer rings once, and a caller may catch the error and go on.
    raise _out_of_time()


def page_seconds(size: int) -> float:
    """The processor time that a page of so many characters may take."""
    return PAGE_SECONDS + PAGE_SECONDS_PER_MB * size / MB


@contextmanager
def page_deadline(size: int) -> Iterator[None]:
    """Bound the processor time for one page, so that a busy machine changes no result.

    A timer signal stops anything, but only the main thread of a POSIX system has one. Elsewhere the long loops
    call `check_deadline`.
    """
    seconds = page_seconds(size)
    armed = _arm(seconds)
    token = _deadline.set(_NEVER if armed else time.thread_time() + seconds)
    try:
        yield
    finally:
        if armed:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
            signal.signal(signal.SIGVTALRM, signal.SIG_DFL)
        _deadline.reset(token)


def allow_for_amounts(count: int) -> None:
    """Move the page's deadline by the time that so many amounts may take to judge."""
    seconds = MILLISECONDS_PER_AMOUNT * min(count, TABLE_CELLS) / 1000
    _deadline.set(_deadline.get() + seconds)
    if _is_armed() and (left := signal.getitimer(signal.ITIMER_VIRTUAL)[0]):
        signal.setitimer(signal.ITIMER_VIRTUAL, left + seconds)


@contextmanager
def outside_deadline() -> Iterator[None]:
    """Stop the page's clock during work that serves every page, such as indexing the price list."""
    left, started = _deadline.get(), time.thread_time()
    timer = signal.setitimer(signal.ITIMER_VIRTUAL, 0)[0] if _is_armed() else 0
    _deadline.set(_NEVER)
    try:
        yield
    finally:
        _deadline.set(left + time.thread_time() - started)
        if timer:
            signal.setitimer(signal.ITIMER_VIRTUAL, timer)


def _is_armed() -> bool:
    return hasattr(signal, "SIGVTALRM") and signal.getsignal(signal.SIGVTALRM) is _alarm


def _arm(seconds: float) -> bool:
    try:
        if signal.getsignal(signal.SIGVTALRM) != signal.SIG_DFL:
            return False  # The host program uses this timer.
        signal.signal(signal.SIGVTALRM, _alarm)
    except (AttributeError, ValueError):
        return False
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    return True
