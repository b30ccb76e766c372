"""The protocol's side of the language server: which files are open, and when to tell the editor what."""

import asyncio
import os
import sys
import time
import traceback
from contextlib import suppress
from typing import NamedTuple, NoReturn

from lsprotocol import types as lsp
from pygls import uris
from pygls.lsp.server import LanguageServer

from copygate.base.messages import SOURCE_LANGUAGE, Lang, internal_error, spoken_languages
from copygate.base.version import VERSION
from copygate.catalog.formats import LIST_EXTENSIONS
from copygate.commands.console import COULD_NOT_CHECK
from copygate.commands.editor import completion, status
from copygate.commands.editor.diagnostics import diagnostics_of, mistakes_in_rules
from copygate.commands.editor.document import Document, known_as
from copygate.commands.editor.hovers import hover_at
from copygate.commands.editor.quick_fixes import quick_fixes
from copygate.run.editing import Feedback, OpenFiles
from copygate.run.file_roles import Role

_WATCHED = "**/*.{" + ",".join(dict.fromkeys(one.lstrip(".") for one in (*LIST_EXTENSIONS, ".txt"))) + "}"
_SECONDS_BETWEEN_LOOKS = 1.0
_REST_PER_SECOND_OF_LOOKING = 20
"""A look at a folder of ten thousand product pages takes long, and must not keep a laptop busy."""


class _Editor(NamedTuple):
    """What the editor has said of itself."""

    name: str = ""
    language: Lang = SOURCE_LANGUAGE
    wants_status: bool = False
    hover_formats: list[lsp.MarkupKind] | None = None
    completion_formats: list[lsp.MarkupKind] | None = None

    @classmethod
    def described_by(cls, params: lsp.InitializeParams) -> "_Editor":
        language = (params.locale or "").partition("-")[0].lower()
        options = params.initialization_options
        text_document = params.capabilities.text_document or lsp.TextDocumentClientCapabilities()
        item = text_document.completion.completion_item if text_document.completion else None
        return cls(
            name=params.client_info.name if params.client_info else "",
            language=language if language in spoken_languages() else SOURCE_LANGUAGE,
            wants_status=isinstance(options, dict) and options.get("status") is True,
            hover_formats=list(text_document.hover.content_format or ()) if text_document.hover else None,
            completion_formats=list(item.documentation_format or ()) if item else None,
        )


class _Server(LanguageServer):
    def __init__(self, files: OpenFiles) -> None:
        super().__init__("copygate", VERSION, text_document_sync_kind=lsp.TextDocumentSyncKind.Full)
        self.editor = _Editor()
        self._files = files
        self._uris: dict[str, str] = {}
        self._documents: dict[str, Document] = {}
        self._own_diagnostics: dict[str, list[lsp.Diagnostic]] = {}
        self._published: dict[str, list[lsp.Diagnostic]] = {}

    def document(self, uri: str) -> Document | None:
        return self._documents.get(_path(uri))

    def edited(self, uri: str, text: str) -> None:
        if path := _path(uri):
            if self._uris.get(path) != uri:
                self._files.close(path)  # It may be open under a link's name too, and each name needs its answer.
            self._uris[path] = uri
            self._files.edit(path, text)
            self.refresh(edited=path)
        else:
            self._tell_status(uri, Feedback(Role.UNSAVED))

    def closed(self, uri: str) -> None:
        path = _path(uri)
        self._files.close(path)
        self._documents.pop(path, None)
        self._own_diagnostics.pop(path, None)
        if not self.refresh():
            self._publish(edited=None)

    def refresh(self, edited: str | None = None) -> bool:
        """Tells the editor what has changed, and gives whether anything has. An edit always gets an answer."""
        try:
            changed = self._files.refresh()
        except Exception as error:
            self._give_up(error)
        agreed = self.workspace.position_encoding or "utf-16"
        for path in changed:
            text, feedback = self._files.texts[path], self._files.feedback[path]
            document = Document(self._uris[path], path, text, feedback, getattr(agreed, "value", agreed))
            self._documents[path] = document
            self._own_diagnostics[path] = list(diagnostics_of(document, self.editor.name))
            self._tell_status(document.uri, feedback)
        if changed or edited:
            self._publish(edited)
        return bool(changed)

    def watch_the_disk(self) -> None:
        """Many editors report no changes of files, none reports them all, and none reports a new day."""
        started = time.monotonic()
        has_changed = self.refresh()
        looking = 0 if has_changed else time.monotonic() - started
        pause = max(_SECONDS_BETWEEN_LOOKS, looking * _REST_PER_SECOND_OF_LOOKING)
        asyncio.get_running_loop().call_later(pause, self.watch_the_disk)

    def _give_up(self, error: Exception) -> NoReturn:
        """Old underlines must not pass for new ones. Every editor tells its user when a server has ended."""
        if os.environ.get("COPYGATE_DEBUG"):
            traceback.print_exception(error)
        print(internal_error(error).say(self.editor.language), file=sys.stderr, flush=True)
        # An ordinary exit would wait for the thread that reads the editor's next message.
        os._exit(COULD_NOT_CHECK)

    def _publish(self, edited: str | None) -> None:
        current = {path: list(diagnostics) for path, diagnostics in self._own_diagnostics.items()}
        for path, mistake in mistakes_in_rules(self._files.feedback.values()):
            current.setdefault(path, []).append(mistake)
        # A file that had some and now has none gets an empty list, which clears them.
        for path in self._published | current:
            diagnostics = current.get(path, [])
            if path == edited or diagnostics != self._published.get(path):
                uri = self._uris.get(path) or uris.from_fs_path(path) or ""
                self.text_document_publish_diagnostics(lsp.PublishDiagnosticsParams(uri, diagnostics))
        self._published = current

    def _tell_status(self, uri: str, feedback: Feedback) -> None:
        if not self.editor.wants_status:
            return
        # Where no rules choose a language, the editor's own is the best guess.
        language = feedback.message_language if feedback.rules_path else self._files.message_language
        said = status.status_of(feedback, self.editor.name).as_json(uri, language or self.editor.language)
        self.protocol.notify(status.METHOD, said)


