import datetime
from concurrent.futures import ThreadPoolExecutor

import pytest

import copygate
from project import HEAL, PRICES


@pytest.fixture
def rules(project, monkeypatch):
    monkeypatch.chdir(project.rules(HEAL + "prices: {file: cenik.csv}").write("cenik.csv", PRICES).root)
    return copygate.load_rules()


def test_a_text(rules, capsys):
    result = copygate.check_text("Léčebna: náš čaj léčí.", rules)
    assert [(f.line, f.column, f.rule, f.text) for f in result.findings] == [(1, 18, "heal", "léčí")]
    assert not result.ok
    assert capsys.readouterr() == ("", "")


def test_the_day_is_the_callers(rules):
    days = (datetime.date(2027, 1, 31), datetime.date(2027, 2, 1))
    assert [copygate.check_text("Brazílie Santos 250 g za 189 Kč.", rules, today=day).ok for day in days] == [
        True,
        False,
    ]


def test_paths_give_what_the_command_line_gives(shop, monkeypatch):
    monkeypatch.chdir(shop.root)
    result = copygate.check_paths([], copygate.load_rules(), today=datetime.date(2026, 12, 25))
    assert result.as_json() | {"exit": 1} == shop.check()


def test_what_cannot_be_checked_is_in_the_result(project, rules):
    for result in (copygate.check_paths(project.root / "none.md", rules), copygate.check_text("a\0b", rules)):
        assert (result.ok, len(result.errors)) == (False, 1)


def test_broken_rules_raise_with_every_mistake(project):
    with pytest.raises(copygate.RulesError) as raised:
        copygate.load_rules(project.rules("baned: []\nnams: []").root / "copygate.yaml")
    assert [error.line for error in raised.value.errors] == [1, 2]


def test_one_set_of_rules_serves_many_threads(rules):
    with ThreadPoolExecutor(4) as pool:
        results = pool.map(lambda count: copygate.check_text("Keňa Nyeri za 309 Kč léčí. " * count, rules), range(12))
    assert [len(result.findings) for result in results] == [2 * count for count in range(12)]


def test_every_public_name_resolves():
    assert all(getattr(copygate, name) for name in copygate.__all__)


def test_a_result_can_be_made_and_extended_as_in_every_release(project, monkeypatch):
    monkeypatch.chdir(project.rules(HEAL).root)
    total = copygate.Result()
    for text in ("Čaj léčí.", "Čaj voní."):
        total.extend(copygate.check_text(text, copygate.load_rules()))
    assert (total.pages, [finding.text for finding in total.findings], total.silent_amounts()) == (2, ["léčí"], [])
    total.findings = []
    assert total.ok
