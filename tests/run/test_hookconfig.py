import pytest

from project import HEAL, printed, reported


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
