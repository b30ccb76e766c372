"""What a hover tells: an amount's verdict, a finding's rule, or what a key of the rules means."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lsprotocol import types as lsp

from copygate.base.messages import KeyName, Message, joined
from copygate.base.model import Result
from copygate.commands.editor.document import Document, overlap
from copygate.commands.editor.markup import Command, content_of
from copygate.reports import Report
from copygate.reports.wording import VERDICTS, credit, excuse_command
from copygate.rulebook.suggestions import key_written_at


class _Remark(NamedTuple):
    range: lsp.Range
    parts: Sequence[str | Command]


def hover_at(
    document: Document, position: lsp.Position, rules_names: Sequence[str], formats: Sequence[lsp.MarkupKind] | None
) -> lsp.Hover | None:
    """`rules_names` are those that the server was given with --rules."""
    if document.feedback.role.holds_rules:
        remarks = list(_on_a_key(document, position))
    else:
        point = lsp.Range(position, position)
        remarks = [*_on_amounts(document, point), *_on_findings(document, point, rules_names)]
    if not remarks:
        return None
    return lsp.Hover(content_of([part for remark in remarks for part in remark.parts], formats), remarks[0].range)


def _on_amounts(document: Document, point: lsp.Range) -> Iterator[_Remark]:
    # Markup inside an amount makes its source longer than its text. A finding knows where it ends.
    underlined = {finding.place: document.range_of(finding) for finding in document.findings_in(point)}
    for amount in document.feedback.page.amounts:
        if amount.line != point.start.line + 1:
            continue
        start = amount.column - 1
        place = underlined.get(amount.place) or document.range_on(amount.line - 1, start, start + len(amount.text))
        if overlap(place, point):
            yield _Remark(place, [f"{amount.text}: {document.say(VERDICTS[amount.verdict])}. {amount.why}"])


def _on_findings(document: Document, point: lsp.Range, rules_names: Sequence[str]) -> Iterator[_Remark]:
    if document.feedback.engine is None:
        return
    rules = document.feedback.engine.rules
    findings = document.findings_in(point)
    for finding in findings:
        parts: list[str | Command] = [credit(finding, Report(Result(), document.feedback.message_language, rules))]
        if rules.by_id[finding.rule].locked:
            parts.append(document.say(Message("The rule is locked, so it takes no exception.")))
        else:
            shares_its_place = any(one.place == finding.place and one.rule != finding.rule for one in findings)
            parts.append(document.say(Message("If this is a false alarm, save the page and run:")))
            parts.append(Command(excuse_command(finding, shares_its_place, rules_names)))
        yield _Remark(document.range_of(finding), parts)


def _on_a_key(document: Document, position: lsp.Position) -> Iterator[_Remark]:
    found = key_written_at(document.text, *document.line_and_column(position))
    if found is None:
        return
    written, key = found
    parts = [" / ".join(dict.fromkeys((key.en, key.cs))), document.say(key.doc)]
    if key.choices:
        choices = joined(", ", (KeyName(*choice) for choice in key.choices))
        parts.append(document.say(Message("{key} takes one of: {choices}.", key=written.text, choices=choices)))
    yield _Remark(document.range_on(written.line, written.start, written.end), parts)
