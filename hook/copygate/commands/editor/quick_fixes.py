"""The edits that the writer may pick: the right text for a finding, or the right name for a key of the rules."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from lsprotocol import types as lsp

from copygate.base.messages import Message
from copygate.commands.editor.diagnostics import underline
from copygate.commands.editor.document import Document
from copygate.rulebook.suggestions import misspelt_keys
from copygate.run.fixes import Fix

_MOST_FINDINGS = 5
"""Each fix is proved by checking the page again, and editors ask whenever the selection changes."""


def quick_fixes(document: Document, asked: lsp.Range, shown: Sequence[lsp.Diagnostic]) -> list[lsp.CodeAction]:
    """`shown` are the underlines that the editor has there."""
    if document.feedback.role.holds_rules:
        return [] if document.feedback.misreading else list(_for_keys(document, asked, shown))
    return list(_for_findings(document, asked))


def _for_findings(document: Document, asked: lsp.Range) -> Iterator[lsp.CodeAction]:
    if document.fixer is None:
        return
    advised = [finding for finding in document.findings_in(asked) if finding.expected]
    mended_by: dict[Fix, list[lsp.Diagnostic]] = {}
    for finding in advised[:_MOST_FINDINGS]:
        if fix := document.fixer.fix_for(finding):
            mended_by.setdefault(fix, []).append(underline(finding, document))
    for fix, underlines in mended_by.items():
        edits = [
            lsp.TextEdit(lsp.Range(document.position_of_offset(start), document.position_of_offset(end)), replacement)
            for start, end, replacement in fix.edits
        ]
        yield _change_to(fix.reads, edits, underlines, document)


def _for_keys(document: Document, asked: lsp.Range, shown: Sequence[lsp.Diagnostic]) -> Iterator[lsp.CodeAction]:
    for written, meant in misspelt_keys(document.text, asked.start.line, asked.end.line):
        start = document.lines[written.line].index(written.text, written.start)
        edit = lsp.TextEdit(document.range_on(written.line, start, start + len(written.text)), meant)
        underlines = [one for one in shown if one.source == "copygate" and one.range.start.line == written.line]
        yield _change_to(meant, [edit], underlines, document)


def _change_to(
    text: str, edits: Sequence[lsp.TextEdit], underlines: Sequence[lsp.Diagnostic], document: Document
) -> lsp.CodeAction:
    return lsp.CodeAction(
        document.say(Message('Change to "{expected}"', expected=text)),
        kind=lsp.CodeActionKind.QuickFix,
        diagnostics=underlines,
        edit=lsp.WorkspaceEdit(changes={document.uri: edits}),
    )
