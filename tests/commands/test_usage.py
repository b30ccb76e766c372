import pytest

from copygate.commands import COMMANDS


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_in_czech(project, command):
    done = project.run(*command.split(), "--help", "--lang=cs")
    assert (done.returncode, done.stdout.split()[0]) == (0, "použití:")


def test_the_key_reference_in_both_languages(project):
    assert "  duvod             Co je špatně a co s tím udělat." in project.run("keys", "--lang=cs").stdout
    assert "  reason            What is wrong and what to do about it." in project.run("keys").stdout


def test_a_usage_error_is_json_where_json_was_asked_for(project):
    answer = project.check("--bogus")
    assert (answer["exit"], answer["ok"], answer["findings"]) == (2, False, [])
    assert "--bogus" in answer["errors"][0]["message"]
