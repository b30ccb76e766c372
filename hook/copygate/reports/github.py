"""`github`: workflow commands that annotate a pull request, and the job's summary."""

from __future__ import annotations

import datetime
import re
from collections.abc import Iterator, Sequence

from copygate.base.messages import Message
from copygate.base.model import Finding, Notice
from copygate.reports import Report, in_repository
from copygate.reports.wording import GATE_CHANGED, UNCOMPARED, explanation, how_to_answer, in_one_line, inert, summary

_HEADERS = (Message("Where"), Message("Text"), Message("Reason"), Message("Rule"))
_LONGEST_ANNOTATION = 4000
_LONGEST_HIT = 200
_MOST_UPCOMING = 100
_SUMMARY_BYTES = 1_000_000
"""GitHub drops a summary over 1 MiB altogether."""


def render(report: Report) -> str:
    """GitHub shows ten annotations of a level, so each names its place in the log too."""
    result = report.result
    lines = [_command("warning", change, title=report.say(GATE_CHANGED)) for change in result.gate_changes]
    lines += [annotation("error", error) for error in result.errors]
    lines += [_finding(finding, report) for finding in result.findings]
    lines += [annotation("notice", note) for note in result.notes]
    return "\n".join([*lines, *summary(report)]) + "\n"


def annotation(level: str, notice: Notice) -> str:
    return _command(
        level, str(notice), file=notice.path and in_repository(notice.path), line=notice.line, title="copygate"
    )


def _finding(finding: Finding, report: Report) -> str:
    path = in_repository(finding.path)
    message = f"{path}:{finding.line}:{finding.column}: {in_one_line(finding, report)}"
    # The runner drops the columns of a span over several lines.
    end = finding.end_column if finding.end_line == finding.line else finding.column
    return _command(
        "error", message, file=path, line=finding.line, col=finding.column, endColumn=end, title=finding.rule
    )


def _command(level: str, message: str, **properties: str | int | None) -> str:
    pairs = (f"{name}={_escaped(str(value), ':,')}" for name, value in properties.items() if value)
    return f"::{level} {','.join(pairs)}::{_escaped(message[:_LONGEST_ANNOTATION])}"


def _escaped(text: str, also: str = "") -> str:
    return inert(re.sub(f"[%\r\n{also}]", lambda found: f"%{ord(found[0]):02X}", text))


def job_summary(report: Report) -> str:
    lines = []
    size = 0
    for line in _summary_lines(report):
        size += len(line.encode("utf-8", "replace")) + 1
        if size > _SUMMARY_BYTES:
            lines += [
                "",
                report.say(Message("The summary is full. The log has every finding.")),
            ]
            break
        lines.append(line)
    return "\n".join(lines) + "\n"


def upcoming_summary(total: str, found: Sequence[tuple[datetime.date, Finding]]) -> str:
    entries = (
        f"{day} {in_repository(one.path)}:{one.line}: {one.text[:_LONGEST_HIT]}: {one.detail or one.reason}"
        for day, one in found[:_MOST_UPCOMING]
    )
    return f"\n### {total}\n\n" + "".join(f"- {_as_text(entry)}\n" for entry in entries)


def _summary_lines(report: Report) -> Iterator[str]:
    result = report.result
    if result.gate_changes:
        yield from ("> [!WARNING]", f"> **{report.say(GATE_CHANGED)}**", ">")
        yield from (f"> - {_as_text(change)}" for change in result.gate_changes)
        yield ""
    yield from ("## copygate", "", *(line + "\n" for line in summary(report, "**{}**".format)))
    label = report.say(Message("Error"))
    yield from (f"- **{label}:** {_as_text(str(error))}" for error in result.errors)
    if result.findings:
        yield from (
            "",
            "| " + " | ".join(map(report.say, _HEADERS)) + " |",
            "| --- | --- | --- | --- |",
        )
    for finding in result.findings:
        place = f"{in_repository(finding.path)}:{finding.line}:{finding.column}"
        cells = (
            place,
            finding.text[:_LONGEST_HIT],
            " ".join(explanation(finding, report.message_language)),
            finding.rule,
        )
        yield "| " + " | ".join(map(_as_text, cells)) + " |"
    yield ""
    if result.findings:
        yield from (_as_text(report.say(how_to_answer(report))), "")
    yield from (f"- {_as_text(str(note))}" for note in result.notes)
    if result.uncompared:
        yield from ("", f"### {report.say(UNCOMPARED)}", "")
    for amount in result.uncompared:
        yield "- " + _as_text(f"{in_repository(amount.path)}:{amount.line}: {amount.text}: {amount.why}")


def _as_text(text: str) -> str:
    """Writes the signs of Markdown, HTML and tables as character references, so that a page cannot inject markup."""
    return re.sub(
        r"[\\`*\[\]<>|&~$#@]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.",
        lambda found: f"&#{ord(found[0])};",
        inert(text),
    )
