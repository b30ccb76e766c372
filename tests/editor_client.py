"""An editor for the tests: a real client of `copygate lsp`, which watches no files."""

import asyncio
from urllib.parse import unquote

from lsprotocol import types as lsp
from pygls.lsp.client import LanguageClient

from project import BIN

CURSOR = "¦"
_PATIENCE_SECONDS = 120
"""It only keeps a fault from hanging the tests."""


class Editor:
    """Use it in a `with`. Files are named relative to the project."""

    def __init__(self, project, *arguments, name="editor", locale=None, shows_markdown=False):
        self.project = project
        self.underlines, self.statuses, self.texts = {}, {}, {}
        self._arguments = arguments
        formats = [lsp.MarkupKind.Markdown] if shows_markdown else None
        abilities = lsp.TextDocumentClientCapabilities(hover=lsp.HoverClientCapabilities(content_format=formats))
        self._greeting = lsp.InitializeParams(
            lsp.ClientCapabilities(text_document=abilities),
            root_uri=project.root.as_uri(),
            client_info=lsp.ClientInfo(name),
            locale=locale,
            initialization_options={"status": True},
        )
        self._loop = asyncio.Runner()
        self._client = LanguageClient(name, "1")

        @self._client.feature(lsp.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        def published(params):
            self.underlines[self._name(params.uri)] = list(params.diagnostics)

        @self._client.feature("copygate/status")
        def told(status):
            self.statuses[self._name(status.uri)] = status

    def __enter__(self):
        self._wait_for(self._client.start_io(str(BIN / "copygate"), "lsp", *self._arguments, env=self.project.env))
        self._wait_for(self._client.initialize_async(self._greeting))
        self._client.initialized(lsp.InitializedParams())
        return self

    def __exit__(self, *_):
        with self._loop:
            self._wait_for(self._client.shutdown_async(None))
            self._client.exit(None)
            self._wait_for(self._client.stop())

    def type(self, name, text):
        """Opens the file with this text, or replaces its text. Gives the file's underlines."""
        uri = self._document(name).uri
        if name in self.texts:
            whole = lsp.TextDocumentContentChangeWholeDocument(text)
            change = lsp.DidChangeTextDocumentParams(lsp.VersionedTextDocumentIdentifier(2, uri), [whole])
            self._client.text_document_did_change(change)
        else:
            self._client.text_document_did_open(lsp.DidOpenTextDocumentParams(lsp.TextDocumentItem(uri, "", 1, text)))
        self.texts[name] = text
        self.hover(name, 0)  # It is answered after the edit is dealt with.
        return self.underlines.get(name)

    def open(self, name, encoding="utf-8"):
        """Reads the file as an editor does that takes it to be in this encoding."""
        return self.type(name, (self.project.root / name).read_bytes().decode(encoding, "replace"))

    def close(self, name):
        self._client.text_document_did_close(lsp.DidCloseTextDocumentParams(self._document(name)))
        del self.texts[name]
        self.hover(name, 0)

    def report_changed_files(self):
        self._client.workspace_did_change_watched_files(lsp.DidChangeWatchedFilesParams([]))
        self.hover("", 0)

    def wait_until(self, condition):
        """Sends nothing meanwhile."""

        async def waiting():
            while not condition():
                await asyncio.sleep(0.05)

        self._wait_for(waiting())

    def messages(self, name):
        return [underline.message for underline in self.underlines[name]]

    def rules_broken_in(self, name):
        return [underline.code for underline in self.underlines[name]]

    def hover(self, name, character, line=0):
        asked = lsp.HoverParams(self._document(name), lsp.Position(line, character))
        answer = self._wait_for(self._client.text_document_hover_async(asked))
        return answer and answer.contents.value

    def fixes(self, name, text):
        """The title of each quick fix in the text, with the text that it would leave."""
        self.type(name, text)
        everything = lsp.Range(lsp.Position(0, 0), lsp.Position(text.count("\n") + 1, 0))
        asked = lsp.CodeActionParams(self._document(name), everything, lsp.CodeActionContext([]))
        actions = self._wait_for(self._client.text_document_code_action_async(asked))
        return [(action.title, _applied(text, *action.edit.changes.values())) for action in actions]

    def completions(self, name, text):
        """Those at the text's CURSOR, by label. Each has the text that it would leave as `result`."""
        before, _, after = text.partition(CURSOR)
        self.type(name, before + after)
        position = lsp.Position(before.count("\n"), len(before.rpartition("\n")[2].encode("utf-16-le")) // 2)
        asked = lsp.CompletionParams(self._document(name), position)
        items = self._wait_for(self._client.text_document_completion_async(asked))
        return {item.label: Completion(item, before + after) for item in items}

    def _document(self, name):
        return lsp.TextDocumentIdentifier(name if name.startswith("untitled:") else (self.project.root / name).as_uri())

    def _name(self, uri):
        return unquote(uri.removeprefix(self.project.root.as_uri() + "/"))

    def _wait_for(self, awaitable):
        return self._loop.run(asyncio.wait_for(awaitable, _PATIENCE_SECONDS))


class Completion:
    def __init__(self, item, text):
        self.doc = item.documentation and item.documentation.value
        self.result = _applied(text, [item.text_edit])


def _applied(text, edits):
    def offset(position):
        *above, line = text.split("\n")[: position.line + 1]
        before = line.encode("utf-16-le")[: position.character * 2].decode("utf-16-le")
        return len("\n".join([*above, before]))

    for start, end, new_text in reversed([(offset(e.range.start), offset(e.range.end), e.new_text) for e in edits]):
        text = text[:start] + new_text + text[end:]
    return text
