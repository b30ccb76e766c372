"""`html`: one self-contained page for someone who never opens a terminal. `copygate serve` shows the same parts."""

from __future__ import annotations

import os
from base64 import b64encode
from collections.abc import Iterator
from hashlib import sha256

from copygate.base.messages import Lang, Message
from copygate.language.shown import ShownDay
from copygate.reports import Report
from copygate.reports.page import amounts, findings, head, prose, rules
from copygate.reports.page.filters import filters
from copygate.reports.page.findings import Links
from copygate.reports.page.markup import Content, Html, tag, together
from copygate.reports.page.sections import Section


def render(report: Report) -> str:
    style, script = asset("page.css"), asset("page.js")
    policy = f"default-src 'none'; style-src '{_checksum(style)}'; script-src '{_checksum(script)}'"
    title = report.say(_title(report))
    return document(
        title,
        report.message_language,
        [tag("meta", http_equiv="Content-Security-Policy", content=policy), tag("style", Html(style))],
        [tag("main", tag("h1", title), body(report, Links(report))), tag("script", Html(script))],
    )


def document(title: str, message_language: Lang, in_the_head: Content, in_the_body: Content) -> str:
    settings = [
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
    ]
    page_head = tag("head", settings, tag("title", f"{title} · copygate"), in_the_head)
    return f"<!doctype html>\n{tag('html', page_head, tag('body', in_the_body), lang=message_language)}\n"


def body(report: Report, links: Links) -> Html:
    sections = [section for section in _sections(report, links) if section.size]
    return together(
        head.when_made(report),
        head.outcome(report),
        head.not_checked(report),
        head.gate_changes(report),
        head.contents(sections, report),
        filters(report),
        (section.as_html(report) for section in sections),
    )


def asset(name: str) -> str:
    with open(os.path.join(os.path.dirname(__file__), name), encoding="utf-8") as file:
        return file.read()


def _title(report: Report) -> Message:
    if report.digest and report.digest.evidence:
        return Message("The site as it was on {day}", day=ShownDay(report.digest.day))
    return Message("Copy check")


def _sections(report: Report, links: Links) -> Iterator[Section]:
    yield findings.blocking(report, links)
    yield findings.upcoming(report, links)
    yield findings.accepted(report, links)
    yield amounts.by_item(report, links)
    if report.digest and report.digest.evidence:
        yield prose.of_every_page(report.digest.evidence.pages, report)
        yield rules.in_force(report.digest.rules, report)
    yield head.all_notes(report)


def _checksum(text: str) -> str:
    return "sha256-" + b64encode(sha256(text.encode()).digest()).decode()
