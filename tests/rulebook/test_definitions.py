import pytest

from project import messages


def test_an_id_survives_reordering(project):
    rules = [
        "  - {words: [lék], reason: a}",
        "  - {words: [lék, čaj], reason: b}",
        "  - {pattern: 'káv\\w+', reason: c}",
    ]
    ids = [
        {rule["reason"]: rule["id"] for rule in project.rules("\n".join(["banned:", *order])).json("rules")["rules"]}
        for order in (rules, rules[::-1])
    ]
    assert ids[0] == ids[1]
    assert len(set(ids[0].values())) == 3


def test_a_packs_rule_takes_a_lock_and_another_reason(project):
    project.rules("use: [cs/cure]\nadjust: [{rule: cure, locked: true, reason: Ask legal.}]")
    (rule,) = project.json("rules")["rules"]
    assert (rule["locked"], rule["reason"]) == (True, "Ask legal.")


@pytest.mark.parametrize(
    ("rules", "remedy"),
    [
        ("validity:", "To turn this check on, write `validity: {}`."),
        ("validity: yes", "To turn this check on, write `validity: {}`."),
        ("products: katalog.csv", "such as file: …"),
        ("required: [{words: [a], reason: r}]", 'Unknown key "words". Did you mean "when_words"?'),
        ("names: [{words: [Kometa]}]", 'Unknown key "words". It belongs under banned.'),
        ("use: [cs/cure]\nunattributed: finding", 'Unknown key "unattributed". It belongs under prices.'),
        ("prices:\n  file: a.csv, b.csv", "put them in square brackets"),
        ("use: [cs/zdravi]", "Check the path. The packs are:"),
    ],
)
def test_a_beginners_mistake_gets_its_remedy(project, rules, remedy):
    assert remedy in messages(project.rules(rules).write("a.md", "Čaj").check()["errors"])
