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
from copygate.reports.wording import GATE_CHANGED, VERDICTS, credit, summary

_CONTEXT = 160


def render(report: Report) -> str:
    style, script = _asset("page.css"), _asset("page.js")
    policy = f"default-src 'none'; style-src '{_digest(style)}'; script-src '{_digest(script)}'"
    title = report.say(Message("Copy check"))
    return "\n".join(
        [
            f'<!doctype html>\n<html lang="{report.lang}">\n<meta charset="utf-8">',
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


def _digest(text: str) -> str:
    return "sha256-" + b64encode(sha256(text.encode()).digest()).decode()


def _text(text: str) -> str:
    return "".join(
        character if character.isprintable() or character in "\xa0\u200d\u202f" else " "
        for character in html.escape(text)
    )


def _head(report: Report) -> Iterator[str]:
    result = report.result
    if result.day:
        commit = result.commit or ""
        if commit.endswith("-dirty"):
            commit = report.say(Message("{commit} with unsaved changes", commit=commit.removesuffix("-dirty")))
        yield f'<p class="made">{show_date(result.day)}{_text(f" · commit {commit}") * bool(commit)}</p>'
    yield f'<p class="summary {"clean" if result.ok else "blocked"}">{"<br>".join(map(_text, summary(report)))}</p>'
    yield from _notices("alert", GATE_CHANGED.say(report.lang), result.gate_changes)
    yield from _notices("alert", report.say(Message("Not checked")), map(str, result.errors))
    others = [one.finding for one in result.acceptances] + [finding for _, finding in result.upcoming]
    if result.findings or result.amounts or others:
        pages = Counter(dict.fromkeys((*(one.path for one in result.amounts), *(one.path for one in others)), 0))
        pages.update(finding.path for finding in result.findings)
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
    if not report.result.upcoming:
        return
    title = report.say(Message("Wrong soon"))
    yield f'<section class="page"><h2>{title}</h2>'
    for day, finding in report.result.upcoming:
        since = report.say(Message("From {day}", day=show_date(day)))
        yield _finding(finding, report, "upcoming", f"{since} · {finding.path}")
    yield "</section>"


def _accepted(report: Report) -> Iterator[str]:
    if not report.result.acceptances:
        return
    title = report.say(Message("Accepted, and still on the site"))
    yield f'<section class="page"><h2>{title}</h2>'
    for finding, by, date, reason in sorted(report.result.acceptances, key=lambda one: one.finding[:3]):
        said = report.say(Message("Accepted by {by} on {date}: {reason}", by=by, date=date, reason=reason))
        yield _finding(finding, report, "accepted", f"{finding.path} · {said}")
    yield "</section>"


def _finding(finding: Finding, report: Report, style: str = "finding", opening: str = "") -> str:
    before = "…" * (len(finding.before) > _CONTEXT) + finding.before[-_CONTEXT:]
    hit = finding.text[: 4 * _CONTEXT] + "…" * (len(finding.text) > 4 * _CONTEXT)
    after = finding.after[:_CONTEXT] + "…" * (len(finding.after) > _CONTEXT)
    expected = (
        " " + report.say(Message("Should be: {text}", text="<ins>" + _text(finding.expected) + "</ins>"))
        if finding.expected
        else ""
    )
    detail = f"<p>{_text(finding.detail)}</p>" if finding.detail else ""
    place = report.say(Message("Line {line}, column {column}", line=finding.line, column=finding.column))
    return (
        f'<article class="{style}" data-rule="{_text(finding.rule)}" data-page="{_text(finding.path)}">'
        + f"<header>{_text(opening)}</header>" * bool(opening)
        + f"<blockquote>{_text(before)}<mark>{_text(hit)}</mark>{_text(after)}</blockquote>"
        f"<p><strong>{_text(finding.reason)}</strong>{expected}</p>{detail}"
        f"<footer>{place} · {_text(credit(finding, report))}</footer></article>"
    )


def _amounts(report: Report) -> Iterator[str]:
    if not report.result.amounts:
        return
    unchecked = report.say(Message("Amounts that nothing checks"))
    other = report.say(Message("Not list prices"))
    groups: dict[str, list[PricedAmount]] = {}
    for amount in sorted(report.result.amounts, key=_urgency):
        is_compared = amount.verdict in ("agrees", "disagrees")
        title = amount.name if is_compared else unchecked if amount.verdict == "unattributed" else other
        groups.setdefault(title or other, []).append(amount)
    heading = report.say(Message("Amounts, by item"))
    yield f'<h2>{heading}</h2>\n<table id="amounts">'
    for title, amounts in sorted(groups.items(), key=lambda group: (_urgency(group[1][0]), group[0])):
        yield f'<tbody><tr><th scope="rowgroup" colspan="3">{_text(title)}</th></tr>'
        yield from (_amount(amount, report) for amount in amounts)
        yield "</tbody>"
    yield "</table>"


def _urgency(amount: PricedAmount) -> int:
    return ("disagrees", "unattributed", "agrees", "not_a_list_price").index(amount.verdict)


def _amount(amount: PricedAmount, report: Report) -> str:
    before, after = report.result.surroundings.get(amount[:3], ("", ""))
    cells = (
        f'<span class="verdict {amount.verdict}">{VERDICTS[amount.verdict].say(report.lang)}</span>',
        f"{_text(before[-_CONTEXT:])}<b>{_text(amount.text)}</b>{_text(after[:_CONTEXT])}<small>{_text(amount.why)}</small>",
        f"{_text(amount.path)}:{amount.line}",
    )
    return f'<tr data-page="{_text(amount.path)}">' + "".join(f"<td>{cell}</td>" for cell in cells) + "</tr>"
