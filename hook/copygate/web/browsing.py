"""The site's findings, its pages and its rules."""

from __future__ import annotations

from collections import Counter

from copygate.base.messages import Message, Plural, verbatim
from copygate.base.model import Finding, Notice
from copygate.reports import Report
from copygate.reports import page as report_page
from copygate.reports.page import amounts, head, prose
from copygate.reports.page.filters import with_a_search
from copygate.reports.page.findings import Links, accepted, cards
from copygate.reports.page.markup import Content, Html, bullets, tag, together
from copygate.reports.page.rules import in_force
from copygate.reports.page.sections import Section
from copygate.reports.rule_wording import notes_on
from copygate.reports.wording import can_be_excused
from copygate.run.digest import bare_digest
from copygate.run.gate import Run, run_gate
from copygate.run.plan import Selection
from copygate.web.layout import TABS, framed, hint
from copygate.web.visit import Visit, address

_SELECT_TO_BAN = Message("Did a mistake get through? Select its words, and ban them.")


class SiteLinks(Links):
    def to_page(self, path: str) -> Content:
        return tag("a", path, href=address("page", page=path))

    def to_answer(self, finding: Finding) -> Content:
        if not can_be_excused(finding, self.report):
            return self.report.say(Message("The rule is locked, so it takes no exception."))
        place = address("excuse", page=finding.path, line=finding.line, column=finding.column, rule=finding.rule)
        return tag("a", self.report.say(Message("This is a false alarm")), href=place)


def findings(visit: Visit) -> str:
    report = visit.site.checked().report
    return framed(visit, Message("The site's findings"), report_page.body(report, SiteLinks(report)))


def pages(visit: Visit) -> str:
    run, report = visit.site.checked().run, visit.empty_report()
    links, counts = SiteLinks(report), Counter(finding.path for finding in run.result.findings)
    unchecked = {error.path for error in run.result.errors}
    entries = []
    for name in visit.site.pages():
        found = Plural("{count} finding.", "{count} findings.", counts[name]) if counts[name] else None
        state = Message("Not checked") if name in unchecked else found
        entries.append(
            tag("li", links.to_page(name), tag("small", visit.say(state)) if state else None, data_entry=True)
        )
    return framed(visit, TABS["pages"], hint(visit, _SELECT_TO_BAN), with_a_search([], report), tag("ul", entries))


def page(visit: Visit) -> str:
    plan = visit.site.plan()._replace(selection=Selection([visit.page()]), keeps_surroundings=True, keeps_prose=True)
    run = run_gate(plan)
    report = report_of(run)
    return framed(
        visit,
        verbatim(visit.field("page")),
        head.outcome(report),
        head.not_checked(report),
        hint(visit, _SELECT_TO_BAN),
        text_of(run, report),
        details(SiteLinks(report)),
    )


def report_of(run: Run) -> Report:
    """Of one page or draft."""
    rules = run.plan.rules
    return Report(run.result, rules.message_language, rules, bare_digest([run]))


def text_of(run: Run, report: Report) -> Html:
    return together(prose.text_of(page.prose, report) for page in run.pages if page.prose)


def details(links: Links) -> Html:
    """One page's findings and amounts, and the notes that the top of it has no room for."""
    report = links.report
    sections = [
        Section("findings", Message("Findings"), len(report.result.findings), cards(report.result.findings, links)),
        accepted(report, links),
        amounts.by_item(report, links),
        head.all_notes(report),
    ]
    return together(section.as_html(report) for section in sections if section.size)


def rules(visit: Visit) -> str:
    report, loaded = visit.empty_report(), visit.site.plan().rules
    notes = bullets(str(Notice.of(note, visit.message_language)) for note in notes_on(loaded))
    return framed(
        visit,
        TABS["rules"],
        notes and tag("div", notes, class_="alert"),
        with_a_search([], report),
        in_force([loaded], report).as_html(report),
    )
