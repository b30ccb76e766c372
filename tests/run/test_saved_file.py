"""Files that an editor has opened in the wrong encoding."""

import openpyxl
import pytest

from copygate.base.decoding import Decoder
from copygate.run.saved_file import SavedFile
from editor_client import Editor
from project import HEAL, PRICES

RULES = HEAL + "prices: {file: cenik.csv}\n"
WRONG_PRICE = "Keňa Nyeri stojí 339 Kč."
PAGE = "Tea\n\nNáš čaj léčí. Příliš žluťoučký kůň úpěl ďábelské ódy.\n"


def misreading(saved, encoding, text):
    return SavedFile("a.md", saved.encode(encoding), Decoder(encoding)).misreading_in(text)


@pytest.mark.parametrize(
    ("encoding", "opened_as"),
    [
        ("Windows-1250", "utf-8"),
        ("Windows-1250", "latin1"),
        ("Windows-1250", "cp1251"),
        ("Windows-1250", "iso-8859-2"),
        ("ISO-8859-2", "cp1250"),
        ("UTF-8", "cp1250"),
        ("UTF-8", "latin1"),
    ],
)
def test_a_wrong_encoding_is_seen_also_after_edits(encoding, opened_as):
    garbled = PAGE.encode(encoding).decode(opened_as, "replace")
    assert misreading(PAGE, encoding, garbled)[:2] == (encoding, 3)
    assert misreading(PAGE, encoding, "New line.\n" + garbled.replace(".", "!"))[:2] == (encoding, 4)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1250", "utf-16"])
@pytest.mark.parametrize(
    ("saved", "edited"),
    [
        (PAGE, PAGE),
        (PAGE, ""),
        (PAGE, PAGE.replace("\n", "\r\n")),
        ("Náš dúm je krásný.", "Náš dům je krásný."),
        ("Barista už vaří.", "Barista učí vařit."),
        ("Káva – čaj", "Káva → čaj"),
        ("Nová přze je měkká.", "Nová příze je měkká."),
        ("Řekla ”ano” a šla.", "Řekla „ano“ a šla."),
        (PAGE, PAGE + "Pasted: \ufffd 🍵"),
    ],
)
def test_an_edit_is_no_misreading(encoding, saved, edited):
    assert misreading(saved, encoding, edited) is None


@pytest.mark.parametrize("stated", ["", "encoding: cp1250\n"])
def test_a_misread_price_list_is_taken_from_the_disk(project, stated):
    with Editor(project.rules(stated + RULES).write("cenik.csv", PRICES.encode("cp1250"))) as editor:
        [warning] = editor.open("cenik.csv")
        assert warning.message.startswith(
            "This file is in Windows-1250, but the editor opened it in another encoding, so copygate uses the one on "
            "the disk. Saving it now would damage it. Reopen it as Windows-1250: in VS Code, click the encoding in the "
            'status bar and choose "Reopen with Encoding".'
        )
        assert warning.message.endswith('set "encoding" in the rules.') == (not stated)
        assert editor.statuses["cenik.csv"].state == "warning"
        editor.type("cenik.csv", editor.texts["cenik.csv"].replace("329", "339"))
        editor.type("a.md", WRONG_PRICE)
        assert editor.rules_broken_in("a.md") == ["price"]

        assert editor.open("cenik.csv", "cp1250") == []
        editor.type("cenik.csv", PRICES.replace("329", "339"))
        assert editor.underlines["a.md"] == []


def test_misread_rules_and_pages_are_taken_from_the_disk(project):
    project.write("copygate.yaml", (HEAL + "    instead: voní").encode("cp1250")).write("a.md", PAGE.encode("cp1250"))
    with Editor(project, name="Neovim") as editor:
        [warning] = editor.open("copygate.yaml", "latin1")
        assert "saving it now would damage it. Reopen it with `:edit ++enc=windows-1250`." in warning.message
        warning, finding = editor.open("a.md", "latin1")
        assert (warning.range.start.line, str(finding.range), finding.code) == (2, "2:8-2:12", "heal")
        assert editor.fixes("a.md", editor.texts["a.md"]) == []


def test_a_workbook_is_always_taken_from_the_disk(project):
    workbook = openpyxl.Workbook()
    for line in PRICES.splitlines():
        workbook.active.append(line.split(";"))
    workbook.save(project.root / "cenik.xlsx")
    with Editor(project.rules("prices: {file: cenik.xlsx}")) as editor:
        [warning] = editor.open("cenik.xlsx")
        assert warning.message.startswith("This file is not text")
        editor.type("a.md", WRONG_PRICE)
        assert editor.rules_broken_in("a.md") == ["price"]


def test_an_edited_feed_stays_in_the_encoding_that_it_names(project):
    item = "<SHOPITEM><PRODUCTNAME>Keňa Nyeri žlutá třešeň</PRODUCTNAME><PRICE_VAT>329</PRICE_VAT></SHOPITEM>"
    feed = f'<?xml version="1.0" encoding="windows-1250"?>\n<SHOP>{item}</SHOP>'
    with Editor(project.rules("prices: {file: feed.xml}").write("feed.xml", feed.encode("cp1250"))) as editor:
        assert editor.type("feed.xml", feed.replace("329", "349")) == []
        [underline] = editor.type("a.md", "Keňa Nyeri žlutá třešeň stojí 329 Kč.")
        assert 'For "Keňa Nyeri žlutá třešeň", the price list says 349 Kč' in underline.message


def test_a_page_that_the_gate_cannot_decode_does_not_look_clean(project):
    with Editor(project.rules("encoding: utf-8\n" + HEAL).write("a.md", "Čaj voní.".encode("cp1250"))) as editor:
        [error] = editor.open("a.md", "cp1250")
        assert error.message.startswith("This line is not in utf-8.")
