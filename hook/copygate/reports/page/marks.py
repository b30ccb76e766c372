"""Underlines in a text: its findings, and its amounts by their verdicts."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from copygate.base.model import Finding, PricedAmount
from copygate.language.words import Span
from copygate.reports import Report
from copygate.reports.page.markup import Content, Html, tag, together
from copygate.reports.wording import explanation

STRUCK = "struck"
"""The style of what the page itself strikes out. It is shown besides any other."""


class Mark(NamedTuple):
    span: Span
    style: str
    explanation: str


def mark_of_finding(finding: Finding, span: Span, report: Report) -> Mark:
    return Mark(span, "is-finding", " ".join(explanation(finding, report.message_language)))


def mark_of_amount(amount: PricedAmount, span: Span) -> Mark:
    return Mark(span, f"is-{amount.verdict}", amount.why)


class Marks:
    """Where marks overlap, the stretch has the style of the first, and the explanations of all."""

    def __init__(self, marks: Sequence[Mark]) -> None:
        self._edges = sorted({0, *(edge for mark in marks for edge in mark.span)})
        self._after_each_edge: list[list[Mark]] = [[] for _ in self._edges]
        for mark in marks:
            for number in range(*(bisect_left(self._edges, edge) for edge in mark.span)):
                self._after_each_edge[number].append(mark)

    def on(self, text: str, within: Span, shown: Callable[[str], Content]) -> Html:
        first, last = within
        inner = self._edges[bisect_right(self._edges, first) : bisect_left(self._edges, last)]
        return together(self._marked(shown(text[start:end]), start) for start, end in pairwise([first, *inner, last]))

    def _marked(self, words: Content, start: int) -> Content:
        over = self._after_each_edge[bisect_right(self._edges, start) - 1]
        if any(mark.style == STRUCK for mark in over):
            words = tag("s", words)
        title = "\n".join(dict.fromkeys(mark.explanation for mark in over if mark.explanation))
        return tag("mark", words, class_=over[0].style, title=title) if over else words
