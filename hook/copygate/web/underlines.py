"""What was found in a pasted text's Markdown, at its places in the text that the writer sees."""

from __future__ import annotations

import html
from typing import TypeVar

from copygate.base.model import Finding, Notice, PricedAmount
from copygate.reports import Report
from copygate.reports.page.marks import Marks, mark_of_amount, mark_of_finding
from copygate.reports.page.markup import Html
from copygate.run.prose import Prose
from copygate.sources.tree import line_starts_of
from copygate.web.pasted_text import PastedText

Placed = TypeVar("Placed", Finding, PricedAmount)


def underlined(text: str, pasted: PastedText, prose: Prose | None, report: Report) -> Html:
    """A copy of the text. It lies under the typed one and must wrap as that does, so no character is replaced."""
    starts = line_starts_of(text)

    def offset(line: int, column: int) -> int:
        line, column = pasted.position(line, column)
        return min(starts[line - 1] + column - 1, starts[line] - 1)

    marks = [
        mark_of_finding(one, (offset(one.line, one.column), offset(one.end_line, one.end_column)), report)
        for one in report.result.findings
    ]
    for amount, _, source_end, _ in prose.amounts if prose else ():
        marks.append(mark_of_amount(amount, (offset(amount.line, amount.column), offset(*source_end))))
    return Marks(marks).on(text, (0, len(text)), lambda words: Html(html.escape(words)))


def with_pasted_places(report: Report, pasted: PastedText) -> Report:
    def moved(one: Placed) -> Placed:
        line, column = pasted.position(one.line, one.column)
        return one._replace(line=line, column=column)

    def moved_notice(notice: Notice) -> Notice:
        is_of_the_text = notice.line is not None and notice.path is None
        return notice._replace(line=pasted.position(notice.line or 1, 1)[0]) if is_of_the_text else notice

    result, digest = report.result, report.digest
    contexts = {moved(one).place: digest.amounts[one.place] for one in result.amounts} if digest else {}
    return report._replace(
        result=result.replaced(
            findings=list(map(moved, result.findings)),
            amounts=list(map(moved, result.amounts)),
            notes=list(map(moved_notice, result.notes)),
        ),
        digest=digest and digest._replace(amounts=contexts),
    )
