from project import HEAL, reported


def test_use_resolves_files_from_its_own_and_patterns_from_the_top(project):
    project.rules("use: [team/a.yaml, team/b.yaml]").write("team/a.yaml", "use: [b.yaml]")
    project.write("team/b.yaml", HEAL + "    only: [content/**]\n    skip: [content/old/**]")
    for name in ("content/a.md", "content/old/a.md", "team/content/a.md"):
        project.write(name, "Léčí.")
    assert reported(project.check()) == ["content/a.md:1:1 heal"]
