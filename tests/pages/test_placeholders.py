import pytest

from copygate.pages.reader import read_page

MESSAGES = {
    "Hi {name}, {n, number, ::percent} {user.city}": "Hi …, … …",
    "Hi %s, %1$d, %(name)s, %{name}, %name%, :name, $t(key), @:a.b": "Hi …, …, …, …, …, …, …, …",
    "Your last {n, plural, offset:1 =0 {chance} other {# chances}} today": "Your last chance…… chances today",
    "{a, select, x {{b, plural, one {tea}}} other {{c} cups}}": "tea…… cups",
    "50%sleva #1 at 10:30, {not a name}": "50%sleva #1 at 10:30, {not a name}",
}


@pytest.mark.parametrize("message", MESSAGES)
def test_what_a_message_shows(message):
    page = read_page(f'["{message}"]', "a.json")
    assert page.shown(0, len(page.text)) == MESSAGES[message]


def test_front_matter_has_none():
    assert read_page("---\ntitle: Hi {name}\n---\n", "a.md").text == "Hi {name}"
