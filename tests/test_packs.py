"""The packs in `rules/`."""

import json
import re

import pytest

from copygate.checks.matcher import entry_mistake
from copygate.language.language import language_named
from copygate.language.phrases import parse_phrase
from copygate.rulebook.load import load_rules
from project import ROOT, reported

PACKS = sorted(f"{path.parent.name}/{path.stem}" for path in ROOT.glob("rules/*/*.yaml"))


@pytest.mark.parametrize("pack", PACKS)
def test_a_pack_passes_its_own_sentences(project, pack):
    answer = project.json("test", "--rules", pack)
    assert (answer["exit"], answer["without_author"], answer["without_sentences"]) == (0, [], [])
    assert not any(rule["locked"] for rule in project.json("rules", "--rules", pack)["rules"])
    caveat = "Written by a language model" if pack.endswith("/drafts") else "lawyer"
    assert caveat in (ROOT / "rules" / f"{pack}.yaml").read_text(encoding="utf-8")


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
    assert "správce" in output or "rule owner" in output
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


def test_an_accepted_claim_stays_accepted_under_a_related_rule(repo):
    repo.rules("banned: [{id: health-effect, words: [podporuje spánek, čistí krev], reason: r}]")
    repo.write("a.md", "# Meduňka\n\nPodporuje spánek.\n\nČistí krev, večer také podporuje klidné trávení.").commit()
    assert repo.run("accept", "--reason=Old page.").returncode == 0
    answer = repo.rules("use: [cs/health]").check()
    assert (answer["findings"], answer["notes"]) == ([], [])
    assert reported(repo.write("a.md", repo.read("a.md") + "\n\nPodporuje spánek.").check()) == [
        "a.md:7:1 health-on-hold"
    ]


def test_a_herb_shop_is_helped_by_leaving_out_claims_on_hold(project):
    page = "# Kopřiva\n\n## Účinky\n\n- podporuje činnost ledvin\n- normální trávení\n- pomáhá při dně"
    project.rules("use: [cs/health]").expect({page: ["health-on-hold", "health-on-hold", "health-disease"]}, "rule")
    project.rules("use: [cs/health]\nadjust: [{rule: health-on-hold, leave_out: Checked by legal.}]")
    project.expect({page: ["health-disease"]}, "rule")


def test_a_disease_that_is_only_mentioned_is_no_claim(project):
    project.rules("use: [cs/health]").expect(
        {
            "Leden je období chřipek, a tak máme zavřeno.": [],
            "Čaj pošleme předchozí den.": [],
            "Od kolika hodin se čaj podává?": [],
            "Čaj pomáhá při vaření bez laktózy.": [],
            "Čaj při dně": ["při dně"],
            "Záněty dásní": ["Záněty"],
        }
    )


def test_only_an_ecolabel_excuses_a_green_claim_and_nothing_excuses_neutrality(project):
    project.rules("use: [cs/green]").expect(
        {
            "Ekologický prací gel, který nese ekoznačku EU.": [],
            "Vláda chce klimaticky neutrální hospodářství.": [],
            "Ekologický obal podle ISO 14001.": ["green-generic"],
            "Biologicky rozložitelný sáček stojí korunu.": ["green-generic"],
            "Klimaticky neutrální doručení po EU, s ekoznačkou.": ["green-neutral"],
        },
        "rule",
    )


@pytest.mark.parametrize("language", ["cs", "sk", "en"])
def test_each_entry_of_a_list_is_well_formed_and_can_be_found(language):
    rules = load_rules([pack for pack in PACKS if pack.startswith(language)])
    grammar = language_named(language).grammar
    entries = {entry.text for words in rules.lists.by_name.values() for part in words.parts for entry in part.entries}
    for rule in rules.rules:
        rows = rule.check.resolved.get("register") or rule.spec.get("register", ())
        entries |= {name.strip() for row in rows for name in row.split("/") if "<" not in name}
    assert len(entries) > 1000
    for entry in entries:
        phrase = parse_phrase(entry, grammar.forms)
        assert entry_mistake(phrase) is None, entry
        first = phrase.slots[0]
        assert all(form.startswith(tuple(grammar.beginnings(first.word))) for form in first.forms), entry


@pytest.mark.parametrize("language", ["cs", "sk", "en"])
def test_each_list_that_a_rule_names_exists(language):
    """In a pack, the name of a missing list is passed over, since it may be that of a pack which is not in use."""
    rules = load_rules([pack for pack in PACKS if pack.startswith(language)])
    ids = load_rules(PACKS).by_id.keys()
    for rule in rules.rules:
        named = {name for key in ("excuses", "said_of", "about", "not_about") for name in rule.spec.get(key, ())}
        assert named <= rules.lists.by_name.keys()
        assert set(rule.gives_way_to) <= ids


def test_the_lists_of_a_release_can_still_be_added_to(project):
    names = (ROOT / "tests/released/d0a6cd2.lists.txt").read_text(encoding="utf-8").splitlines()
    additions = [{"list": name, "words": "qwerty"} for name in names]
    project.rules(json.dumps({"use": ["cs/starter", "cs/health", "en/starter", "en/health"], "adjust": additions}))
    assert reported(project.write("a.md", "Čaj léčí.").check()) == ["a.md:1:5 cure"]


def test_two_old_entries_for_one_claim_cover_no_new_copy(repo):
    repo.rules("banned: [{id: cure, words: léčí, reason: r}, {id: health-disease, words: léčí kašel, reason: r}]")
    repo.write("a.md", "Čaj léčí kašel.").commit()
    assert repo.run("accept", "--reason=Old page.").returncode == 0
    answer = repo.rules("use: [cs/health]").write("a.md", "Čaj léčí kašel.\n\nČaj léčí kašel.").check()
    assert (reported(answer), answer["notes"]) == (["a.md:3:5 cure"], [])


def test_accepting_one_rules_findings_accepts_no_other_claim(repo):
    repo.rules("use: [cs/health]").write("a.md", "Čaj léčí chřipku a posiluje imunitu.").commit()
    repo.run("accept", "--rule=cure", "--reason=Old page.")
    assert reported(repo.check()) == ["a.md:1:20 health-effect"]
