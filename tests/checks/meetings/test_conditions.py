import pytest

from examples import WORD_LISTS
from project import in_full


def test_words_meet_in_one_sentence(project):
    project.rules(WORD_LISTS).expect(
        {
            "Čaj zmírňuje příznaky chřipky.": ['1:5 nemoc "zmírňuje příznaky chřipky"'],
            "Bolesti hlavy náš čaj zmírňuje.": ['1:1 nemoc "Bolesti hlavy náš čaj zmírňuje"'],
            "Čaj proti silné migréně.": ['1:5 nemoc "proti silné migréně"'],
            "Chřipka řádí. Čaj zmírňuje žízeň.": [],
            "Jsme proti, chřipka nechřipka.": [],
            "Chřipku zmírňuje jen lékař.": [],
        },
        in_full,
    )


def test_distance(project):
    project.rules(WORD_LISTS + "    vzdalenost: 1\n").expect(
        {"Zmírňuje i chřipku.": ["Zmírňuje i chřipku"], "Zmírňuje žízeň, ne chřipku.": []}
    )


def rules_with(condition):
    return f"""
        language: en
        lists: {{ills: [flu, cough], aids: [help], foods: [tea], uses: [for], seasons: [winter], organs: [liver]}}
        banned: [{{together: "{condition}", reason: r}}]
    """


def test_a_lead_completes_its_items(project):
    project.rules(rules_with("ills + aids")).expect(
        {
            "Helps with:\n\n- boredom\n- flu\n- a cough": ["flu", "cough"],
            "## It helps\n\n- flu": ["flu"],
            "Helps with:\n\nFlu": ["Flu"],
            "We can help.\n\n- Flu is here.": [],
            "Helps with:\n\n- Boredom. Flu is another matter.": [],
            "Helps with:\n\n- boredom\n\nComing soon:\n\n- flu": [],
        }
    )


def test_a_chain_runs_from_the_end_of_a_lead(project):
    project.rules(rules_with("uses ... ills")).expect({"Good for:\n\n- flu": ["flu"], "For your notes:\n\n- flu": []})


@pytest.mark.parametrize(
    ("condition", "found", "passed"),
    [
        ("ills + foods (nearby)", "# Tea\n\nGot flu?", "Got flu?\n\n# Tea"),
        ("ills + foods (poblíž)", "Tea is here. Got flu?", "# Tea\n\n# News\n\nGot flu?"),
        ("ills + foods (on the page)", "Got flu?\n\n# Tea", "Got flu?"),
        ("ills + seasons (absent)", "Winter is here. Got flu?", "Winter brings flu."),
        ("ills + ills (mostly)", "A flu", "Everyone caught flu"),
        ("ills (first)", "The flu is here.", "We all had flu."),
    ],
)
def test_a_list_may_be_given_a_place(project, condition, found, passed):
    project.rules(rules_with(condition)).expect({found: ["flu"], passed: []})


@pytest.mark.parametrize(
    ("condition", "message"),
    [
        ("ills + foods (near)", '"near" cannot stand in brackets'),
        ("ills (nearby) + foods", "In `together` and `unless`, (first) may follow only the first list"),
        ("ills + foods (first)", "In `together` and `unless`, (first) may follow only the first list"),
    ],
)
def test_a_wrong_place_is_an_error(project, condition, message):
    answer = project.rules(rules_with(condition)).write("a.md", "Tea.").check()
    assert [error["message"][: len(message)] for error in answer["errors"]] == [message]


def test_a_lists_own_name_may_have_brackets_or_a_plus(project):
    project.rules("""
        lists: {a: čaj, b (staré): léčit, 18+: dospělý}
        banned: [{together: a + b (staré), unless: 18+, reason: r}]
    """)
    assert project.hits("Čaj léčí. Čaj léčí dospělé.") == ["Čaj léčí"]


@pytest.mark.parametrize(
    ("lists", "rule", "text", "found"),
    [
        ("a: [pain, pain relief], b: [relief]", "together: a + b", "Pain relief.", ["Pain relief"]),
        ("a: flu, b: ease, c: tea", "together: a + b + c, distance: 1", "Ease tea a flu b ease.", ["Ease tea a flu"]),
    ],
)
def test_the_nearest_and_longest_words_are_not_the_only_ones_tried(project, lists, rule, text, found):
    project.rules(f"language: en\nlists: {{{lists}}}\nbanned: [{{{rule}, reason: r}}]").expect({text: found})
