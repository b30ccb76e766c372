"""A page's text as it was checked, with its findings and amounts marked."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from itertools import groupby

from copygate.base.messages import Message
from copygate.pages.excerpt import LINE_BREAK
from copygate.pages.page import BARRIER
from copygate.reports import Report
from copygate.reports.page.findings import page_anchor
from copygate.reports.page.marks import STRUCK, Mark, Marks, mark_of_amount, mark_of_finding
from copygate.reports.page.markup import Content, Html, tag
from copygate.reports.page.sections import Section
from copygate.run.prose import Prose, ProseBlock


def of_every_page(pages: Mapping[str, Prose], report: Report) -> Section:
    shown = [
        tag("div", tag("h3", path), text_of(prose, report), data_entry=True, data_page=path, id=page_anchor(path))
        for path, prose in pages.items()
    ]
    return Section("texts", Message("The text of the pages"), len(shown), shown)


def text_of(prose: Prose, report: Report) -> Html:
    marks = Marks(
        [
            *(mark_of_finding(finding, span, report) for finding, span in prose.findings.items()),
            *(mark_of_amount(one.amount, one.span) for one in prose.amounts),
            *(Mark(one.span, STRUCK, "") for one in prose.amounts if one.is_struck),
        ]
    )

    def words(block: ProseBlock) -> Html:
        return marks.on(prose.text, block.span, _as_seen)

    parts: list[Content] = []
    for table, group in groupby(prose.blocks, key=lambda block: block.cell and block.cell.table):
        blocks = list(group)
        parts.append(_table(blocks, words) if table else [_paragraph(block, words(block)) for block in blocks])
    return tag("div", parts, class_="prose")


def _as_seen(text: str) -> str:
    return text.replace(LINE_BREAK, "\n").replace(BARRIER, "…")


def _paragraph(block: ProseBlock, words: Html) -> Html:
    if block.is_a_heading:
        return tag("h4", words)
    label = tag("span", block.label, class_="label") if block.label else None
    return tag("p", label, words, class_="listed" if block.is_listed else None)


def _table(blocks: Iterable[ProseBlock], words: Callable[[ProseBlock], Html]) -> Html:
    rows: dict[int, dict[int, list[Html]]] = {}
    for block in blocks:
        if block.cell:
            rows.setdefault(block.cell.row, {}).setdefault(block.cell.column, []).append(tag("p", words(block)))
    # An empty cell has no block, and must still keep its column.
    columns = sorted({column for cells in rows.values() for column in cells})
    shown = (tag("tr", (tag("td", cells.get(column)) for column in columns)) for cells in rows.values())
    return tag("div", tag("table", shown), class_="wide", tabindex=0)
