import pytest

from examples import WORD_LISTS


@pytest.mark.parametrize(
    ("old", "new", "line"), [("nemoci + ", "nemoc + ", 9), ("<bolesti>", "<bolest>", 2), ("zahnat", "'a|b'", 4)]
)
def test_mistakes_name_their_line(project, old, new, line):
    answer = project.rules(WORD_LISTS.replace(old, new)).write("a.md", "Čaj.").check()
    assert (answer["exit"], [error["line"] for error in answer["errors"]]) == (2, [line])
