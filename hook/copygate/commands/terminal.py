"""Writes to standard output and standard error, whatever they are connected to."""

from __future__ import annotations

import os
import sys
import time
from typing import TextIO

from copygate.base.messages import Lang, Message

_SECONDS_BEFORE_PROGRESS = 1.0
_SECONDS_BETWEEN_UPDATES = 0.1
_ERASE_THE_LINE = "\r\x1b[K"
_ENABLE_VIRTUAL_TERMINAL_PROCESSING = 4


class ProgressLine:
    """It is shown only on a terminal, and only once a run has gone on long enough to wonder about."""

    def __init__(self, message_language: Lang) -> None:
        self._message_language = message_language
        self._next_update = time.monotonic() + _SECONDS_BEFORE_PROGRESS
        self._is_shown = False

    def update(self, done: int, total: int) -> None:
        if done == total and self._is_shown:
            write(sys.stderr, _ERASE_THE_LINE)
        elif done < total and time.monotonic() >= self._next_update and is_terminal(sys.stderr):
            self._next_update, self._is_shown = time.monotonic() + _SECONDS_BETWEEN_UPDATES, True
            message = Message("Checking page {done} of {total}", done=done, total=total)
            write(sys.stderr, "\r" + message.say(self._message_language))


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty() and os.environ.get("TERM") != "dumb"


def wants_colour(stream: TextIO | None) -> bool:
    return is_terminal(stream) and not os.environ.get("NO_COLOR") and stream is not None and _takes_escapes(stream)


def _takes_escapes(terminal: TextIO) -> bool:
    """A Windows console does so only when asked."""
    if sys.platform != "win32":
        return True
    import ctypes
    import msvcrt

    kernel = ctypes.windll.kernel32
    handle, mode = ctypes.c_void_p(msvcrt.get_osfhandle(terminal.fileno())), ctypes.c_ulong()
    if not kernel.GetConsoleMode(handle, ctypes.byref(mode)):
        return False
    return bool(kernel.SetConsoleMode(handle, mode.value | _ENABLE_VIRTUAL_TERMINAL_PROCESSING))


def write(stream: TextIO | None, text: str, encoding: str | None = None) -> None:
    """A console that lacks a letter gets it without its accent. A closed pipe changes no exit status."""
    if stream is None or not text:
        return
    if not stream.isatty() and "PYTHONIOENCODING" not in os.environ:
        encoding = "utf-8"  # Windows gives a pipe its ANSI code page, which pre-commit then takes for UTF-8.
    try:
        data = text.encode(encoding or stream.encoding, "backslashreplace" if encoding else "strict")
    except UnicodeEncodeError:
        data = b"".join(_encodable(character, stream.encoding) for character in text)
    try:
        stream.buffer.write(data)
        stream.buffer.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _encodable(character: str, encoding: str) -> bytes:
    from copygate.language.words import unaccented

    plainer = {"„": '"', "“": '"', "…": "~", "–": "-", "\xa0": " "}.get(character) or unaccented(character)
    return character.encode(encoding, "ignore") or plainer.encode(encoding, "replace")
