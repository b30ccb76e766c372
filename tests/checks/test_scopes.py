import pytest

PAGE = """\
---
title: Splátky
---

Na splátky. RPSN je 0 %.

# A

Na splátky, dál na splátky.

## B

RPSN.

# C

RPSN.

## D

Na splátky s RPSN do 31. 12. 2027, tzv. Výhodné, viz č. 5.

## E

Firma s. r. o. dává splátky do 31. 12. 2027 s tzv. RPSN. Splátky!
"""


@pytest.mark.parametrize(
    ("within", "lines"), [("veta", [2, 5, 9, 25]), ("paragraph", [2, 9]), ("section", []), ("page", [])]
)
def test_scopes(project, within, lines):
    project.rules(f"required: [{{when_words: [splátka], must_have: RPSN, within: {within}, reason: r}}]")
    assert [finding["line"] for finding in project.findings(PAGE)] == lines


def test_a_section_does_not_borrow_from_its_parent_or_sibling(project):
    project.rules("required: [{when: splátky, must_have_words: [sazba], within: section, reason: r}]")
    project.expect({"# A\n\nSazby.\n\n## B\n\nsplátky\n\n## C\n\nSazby.": [7], "splátky\n\n# A\n\nSazby.": [1]}, "line")


def test_a_heading_with_no_prose_still_ends_a_section(project):
    project.rules("required: [{when: splátky, must_have: RPSN, within: section, reason: r}]")
    headings = ["{{ page.title }}", "`API`", "![Logo](a.png)", ""]
    project.expect({f"## A\n\nNa splátky.\n\n## {heading}\n\nRPSN": ["splátky"] for heading in headings})
