"""A text that is typed, pasted or dropped. It is checked and never stored."""

from __future__ import annotations

import html
import os
import re
from collections.abc import Callable, Iterator
from functools import partial

from copygate.base.decoding import Decoded, typed, with_plain_line_ends, within_limit
from copygate.base.messages import BadInput, Message
from copygate.base.model import Finding
from copygate.pages.readers import format_of
from copygate.reports import Report
from copygate.reports.page import head
from copygate.reports.page.findings import Links
from copygate.reports.page.marks import Mark, Marks, mark_of_amount, mark_of_finding
from copygate.reports.page.markup import Content, Html, tag, together
from copygate.rulebook.pages import Pages
from copygate.run.engine import UNNAMED
from copygate.run.gate import Run, run_gate
from copygate.run.plan import GivenText, Selection
from copygate.run.prose import Prose
from copygate.sources.tree import line_starts_of
from copygate.web.browsing import details, report_of, text_of
from copygate.web.layout import TABS, framed, hint, text_field
from copygate.web.visit import Visit

_MOST_PAGES_OFFERED = 2000
_CODE_INDENT = r"(?m)^(?: {0,3}\t| {4})[ \t]*"
_ZERO_WIDTH_SPACE = "\u200b"
_HARD_BREAK = "  \n"


class _DraftLinks(Links):
    def to_page(self, _path: str) -> Content:
        return self.report.say(Message("the text"))

    def to_answer(self, _finding: Finding) -> Content:
        return None


def editor(visit: Visit) -> str:
    offered = (tag("option", value=name) for name in list(visit.site.pages())[:_MOST_PAGES_OFFERED])
    meant_for = Message("The page that it is for, if some pages have rules or prices of their own")
    page_field = text_field(visit, "for", meant_for, "", id="meant-for", list="page-names")
    file_field = tag("label", visit.say(Message("Or a Word file")), tag("input", type="file", id="file"))
    box = tag("textarea", id="text", spellcheck="false", autofocus=True, aria_describedby="outcome")
    return framed(
        visit,
        TABS["draft"],
        hint(visit, Message("Type or paste a text, or drop a Word file here. It stays on this computer.")),
        tag(
            "div",
            tag("label", visit.say(Message("Text")), for_="text"),
            tag("div", tag("div", id="underlines", aria_hidden="true"), box, class_="editor"),
            tag("div", file_field, page_field, class_="side-by-side"),
            tag("datalist", offered, id="page-names"),
            id="draft",
            data_unanswered=visit.say(Message("The text was NOT CHECKED: copygate does not answer. Start it again.")),
        ),
        tag("div", id="outcome", role="status"),
        tag("div", id="details"),
    )


def check_typed_text(visit: Visit) -> str:
    text = with_plain_line_ends(visit.body.decode("utf-8", "replace"))
    run = _checked(visit, lambda: typed(_as_markdown(text))._replace(read_as="draft.md"))
    report = report_of(run)
    underlines = Marks(list(_marks(text, run.pages[0].prose, report))).on(text, (0, len(text)), _exactly)
    return _parts(underlines, head.outcome(report), [head.not_checked(report), details(_DraftLinks(report))])


def check_file(visit: Visit) -> str:
    name = visit.field("file")
    run = _checked(visit, partial(_content_of, name, visit.body, visit.site.plan().rules.pages))
    report = report_of(run)
    shown = [head.not_checked(report), tag("h2", name), text_of(run, report), details(_DraftLinks(report))]
    return _parts(None, head.outcome(report), shown)


def refusal(visit: Visit, title: Message, alert: Html) -> str:
    return _parts(None, [tag("h2", visit.say(title)), alert], None)


def _parts(underlines: Content, outcome: Content, the_rest: Content) -> str:
    """The script puts each into the element of the same id."""
    parts = {"underlines": underlines, "outcome": outcome, "details": the_rest}
    return together(tag("div", content, id=name) for name, content in parts.items())


def _checked(visit: Visit, content: Callable[[], Decoded]) -> Run:
    """What is accepted on the page that the draft is for is not accepted in new text."""
    meant_for = visit.field("for").strip().replace("\0", "")
    given = GivenText(os.path.abspath(meant_for) if meant_for else None, content)
    plan = visit.site.plan()._replace(selection=Selection(text=given), accepted=None)
    return _under_its_own_name(run_gate(plan._replace(keeps_surroundings=True, keeps_prose=True)))


def _under_its_own_name(run: Run) -> Run:
    """A writer has never heard of the "<stdin>" that a text with no name is called."""
    notes, errors = (
        [notice._replace(path=None) if notice.path == UNNAMED else notice for notice in notices]
        for notices in (run.result.notes, run.result.errors)
    )
    return run._replace(result=run.result.replaced(notes=notes, errors=errors))


def _as_markdown(text: str) -> str:
    """In a text from a word processor each line stands alone, and an indent is no code. No character moves."""
    if text.startswith(("---\n", "+++\n")):
        return text
    unindented = re.sub(_CODE_INDENT, lambda indent: _ZERO_WIDTH_SPACE * len(indent[0]), text)
    return unindented.replace("\n", _HARD_BREAK)


def _content_of(name: str, data: bytes, pages: Pages) -> Decoded:
    page_format = format_of(name, pages.reader.formats)
    if page_format is None:
        raise BadInput(
            Message("copygate cannot read {name}. Save it from Word as .docx, or paste its text.", name=name)
        )
    return pages.decode(within_limit(data, page_format.most_bytes), name)._replace(read_as=name)


def _marks(text: str, prose: Prose | None, report: Report) -> Iterator[Mark]:
    starts = line_starts_of(text)

    def offset(line: int, column: int) -> int:
        return min(starts[line - 1] + column - 1, starts[line] - 1)

    for one in report.result.findings:
        yield mark_of_finding(one, (offset(one.line, one.column), offset(one.end_line, one.end_column)), report)
    for amount, _, source_end, _ in prose.amounts if prose else ():
        yield mark_of_amount(amount, (offset(amount.line, amount.column), offset(*source_end)))


def _exactly(text: str) -> Html:
    """It lies under the typed text, and must wrap at the same places."""
    return Html(html.escape(text))
