import json

import pytest

from project import HEAL, printed


def after_edit(project, name):
    event = {"cwd": str(project.root), "tool_name": "Edit", "tool_input": {"file_path": str(project.root / name)}}
    return project.run("agent-hook", stdin=json.dumps(event), cwd="..")


def test_findings_go_back_on_standard_error_with_status_2(project):
    done = after_edit(project.rules(HEAL).write("caj.md", "Náš čaj léčí."), "caj.md")
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith("caj.md:1:9: Health claim.")
    assert "except:" not in done.stderr


@pytest.mark.parametrize(("name", "text"), [("caj.md", "voní"), ("app.py", "léčí"), ("../elsewhere.md", "léčí")])
def test_a_clean_page_or_another_file_passes_in_silence(project, name, text):
    done = after_edit(project.rules(HEAL).write(name, text), name)
    assert (done.returncode, done.output) == (0, "")


def test_an_edit_of_the_rules_checks_every_page(project):
    done = after_edit(project.rules(HEAL).write("caj.md", "Léčí."), "copygate.yaml")
    assert printed(done.stderr) == ["caj.md:1:1 heal"]


def test_broken_rules_stop_a_page_but_not_code(project):
    project.rules("baned: []").write("caj.md", "").write("app.py", "")
    assert [after_edit(project, name).returncode for name in ("caj.md", "copygate.yaml", "app.py")] == [2, 2, 0]


@pytest.mark.parametrize("event", ["", "[]", '{"tool_input": {"file_path": 1}}'])
def test_a_malformed_event_is_no_pass(project, event):
    assert project.rules(HEAL).run("agent-hook", stdin=event).returncode == 2


def test_the_agent_hook_follows_the_file_into_a_worktree(repo):
    repo.rules(HEAL).commit()
    repo.git("worktree", "add", "-q", ".trees/a")
    repo.replace(".trees/a/copygate.yaml", "[léčit]", "[hubit]").write(".trees/a/b.md", "Léčí a hubí.")
    event = {"cwd": str(repo.root), "tool_input": {"file_path": ".trees/a/b.md"}}
    assert printed(repo.run("agent-hook", stdin=json.dumps(event)).stderr) == ["b.md:1:8 heal"]
