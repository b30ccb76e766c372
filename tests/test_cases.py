"""Small repositories, one for each kind of fault. tests/README.md gives the convention."""

import shutil
from pathlib import Path

import pytest

from project import ROOT

CASES = sorted((ROOT / "tests/cases").glob("*/*/"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.parent.name}/{case.name}")
def test_exactly_the_wrong_files_are_reported(project, case):
    shutil.copytree(case, project.root, dirs_exist_ok=True, ignore=shutil.ignore_patterns("history", "args"))
    for version in sorted(case.glob("history/*")):
        shutil.copytree(version, project.root, dirs_exist_ok=True, copy_function=shutil.copy)
        project.git("init", "-q", "-b", "main")
        project.commit(day=version.name)
    answer = project.check(*((case / "args").read_text().split() if (case / "args").exists() else ()))
    assert answer["errors"] == []
    assert {Path(finding["path"]).name for finding in answer["findings"]} == {
        path.name for path in case.rglob("*wrong*")
    }
