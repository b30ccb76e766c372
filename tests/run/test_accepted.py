import pytest
import yaml

from examples import ACCEPTED_FILE, VERSION_1, VERSION_2


def test_a_file_with_no_prices_stays_readable_by_older_builds(old_site):
    old_site.run("accept", "--reason=Old.", "--rule=heal")
    assert yaml.safe_load(old_site.read(ACCEPTED_FILE))["version"] == 1


def test_version_1_gains_its_prices_and_that_accepts_nothing_new(accepted_site):
    accepted_site.commit()
    assert "the price list's prices were now added: 1." in accepted_site.run("accept", "--prune").stdout
    assert accepted_site.read(ACCEPTED_FILE) == VERSION_2
    assert accepted_site.check("--base=HEAD")["gate_changes"] == []
    accepted_site.commit()
    accepted_site.replace("cenik.csv", "329", "349").replace(ACCEPTED_FILE, "329 CZK", "349 CZK")
    assert accepted_site.check("--base=HEAD")["gate_changes"] == [f"Newly accepted: 1 finding ({ACCEPTED_FILE})"]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (VERSION_1.replace("version: 1", "version: 3"), "Upgrade copygate"),
        (VERSION_2.replace("prices:\n      -", "prices:"), "Expected the keys"),
        (VERSION_1.replace('    by: "Tester"\n', ""), "Expected the keys"),
        (VERSION_1 + "<<<<<<< HEAD\n", "not valid YAML"),
    ],
)
def test_a_file_that_cannot_be_read_is_an_error_and_is_left_alone(old_site, content, said):
    old_site.write(ACCEPTED_FILE, content)
    for done in (old_site.run("check"), old_site.run("accept", "--reason=Old.")):
        assert done.returncode == 2
        assert said in done.stderr
    assert old_site.read(ACCEPTED_FILE) == content
