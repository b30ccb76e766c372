import pytest

from examples import BANNED
from project import places


@pytest.mark.parametrize(
    ("name", "text", "line"),
    [
        ("a.json", '// A note\n{"a": 1,\n"b" 2}', 3),
        ("a.json5", "{\na: run()}", 2),
        ("a.json5", "{a: 1}); ({b: 2}", 1),
        ("a.vue", '<template />\n<i18n>\n{"a": }\n</i18n>', 3),
    ],
)
def test_the_error_names_the_line_of_the_real_mistake(project, name, text, line):
    answer = project.rules(BANNED).write(name, text).check(name)
    assert [(error["path"], error["line"]) for error in answer["errors"]] == [(name, line)]


def test_a_themes_choices_are_no_copy(project):
    settings = '{"settings": {"layout_style": "miracle", "tone": "miracle",\n"text": "miracle", "link": "Miracle"}}'
    assert places(project.rules(BANNED).findings(settings, "a.json")) == [(2, 10), (2, 29)]
