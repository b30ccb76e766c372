"""Everything that a command writes goes through here."""

from __future__ import annotations

import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Final, TextIO

from copygate.base.decoding import cannot_write
from copygate.base.messages import SOURCE_LANGUAGE, BadInput, Lang, Message, Note, as_bad_input
from copygate.base.model import Notice, Result, RulesError
from copygate.commands.terminal import wants_colour, write
from copygate.pages.readers import PAGES_BY_DEFAULT
from copygate.reports import Report
from copygate.rulebook.files import ACCEPTED_NAME, RULES_NAMES
from copygate.rulebook.rules import Rules

if TYPE_CHECKING:
    from copygate.run.digest import Digest
    from copygate.run.past_day import PastDay

COULD_NOT_CHECK = 2


class Console:
    def __init__(self, arguments: Namespace, message_language: Lang | None = None) -> None:
        """`message_language` is that of the rules, once they are loaded. The command line's choice comes first."""
        self.message_language: Final[Lang] = arguments.lang or message_language or SOURCE_LANGUAGE
        self.format: Final[str] = arguments.format
        self.past: Final[PastDay | None] = arguments.past
        self._arguments = arguments

    def say(self, message: Message) -> str:
        return message.say(self.message_language)

    def notice(self, said: BadInput | Note) -> Notice:
        return Notice.of(said, self.message_language)

    def guard(self, command: Callable[[], int]) -> int:
        """Runs a command. Whatever stops it is reported as an error, in the chosen format."""
        try:
            return command()
        except RulesError as error:
            return Console(self._arguments, error.lang).fail(error.errors)
        except Exception as error:
            return self.fail([self.notice(as_bad_input(error))])

    def lines(self, lines: Iterable[str], stream: TextIO | None = None) -> None:
        from copygate.reports.wording import inert

        write(stream or sys.stdout, "".join(inert(line) + "\n" for line in lines))

    def messages(self, messages: Iterable[Message], stream: TextIO | None = None) -> None:
        self.lines(map(self.say, messages), stream)

    def workflow_commands(self, lines: Iterable[str]) -> None:
        """These are meant for the CI runner, and `lines` would disarm them."""
        write(sys.stdout, "".join(line + "\n" for line in lines), "utf-8")

    def notes(self, notes: Iterable[Notice], stream: TextIO | None = None) -> None:
        from copygate.reports.wording import NOTE

        self.lines((f"{self.say(NOTE)}: {note}" for note in notes), stream or sys.stderr)

    def errors(self, errors: Sequence[Notice]) -> None:
        from copygate.reports.text import error_lines

        report = Report(Result(errors=errors), self.message_language, colour=wants_colour(sys.stderr))
        write(sys.stderr, error_lines(report))

    def json(self, value: object) -> None:
        from copygate.reports.as_json import dumps

        write(sys.stdout, dumps(value), "utf-8")

    def report(self, result: Result, rules: Rules | None = None, digest: Digest | None = None) -> int:
        """With --output, the chosen format goes to the file and text to the terminal. Gives the exit status."""
        report = Report(result, self.message_language, rules, digest, shows_exceptions=self._arguments.exceptions)
        if self.past:
            report = _of_a_past_day(report, self.past)
        printed_format = self.format
        if self._arguments.output:
            report = report._replace(result=result.with_errors(self._save(report, self._arguments.output)))
            printed_format = "text"
        if printed_format == "github":
            from copygate.reports.github import job_summary

            report = report._replace(result=result.with_errors(self.add_to_job_summary(job_summary(report))))
        self._print(report, printed_format, sys.stdout)
        return report.result.exit_status

    def report_to_an_agent(self, result: Result, rules: Rules) -> None:
        """An agent reads only standard error, and is not told how to get an exception."""
        self._print(Report(result, self.message_language, rules, advises=False), "text", sys.stderr)

    def fail(self, errors: Sequence[Notice]) -> int:
        subject = self._arguments.subject
        if subject and self.format == "json":
            self.json({"ok": False, subject: [], "errors": [error._asdict() for error in errors]})
        elif self.format == "text" and not self._arguments.output:
            self.errors(errors)
        else:
            self.report(Result(errors=errors))
        return COULD_NOT_CHECK

    def add_to_job_summary(self, markdown: str) -> list[Notice]:
        """Gives the error, if it cannot be written."""
        if path := os.environ.get("GITHUB_STEP_SUMMARY"):
            try:
                with open(path, "a", encoding="utf-8", errors="replace") as file:
                    file.write(markdown)
            except OSError as error:
                return [self.notice(cannot_write(error, path))]
        return []

    def _print(self, report: Report, format_name: str, stream: TextIO) -> None:
        if format_name not in ("json", "github"):
            self.errors(report.result.errors)
        if format_name == "text":
            write(stream, report._replace(colour=wants_colour(stream)).render("text"))
        else:
            write(stream, report.render(format_name), "utf-8")

    def _save(self, report: Report, path: str) -> list[Notice]:
        """Gives the error, if it cannot be written."""
        from copygate.reports.text import error_lines

        is_a_page = os.path.realpath(path).lower().endswith(PAGES_BY_DEFAULT)
        as_the_rules_see_it = self.past.moved(path) if self.past else os.path.abspath(path)
        is_a_source = report.rules is not None and as_the_rules_see_it in report.rules.sources
        if is_a_page or is_a_source or os.path.basename(path) in (*RULES_NAMES, ACCEPTED_NAME):
            refusal = Message("A report never replaces a page or the rules. Choose another name.")
            return [self.notice(BadInput(refusal, path=path))]
        content = report.render(self.format)
        if self.format == "text":
            content = error_lines(report) + content
        try:
            os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
            with open(path, "w", encoding="utf-8", errors="backslashreplace", newline="\n") as file:
                file.write(content)
        except OSError as error:
            return [self.notice(cannot_write(error, path))]
        return []


def _of_a_past_day(report: Report, past: PastDay) -> Report:
    """Its findings cannot be mended. A note says which commit it is, unless the report's own head does."""
    notes = [] if report.digest else [Notice.of(past.note, report.message_language)]
    return report._replace(result=report.result.replaced(notes=[*notes, *report.result.notes]), advises=False)
