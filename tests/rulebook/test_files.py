import pytest

from project import HEAL, messages, reported


def test_paths_are_relative_to_the_current_folder(repo):
    repo.rules(HEAL).write("a/jeden.md", "léčí").write("b/dva.md", "léčí").write("b/copygate.yaml.bak", "")
    assert reported(repo.check(cwd="a")) == ["../b/dva.md:1:1 heal", "jeden.md:1:1 heal"]


def test_where_the_rules_are_looked_for(repo):
    repo.rules(HEAL).write("a/b/page.md", "Léčí.").write("a/b/copygate.yaml", "banned: [{words: [x], reason: r}]")
    assert reported(repo.check("a/b/page.md")) == ["a/b/page.md:1:1 heal"]
    assert reported(repo.check(cwd="a")) == ["b/page.md:1:1 heal"]
    assert reported(repo.check(repo.root / "a", cwd="..")) == ["site/a/b/page.md:1:1 heal"]
    (repo.root.parent / "empty").mkdir()
    assert "copygate init" in messages(repo.check(cwd="../empty")["errors"])
    assert "Keep one" in messages(repo.write("pravidla.yaml", HEAL).check()["errors"])


@pytest.mark.parametrize("name", ["../outside.yaml", "link.yaml", ".git/inside.yaml"])
def test_rules_do_not_read_outside_the_repository(repo, name):
    repo.write("../outside.yaml", HEAL).write(".git/inside.yaml", HEAL).write("a.md", "Léčí.").rules(f"use: [{name}]")
    (repo.root / "link.yaml").symlink_to("../outside.yaml")
    assert "--allow-outside" in messages(repo.check()["errors"])
    assert reported(repo.check("--allow-outside")) == ["a.md:1:1 heal"]


def test_a_linked_page_does_not_leak(repo):
    repo.rules(HEAL).write("../secret.md", "Tajemství léčí.")
    (repo.root / "a.md").symlink_to("../secret.md")
    for done in (repo.run("check"), repo.run("check", "a.md"), repo.run("hook", "a.md"), repo.run("prose", "a.md")):
        assert done.returncode == 2
        assert "Tajemství" not in done.output
    assert reported(repo.check("../secret.md")) == ["../secret.md:1:11 heal"]
