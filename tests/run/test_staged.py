import pytest

from project import HEAL, messages, reported


def test_pages_outside_a_sparse_checkout(repo):
    repo.rules(HEAL).write("web/a.md", "Voní.").write("blog/b.md", "Hubí.").commit()
    repo.git("sparse-checkout", "set", "web")
    repo.replace("copygate.yaml", "[léčit]", "[léčit, hubit]").git("add", "copygate.yaml")
    assert reported(repo.json("hook", "copygate.yaml")) == ["blog/b.md:1:1 heal"]
    assert "outside the sparse checkout" in messages(repo.check()["notes"])


@pytest.mark.parametrize(("staged", "on_disk", "status"), [("Léčí.", "Voní.", 1), ("Voní.", "Léčí.", 0)])
def test_a_plain_git_hook_judges_the_staged_text(repo, staged, on_disk, status):
    repo.rules(HEAL).commit()
    repo.write(".git/hooks/pre-commit", "#!/bin/sh\nexec copygate hook\n")
    (repo.root / ".git/hooks/pre-commit").chmod(0o755)
    repo.write("a.md", staged).git("add", "a.md")
    assert repo.write("a.md", on_disk).call("git", "commit", "-qm", "x").returncode == status
