import json

import pytest

from project import HEAL


def test_output_goes_to_a_file_beside_the_terminals_text(project):
    done = project.rules(HEAL).write("a.md", "Čaj léčí.").run("check", "--format=gitlab", "--output=out/report.json")
    assert (done.returncode, len(json.loads(project.read("out/report.json")))) == (1, 1)
    assert done.stdout.startswith("a.md:1:5")


@pytest.mark.parametrize("name", ["a.md", "copygate.yaml", "a.md/report.json"])
def test_output_replaces_no_page_and_its_failure_is_an_error(project, name):
    assert project.rules(HEAL).write("a.md", "Čaj voní.").run("check", "--output", name).returncode == 2
    assert (project.read("a.md"), project.read("copygate.yaml")) == ("Čaj voní.", HEAL)
