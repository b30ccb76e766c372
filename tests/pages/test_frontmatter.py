import pytest

from copygate.pages.reader import read_page
from examples import BANNED
from project import HEAL, places


@pytest.mark.parametrize("matter", ["title: A decoy", "title: [A decoy"])
def test_front_matter_can_be_left_out(project, matter):
    project.rules(BANNED + "pages: {front_matter: false}")
    assert places(project.findings(f"---\n{matter}\n---\nA miracle")) == [(4, 3)]


def test_broken_front_matter_is_checked_as_text(project):
    answer = project.rules(HEAL).write("a.md", "---\ntitle: [Čaj léčí\n---\n").check()
    assert places(answer["findings"]) == [(2, 13)]
    assert [note["path"] for note in answer["notes"]] == ["a.md"]


def test_broken_front_matter_is_noted_at_the_line_of_the_mistake():
    pages = ["---\na: 1\nb: [1\n---\n", "+++\na = 1\nb = \n+++\n", '{\n"a": 1,\n"b": ,\n}\n']
    assert [read_page(page).notes[0].line for page in pages] == [3, 3, 3]
