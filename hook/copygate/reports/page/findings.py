"""Findings, each in its sentence."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from itertools import groupby

from copygate.base.messages import Message
from copygate.base.model import Finding
from copygate.language.shown import ShownDay
from copygate.reports import Report
from copygate.reports.page.markup import SLOT, Content, Html, tag, with_markup
from copygate.reports.page.sections import Section
from copygate.reports.wording import can_be_excused, credit, excuse_command

CONTEXT = 160
_LONGEST_HIT = 640


class Links:
    """Where a reader goes from a finding. These are a saved report's, and `copygate serve` has its own."""

    def __init__(self, report: Report) -> None:
        self.report = report
        self._findings_at = Counter(finding.place for finding in report.result.findings)
        self._past_pages = report.digest.evidence.pages if report.digest and report.digest.evidence else None

    def to_page(self, path: str) -> Content:
        return tag("a", path, href=f"#{page_anchor(path)}") if self._past_pages and path in self._past_pages else path

    def to_answer(self, finding: Finding) -> Content:
        if self._past_pages is not None or not can_be_excused(finding, self.report):
            return None
        command = tag("code", excuse_command(finding, names_the_rule=self._findings_at[finding.place] > 1))
        return with_markup(self.report.say(Message("For a false alarm: {command}", command=SLOT)), command)


def page_anchor(path: str) -> str:
    return "page-" + path.encode("utf-8", "replace").hex()


def blocking(report: Report, links: Links) -> Section:
    pages = [
        tag("div", tag("h3", links.to_page(path)), cards(findings, links), class_="group")
        for path, findings in groupby(report.result.findings, key=lambda finding: finding.path)
    ]
    return Section("findings", Message("Findings"), len(report.result.findings), pages)


def upcoming(report: Report, links: Links) -> Section:
    shown = []
    for day, finding in report.digest.upcoming if report.digest else ():
        since = report.say(Message("From {day}", day=ShownDay(day)))
        shown.append(card(finding, report, "upcoming", opening=[since, " · ", links.to_page(finding.path)]))
    return Section("upcoming", Message("Will soon be findings"), len(shown), shown)


def accepted(report: Report, links: Links) -> Section:
    shown = []
    for finding, by, date, reason in sorted(report.result.acceptances, key=lambda one: one.finding.place):
        said = report.say(Message("Accepted by {by} on {date}: {reason}", by=by, date=date, reason=reason))
        shown.append(card(finding, report, "accepted", opening=[links.to_page(finding.path), " · ", said]))
    return Section("accepted", Message("Accepted, and still on the site"), len(shown), shown)


def cards(findings: Iterable[Finding], links: Links) -> list[Html]:
    return [card(finding, links.report, answer=links.to_answer(finding)) for finding in findings]


def card(
    finding: Finding, report: Report, style: str = "finding", opening: Content = None, answer: Content = None
) -> Html:
    place = report.say(Message("Line {line}, column {column}", line=finding.line, column=finding.column))
    return tag(
        "article",
        tag("header", opening) if opening else None,
        in_its_sentence(finding),
        tag("p", tag("strong", finding.reason), _advice(finding, report)),
        tag("p", finding.detail) if finding.detail else None,
        tag("footer", f"{place} · {credit(finding, report)}"),
        tag("div", answer, class_="answer") if answer else None,
        class_=style,
        data_rule=finding.rule,
        data_page=finding.path,
        data_entry=True,
    )


def in_its_sentence(finding: Finding) -> Html:
    before = finding.before if len(finding.before) <= CONTEXT else "…" + finding.before[-CONTEXT:]
    hit = tag("mark", _start_of(finding.text, _LONGEST_HIT))
    return tag("blockquote", before, hit, _start_of(finding.after, CONTEXT))


def _advice(finding: Finding, report: Report) -> Html | None:
    if not finding.expected:
        return None
    return with_markup(" " + report.say(Message("Should be: {text}", text=SLOT)), tag("ins", finding.expected))


def _start_of(text: str, length: int) -> str:
    return text if len(text) <= length else text[:length] + "…"
