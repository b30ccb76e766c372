"""The language server: underlines, a hover on amounts, and quick fixes that the writer picks."""

import os
from collections.abc import Iterator

from lsprotocol import types as lsp
from pygls import uris
from pygls.lsp.server import LanguageServer

from copygate.base.decoding import with_plain_line_ends
from copygate.base.messages import Lang, Message
from copygate.base.model import Finding, Notice
from copygate.base.version import VERSION
from copygate.catalog.formats import LIST_EXTENSIONS
from copygate.reports.wording import VERDICTS, explanation
from copygate.run.editing import Feedback, OpenFiles

_WATCHED = "**/*.{" + ",".join(dict.fromkeys(one.lstrip(".") for one in (*LIST_EXTENSIONS, ".txt"))) + "}"
_UNITS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


class _Server(LanguageServer):
    def __init__(self, files: OpenFiles) -> None:
        super().__init__("copygate", VERSION, text_document_sync_kind=lsp.TextDocumentSyncKind.Full)
        self._files = files
        self._uris: dict[str, str] = {}
        self._feedback: dict[str, Feedback] = {}
        self._published: dict[str, list[lsp.Diagnostic]] = {}

    def edited(self, uri: str, text: str | None) -> None:
        """None means that the file was closed."""
        if not (path := _path(uri)):
            return
        self._uris[path] = uri
        if text is None:
            self._files.close(path)
            self._feedback.pop(path, None)
        else:
            self._files.edit(path, text)
        self.refresh(None if self._files.feeds_the_rules(path) else path)

    def refresh(self, only: str | None = None) -> None:
        """Checks one open file again, or else all of them, and publishes what has changed."""
        for path in self._files.texts:
            if only in (None, path):
                self._feedback[path] = self._files.check(path)
        current = self._diagnostics()
        for path, diagnostics in current.items():
            if path == only or diagnostics != self._published.get(path):
                uri = self._uris.get(path) or uris.from_fs_path(path) or ""
                self.text_document_publish_diagnostics(lsp.PublishDiagnosticsParams(uri, diagnostics))
        self._published = current

    def _diagnostics(self) -> dict[str, list[lsp.Diagnostic]]:
        """A file that had some and now has none gets an empty list, which clears them."""
        by_path: dict[str, list[lsp.Diagnostic]] = {path: [] for path in self._published}
        for path, feedback in self._feedback.items():
            lines = self._lines(path)
            by_path[path] = [self._underline(one, lines, feedback.message_language) for one in feedback.findings]
        for error in dict.fromkeys(error for feedback in self._feedback.values() for error in feedback.errors):
            by_path.setdefault(os.path.abspath(error.path or ""), []).append(_error(error))
        return by_path

    def hover(self, uri: str, position: lsp.Position) -> lsp.Hover | None:
        path = _path(uri)
        feedback = self._feedback.get(path, Feedback())
        lines = self._lines(path)
        for amount in feedback.amounts:
            if amount.line != position.line + 1:
                continue
            start, end = (self._position(lines, amount.line, amount.column + by) for by in (0, len(amount.text)))
            if start.character <= position.character <= end.character:
                text = f"{amount.text}: {VERDICTS[amount.verdict].say(feedback.message_language)}. {amount.why}"
                return lsp.Hover(lsp.MarkupContent(lsp.MarkupKind.PlainText, text), lsp.Range(start, end))
        return None

    def fixes(self, uri: str, asked: lsp.Range) -> Iterator[lsp.CodeAction]:
        path = _path(uri)
        feedback = self._feedback.get(path, Feedback())
        lines = self._lines(path)
        for finding in feedback.findings:
            underline = self._underline(finding, lines, feedback.message_language)
            written = lines[finding.line - 1][finding.column - 1 : finding.end_column - 1]
            # Replacing a stretch with markup in it would break the markup.
            if finding.expected and written == finding.text and _overlap(underline.range, asked):
                title = Message('Change to "{expected}"', expected=finding.expected).say(feedback.message_language)
                edit = lsp.WorkspaceEdit(changes={uri: [lsp.TextEdit(underline.range, finding.expected)]})
                yield lsp.CodeAction(title, kind=lsp.CodeActionKind.QuickFix, diagnostics=[underline], edit=edit)

    def _lines(self, path: str) -> list[str]:
        return with_plain_line_ends(self._files.texts.get(path, "")).split("\n")

    def _underline(self, finding: Finding, lines: list[str], message_language: Lang) -> lsp.Diagnostic:
        start, end = (
            self._position(lines, finding.line, finding.column),
            self._position(lines, finding.end_line, finding.end_column),
        )
        return lsp.Diagnostic(
            range=lsp.Range(start, end),
            message="\n".join(explanation(finding, message_language)),
            severity=lsp.DiagnosticSeverity.Error,
            code=finding.rule,
            source="copygate",
        )

    def _position(self, lines: list[str], line: int, column: int) -> lsp.Position:
        """Editors count in the units of an encoding, in which an emoji is mostly two."""
        agreed = self.workspace.position_encoding or "utf-16"
        encoding, size = _UNITS[getattr(agreed, "value", agreed)]
        return lsp.Position(line - 1, len(lines[line - 1][: column - 1].encode(encoding, "replace")) // size)


def _path(uri: str) -> str:
    path = uris.to_fs_path(uri) if uri.startswith("file:") else None
    return os.path.realpath(path) if path else ""


def _overlap(one: lsp.Range, other: lsp.Range) -> bool:
    return one.start <= other.end and other.start <= one.end


def _error(error: Notice) -> lsp.Diagnostic:
    line = (error.line or 1) - 1
    whole_line = lsp.Range(lsp.Position(line, 0), lsp.Position(line + 1, 0))
    return lsp.Diagnostic(
        range=whole_line, message=error.message, severity=lsp.DiagnosticSeverity.Error, source="copygate"
    )


def serve(files: OpenFiles) -> None:
    server = _Server(files)

    @server.feature(lsp.INITIALIZED)
    def initialized(_: lsp.InitializedParams) -> None:
        if (root := server.workspace.root_path) and os.path.isdir(root):
            os.chdir(root)
        workspace = server.client_capabilities.workspace
        if workspace and workspace.did_change_watched_files and workspace.did_change_watched_files.dynamic_registration:
            watchers = lsp.DidChangeWatchedFilesRegistrationOptions([lsp.FileSystemWatcher(_WATCHED)])
            watch = lsp.Registration("files", lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES, watchers)
            server.client_register_capability(lsp.RegistrationParams([watch]))

    @server.feature(lsp.TEXT_DOCUMENT_DID_OPEN)
    def opened(params: lsp.DidOpenTextDocumentParams) -> None:
        server.edited(params.text_document.uri, params.text_document.text)

    @server.feature(lsp.TEXT_DOCUMENT_DID_CHANGE)
    def changed(params: lsp.DidChangeTextDocumentParams) -> None:
        server.edited(params.text_document.uri, server.workspace.get_text_document(params.text_document.uri).source)

    @server.feature(lsp.TEXT_DOCUMENT_DID_CLOSE)
    def closed(params: lsp.DidCloseTextDocumentParams) -> None:
        server.edited(params.text_document.uri, None)

    @server.feature(lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES)
    def changed_on_disk(_: lsp.DidChangeWatchedFilesParams) -> None:
        server.refresh()

    @server.feature(lsp.TEXT_DOCUMENT_HOVER)
    def hover(params: lsp.HoverParams) -> lsp.Hover | None:
        return server.hover(params.text_document.uri, params.position)

    @server.feature(
        lsp.TEXT_DOCUMENT_CODE_ACTION, lsp.CodeActionOptions(code_action_kinds=[lsp.CodeActionKind.QuickFix])
    )
    def actions(params: lsp.CodeActionParams) -> list[lsp.CodeAction]:
        return list(server.fixes(params.text_document.uri, params.range))

    server.start_io()
