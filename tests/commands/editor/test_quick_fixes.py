"""Quick fixes, each judged by the text that it leaves."""

import pytest

from editor_client import Editor
from project import PRICES, Project

RULES = """\
pages: {include: ["*.md", "*.html", "*.json", "*.js"]}
prices: {file: cenik.csv}
formats: [{money: 1 290 Kč}]
names: [{correct: Pražírna Na Rohu}]
banned:
  - {words: [zázračný lék], instead: nápoj, reason: r}
  - {words: [presso], instead: "l'espresso", reason: r}
  - {text: tam, instead: sem, reason: r}
  - {text: sem, instead: tam, reason: r}
  - {pattern: '\\d\\x20%', instead: "5\\u00a0%", reason: r}
"""


@pytest.fixture(scope="module")
def editor(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("site")).rules(RULES)
    with Editor(project.write("cenik.csv", PRICES + "MLY-1;Mlýnek Kometa;;1290;;\n")) as editor:
        yield editor


@pytest.mark.parametrize(
    ("name", "written", "mended"),
    [
        ("a.md", "🍵 Keňa Nyeri stojí 309 Kč.", "🍵 Keňa Nyeri stojí 329 Kč."),
        ("a.md", "Keňa Nyeri stojí 309&nbsp;Kč.", "Keňa Nyeri stojí 329&nbsp;Kč."),
        ("a.md", "Keňa Nyeri stojí 309\xa0Kč.", "Keňa Nyeri stojí 329\xa0Kč."),
        ("a.md", "Keňa Nyeri stojí **309** Kč.", "Keňa Nyeri stojí **329** Kč."),
        ("a.md", "Keňa Nyeri stojí [309](/309) Kč.", "Keňa Nyeri stojí [329](/309) Kč."),
        ("a.md", "Káva.\r\n\r\n> Keňa Nyeri stojí 309\r\n> Kč.", "Káva.\r\n\r\n> Keňa Nyeri stojí 329\r\n> Kč."),
        ("a.md", "Mlýnek Kometa stojí **990**&nbsp;Kč.", "Mlýnek Kometa stojí **1&nbsp;290**&nbsp;Kč."),
        ("a.md", "Darovali jsme **2.500**,- Kč.", "Darovali jsme **2 500** Kč."),
        ("a.md", "Vítá vás *Pražírna* na rohu.", "Vítá vás *Pražírna* Na Rohu."),
        ("a.md", "Sleva 5 % na vše.", "Sleva 5\xa0% na vše."),
        ("a.md", "Dejte si presso.", "Dejte si l'espresso."),
        ("a.html", '<p>Keňa Nyeri: <b id="309">309</b>&#160;Kč', '<p>Keňa Nyeri: <b id="309">329</b>&#160;Kč'),
        ("a.html", "<p>Keňa Nyeri stojí <b>3</b>09 Kč</p>", "<p>Keňa Nyeri stojí <b>3</b>29 Kč</p>"),
        ("a.json", '[{"name": "Mlýnek Kometa", "price": 1190}]', '[{"name": "Mlýnek Kometa", "price": 1290}]'),
        ("a.json", '{"text": "Keňa Nyeri stojí 309\\u00a0Kč."}', '{"text": "Keňa Nyeri stojí 329\\u00a0Kč."}'),
    ],
)
def test_the_markup_stays_whole(editor, name, written, mended):
    assert [text for _, text in editor.fixes(name, written)] == [mended]
    assert editor.type(name, mended) == []


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("a.md", "Je to **zázračný** lék."),
        ("a.html", "<p>Keňa Nyeri 309<sup>90</sup> Kč</p>"),
        ("a.html", "<p>Keňa Nyeri <span>309</span><sup>90</sup> Kč</p>"),
        ("a.js", "const title = 'Dejte si u nás dobré presso a dort.';"),
    ],
)
def test_there_is_none_that_would_harm_the_markup(editor, name, written):
    assert editor.fixes(name, written) == []
    assert "Should be" in editor.messages(name)[0]


@pytest.mark.parametrize("written", ["1190 Kč", "1190,- Kč", "1.190 Kč", "990 Kč"])
def test_a_wrong_price_becomes_the_right_one_in_the_house_format(editor, written):
    fixes = editor.fixes("a.md", f"Mlýnek Kometa stojí {written}.")
    assert fixes == [('Change to "1 290 Kč"', "Mlýnek Kometa stojí 1 290 Kč.")]


def test_rules_that_undo_each_other_give_their_own_advice(editor):
    assert editor.fixes("a.md", "Pojďte tam.") == [('Change to "sem"', "Pojďte sem.")]


@pytest.mark.parametrize(
    ("written", "mended"),
    [
        ("baned:\n  - words: [a]", "banned:\n  - words: [a]"),
        ("zakazane:\n  - slova: [a]\n    důvd: b", "zakazane:\n  - slova: [a]\n    duvod: b"),
        ("banned: [{text: 🍵, 'reson': b}]", "banned: [{text: 🍵, 'reason': b}]"),
        ("prices:\n  file:\n    - shet: 1", "prices:\n  file:\n    - sheet: 1"),
        ("pages: {exlude: [a]}", "pages: {exclude: [a]}"),
        # A guess that switches checking off is offered only for a slip of one letter.
        ("pages: {excluding: [a]}", None),
        ("include: [a]", None),
        ("banned: [{reason: a, reson: b}]", None),
        ("lists: {reson: [a]}", None),
    ],
)
def test_a_misspelt_key(editor, written, mended):
    try:
        assert [text for _, text in editor.fixes("copygate.yaml", written)] == ([mended] if mended else [])
    finally:
        editor.close("copygate.yaml")
