"""Repositories as they really are: links, submodules, sparse checkouts, worktrees and other hook runners."""

import json
import os
import subprocess

import pytest

from project import HEAL, PRICES, Project, messages, printed, reported


def test_init_in_a_subfolder_keeps_its_rules(repo):
    repo.write("web/copygate.yaml", HEAL)
    assert "Kept web/copygate.yaml" in repo.run("init", "--lang=en", cwd="web").stdout
    assert not (repo.root / "copygate.yaml").exists()


def test_editing_a_links_target_checks_the_link(repo):
    repo.rules(HEAL + "pages: {include: [web/**]}").write("shared/a.md", "Voní.").write("web/b.md", "Voní.")
    (repo.root / "web/a.md").symlink_to("../shared/a.md")
    repo.commit()
    repo.write("shared/a.md", "Léčí.").git("add", "-A")
    assert reported(repo.json("hook", "shared/a.md")) == ["web/a.md:1:1 heal"]


def test_a_price_list_in_a_submodule(repo, tmp_path):
    data = Project(tmp_path / "data").write("cenik.csv", PRICES)
    data.git("init", "-q")
    data.commit()
    repo.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", str(data.root), "data")
    repo.rules("prices: {file: data/cenik.csv}").write("a.md", "Jen 329 Kč!").commit()
    Project(repo.root / "data").replace("cenik.csv", "329", "349").commit()
    repo.git("add", "data")
    answer = repo.json("hook")
    assert (reported(answer), answer["notes"]) == (["a.md:1:5 price → 349 Kč"], [])


def test_pages_outside_a_sparse_checkout(repo):
    repo.rules(HEAL).write("web/a.md", "Voní.").write("blog/b.md", "Hubí.").commit()
    repo.git("sparse-checkout", "set", "web")
    repo.replace("copygate.yaml", "[léčit]", "[léčit, hubit]").git("add", "copygate.yaml")
    assert reported(repo.json("hook", "copygate.yaml")) == ["blog/b.md:1:1 heal"]
    assert "outside the sparse checkout" in messages(repo.check()["notes"])


@pytest.mark.parametrize("is_tracked", [True, False])
def test_an_unreadable_folder_is_an_error(repo, is_tracked):
    repo.rules(HEAL).write("a.md", "Voní.").write("closed/b.md", "Léčí.")
    repo.git("add", "-A" if is_tracked else "a.md")
    (repo.root / "closed").chmod(0)
    powerless = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] if os.geteuid() == 0 else []
    done = repo.call(*powerless, "copygate", "check")
    (repo.root / "closed").chmod(0o755)
    assert (done.returncode, "closed" in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("name", "config"),
    [
        (".pre-commit-config.yaml", "exclude: {glob: [old/**]}\nrepos: []"),
        ("prek.toml", '[[repos]]\nrepo = "local"\nhooks = [{id = "copygate", exclude = {glob = "old/**"}}]'),
    ],
)
def test_preks_exclude_holds_when_a_run_widens(repo, name, config):
    repo.write(name, config).write("old/a.md", "Léčí.").write("b.md", "Léčí.").commit()
    repo.rules(HEAL).git("add", "-A")
    assert reported(repo.json("hook", "copygate.yaml")) == ["b.md:1:1 heal"]


@pytest.mark.parametrize(
    ("files", "checked"),
    [
        ('{glob = "content/**/*.{md,mdx}"}', ["content/a.md", "content/x/y/b.mdx"]),
        ('{glob = ["**/x/**/y/*.mdx", "[^a-c].md"]}', ["content/x/y/b.mdx", "d.md"]),
        ("'^cenik'", ["content/a.md", "content/x/y/b.mdx", "d.md"]),
    ],
)
def test_under_prek_a_new_price_is_blocked_by_the_pages_that_it_makes_stale(repo, tmp_path, files, checked):
    hook = f'id = "copygate", name = "copygate", entry = "copygate hook", language = "system", files = {files}'
    repo.write("prek.toml", f'[[repos]]\nrepo = "local"\nhooks = [{{{hook}, always_run = true}}]\n')
    for name in ("content/a.md", "content/x/y/b.mdx", "d.md"):
        repo.write(name, "Sencha stojí 200 Kč.")
    repo.rules("prices: {file: cenik.csv}").write("cenik.csv", "Název;Cena\nSencha;200\n").commit()
    repo.env["PREK_HOME"] = str(tmp_path / "prek")
    assert repo.call("prek", "install").returncode == 0
    done = repo.replace("cenik.csv", "200", "220").try_commit()
    assert done.returncode == 1
    assert printed(done.output) == [f"{name}:1:14 price → 220 Kč" for name in checked]


def test_the_agent_hook_follows_the_file_into_a_worktree(repo):
    repo.rules(HEAL).commit()
    repo.git("worktree", "add", "-q", ".trees/a")
    repo.replace(".trees/a/copygate.yaml", "[léčit]", "[hubit]").write(".trees/a/b.md", "Léčí a hubí.")
    event = {"cwd": str(repo.root), "tool_input": {"file_path": ".trees/a/b.md"}}
    assert printed(repo.run("agent-hook", stdin=json.dumps(event)).stderr) == ["b.md:1:8 heal"]


@pytest.mark.parametrize(("staged", "on_disk", "status"), [("Léčí.", "Voní.", 1), ("Voní.", "Léčí.", 0)])
def test_a_plain_git_hook_judges_the_staged_text(repo, staged, on_disk, status):
    repo.rules(HEAL).commit()
    repo.write(".git/hooks/pre-commit", "#!/bin/sh\nexec copygate hook\n")
    (repo.root / ".git/hooks/pre-commit").chmod(0o755)
    repo.write("a.md", staged).git("add", "a.md")
    assert repo.write("a.md", on_disk).call("git", "commit", "-qm", "x").returncode == status


def test_parallel_accepts_lose_nothing(repo):
    names = [f"{number}.md" for number in range(4)]
    for name in names:
        repo.write(name, "Léčí.")
    repo.rules(HEAL).commit()
    runs = [
        subprocess.Popen(["copygate", "accept", name, "--reason=Old."], cwd=repo.root, env=repo.env) for name in names
    ]
    assert [run.wait() for run in runs] == [0] * 4
    assert repo.check()["accepted"] == 4


def test_a_pipe_gets_utf8_whatever_the_locale(project):
    project.rules(HEAL).write("a.md", "Léčí.")
    assert "Léčí" in project.spawn("check", LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0").stdout


def test_x_counts_a_bare_address(project):
    project.rules("lengths: [{of: paragraph, max: 22, count: x}]")
    project.expect({"bit.ly/abc": ["bit.ly/abc"], "Kava.CZ": ["Kava.CZ"], "tj.káva": []})
