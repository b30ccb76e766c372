import os
import pty
import subprocess

from project import HEAL


def on_a_terminal(project, *arguments, **env):
    reader, terminal = pty.openpty()
    environment = {name: value for name, value in project.env.items() if name != "NO_COLOR"} | {"TERM": "xterm"} | env
    subprocess.run(["copygate", *arguments], cwd=project.root, env=environment, stdout=terminal, stderr=terminal)
    output = os.read(reader, 65536).decode()
    os.close(terminal)
    os.close(reader)
    return output


def test_colour_is_for_terminals_that_want_it(tea_site):
    assert "\x1b[" in on_a_terminal(tea_site, "check")
    assert "\x1b[" not in on_a_terminal(tea_site, "check", NO_COLOR="1")
    assert "\x1b[" not in tea_site.run("check").output


def test_a_console_that_is_not_utf8(tea_site):
    done = tea_site.use_real_processes().run("check", PYTHONIOENCODING="ascii")
    assert done.returncode == 1
    assert "Lecebna: nas caj **leci**." in done.stdout
    assert tea_site.check(PYTHONIOENCODING="ascii")["findings"][0]["text"] == "léčí"


def test_a_closed_pipe_keeps_the_exit_status(tea_site):
    tea_site.write("caj.md", "Čaj léčí.\n\n" * 3000)
    done = tea_site.call("bash", "-c", "copygate check | head -1; exit ${PIPESTATUS[0]}")
    assert (done.returncode, done.output) == (1, "caj.md:1:5: Health claim.\n")


def test_a_pipe_gets_utf8_whatever_the_locale(project):
    project.rules(HEAL).write("a.md", "Léčí.")
    assert "Léčí" in project.spawn("check", LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0").stdout