def _path(uri: str) -> str:
    """Empty for a text that is no file."""
    path = uris.to_fs_path(uri) if uri.startswith("file:") else None
    return known_as(path) if path and "\0" not in path else ""


def serve(files: OpenFiles) -> None:
    server = _Server(files)
    _follow_the_editor(server)
    _answer_questions(server, files)
    server.start_io()


def _follow_the_editor(server: _Server) -> None:
    @server.feature(lsp.INITIALIZE)
    def initialize(params: lsp.InitializeParams) -> None:
        server.editor = _Editor.described_by(params)
        with suppress(OSError):
            os.chdir(server.workspace.root_path or ".")

    @server.feature(lsp.INITIALIZED)
    def initialized(_: lsp.InitializedParams) -> None:
        workspace = server.client_capabilities.workspace
        if workspace and workspace.did_change_watched_files and workspace.did_change_watched_files.dynamic_registration:
            watchers = lsp.DidChangeWatchedFilesRegistrationOptions([lsp.FileSystemWatcher(_WATCHED)])
            watch = lsp.Registration("files", lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES, watchers)
            server.client_register_capability(lsp.RegistrationParams([watch]))
        server.watch_the_disk()

    @server.feature(lsp.TEXT_DOCUMENT_DID_OPEN)
    def opened(params: lsp.DidOpenTextDocumentParams) -> None:
        server.edited(params.text_document.uri, params.text_document.text)

    @server.feature(lsp.TEXT_DOCUMENT_DID_CHANGE)
    def changed(params: lsp.DidChangeTextDocumentParams) -> None:
        server.edited(params.text_document.uri, server.workspace.get_text_document(params.text_document.uri).source)

    @server.feature(lsp.TEXT_DOCUMENT_DID_CLOSE)
    def closed(params: lsp.DidCloseTextDocumentParams) -> None:
        server.closed(params.text_document.uri)

    @server.feature(lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES)
    def changed_on_disk(_: lsp.DidChangeWatchedFilesParams) -> None:
        server.refresh()


def _answer_questions(server: _Server, files: OpenFiles) -> None:
    @server.feature(lsp.TEXT_DOCUMENT_HOVER)
    def hover(params: lsp.HoverParams) -> lsp.Hover | None:
        document = server.document(params.text_document.uri)
        return hover_at(document, params.position, files.rules_names, server.editor.hover_formats) if document else None

    @server.feature(
        lsp.TEXT_DOCUMENT_CODE_ACTION, lsp.CodeActionOptions(code_action_kinds=[lsp.CodeActionKind.QuickFix])
    )
    def actions(params: lsp.CodeActionParams) -> list[lsp.CodeAction]:
        document = server.document(params.text_document.uri)
        return quick_fixes(document, params.range, params.context.diagnostics) if document else []

    @server.feature(lsp.TEXT_DOCUMENT_COMPLETION, lsp.CompletionOptions(trigger_characters=completion.TRIGGERS))
    def complete(params: lsp.CompletionParams) -> list[lsp.CompletionItem]:
        document = server.document(params.text_document.uri)
        if document is None or not document.feedback.role.holds_rules:
            return []
        is_in_force = document.feedback.role is Role.RULES
        draft = files.draft_of(document.feedback.rules_path if is_in_force else document.path)
        return list(completion.completions(document, params, draft, server.editor.completion_formats))
