"""What a terminal shows."""

import os
import pty
import subprocess

import pytest

from project import HEAL, briefly, printed, reported


@pytest.fixture
def site(project):
    return project.rules(HEAL).write("caj.md", "# Čaj\n\nLéčebna: náš čaj **léčí**.\n")


def on_a_terminal(project, *arguments, **env):
    reader, terminal = pty.openpty()
    environment = {name: value for name, value in project.env.items() if name != "NO_COLOR"} | {"TERM": "xterm"} | env
    subprocess.run(["copygate", *arguments], cwd=project.root, env=environment, stdout=terminal, stderr=terminal)
    output = os.read(reader, 65536).decode()
    os.close(terminal)
    os.close(reader)
    return output


def test_a_finding_shows_its_place_reason_and_rule(site):
    done = site.run("check")
    assert done.returncode == 1
    assert done.stdout.startswith(
        "caj.md:3:20: Health claim.\n"
        "  3 | Léčebna: náš čaj **léčí**.\n"
        "    |                    ^^^^\n"
        "    = Rule heal, by legal (copygate.yaml:2)\n"
    )
    assert done.stdout.endswith("1 finding. Checked 1 page against 1 rule.\n")


def test_a_clean_run_claims_no_more_than_it_covered(site):
    done = site.write("caj.md", "Čaj voní.").write("kava.md", "Káva voní.").run("check")
    assert (done.returncode, done.output) == (0, "No written rule was broken. Checked 2 pages against 1 rule.\n")


@pytest.mark.parametrize(("number", "said"), [(1, "1 nález."), (3, "3 nálezy."), (5, "5 nálezů.")])
def test_czech_plurals(site, number, said):
    assert said in site.write("caj.md", "Čaj léčí. " * number).run("check", "--lang=cs").stdout


def test_wide_characters_and_accents_keep_the_underline_in_place(site):
    lines = site.write("caj.md", "茶 🍵 c\u030caj léčí").run("check").stdout.split("\n")
    assert lines[2] == "    | " + " " * 10 + "^^^^"


def test_a_long_line_is_trimmed_around_the_hit(site):
    lines = site.write("caj.md", "slovo " * 500 + "léčí" + " slovo" * 500).run("check").stdout.split("\n")
    assert len(lines[1]) < 120
    assert lines[1].startswith("  1 | …")
    assert lines[1].index("léčí") == lines[2].index("^^^^")


def test_colour_is_for_terminals_that_want_it(site):
    assert "\x1b[" in on_a_terminal(site, "check")
    assert "\x1b[" not in on_a_terminal(site, "check", NO_COLOR="1")
    assert "\x1b[" not in site.run("check").output


def test_a_console_that_is_not_utf8(site):
    done = site.use_real_processes().run("check", PYTHONIOENCODING="ascii")
    assert done.returncode == 1
    assert "Lecebna: nas caj **leci**." in done.stdout
    assert site.check(PYTHONIOENCODING="ascii")["findings"][0]["text"] == "léčí"


def test_a_closed_pipe_keeps_the_exit_status(site):
    site.write("caj.md", "Čaj léčí.\n\n" * 3000)
    done = site.call("bash", "-c", "copygate check | head -1; exit ${PIPESTATUS[0]}")
    assert (done.returncode, done.output) == (1, "caj.md:1:5: Health claim.\n")


def test_an_error_wins_and_the_other_pages_are_still_reported(site):
    answer = site.check("caj.md", "chybi.md")
    assert (answer["exit"], answer["ok"], answer["pages"]) == (2, False, 1)
    assert briefly(answer["findings"]) == ["caj.md:3:20 heal"]
    assert [error["path"] for error in answer["errors"]] == ["chybi.md"]


def test_no_page_at_all_is_an_error(project):
    done = project.rules(HEAL).run("check")
    assert done.returncode == 2
    assert "No page was found" in done.stderr


def test_standard_input_takes_rules_by_its_name(project):
    project.rules(HEAL + "    only: [blog/**]\n")
    assert reported(project.check("-", "--stdin-name=blog/a.md", stdin="Čaj léčí.")) == ["blog/a.md:1:5 heal"]
    unnamed = project.check("-", stdin="Čaj léčí.")
    assert unnamed["exit"] == 0
    assert "heal" in unnamed["notes"][0]["message"]


def test_paths_are_relative_to_the_current_folder(repo):
    repo.rules(HEAL).write("a/jeden.md", "léčí").write("b/dva.md", "léčí").write("b/copygate.yaml.bak", "")
    assert reported(repo.check(cwd="a")) == ["../b/dva.md:1:1 heal", "jeden.md:1:1 heal"]


def test_pages_that_git_ignores_are_left_out(repo):
    repo.rules(HEAL).write(".gitignore", "public/\n").write("public/a.md", "léčí").write("a.md", "voní")
    assert (repo.check()["exit"], repo.check()["pages"]) == (0, 1)


def test_it_runs_as_a_module(site):
    done = site.call("python", "-m", "copygate", "check")
    assert (done.returncode, printed(done.stdout)) == (1, ["caj.md:3:20 heal"])


def test_no_exception_is_suggested_that_is_only_the_hit(site):
    assert "except:" not in site.run("check", "--exceptions", "-", stdin="# Léčí").stdout
    assert 'except: ["Čas léčí"]' in site.run("check", "--exceptions", "-", stdin="# Léčí\n\nČas léčí.").stdout
