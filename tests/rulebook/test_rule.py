import re

import pytest

PACKS = "use: [cs/starter, cs/health]\n"


def test_one_claim_gets_one_finding(project):
    project.rules(PACKS).expect(
        {
            "Čaj léčí chřipku, kašel a rýmu.": ["cure"],
            "Přírodní antibiotikum na angínu.": ["cure"],
            "Čaj zmírňuje bolesti kloubů.": ["health-disease"],
            "Čaj posiluje srdce, mozek i játra.": ["health-effect"],
            "Čaj zmírňuje kašel a posiluje imunitu.": ["health-disease", "health-effect"],
        },
        "rule",
    )


@pytest.mark.parametrize(
    "text",
    [
        "Čaj léčí silnou chřipku.",
        "Čaj zmírňuje bolesti velkých kloubů.",
        "Čaj pomáhá při chřipce, silném kašli a úporné rýmě.",
        "Čaj posiluje a podporuje srdce, mozek i játra.",
        "Meduňka přispívá ke klidnému spánku.",
        "Přírodní antibiotikum na angínu.",
        "Posiluje imunitu.",
    ],
)
def test_an_exception_does_not_move_the_finding(project, text):
    output = project.rules(PACKS).write("a.md", text).run("check", "--exceptions").stdout
    [exception] = re.findall(r"(?ms)^# a.md.*?\n\n", output)
    assert project.rules(PACKS + exception).check()["findings"] == []
    assert len(project.write("a.md", f"{text} Sirup zmírňuje astma.").check()["findings"]) == 1


@pytest.mark.parametrize(
    ("adjustment", "rules"),
    [
        ("{rule: cure, leave_out: r}", ["health-disease"]),
        ("{rule: health-disease, locked: true}", ["cure", "health-disease"]),
    ],
)
def test_a_rule_gives_way_only_to_one_that_is_as_binding(project, adjustment, rules):
    project.rules(f"{PACKS}adjust: [{adjustment}]").expect({"Čaj léčí chřipku.": rules}, "rule")


@pytest.mark.parametrize(
    ("graver", "message"), [("c", 'There is no banned rule "c".'), ("a", "These rules name each other")]
)
def test_mistakes_in_giving_way(project, graver, message):
    project.rules(f"""
        language: en
        banned:
          - {{id: a, words: x, reason: r, gives_way_to: b}}
          - {{id: b, words: x, reason: r, gives_way_to: {graver}}}
    """)
    assert project.write("a.md", "x").check()["errors"][-1]["message"].startswith(message)


def test_an_exception_hides_no_other_claim(project):
    project.rules(PACKS + "adjust: [{rule: cure, except: [hudba léčí]}]").expect(
        {
            "Jako hudba léčí náš čaj zmírňuje kašel.": ["zmírňuje kašel"],
            "Naším čajem se léčí rakovina.": ["léčí rakovina"],
        }
    )
