"""`required` and `claims`."""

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


def test_a_companion_may_be_an_address_but_no_mere_word_of_one(project):
    project.rules("required: [{when: soutěž, must_have: [example.cz/pravidla, podmínky], reason: r}]")
    project.expect(
        {"Soutěž: example.cz/pravidla": [], "example.cz/soutěž": [], "Soutěž: example.cz/podmínky": ["Soutěž"]}
    )


def test_claims(project):
    project.write(
        "claims.txt",
        "# EU\nZinek přispívá k funkci imunitního systému.\r\nVitamin C podporuje imunitu při zátěži.\n".encode(
            "cp1250"
        ),
    )
    project.rules("claims: [{when_words: [imunita, imunitní], approved: claims.txt}]")
    project.expect(
        {
            "Víte, že **zinek** přispívá k funkci\nimunitního systému?": [],
            "Med přispívá k funkci imunitního systému.": ["imunitního"],
            "Multivitamin C podporuje imunitu při zátěži.": ["imunitu"],
        }
    )
    (finding,) = project.findings("Vitamin C zázračně podporuje imunitu.")
    assert "Vitamin C podporuje imunitu při zátěži." in finding["detail"]


def test_a_heading_with_no_prose_still_ends_a_section(project):
    project.rules("required: [{when: splátky, must_have: RPSN, within: section, reason: r}]")
    headings = ["{{ page.title }}", "`API`", "![Logo](a.png)", ""]
    project.expect({f"## A\n\nNa splátky.\n\n## {heading}\n\nRPSN": ["splátky"] for heading in headings})


def test_a_copywriter_is_shown_no_regular_expression(project):
    project.rules(r"required: [{when: sleva, must_have: ['\bRPSN\b|APR', 'cen\w+'], reason: r}]")
    project.expect({"Sleva.": ["Missing from this page: RPSN / APR"]}, "detail")
