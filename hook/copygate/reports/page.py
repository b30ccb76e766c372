"""`html`: one self-contained page for someone who never opens a terminal."""

from __future__ import annotations

import html
import os
from base64 import b64encode
from collections import Counter
from collections.abc import Iterable, Iterator
from hashlib import sha256
from itertools import groupby

from copygate.base.messages import Message
from copygate.base.model import Finding, PricedAmount
from copygate.language.dates import show_date
from copygate.reports import Report
from copygate.reports.wording import GATE_CHANGED, VERDICTS, credit, summary, unchecked_amounts
from copygate.run.digest import Digest

_CONTEXT = 160
_LONGEST_HIT = 640


def render(report: Report) -> str:
    style, script = _asset("page.css"), _asset("page.js")
    policy = f"default-src 'none'; style-src '{_checksum(style)}'; script-src '{_checksum(script)}'"
    title = report.say(Message("Copy check"))
    return "\n".join(
        [
            f'<!doctype html>\n<html lang="{report.message_language}">\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
            f"<title>{title} · copygate</title>\n<style>{style}</style>\n<main>\n<h1>{title}</h1>",
            *_head(report),
            *_findings(report),
            *_upcoming(report),
            *_accepted(report),
            *_amounts(report),
            *_notices("notes", report.say(Message("Notes")), map(str, report.result.notes)),
            f"</main>\n<script>{script}</script>\n</html>\n",
        ]
    )


def _asset(name: str) -> str:
    with open(os.path.join(os.path.dirname(__file__), name), encoding="utf-8") as file:
        return file.read()


def _checksum(text: str) -> str:
    return "sha256-" + b64encode(sha256(text.encode()).digest()).decode()


def _text(text: str) -> str:
    return "".join(
        character if character.isprintable() or character in "\xa0\u200d\u202f" else " "
        for character in html.escape(text)
    )


def _head(report: Report) -> Iterator[str]:
    result = report.result
    if report.digest:
        yield f'<p class="made">{_text(_when_made(report.digest, report))}</p>'
    lines = list(map(_text, summary(report)))
    warning = lines.pop() if unchecked_amounts(result) else None
    yield f'<p class="summary {"clean" if result.ok else "blocked"}">{"<br>".join(lines)}</p>'
    if warning:  # It stands apart, since the summary may be green.
        yield f'<p class="unchecked">{warning}</p>'
    yield from _notices("alert", report.say(GATE_CHANGED), result.gate_changes)
    yield from _notices("alert", report.say(Message("Not checked")), map(str, result.errors))
    yield from _filters(report)


def _when_made(digest: Digest, report: Report) -> str:
    day = show_date(digest.day)
    if not digest.commit:
        return day
    commit = digest.commit.removesuffix("-dirty")
    if commit != digest.commit:
        commit = report.say(Message("{commit} with unsaved changes", commit=commit))
    return f"{day} · commit {commit}"


def _filters(report: Report) -> Iterator[str]:
    """Every page that the report mentions can be chosen. The numbers count only the findings that block."""
    result, digest = report.result, report.digest
    pages = Counter({amount.path: 0 for amount in result.amounts})
    if digest:
        pages.update({one.finding.path: 0 for one in report.result.acceptances})
        pages.update({one.finding.path: 0 for one in digest.upcoming})
    pages.update(finding.path for finding in result.findings)
    if pages:
        yield '<form id="filters">'
        yield _select("rule", report.say(Message("Rule")), Counter(finding.rule for finding in result.findings), report)
        yield _select("page", report.say(Message("Page")), pages, report)
        yield "</form>"


def _select(name: str, label: str, counts: Counter[str], report: Report) -> str:
    options = "".join(
        f'<option value="{_text(value)}">{_text(value)} ({count})</option>' for value, count in sorted(counts.items())
    )
    everything = '<option value="">' + report.say(Message("all")) + "</option>"
    return f'<label>{label} <select id="{name}">{everything}{options}</select></label>'


def _notices(style: str, title: str, lines: Iterable[str]) -> Iterator[str]:
    if items := "".join(f"<li>{_text(line)}</li>" for line in lines):
        yield f'<section class="{style}"><h2>{title}</h2><ul>{items}</ul></section>'


