"""The order in which the rules are built, and every mistake that a rule owner can make in them."""

import pytest

import copygate
from project import HEAL, places


def said(project, rules):
    return [(error["line"], error["message"].split(".")[0]) for error in project.rules(rules).check()["errors"]]


def test_loaded_rules_cannot_be_changed(project):
    rules = copygate.load_rules(project.rules(HEAL).root / "copygate.yaml")
    with pytest.raises(AttributeError):
        rules.root = "/"
    with pytest.raises(AttributeError):
        rules.by_id["heal"].locked = True
    assert {rules: "cached"}[rules] == "cached"


def test_a_price_list_that_cannot_be_read_is_not_also_told_as_missing(project):
    assert said(project, "prices: {file: gone}\ndiscounts: {}") == [(1, "gone: No such file")]


def test_a_list_is_not_told_as_unknown_while_its_file_cannot_be_read(project):
    project.write("lists.yaml", "lists: [")
    errors = project.rules("use: [lists.yaml]\nbanned: [{together: a, reason: No.}]").check()["errors"]
    assert [error["path"] for error in errors] == ["lists.yaml"]


def test_lists_may_take_each_other_in(project):
    project.rules("lists: {a: [čaj, <b>], b: [káva, <a>]}\nbanned: [{together: b, reason: No.}]")
    assert project.hits("Čaj. Kávu. Voda.") == ["Čaj", "Kávu"]


def test_a_rule_that_is_left_out_needs_nothing(project):
    project.write("team.yaml", "discounts: {}\n" + HEAL)
    project.rules("use: [team.yaml]\nadjust: [{rule: discount, leave_out: We have no list.}]")
    assert project.hits("Čaj léčí.") == ["léčí"]


CZECH = r"""
zakazane:
  - vzor: "\\b(vy)?léč\\w*"
    duvod: "Zdravotní tvrzení bez schválení."
    vyjimky: ["léčebna", "Léčebné lázně"]
  - vzor: "\\bzaručen[ěý]\\w*"
    duvod: "Nelze doložit."
nazvy:
  - spravne: "Pražírna Na Rohu"
    spatne: ["Pražírna na rohu", "pražírna Na rohu", "Prazirna Na Rohu"]
povinne:
  - kdyz: "\\d+\\s?Kč"
    musi_byt: "(platí|platnost|do \\d)"
    duvod: "U ceny chybí platnost."
"""


def test_a_czech_rules_file(project):
    project.write("pravidla.yaml", CZECH)
    assert places(project.findings("Léčebna: náš čaj léčí.")) == [(1, 18)]
    kinds = [finding["kind"] for finding in project.findings("Pražírna na rohu: zaručeně za 90 Kč.")]
    assert kinds == ["name", "banned", "required"]
    assert "3 nálezy. Zkontrolováno: 1 stránka, 4 pravidla." in project.run("check").stdout
    assert "3 findings. Checked 1 page against 4 rules." in project.run("check", "--lang", "en").stdout


MISTAKES = [
    ("baned:\n  - {words: [a], reason: r}", 1, 'Did you mean "banned"?'),
    ("banned:\n  - words: [a]\n    reson: r", 3, 'Did you mean "reason"?'),
    ("banned:\n  - words: [a]\n    slova: [b]\n    reason: r", 3, "second time"),
    (
        "banned:\n  - {id: a, words: [a], reason: r}\n  - {id: a, words: [b], reason: r}",
        3,
        "already belongs to the rule",
    ),
    ("banned:\n  - reason: r\n    pattern: '(a'", 3, "cannot be used as a regular expression"),
    ('banned:\n  - reason: r\n    pattern: "\\bléč"', 3, "single quotes"),
    ('banned:\n  - reason: r\n    pattern: "\\d+"', 3, "single quotes"),
    ("banned:\n  - reason: r\n    pattern: '\\\\bléč'", 3, "doubled backslash"),
    ("banned:\n  - reason: r\n    pattern: 'a|'", 3, "empty text"),
    ("banned:\n  - reason: r\n    pattern: '\\b'", 3, "empty text"),
    ("banned:\n  - reason: r\n    pattern: '(?:a{1000}){1000}'", 3, "cannot be used as a regular expression"),
    ("banned:\n  - words: [a]", 2, "Add reason"),
    ("banned:\n  - reason: r", 2, "Add words or pattern"),
    ("banned:\n  - reason: r\n    words: []", 3, "is empty"),
    ("banned:\n  - reason: r\n    words:\n      - a\n      - 'léč\\w+'", 5, "go under pattern"),
    ("banned:\n  - léčit", 2, "key: value"),
    ("banned:\n  - reason: r\n    words: levný, zázračný", 3, "one phrase"),
    ("banned:\n  - reason: r\n    words: [levný; zázračný]", 3, "[one, two]"),
    ("banned:\n  - reason: r\n    words:\n      levný\n      zázračný", 4, "after a dash"),
    ("banned:", 1, "is empty"),
    ("required:\n  - {when: a, must_have: b}", 2, "Add reason"),
    ("required:\n  - {when: a, must_have: b, reason: r, within: line}", 2, "sentence, paragraph"),
    ("names:\n  - {correct: Ab, wrong: [Ab]}", 2, "both right and wrong"),
    ("lengths:\n  - {of: title, max: many}", 2, "whole number"),
    ("lengths:\n  - {of: title, min: 9, max: 1}", 2, "greater than max"),
    ("formats:\n  - date: zítra", 2, "31. 12. 2026"),
    ("claims:\n  - {when: a, approved: missing.txt}", 2, "No such file"),
    ("facts:\n  - {when: 'roce \\d+', equals: 1}", 2, "round brackets"),
    ("use: [cs/helth]", 1, 'Did you mean "cs/health"?'),
    ("use: [copygate.yaml]", 1, "cycle"),
    ("use: [cs/cure]\nadjust:\n  - {rule: cur, except: [a]}", 3, 'Did you mean "cure"?'),
    ("use: [cs/cure]\nadjust:\n  - {rule: cure, leave_out: true}", 3, "why"),
    ("# nothing", 1, "no rules"),
    ("banned:\n\t- a", 2, "has a tab"),
    ("banned:\n  - words:\xa0[a]\n    reason: r", 3, "no-break space"),
]


@pytest.mark.parametrize(("text", "line", "remedy"), MISTAKES, ids=[remedy for _, _, remedy in MISTAKES])
def test_a_mistake_is_named_with_its_line_and_remedy(project, text, line, remedy):
    answer = project.rules(text).write("a.md", "Text.").check()
    (error,) = answer["errors"]
    assert (answer["exit"], answer["ok"], error["path"], error["line"]) == (2, False, "copygate.yaml", line)
    assert remedy in error["message"]


def test_all_mistakes_come_at_once_and_in_czech(project):
    project.rules("jazyk: cs\nzakazane:\n  - {vzor: '(', duvod: a}\n  - {slova: [a]}\nnazvi: []")
    errors = project.check()["errors"]
    assert [error["line"] for error in errors] == [3, 4, 5]
    assert "Nemá to být „nazvy“?" in errors[2]["message"]
