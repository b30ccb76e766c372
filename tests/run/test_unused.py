from project import HEAL, messages


def test_dead_rules_are_noted(project):
    project.rules("lengths: [{of: titel, max: 9}]\nrequired: [{when: loan, must_have: APR, reason: r}]")
    output = project.write("a.md", "---\ntitle: Loans\n---\nA loan in April.").run("rules", "--unused").output
    assert "No page has the field titel" in output
    assert "titel" not in project.write("b.md", "---\ntitel: Loans\n---\n").run("rules", "--unused").output
    assert '"APR" is satisfied by a longer word, such as "april"' in output


def test_unused_exceptions_and_patterns(project):
    project.rules(
        HEAL + "    except: [čas léčí, smích léčí, rohem]\n    skip: [old/**]\npages: {exclude: [draft/**, gone/**]}"
    )
    project.write("a.md", "Čas léčí za rohem.").write("draft/b.md", "")
    unused = messages(project.json("rules", "--unused")["unused"])
    assert [word in unused for word in ("smích", "rohem", "old/", "gone/", "čas", "draft")] == [True] * 4 + [False] * 2


def test_exceptions_and_patterns_that_match_nothing(project):
    project.rules(HEAL + "    except: [čas léčí, smích léčí]\n    skip: [archiv/**]\npages: {exclude: [a.md, b.md]}\n")
    unused = project.write("a.md", "").write("c.md", "Čas léčí.").json("rules", "--unused")["unused"]
    assert [notice["message"] for notice in unused] == [
        'heal: The exception "smích léčí" is not needed on any page.',
        'heal: "archiv/**" matches no page.',
        '"b.md" matches no page.',
    ]
