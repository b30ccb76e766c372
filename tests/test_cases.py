"""Small repositories with their findings, one file each. tests/README.md gives the format."""

import os
import re

import pytest

from case_file import build, describe, read_case
from project import ROOT

CASES = ROOT / "tests/cases"
# Anything in the folder counts, so that a case under a wrong name fails instead of being left out.
PATHS = sorted(CASES.glob("*/*"))


@pytest.mark.parametrize("path", PATHS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_case_gives_its_findings(project, path):
    case = read_case(path)
    commit_days = build(case, project)
    answer = project.check("--lang=en", *case.arguments)
    assert answer["errors"] == []
    # The names say what the author meant, so no rewriting can record a miss or a false alarm.
    assert {finding["path"] for finding in answer["findings"]} == case.wrong_files()

    found = describe(answer["findings"], commit_days)
    if os.environ.get("REWRITE_CASES"):
        path.write_text(case.opening + found, encoding="utf-8", newline="\n")
    else:
        assert found == case.findings, "If the change is meant, run with REWRITE_CASES=1 and read the diff."


def test_the_case_in_the_readme_is_true(project, tmp_path):
    readme = (ROOT / "tests/README.md").read_text(encoding="utf-8")
    path = tmp_path / "example.txt"
    path.write_text(re.search(r"(?s)```text\n(.*?)```", readme)[1], encoding="utf-8")
    case = read_case(path)
    commit_days = build(case, project)
    assert describe(project.check("--lang=en")["findings"], commit_days) == case.findings
