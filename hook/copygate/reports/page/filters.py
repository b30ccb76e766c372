"""The fields that narrow the report. `page.js` applies them to every element that has `data-entry`."""

from __future__ import annotations

from collections import Counter

from copygate.base.messages import Message
from copygate.reports import Report
from copygate.reports.page.markup import Html, tag


def filters(report: Report) -> Html | None:
    """Whatever the report mentions is offered. The numbers count only the findings that block."""
    result, digest = report.result, report.digest
    others = [one.finding for one in result.acceptances]
    others += [one.finding for one in digest.upcoming] if digest else []
    mentioned = [*(one.path for one in others), *(amount.path for amount in result.amounts)]
    if digest and digest.evidence:
        mentioned += digest.evidence.pages
    pages, rules = Counter(dict.fromkeys(mentioned, 0)), Counter({one.rule: 0 for one in others})
    pages.update(finding.path for finding in result.findings)
    rules.update(finding.rule for finding in result.findings)
    if not pages:
        return None
    rule, page = report.say(Message("Rule")), report.say(Message("Page"))
    return with_a_search([_field("rule", rule, rules), _field("page", page, pages)], report)


def with_a_search(others: list[Html], report: Report) -> Html:
    """The fields, and after them one for any words."""
    fields = [*others, _field("words", report.say(Message("Words")), Counter())]
    # On paper the fields are left out, and this line says that the report is not whole.
    chosen = tag("p", report.say(Message("Only a part is shown.")), " ", tag("span"), id="filtered", hidden=True)
    return tag("div", tag("form", fields, role="search"), tag("div", chosen, role="status"), id="filters")


def _field(name: str, label: str, counts: Counter[str]) -> Html:
    options = [tag("option", value=value, label=f"{value} ({count})") for value, count in sorted(counts.items())]
    field = tag("input", type="search", id=name, list=f"{name}-choices", autocomplete="off", data_label=label)
    return tag("div", tag("label", label, field), tag("datalist", options, id=f"{name}-choices"))
