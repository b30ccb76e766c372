"""The language server, through a real client: it follows the text, the rules and the price list."""

import json
import shutil
import subprocess

import pytest

from editor_client import Editor
from product_pages import product, stock
from project import BIN, HEAL, PRICES

RULES = HEAL + "prices: {file: cenik.csv}\n"


@pytest.fixture
def editor(project):
    with Editor(project.rules(RULES).write("cenik.csv", PRICES)) as editor:
        yield editor


def test_unsaved_text_is_underlined_also_after_an_emoji(editor):
    [underline] = editor.type("a.md", "# Čaj\r\n\r\n🍵 Náš čaj léčí.")
    assert (str(underline.range), underline.message, underline.code) == ("2:11-2:15", "Health claim.", "heal")
    editor.type("a.md", "Náš čaj voní.")
    editor.type("app.py", "léčí")
    assert editor.underlines == {"a.md": [], "app.py": []}


def test_it_follows_the_list_and_the_rules(project, editor):
    editor.type("a.md", "Keňa Nyeri stojí 339 Kč.")
    project.replace("cenik.csv", "329", "339")
    editor.report_changed_files()
    assert editor.underlines["a.md"] == []
    assert [one.range.start.line for one in editor.type("cenik.csv", PRICES.replace("779", "7x9?"))] == [3]
    assert "not checked" in editor.messages("a.md")[0]
    editor.type("cenik.csv", PRICES)
    editor.type("copygate.yaml", RULES.replace("[léčit]", "[stát]"))
    assert editor.rules_broken_in("a.md") == ["heal", "price"]
    assert editor.underlines["cenik.csv"] == []
    editor.close("copygate.yaml")
    assert editor.rules_broken_in("a.md") == ["price"]
    editor.close("a.md")
    assert editor.underlines["a.md"] == []


def test_it_notices_changes_on_the_disk_by_itself(project, editor):
    assert editor.type("a.md", "Keňa Nyeri stojí 329 Kč.") == []
    project.replace("cenik.csv", "329", "1349")
    editor.wait_until(lambda: editor.rules_broken_in("a.md") == ["price"])
    assert "349 Kč" in editor.messages("a.md")[0]
    (project.root / "copygate.yaml").unlink()
    editor.wait_until(lambda: editor.statuses["a.md"].label == "no rules")
    project.write("pravidla.yaml", "zakazane: [{id: stoji, slova: [stát], duvod: Ne.}]")
    editor.wait_until(lambda: editor.rules_broken_in("a.md") == ["stoji"])


def test_an_edit_to_one_page_brings_a_changed_list_to_all(project, editor):
    editor.type("a.md", "Keňa Nyeri stojí 329 Kč.")
    project.replace("cenik.csv", "329", "1349")
    editor.type("b.md", "Čaj.")
    assert editor.rules_broken_in("a.md") == ["price"]


@pytest.mark.parametrize("mistake", ["baned: []", "banned: [", "prices: {file: none.csv}"])
def test_with_rules_broken_from_the_start_every_possible_page_says_so(project, editor, mistake):
    project.rules("pages:\n  include: [web/**, 'web/*.{vue,yaml,tpl}']\n  formats: {.tpl: html}\n" + mistake)
    for name in ("web/a.md", "web/a.html", "web/a.vue", "web/a.yaml", "web/a.tpl"):
        [underline] = editor.type(name, "text")
        assert underline.message.startswith("This page is not checked, because the rules cannot be used. copygate.yaml")
    assert [editor.type(name, "text") for name in ("app.py", "app.ts", "Makefile")] == [[], [], []]
    assert editor.underlines["copygate.yaml"]


def test_with_two_rules_files_a_page_says_so(project, editor):
    project.write("pravidla.yaml", HEAL)
    editor.type("a.vue", "text")
    assert "Keep one." in editor.messages("a.vue")[0]
    assert editor.type("app.py", "text") == []


def test_a_file_with_a_nul_costs_only_its_own_underlines(editor):
    editor.type("data.bin", "\0")
    editor.type("broken.md", "Čaj\0")
    editor.type("a.md", "Náš čaj léčí.")
    assert editor.rules_broken_in("a.md") == ["heal"]
    assert "binary data" in editor.messages("broken.md")[0]


def test_a_page_has_the_language_that_the_rules_give_it(project, editor):
    project.rules("use: [cs/cure, en/cure]\npages: {languages: {en: [en/**]}}")
    for name in ("a.md", "en/b.md"):
        editor.type(name, "Náš čaj léčí. Our tea cures colds.")
    assert [editor.rules_broken_in(name) for name in ("a.md", "en/b.md")] == [["cure"], ["en-cure"]]


def test_an_open_price_list_is_read_whatever_the_stated_encoding(project, editor):
    project.rules("encoding: cp1250\n" + RULES).write("cenik.csv", PRICES.encode("cp1250"))
    editor.type("cenik.csv", PRICES.replace("329", "349"))
    [underline] = editor.type("a.md", "Keňa Nyeri stojí 329 Kč.")
    assert 'Should be: "349 Kč"' in underline.message


def test_it_follows_product_pages_that_come_and_go(project, editor):
    def underlines():
        return len(editor.type("a.md", "The Wax melt costs £3."))

    stock(project)
    assert underlines() == 0
    project.write("products/wax.md", product("Wax melt", 4))
    assert underlines() == 1
    editor.type("products/wax.md", product("Wax melt", 3))
    assert editor.underlines["a.md"] == []
    editor.type("products/wax.md", product("Wax melt", 5))
    assert len(editor.underlines["a.md"]) == 1
    (project.root / "products/wax.md").unlink()
    assert underlines() == 0


def test_with_no_editor_at_the_other_end_it_ends_quietly(project):
    done = project.spawn("lsp")
    assert (done.returncode, done.output) == (0, "")


def test_it_ends_and_says_why_when_it_can_no_longer_check(project):
    def send(**message):
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        server.stdin.flush()

    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([BIN / "copygate", "lsp"], cwd=project.root, env=project.env, **pipes) as server:
        send(id=1, method="initialize", params={"capabilities": {}})
        server.stdout.readline()
        shutil.rmtree(project.root)
        page = {"uri": (project.root / "a.md").as_uri(), "languageId": "", "version": 1, "text": ""}
        send(method="textDocument/didOpen", params={"textDocument": page})
        assert server.wait(timeout=120) == 2
        assert server.stderr.read().startswith(b"copygate itself failed here and checked nothing")
