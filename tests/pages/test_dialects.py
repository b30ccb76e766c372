import json

import pytest

from project import ROOT

DIALECTS = json.loads((ROOT / "tests/markup/dialects.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", DIALECTS, ids=lambda case: case["id"])
def test_dialects(project, case):
    for name, text in case["files"].items():
        project.write(name, text)
    answer = project.check()
    assert answer["errors"] == []
    assert [{key: found[key] for key in ("path", "line", "column", "kind")} for found in answer["findings"]] == case[
        "expect"
    ]
