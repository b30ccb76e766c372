import os

import pytest

from project import HEAL, briefly, messages


def test_no_page_at_all_is_an_error(project):
    done = project.rules(HEAL).run("check")
    assert done.returncode == 2
    assert "No page was found" in done.stderr


def test_pages_that_git_ignores_are_left_out(repo):
    repo.rules(HEAL).write(".gitignore", "public/\n").write("public/a.md", "léčí").write("a.md", "voní")
    assert (repo.check()["exit"], repo.check()["pages"]) == (0, 1)


def test_nothing_to_check_is_an_error(project):
    project.rules(HEAL)
    assert "No page was found" in messages(project.check()["errors"])
    answer = project.write("a.md", "Léčí.").check("a.md", "missing.md")
    assert (answer["exit"], answer["errors"][0]["path"]) == (2, "missing.md")
    assert briefly(answer["findings"]) == ["a.md:1:1 heal"]


@pytest.mark.parametrize("is_tracked", [True, False])
def test_an_unreadable_folder_is_an_error(repo, is_tracked):
    repo.rules(HEAL).write("a.md", "Voní.").write("closed/b.md", "Léčí.")
    repo.git("add", "-A" if is_tracked else "a.md")
    (repo.root / "closed").chmod(0)
    powerless = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] if os.geteuid() == 0 else []
    done = repo.call(*powerless, "copygate", "check")
    (repo.root / "closed").chmod(0o755)
    assert (done.returncode, "closed" in done.stderr) == (2, True)


@pytest.mark.parametrize("folder", ["dist", "public", ".output/public"])
@pytest.mark.parametrize("pages", ["{}", "{include: ['*.js'], exclude: [dist, public, .output]}"])
def test_a_built_site_is_checked_though_git_ignores_it(repo, folder, pages):
    repo.rules(HEAL + f"pages: {pages}").write(".gitignore", "/dist/*\n!.gitkeep\npublic\n").write("dist/.gitkeep", "")
    for name in ("index.html", "caj/index.html", "assets/app.js"):
        repo.write(f"{folder}/{name}", "'Čaj léčí'")
    answer = repo.check(folder)
    assert briefly(answer["findings"]) == [f"{folder}/caj/index.html:1:6 heal", f"{folder}/index.html:1:6 heal"]
    assert (answer["errors"], answer["notes"]) == ([], [])


def test_a_part_of_a_built_site_can_be_excluded(project):
    project.rules(HEAL + "pages: {exclude: [dist/old]}").write("dist/a.html", "Voní").write("dist/old/a.html", "Léčí")
    assert (project.check("dist")["exit"], project.check("dist")["pages"]) == (0, 1)


def test_what_is_accepted_in_a_source_is_accepted_in_the_built_site(repo):
    repo.rules(HEAL + "pages: {include: ['*.vue']}").write(".gitignore", "dist").write("A.vue", "<p>Čaj léčí.</p>")
    repo.commit()
    repo.run("accept", "--reason=Old")
    repo.write("dist/a.html", "<p>Čaj léčí.</p>").write("dist/b.html", "<p>Čaj léčí.</p>\n<p>Káva léčí.</p>")
    answer = repo.check("dist")
    assert (briefly(answer["findings"]), answer["accepted"], answer["notes"]) == (["dist/b.html:2:9 heal"], 2, [])


def test_a_built_site_that_scripts_fill_in_gets_a_note(project):
    project.rules(HEAL).write("dist/index.html", "<div id=root></div>").write("dist/assets/a.js", "'Léčí'")
    assert "Scripts fill this site" in messages(project.check("dist", "--lang=en")["notes"])