def _findings(report: Report) -> Iterator[str]:
    if report.result.findings:
        count = f'<span id="shown" role="status">{len(report.result.findings)}</span>'
        yield "<h2>" + report.say(Message("Findings")) + f" {count}</h2>"
    for path, findings in groupby(report.result.findings, key=lambda finding: finding.path):
        yield f'<section class="page"><h3>{_text(path)}</h3>'
        yield from (_finding(finding, report) for finding in findings)
        yield "</section>"


def _upcoming(report: Report) -> Iterator[str]:
    if not report.digest or not report.digest.upcoming:
        return
    title = report.say(Message("Wrong soon"))
    yield f'<section class="page"><h2>{title}</h2>'
    for day, finding in report.digest.upcoming:
        since = report.say(Message("From {day}", day=show_date(day)))
        yield _finding(finding, report, "upcoming", f"{since} · {finding.path}")
    yield "</section>"


def _accepted(report: Report) -> Iterator[str]:
    if not report.result.acceptances:
        return
    title = report.say(Message("Accepted, and still on the site"))
    yield f'<section class="page"><h2>{title}</h2>'
    for finding, by, date, reason in sorted(report.result.acceptances, key=lambda one: one.finding.place):
        said = report.say(Message("Accepted by {by} on {date}: {reason}", by=by, date=date, reason=reason))
        yield _finding(finding, report, "accepted", f"{finding.path} · {said}")
    yield "</section>"


def _finding(finding: Finding, report: Report, style: str = "finding", opening: str = "") -> str:
    before, hit, after = (
        _end_of(finding.before),
        _start_of(finding.text, _LONGEST_HIT),
        _start_of(finding.after, _CONTEXT),
    )
    parts = [f'<article class="{style}" data-rule="{_text(finding.rule)}" data-page="{_text(finding.path)}">']
    if opening:
        parts.append(f"<header>{_text(opening)}</header>")
    parts.append(f"<blockquote>{_text(before)}<mark>{_text(hit)}</mark>{_text(after)}</blockquote>")
    parts.append(f"<p><strong>{_text(finding.reason)}</strong>")
    if finding.expected:
        expected = f"<ins>{_text(finding.expected)}</ins>"
        parts.append(" " + report.say(Message("Should be: {text}", text=expected)))
    parts.append("</p>")
    if finding.detail:
        parts.append(f"<p>{_text(finding.detail)}</p>")
    place = report.say(Message("Line {line}, column {column}", line=finding.line, column=finding.column))
    parts.append(f"<footer>{place} · {_text(credit(finding, report))}</footer></article>")
    return "".join(parts)


def _start_of(text: str, length: int) -> str:
    return text if len(text) <= length else text[:length] + "…"


def _end_of(text: str) -> str:
    return text if len(text) <= _CONTEXT else "…" + text[-_CONTEXT:]


def _amounts(report: Report) -> Iterator[str]:
    if not report.result.amounts:
        return
    groups: dict[str, list[PricedAmount]] = {}
    for amount in sorted(report.result.amounts, key=_urgency):
        groups.setdefault(_group_of(amount, report), []).append(amount)
    heading = report.say(Message("Amounts, by item"))
    yield f'<h2>{heading}</h2>\n<table id="amounts">'
    for title, amounts in sorted(groups.items(), key=lambda group: (_urgency(group[1][0]), group[0])):
        yield f'<tbody><tr><th scope="rowgroup" colspan="3">{_text(title)}</th></tr>'
        yield from (_amount(amount, report) for amount in amounts)
        yield "</tbody>"
    yield "</table>"


def _group_of(amount: PricedAmount, report: Report) -> str:
    if amount.is_compared and amount.name:
        return amount.name
    if amount.verdict == "unattributed":
        return report.say(Message("Amounts that nothing checks"))
    return report.say(Message("Not list prices"))


def _urgency(amount: PricedAmount) -> int:
    return ("disagrees", "unattributed", "agrees", "not_a_list_price").index(amount.verdict)


def _amount(amount: PricedAmount, report: Report) -> str:
    before, after = report.digest.surroundings[amount.place] if report.digest else ("", "")
    cells = (
        f'<span class="verdict {amount.verdict}">{report.say(VERDICTS[amount.verdict])}</span>',
        f"{_text(before[-_CONTEXT:])}<b>{_text(amount.text)}</b>{_text(after[:_CONTEXT])}<small>{_text(amount.why)}</small>",
        f"{_text(amount.path)}:{amount.line}",
    )
    return f'<tr data-page="{_text(amount.path)}">' + "".join(f"<td>{cell}</td>" for cell in cells) + "</tr>"
