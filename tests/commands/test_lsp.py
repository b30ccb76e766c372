"""The language server, through a real client."""

import asyncio

import pytest
from lsprotocol import types as lsp
from pygls.lsp.client import LanguageClient

from product_pages import product, stock
from project import BIN, HEAL, PRICES

RULES = HEAL + "prices: {file: cenik.csv}\n"


class Editor(LanguageClient):
    def __init__(self, project):
        super().__init__("editor", "1")
        self.project, self.underlines, self.opened = project, {}, set()

        @self.feature(lsp.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        def published(params):
            self.underlines[params.uri.rpartition("/")[2]] = list(params.diagnostics)

    def document(self, name):
        return lsp.TextDocumentIdentifier((self.project.root / name).as_uri())

    async def hover(self, name, character):
        return await self.text_document_hover_async(lsp.HoverParams(self.document(name), lsp.Position(0, character)))

    async def type(self, name, text):
        uri = self.document(name).uri
        if name in self.opened:
            whole = lsp.TextDocumentContentChangeWholeDocument(text)
            self.text_document_did_change(
                lsp.DidChangeTextDocumentParams(lsp.VersionedTextDocumentIdentifier(2, uri), [whole])
            )
        else:
            self.text_document_did_open(lsp.DidOpenTextDocumentParams(lsp.TextDocumentItem(uri, "markdown", 1, text)))
        self.opened.add(name)
        await self.hover(name, 0)  # It is answered after the edit is dealt with.


@pytest.fixture
def session(project):
    project.rules(RULES).write("cenik.csv", PRICES)

    async def connected(work):
        editor = Editor(project)
        await editor.start_io(str(BIN / "copygate"), "lsp", env=project.env)
        await editor.initialize_async(lsp.InitializeParams(lsp.ClientCapabilities(), root_uri=project.root.as_uri()))
        editor.initialized(lsp.InitializedParams())
        try:
            await asyncio.wait_for(work(editor), 60)
        finally:
            await editor.shutdown_async(None)
            editor.exit(None)
            await editor.stop()

    return lambda work: asyncio.run(connected(work))


def test_unsaved_text_is_underlined_also_after_an_emoji(session):
    async def work(editor):
        await editor.type("a.md", "# Čaj\r\n\r\n🍵 Náš čaj léčí.")
        [underline] = editor.underlines["a.md"]
        assert (str(underline.range), underline.message, underline.code) == ("2:11-2:15", "Health claim.", "heal")
        await editor.type("a.md", "Náš čaj voní.")
        await editor.type("app.py", "léčí")
        assert editor.underlines == {"a.md": [], "app.py": []}

    session(work)


def test_a_hover_and_a_quick_fix(session):
    async def work(editor):
        await editor.type("a.md", "Keňa Nyeri stojí 339 Kč.")
        assert (await editor.hover("a.md", 18)).contents.value.startswith(
            "339 Kč: disagrees. Keňa Nyeri 250 g costs 329"
        )
        place = editor.underlines["a.md"][0].range
        asked = lsp.CodeActionParams(editor.document("a.md"), place, lsp.CodeActionContext([]))
        [fix] = await editor.text_document_code_action_async(asked)
        assert [list(edits) for edits in fix.edit.changes.values()] == [[lsp.TextEdit(place, "329 Kč")]]

    session(work)


def test_it_follows_the_list_and_the_rules(project, session):
    async def work(editor):
        await editor.type("a.md", "Keňa Nyeri stojí 339 Kč.")
        project.replace("cenik.csv", "329", "339")
        editor.workspace_did_change_watched_files(lsp.DidChangeWatchedFilesParams([]))
        await editor.hover("a.md", 0)
        assert editor.underlines["a.md"] == []
        await editor.type("cenik.csv", PRICES.replace("779", "7x9?"))
        assert [one.range.start.line for one in editor.underlines["cenik.csv"]] == [3]
        assert "not checked" in editor.underlines["a.md"][0].message
        await editor.type("cenik.csv", PRICES)
        await editor.type("copygate.yaml", RULES.replace("[léčit]", "[stát]"))
        assert [one.code for one in editor.underlines["a.md"]] == ["heal", "price"]
        assert editor.underlines["cenik.csv"] == []

    session(work)


def test_a_file_with_a_nul_costs_only_its_own_underlines(session):
    async def work(editor):
        await editor.type("data.bin", "\0")
        await editor.type("broken.md", "Čaj\0")
        await editor.type("a.md", "Náš čaj léčí.")
        assert [one.code for one in editor.underlines["a.md"]] == ["heal"]
        assert "binary data" in editor.underlines["broken.md"][0].message

    session(work)


def test_a_page_has_the_language_that_the_rules_give_it(project, session):
    async def work(editor):
        for name in ("a.md", "en/b.md"):
            await editor.type(name, "Náš čaj léčí. Our tea cures colds.")
        assert [[one.code for one in editor.underlines[name]] for name in ("a.md", "b.md")] == [["cure"], ["en-cure"]]

    project.rules("use: [cs/cure, en/cure]\npages: {languages: {en: [en/**]}}")
    session(work)


def test_an_open_price_list_is_read_whatever_the_stated_encoding(project, session):
    async def work(editor):
        await editor.type("cenik.csv", PRICES.replace("329", "349"))
        await editor.type("a.md", "Keňa Nyeri stojí 329 Kč.")
        [underline] = editor.underlines["a.md"]
        assert 'Should be: "349 Kč"' in underline.message

    project.rules("encoding: cp1250\n" + RULES).write("cenik.csv", PRICES.encode("cp1250"))
    session(work)


def test_it_follows_product_pages_that_come_and_go(project, session):
    async def work(editor):
        async def underlines():
            await editor.type("a.md", "The Wax melt costs £3.")
            return len(editor.underlines["a.md"])

        assert await underlines() == 0
        project.write("products/wax.md", product("Wax melt", 4))
        assert await underlines() == 1
        await editor.type("products/wax.md", product("Wax melt", 3))
        assert editor.underlines["a.md"] == []
        await editor.type("products/wax.md", product("Wax melt", 5))
        assert len(editor.underlines["a.md"]) == 1
        (project.root / "products/wax.md").unlink()
        assert await underlines() == 0

    stock(project)
    session(work)
