"""A text that is typed, pasted or dropped. It is checked and never stored."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from copygate.base.decoding import Decoded, typed, with_plain_line_ends, within_limit
from copygate.base.messages import BadInput, Message, quoted
from copygate.base.model import Finding, Notice
from copygate.pages.readers import format_of
from copygate.reports.page import head
from copygate.reports.page.findings import Links
from copygate.reports.page.markup import Content, Html, tag, together
from copygate.rulebook.pages import Pages
from copygate.run.engine import UNNAMED
from copygate.run.gate import Run, run_gate
from copygate.run.plan import GivenText, Selection
from copygate.web.browsing import details, report_of, text_of
from copygate.web.layout import TABS, framed, hint, text_field
from copygate.web.pasted_text import PastedText
from copygate.web.underlines import underlined, with_pasted_places
from copygate.web.visit import Visit

_MOST_PAGES_OFFERED = 2000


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
    text = with_plain_line_ends(visit.body.decode("utf-8", "replace").lstrip("\ufeff"))
    pasted = PastedText(text)
    run = _checked(visit, lambda: typed(pasted.markdown)._replace(read_as="draft.md"))
    prose = run.pages[0].prose
    report = report_of(_with_notes(run, visit, pasted.notes_on_unread(prose) if prose else ()))
    links = _DraftLinks(with_pasted_places(report, pasted))
    the_rest = [head.not_checked(links.report), details(links)]
    return _parts(underlined(text, pasted, prose, report), head.outcome(report), the_rest)


def check_file(visit: Visit) -> str:
    name = visit.field("file")
    run = _checked(visit, partial(_content_of, name, visit.body, visit.site.plan().rules.pages))
    report = report_of(_with_notes(run, visit))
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
    return run_gate(plan._replace(keeps_surroundings=True, keeps_prose=True))


def _with_notes(run: Run, visit: Visit, more: Iterable[Message] = ()) -> Run:
    """A writer has never heard of the "<stdin>" that a text with no name is called, so that name goes too."""
    own = [Notice(None, None, visit.say(message)) for message in (*more, *_notes_on_the_draft(run, visit))]
    notes, errors = (
        [notice._replace(path=None) if notice.path == UNNAMED else notice for notice in notices]
        for notices in (run.result.notes, run.result.errors)
    )
    return run._replace(result=run.result.replaced(notes=[*own, *notes], errors=errors))


def _notes_on_the_draft(run: Run, visit: Visit) -> Iterator[Message]:
    [draft], rules = run.pages, run.plan.rules
    if draft.prose and not draft.prose.blocks:
        yield Message("No text was found in it. Text in a picture is not read.")
    if draft.path is None and (rules.files_with_only or any(rule.only for rule in rules.rules)):
        yield Message(
            "Some pages have rules or prices of their own. To use those, say above which page the text is for."
        )
    if draft.path and draft.path not in visit.site.pages().values():
        profile = rules.pages.profile_of(draft.path)
        yield Message(
            "The site has no page {name} yet. If it should have, check the name.", name=quoted(visit.field("for"))
        )
        if unapplied := [rule.id for rule in rules.rules if not rule.applies_to(profile)]:
            yield Message("These rules are not for a page of that name: {rules}.", rules=", ".join(unapplied))


def _content_of(name: str, data: bytes, pages: Pages) -> Decoded:
    page_format = format_of(name, pages.reader.formats)
    if page_format is None:
        raise BadInput(
            Message("copygate cannot read {name}. Save it from Word as .docx, or paste its text.", name=name)
        )
    return pages.decode(within_limit(data, page_format.most_bytes), name)._replace(read_as=name)
