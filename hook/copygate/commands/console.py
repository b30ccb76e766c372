"""Everything that a command writes goes through here."""

from __future__ import annotations

import os
import sys
import time
from argparse import Namespace
from collections.abc import Iterable
from typing import TextIO

from copygate.base.messages import BadInput, Lang, Message
from copygate.base.model import Notice, Result
from copygate.pages.readers import PAGES_BY_DEFAULT
from copygate.reports import Report
from copygate.reports.text import error_lines
from copygate.reports.wording import NOTE, inert
from copygate.rulebook.rules import Rules

_PROGRESS_AFTER = 1.0


class Console:
    def __init__(self, arguments: Namespace) -> None:
        self.lang: Lang = arguments.lang or "en"
        self.rules: Rules | None = None
        self.format: str = arguments.format
        self._output: str | None = arguments.output
        self.failure_shape: str | None = arguments.failure_shape
        """The key of the list that a command's JSON holds, where it is not a check's result."""
        self.advises = True
        self._shows_exceptions: bool = arguments.exceptions
        self._next_progress = time.monotonic() + _PROGRESS_AFTER
        self._shows_progress = False

    def say(self, message: Message) -> str:
        return message.say(self.lang)

    def lines(self, lines: Iterable[str], stream: TextIO | None = None) -> None:
        _write(stream or sys.stdout, "".join(inert(line) + "\n" for line in lines))

    def commands(self, lines: Iterable[str]) -> None:
        """Workflow commands, which `lines` would disarm."""
        _write(sys.stdout, "".join(line + "\n" for line in lines), "utf-8")

    def notes(self, notes: Iterable[Notice]) -> None:
        self.lines((f"{self.say(NOTE)}: {note}" for note in notes), sys.stderr)

    def errors(self, result: Result) -> None:
        _write(sys.stderr, error_lines(Report(result, self.lang, colour=_wants_colour(sys.stderr))))

    def json(self, value: object) -> None:
        from copygate.reports.as_json import dumps

        _write(sys.stdout, dumps(value), "utf-8")

    def report(self, result: Result, stream: TextIO | None = None) -> int:
        """With --output, the chosen format goes to the file and text to the terminal."""
        stream = stream or sys.stdout
        report = Report(result, self.lang, self.rules, advises=self.advises, shows_exceptions=self._shows_exceptions)
        if self._output:
            self._save(report)
        shown = "text" if self._output else self.format
        if shown == "github":
            from copygate.reports.github import job_summary

            self.add_to_job_summary(job_summary(report), result)
        if shown not in ("json", "github"):
            self.errors(result)
        if shown == "text":
            _write(stream, report._replace(colour=_wants_colour(stream)).render("text"))
        else:
            _write(stream, report.render(shown), "utf-8")
        return result.exit_status

    def fail(self, errors: list[Notice]) -> int:
        result = Result()
        result.errors = errors
        if self.failure_shape and self.format == "json":
            self.json({"ok": False, self.failure_shape: [], "errors": [error._asdict() for error in errors]})
        elif self.format == "text" and not self._output:
            self.errors(result)
        else:
            self.rules = None
            self.report(result)
        return 2

    def _save(self, report: Report) -> None:
        path = self._output or ""
        try:
            if os.path.realpath(path).lower().endswith(PAGES_BY_DEFAULT) or (
                self.rules and os.path.abspath(path) in self.rules.sources
            ):
                raise BadInput(Message("A report never replaces a page or the rules. Choose another name."))
            content = error_lines(report) * (self.format == "text") + report.render(self.format)
            os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
            with open(path, "w", encoding="utf-8", errors="backslashreplace", newline="\n") as file:
                file.write(content)
        except (OSError, BadInput) as error:
            problem = cannot_write(error, path) if isinstance(error, OSError) else error.at(path)
            report.result.errors.append(Notice.of(problem, self.lang))

    def add_to_job_summary(self, markdown: str, result: Result) -> None:
        if path := os.environ.get("GITHUB_STEP_SUMMARY"):
            try:
                with open(path, "a", encoding="utf-8", errors="replace") as file:
                    file.write(markdown)
            except OSError as error:
                result.errors.append(Notice.of(cannot_write(error, path), self.lang))

    def progress(self, done: int, total: int) -> None:
        """Only on a terminal, and only once a run has gone on long enough to wonder about."""
        if done == total:
            _write(sys.stderr, "\r\x1b[K" * self._shows_progress)
        elif time.monotonic() >= self._next_progress and _is_terminal(sys.stderr):
            self._next_progress, self._shows_progress = time.monotonic() + 0.1, True
            _write(sys.stderr, "\r" + self.say(Message("Checking page {done} of {total}", done=done, total=total)))


def cannot_write(error: OSError, path: str) -> BadInput:
    message = Message("Cannot be written ({cause}). Check the path and its permissions.", cause=error.strerror)
    return BadInput(message, path=path)


def _is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty() and os.environ.get("TERM") != "dumb"


def _wants_colour(stream: TextIO | None) -> bool:
    return _is_terminal(stream) and not os.environ.get("NO_COLOR") and stream is not None and _takes_escapes(stream)


def _takes_escapes(terminal: TextIO) -> bool:
    """A Windows console does so only when asked."""
    if sys.platform != "win32":
        return True
    import ctypes
    import msvcrt

    kernel, handle, mode = (
        ctypes.windll.kernel32,
        ctypes.c_void_p(msvcrt.get_osfhandle(terminal.fileno())),
        ctypes.c_ulong(),
    )
    return bool(kernel.GetConsoleMode(handle, ctypes.byref(mode)) and kernel.SetConsoleMode(handle, mode.value | 4))


def _write(stream: TextIO | None, text: str, encoding: str | None = None) -> None:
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
