"""`check --at`."""

import shutil

import pytest

from project import HEAL, PRICES, Project, messages, reported

RULES = HEAL + "prices: {file: data/cenik.csv}\n"


@pytest.fixture
def changed_since(repo):
    """In November a page had a claim and a wrong price. Since then the page, the rule and the price have gone."""
    repo.rules(RULES).write("data/cenik.csv", PRICES).write("blog/akce.md", "Čaj léčí. Keňa Nyeri stojí 349 Kč.")
    repo.write("kena.md", "Keňa Nyeri stojí 329 Kč.").write("logo.png", b"\x89PNG\0").commit("2026-11-20")
    (repo.root / "blog/akce.md").unlink()
    repo.rules("prices: {file: data/cenik.csv}").write("blog/nove.md", "Čaj léčí.")
    repo.replace("data/cenik.csv", "329", "349").replace("kena.md", "329", "349").commit("2026-11-28")
    return repo


THEN = ["blog/akce.md:1:5 heal", "blog/akce.md:1:28 price → 329 Kč"]


def every_file(project):
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in project.root.rglob("*") if path.is_file()}


def test_pages_rules_and_list_are_those_of_the_day_and_nothing_is_touched(changed_since, tmp_path):
    before = every_file(changed_since.write("kena.md", "Unsaved.").rules("broken: ["))
    (tmp_path / "temporary").mkdir()
    index = str(changed_since.root / ".git/index")
    changed_since.use_real_processes()
    answer = changed_since.check("--at=2026-11-27", TMPDIR=str(tmp_path / "temporary"), GIT_INDEX_FILE=index)
    assert (reported(answer), answer["pages"], answer["exit"]) == (THEN, 2, 1)
    assert "as it was on 27 November 2026: commit " in messages(answer["notes"])
    assert every_file(changed_since) == before
    assert list((tmp_path / "temporary").iterdir()) == []


def test_a_commit_counts_on_its_own_day(changed_since):
    assert reported(changed_since.check("--at=2026-11-20")) == THEN
    assert reported(changed_since.check("--at=2026-11-28")) == []


def test_paths_are_as_the_user_gives_them(changed_since):
    for path in ("akce.md", ".", str(changed_since.root / "blog/akce.md")):
        answer = changed_since.check("--at=2026-11-27", path, cwd="blog")
        assert reported(answer) == [one.removeprefix("blog/") for one in THEN]
    assert reported(changed_since.check("--at=2026-11-27", "--rules=copygate.yaml")) == THEN
    assert reported(changed_since.check("--at=2026-11-27", "-", stdin="Čaj léčí.")) == ["<stdin>:1:5 heal"]


def test_offers_are_judged_on_the_day(repo):
    repo.rules("validity: {}").write("a.md", "Akce platí do 30. 11. 2026.").commit("2026-11-01")
    assert [repo.check(f"--at={day}")["exit"] for day in ("2026-11-30", "2026-12-01")] == [0, 1]


def test_a_branch_counts_from_its_merge(changed_since):
    changed_since.git("checkout", "-q", "-b", "draft")
    changed_since.write("a.md", "Keňa Nyeri stojí 309 Kč.").commit("2026-12-01")
    changed_since.git("checkout", "-q", "main")
    changed_since.env["GIT_COMMITTER_DATE"] = "2026-12-10T12:00:00+0100"
    changed_since.git("merge", "-q", "--no-ff", "draft")
    assert [changed_since.check(f"--at={day}")["exit"] for day in ("2026-12-09", "2026-12-10")] == [0, 1]


def test_the_findings_that_were_accepted_then(changed_since):
    changed_since.write("a.md", "Keňa Nyeri stojí 309 Kč.").commit("2026-12-01")
    changed_since.run("accept", "--reason=Old.")
    changed_since.commit("2026-12-05")
    assert [changed_since.check(f"--at={day}")["accepted"] for day in ("2026-12-04", "2026-12-05")] == [0, 1]


