"""Whole sites, against their labels."""

import pytest

from known_faults import known_faults
from project import ROOT, Project, read_tsv

SITES = sorted(path.name for path in (ROOT / "tests/sites").iterdir() if path.is_dir())


@pytest.mark.parametrize("site", SITES)
def test_a_whole_site_with_every_kind_of_rule(site):
    project = Project(ROOT / "tests/sites" / site)
    truth = {
        f"{row['path']}:{row['line']}:{row['column']} {row['kind']}"
        for row in read_tsv(project.root / "truth.tsv")
        if row["expect"] == "finding"
    }
    answer = project.check()
    found = {f"{f['path']}:{f['line']}:{f['column']} {f['kind']}" for f in answer["findings"]}
    assert answer["errors"] == []
    assert sorted(
        [("missed", place) for place in truth - found] + [("false alarm", place) for place in found - truth]
    ) == known_faults(site)
