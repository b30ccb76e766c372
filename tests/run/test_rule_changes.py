from examples import WORD_LISTS


def test_a_changed_list_is_a_change_to_the_gate(repo):
    repo.rules(WORD_LISTS).write("a.md", "Čaj.").commit()
    answer = repo.replace("copygate.yaml", "[lékař]", "[lékař, čaj]").check("--base=HEAD")
    assert answer["gate_changes"] == ["Seznam „varování“ se změnil: čaj"]


def test_a_new_rule_reason_or_price_weakens_nothing(based):
    based.replace("copygate.yaml", "Health claim.", "No cures.").replace("cenik.csv", "329", "349")
    based.replace("copygate.yaml", "[cs/green]", "[cs/green, cs/discounts]")
    assert based.check("--base=HEAD")["gate_changes"] == []