def test_a_list_in_a_submodule_is_the_pinned_one(repo, tmp_path):
    lists = Project(tmp_path / "lists")
    lists.git("init", "-q")
    lists.write("cenik.csv", PRICES).commit("2026-11-01")
    repo.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", str(lists.root), "data")
    repo.rules(RULES).write("a.md", "Keňa Nyeri stojí 349 Kč.").commit("2026-11-02")
    Project(repo.root / "data").replace("cenik.csv", "329", "349").commit("2026-12-01")
    repo.commit("2026-12-01")
    assert reported(repo.check("--at=2026-11-27")) == ["a.md:1:18 price → 329 Kč"]


def test_no_filter_is_run_and_a_filtered_page_is_an_error(changed_since, tmp_path):
    changed_since.write(".gitattributes", "kena.md filter=loud\n").commit("2026-12-01")
    (tmp_path / "config").write_text(f'[filter "loud"]\nsmudge = touch {tmp_path}/ran\n')
    answer = changed_since.check("--at=2026-12-02", GIT_CONFIG_GLOBAL=str(tmp_path / "config"))
    assert ([error["path"] for error in answer["errors"]], (tmp_path / "ran").exists()) == (["kena.md"], False)


def test_a_path_through_a_link_leads_to_that_day_too(changed_since, tmp_path):
    (tmp_path / "link").symlink_to(changed_since.root)
    assert reported(changed_since.check("--at=2026-11-27", f"--price-list={tmp_path}/link/data/cenik.csv")) == THEN


def test_what_may_not_be_that_days_site_is_noted(changed_since, tmp_path):
    def notes(*arguments):
        return messages(changed_since.check(*arguments)["notes"])

    (tmp_path / "cenik.csv").write_text(PRICES, encoding="utf-8")
    assert "read as it is today" in notes("--at=2026-11-27", f"--price-list={tmp_path}/cenik.csv")
    assert "still to come" in notes("--at=2030-01-01")
    changed_since.git("checkout", "-q", "-b", "draft")
    changed_since.commit("2026-12-01")
    assert "not on main" in notes("--at=2026-12-01")
    assert "not on main" not in notes("--at=2026-11-30")


def test_a_report_does_not_replace_the_rules(changed_since):
    done = changed_since.run("check", "--at=2026-11-27", "--format=html", "--output=copygate.yaml")
    assert (done.returncode, changed_since.read("copygate.yaml")) == (2, "prices: {file: data/cenik.csv}")


def test_of_several_sites_no_rules_file_is_replaced(repo):
    for site in "ab":
        repo.write(f"{site}/copygate.yaml", HEAL).write(f"{site}/a.md", "Čaj léčí.").commit("2026-11-01")
    assert reported(repo.check("--at=2026-11-27")) == ["a/a.md:1:5 heal", "b/a.md:1:5 heal"]
    repo.run("check", "--at=2026-11-27", "--format=html", "--output=b/copygate.yaml")
    assert repo.read("b/copygate.yaml") == HEAL


def test_what_cannot_be_had_is_an_error(changed_since, tmp_path):
    def error(project, *arguments):
        answer = project.check(*arguments)
        assert answer["exit"] == 2
        return messages(answer["errors"])

    assert "The first commit is of 20 November 2026." in error(changed_since, "--at=2026-11-19")
    assert "no such file on 27 November 2026" in error(changed_since, "--at=2026-11-27", "blog/nove.md")
    assert "is not a day" in error(changed_since, "--at=27.11.")
    assert "either --at or --base" in error(changed_since, "--at=2026-11-27", "--base=HEAD")
    assert "První commit" in error(changed_since.rules("jazyk: cs\n" + RULES), "--at=2026-11-19")
    changed_since.git("checkout", "copygate.yaml")
    changed_since.git("clone", "-q", "--depth=1", changed_since.root.as_uri(), str(tmp_path / "shallow"))
    assert "git fetch --unshallow" in error(Project(tmp_path / "shallow"), "--at=2026-11-27")
    changed_since.git("rm", "-q", "copygate.yaml")
    changed_since.commit("2026-12-01")
    assert "had no rules" in error(changed_since, "--at=2026-12-01")
    shutil.rmtree(changed_since.root / ".git")
    assert "in no repository" in error(changed_since, "--at=2026-11-27")
