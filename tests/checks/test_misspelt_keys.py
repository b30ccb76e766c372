import pytest

from project import messages


@pytest.mark.parametrize(
    ("key", "meant"),
    [
        ("misto", None), ("text", None), ("expected", None), ("one", None), ("vyjimecne", None),
        ("skpi", "skip"), ("mimmo", "mimo"), ("vyjimka", "vyjimky"), ("exept", "except"), ("reasno", "reason"),
    ],
)  # fmt: skip
def test_only_a_plain_typo_is_taken_for_a_key_that_switches_the_check_off(project, key, meant):
    said = messages(project.rules(f"names: [{{correct: Acme, {key}: x}}]").check()["errors"])
    assert (f'Did you mean "{meant}"?' if meant else "Here you can write") in said


def test_a_key_of_pages_that_stands_beside_it_is_sent_there(project):
    [error] = project.rules("use: [cs/cure]\nlanguages: {sk: [sk/**]}").write("a.md", "Čaj.").check()["errors"]
    assert (error["line"], error["message"]) == (2, '"languages" belongs under pages. Indent it there.')
