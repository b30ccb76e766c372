"""Word lists, and words that meet in one sentence."""

import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

from copygate.checks.literals import needed_texts

RULES = """\
seznamy:
  nemoci: [chřipka, <bolesti>]
  bolesti: [bolest hlavy, "migrén*"]
  účinky: [zmírňovat, zahnat]
  předložky: [proti]
  varování: [lékař]
zakazane:
  - id: nemoc
    spolu: [nemoci + účinky, předložky ... nemoci]
    ledaze: varování
    duvod: r
"""


def test_words_meet_in_one_sentence(project):
    project.rules(RULES).expect(
        {
            "Čaj zmírňuje příznaky chřipky.": ["zmírňuje příznaky chřipky"],
            "Bolesti hlavy náš čaj zmírňuje.": ["Bolesti hlavy náš čaj zmírňuje"],
            "Čaj proti silné migréně.": ["proti silné migréně"],
            "Chřipka řádí. Čaj zmírňuje žízeň.": [],
            "Jsme proti, chřipka nechřipka.": [],
            "Chřipku zmírňuje jen lékař.": [],
        }
    )


def test_distance(project):
    project.rules(RULES + "    vzdalenost: 1\n").expect(
        {"Zmírňuje i chřipku.": ["Zmírňuje i chřipku"], "Zmírňuje žízeň, ne chřipku.": []}
    )


def test_adjust_adds_words_to_a_list_and_to_a_rule(project):
    project.write("team.yaml", RULES)
    project.rules("use: team.yaml\nadjust: [{list: nemoci, words: [rýma]}, {rule: nemoc, words: [všelék]}]")
    assert project.hits("Zmírňuje rýmu. Je všelékem.") == ["Zmírňuje rýmu", "všelékem"]


@pytest.mark.parametrize(
    ("old", "new", "line"), [("nemoci + ", "nemoc + ", 9), ("<bolesti>", "<bolest>", 2), ("zahnat", "'a|b'", 4)]
)
def test_mistakes_name_their_line(project, old, new, line):
    answer = project.rules(RULES.replace(old, new)).write("a.md", "Čaj.").check()
    assert (answer["exit"], [error["line"] for error in answer["errors"]]) == (2, [line])


def test_a_changed_list_is_a_change_to_the_gate(repo):
    repo.rules(RULES).write("a.md", "Čaj.").commit()
    answer = repo.replace("copygate.yaml", "[lékař]", "[lékař, čaj]").check("--base=HEAD")
    assert answer["gate_changes"] == ["Seznam „varování“ se změnil: čaj"]


def test_dead_rules_are_noted(project):
    project.rules("lengths: [{of: titel, max: 9}]\nrequired: [{when: loan, must_have: APR, reason: r}]")
    output = project.write("a.md", "---\ntitle: Loans\n---\nA loan in April.").run("rules", "--unused").output
    assert "no page has the field titel" in output
    assert "titel" not in project.write("b.md", "---\ntitel: Loans\n---\n").run("rules", "--unused").output
    assert '"APR" is satisfied by a longer word, such as "april"' in output


def test_approved_claims_join_and_may_not_go_on(project):
    project.rules("""
        claims:
          - when_words: [imunita, únava]
            approved: [Vitamin C přispívá k normální imunitě., Vitamin C přispívá ke snížení únavy., Zinek je kov.]
    """).expect(
        {
            "Vitamín C přispívá k normální imunitě a ke snížení únavy.": [],
            "Vitamin C přispívá k normální imunitě, a proto neonemocníte.": ["a proto neonemocníte"],
            "Vitamin C přispívá k normální imunitě a chrání před chřipkou.": ["a chrání před chřipkou"],
            "Vitamin C přispívá k normální imunitě a najdete ho v šípku.": [],
        }
    )
    project.replace("copygate.yaml", "únava]", "únava, kovář, spánek]")
    assert [finding["detail"] for finding in project.findings("Zinek je kov na spánek.")] == [None]


ATOMS = st.sampled_from(["abc", "bca", "cab", "a", r"\b", " ", r"\w", "[ab]", ".", "c?", "b+", "a{0,2}"])
PATTERNS = st.recursive(
    ATOMS,
    lambda inner: st.builds(
        str.format, st.sampled_from(["{}{}", "{}|{}", "(?:{}){}", "({})?{}", "(?!{}){}", "{}(?:{})+"]), inner, inner
    ),
    max_leaves=6,
)


@given(PATTERNS, st.lists(st.sampled_from(["abc", "bca", "cab", "a", "b", " "]), max_size=8).map("".join))
def test_a_pattern_is_skipped_only_where_it_cannot_match(pattern, text):
    needed = needed_texts(pattern)
    if needed and regex.search(pattern, text):
        assert any(regex.search(r"\b" * one.opens_a_word + one.text, text) for one in needed)
