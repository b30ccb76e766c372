"""The packs in `rules/`."""

import re

import pytest

from project import ROOT

PACKS = sorted(f"{path.parent.name}/{path.stem}" for path in ROOT.glob("rules/*/*.yaml"))


@pytest.mark.parametrize("pack", PACKS)
def test_a_pack_passes_its_own_sentences(project, pack):
    answer = project.json("test", "--rules", pack)
    assert (answer["exit"], answer["without_author"], answer["without_sentences"]) == (0, [], [])
    assert not any(rule["locked"] for rule in project.json("rules", "--rules", pack)["rules"])
    assert "lawyer" in (ROOT / "rules" / f"{pack}.yaml").read_text(encoding="utf-8")


def test_a_pack_needs_no_set_up(project):
    assert project.hits("Náš čaj léčí.", "a.md", "--rules", "cs/starter") == ["léčí"]


def test_all_packs_go_together(project):
    project.rules(f"use: [{', '.join(PACKS)}]")
    assert project.hits("Čaj léčí. Tea cures.") == ["léčí", "cures"]


def test_a_packs_rule_is_adjusted_or_left_out_without_a_copy(project):
    project.rules("""
        use: [cs/starter]
        adjust:
          - {rule: cure, except: [hudba léčí]}
          - {rule: green-generic, leave_out: We hold the EU Ecolabel.}
    """)
    assert project.hits("Hudba léčí. Čaj vyléčí. Ekologický obal.") == ["vyléčí"]
    assert "green-generic (We hold the EU Ecolabel.)" in project.run("rules").stdout


@pytest.mark.parametrize("rules", ["use: [cs/cure]\n", "banned:\n  - words: [léčit]\n    reason: r\n"])
def test_the_lines_to_paste_do_end_a_false_alarm(project, rules):
    output = project.rules(rules).write("a.md", "Víme, že hudba *léčí* rány.").run("check").stdout
    assert "except:" not in output
    assert "správce" in output or "owner of the rules" in output
    advice = 2 * re.search(r"(?ms)^# .*?\n\n", project.run("check", "--exceptions").stdout)[0]
    assert project.rules(rules + advice).check()["exit"] == 0


def test_claims_on_plants_can_be_left_out(project):
    text = "Meduňka přispívá k dobrému spánku. Meduňka zlepšuje spánek."
    project.rules("use: [cs/health]")
    assert [finding["rule"] for finding in project.findings(text)] == ["health-on-hold", "health-effect"]
    project.rules("use: [cs/health]\nadjust: [{rule: health-on-hold, leave_out: Checked by legal.}]")
    assert project.hits(text) == ["zlepšuje spánek"]


def test_a_finding_accepted_under_an_earlier_pack_stays_accepted(repo):
    repo.rules("banned: [{id: health-disease, words: [pomáhá proti nachlazení], reason: r}]")
    repo.write("a.md", "Zázvor pomáhá proti nachlazení a kašli.").commit()
    assert repo.run("accept", "--reason=Old page.").returncode == 0
    answer = repo.rules("use: [cs/health]").check()
    assert (answer["findings"], answer["accepted"]) == ([], 1)
