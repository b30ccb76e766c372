"""Turns a hit in a page's prose into a finding at its place in the source."""

from __future__ import annotations

from typing import NamedTuple

from copygate.base.messages import Lang
from copygate.base.model import Finding
from copygate.checks.check import Hit
from copygate.pages.page import Page
from copygate.rulebook.rule import Rule
from copygate.run.checked import Surroundings

SENTENCE_REACH = 500
"""How many characters of its sentence a finding keeps on each side."""
_EXCERPT_BEFORE = 120
_EXCERPT_FROM_THE_HIT = 240


class ReportedHit(NamedTuple):
    finding: Finding
    hit: Hit


def finding_of(hit: Hit, rule: Rule, page: Page, message_language: Lang) -> Finding:
    if hit.field:
        (start, end), text, around = hit.field.source, hit.field.value, Surroundings()
    else:
        start, end = page.source_span(hit.start, hit.end)
        text, around = page.shown(hit.start, hit.end), surroundings(page, hit.start, hit.end)
    line, column = page.position(start)
    end_line, end_column = page.position(end)
    line_start, line_end = page.line_span(line)
    excerpt_start = max(line_start, start - _EXCERPT_BEFORE)
    return Finding(
        path=page.name,
        line=line,
        column=column,
        end_line=end_line,
        end_column=end_column,
        rule=rule.id,
        kind=rule.kind.finding,
        text=text,
        reason=(hit.heading or rule.reason).say(message_language),
        expected=hit.expected,
        detail=hit.detail.say(message_language) if hit.detail else None,
        author=rule.author,
        before=around.before,
        after=around.after,
        excerpt=page.source[excerpt_start : min(line_end, start + _EXCERPT_FROM_THE_HIT)],
        excerpt_column=excerpt_start - line_start + 1,
    )


def surroundings(page: Page, start: int, end: int) -> Surroundings:
    sentence_start, _ = page.sentence_at(start)
    _, sentence_end = page.sentence_at(end - 1)
    return Surroundings(
        before=page.shown(max(sentence_start, start - SENTENCE_REACH), start),
        after=page.shown(end, min(sentence_end, end + SENTENCE_REACH)),
    )
