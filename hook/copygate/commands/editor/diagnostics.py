"""The underlines: findings, and whatever keeps a file from being checked."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterator

from lsprotocol import types as lsp

from copygate.base.model import Finding, Notice
from copygate.commands.editor import warnings
from copygate.commands.editor.document import Document, known_as
from copygate.reports.wording import explanation
from copygate.rulebook.files import shown
from copygate.run.editing import Feedback
from copygate.run.file_roles import Role

_PAST_THE_END = 1_000_000
"""An editor takes it for the line's end. A range up to the next line would have its message shown beside that one."""


def underline(finding: Finding, document: Document) -> lsp.Diagnostic:
    return lsp.Diagnostic(
        range=document.range_of(finding),
        message="\n".join(explanation(finding, document.feedback.message_language)),
        severity=lsp.DiagnosticSeverity.Error,
        code=finding.rule,
        source="copygate",
    )


def diagnostics_of(document: Document, editor_name: str) -> Iterator[lsp.Diagnostic]:
    """Those about the file itself."""
    feedback = document.feedback
    if feedback.misreading:
        yield _on_line(feedback.misreading.line, document.say(warnings.misread(feedback.misreading, editor_name)))
    if feedback.role is Role.UNCHECKED_PAGE:
        yield _on_line(1, document.say(warnings.broken_rules(feedback)))
    yield from (underline(finding, document) for finding in feedback.page.findings)
    for error in feedback.page.errors:
        is_its_own = error.path == shown(document.path)
        yield _on_line(error.line, error.message) if is_its_own else _on_line(1, str(error))


def mistakes_in_rules(feedbacks: Collection[Feedback]) -> Iterator[tuple[str, lsp.Diagnostic]]:
    """Each with the path of its file, which need not be open."""
    rules_paths = {error: feedback.rules_path for feedback in feedbacks for error in feedback.rules_errors}
    for error, rules_path in rules_paths.items():
        if path := _file_of(error):
            yield path, _on_line(error.line, error.message)
        elif rules_path:
            # It is about a pack, or about no file at all.
            yield rules_path, _on_line(1, str(error))


def _file_of(error: Notice) -> str | None:
    return known_as(error.path) if error.path and os.path.isfile(error.path) else None


def _on_line(line: int | None, message: str) -> lsp.Diagnostic:
    index = (line or 1) - 1
    whole_line = lsp.Range(lsp.Position(index, 0), lsp.Position(index, _PAST_THE_END))
    return lsp.Diagnostic(range=whole_line, message=message, severity=lsp.DiagnosticSeverity.Error, source="copygate")
