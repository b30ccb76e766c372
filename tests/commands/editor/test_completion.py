"""Completion in rules files. "¦" marks the cursor."""

import pytest

from copygate.checks import KINDS
from copygate.rulebook.files import pack_names
from copygate.rulebook.keys import ADJUST_KEYS, COMMON_KEYS, FILE_KEYS, PAGES_KEYS
from editor_client import Editor
from project import HEAL, Project


@pytest.fixture
def editor(running_editor):
    yield running_editor
    for name in list(running_editor.texts):
        running_editor.close(name)


@pytest.fixture(scope="module")
def running_editor(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("site")).rules("use: [cs/cure, legal.yaml]").write("legal.yaml", HEAL)
    with Editor(project) as editor:
        yield editor


def test_each_section_offers_its_keys(editor):
    sections = {"¦": FILE_KEYS, "pages:\n  ¦": PAGES_KEYS, "adjust:\n  - ¦": ADJUST_KEYS}
    sections |= {f"{kind.en}:\n- ¦": (*kind.module.KEYS, *COMMON_KEYS) for kind in KINDS}
    for text, keys in sections.items():
        offered = editor.completions("copygate.yaml", text)
        assert {label: one.doc for label, one in offered.items()} == {key.en: key.doc.say("en") for key in keys}


@pytest.mark.parametrize(
    ("text", "label", "result"),
    [
        ("ban¦", "banned", "banned:"),
        ("banned:\n  - words: [a]\n    rea¦\nnames:", "reason", "banned:\n  - words: [a]\n    reason: \nnames:"),
        ("banned:\n  - re¦sn: a", "reason", "banned:\n  - reason: a"),
        ("banned: [{text: 🍵, ¦}]", "reason", "banned: [{text: 🍵, reason: }]"),
        ("use: [cs/cure\nbanned:\n  - text: 'a\n    ¦", "id", "use: [cs/cure\nbanned:\n  - text: 'a\n    id: "),
        ("zakazane:\n  - slova: a\n    ¦", "duvod", "zakazane:\n  - slova: a\n    duvod: "),
        ("prices:\n  file:\n    - on¦", "only", "prices:\n  file:\n    - only: "),
        ("prices: {columns: {sale¦", "sale_price", "prices: {columns: {sale_price: "),
        ("use: [cs/cure, cs/g¦]", "cs/green", "use: [cs/cure, cs/green]"),
        ('use:\n  - "cs/¦"', "cs/green", 'use:\n  - "cs/green"'),
        ("platnost:\n  rozsah: ¦ # kde", "veta", "platnost:\n  rozsah: veta # kde"),
        ("banned:\n  - locked: ¦", "true", "banned:\n  - locked: true"),
        ("language: ¦", "sk", "language: sk"),
        ("pages:\n  formats: {.tpl: ¦}", "html", "pages:\n  formats: {.tpl: html}"),
    ],
)
def test_what_a_choice_leaves(editor, text, label, result):
    assert editor.completions("copygate.yaml", text)[label].result == result


@pytest.mark.parametrize(
    "text", ["# ¦", "banned:\n  - reason: ¦", "banned:\n  - reason: >\n      ¦", "banned:\n  - words:\n    - ¦"]
)
def test_free_text_has_none(editor, text):
    assert editor.completions("copygate.yaml", text) == {}


def test_a_key_is_offered_once_for_each_rule(editor):
    offered = editor.completions("copygate.yaml", "banned:\n  - id: a\n  - words: b\n    ¦\n    důvod: c")
    assert {"id", "words", "reason"} & set(offered) == {"id"}


def test_packs(editor):
    assert list(editor.completions("copygate.yaml", "use: ¦")) == pack_names()


@pytest.mark.parametrize("rest", ["", "\nbanned: [{id: 'half"])
def test_rules_and_lists_under_adjust(editor, rest):
    text = "use: [cs/starter, legal.yaml]\nadjust:\n  - "
    ids = editor.completions("copygate.yaml", text + "rule: ¦" + rest)
    assert {"cure", "heal"} <= set(ids)
    assert ids["heal"].doc == "Health claim."
    assert "popření" in editor.completions("copygate.yaml", text + "list: ¦" + rest)


def test_a_used_file_is_a_rules_file_and_no_other_is(editor):
    assert "cure" in editor.completions("legal.yaml", "adjust: [{rule: ¦")
    assert editor.completions("data.yaml", "¦") == {}
    assert editor.completions("a.md", "¦") == {}


def test_an_empty_file_of_the_czech_name_has_czech_keys(editor):
    assert "zakazane" in editor.completions("other/pravidla.yaml", "¦")
