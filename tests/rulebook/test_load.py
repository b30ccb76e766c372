"""The order in which the rules are built."""

import pytest

import copygate
from project import HEAL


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
