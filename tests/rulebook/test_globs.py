from project import HEAL, briefly, reported


def test_braces_in_a_pattern_are_alternatives(repo):
    repo.rules(HEAL + 'pages: {include: ["{a,b}.{md,yaml}"]}').write("a.md", "Léčí.").write("c.md", "Léčí.")
    findings = repo.write("b.yaml", "title: Čaj léčí.").check()["findings"]
    assert briefly(findings) == ["a.md:1:1 heal", "b.yaml:1:12 heal"]


def test_braces_also_stand_for_themselves(repo):
    repo.rules(HEAL + 'pages: {include: ["{a,b}/*.md"]}').write("{a,b}/c.md", "Léčí.")
    assert reported(repo.check()) == ["{a,b}/c.md:1:1 heal"]
