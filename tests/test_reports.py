"""Every format says the same, and what a page says stays text in each."""

import json
import re

import pytest


def sarif_places(output):
    for result in json.loads(output)["runs"][0]["results"]:
        place = result["locations"][0]["physicalLocation"]
        yield place["artifactLocation"]["uri"], place["region"]["startLine"], result["ruleId"]


PLACES = {
    "text": lambda output: re.findall(r"(?ms)^(\S+?):(\d+):\d+: .*?= Rule ([^ ,]+)", output),
    "github": lambda output: re.findall(r"(?m)^::error file=(.+?),line=(\d+),.*?title=(.+?)::", output),
    "sarif": sarif_places,
    "gitlab": lambda output: [
        (issue["location"]["path"], issue["location"]["lines"]["begin"], issue["check_name"])
        for issue in json.loads(output)
    ],
    "html": lambda output: [
        (path, line, rule)
        for rule, path, line in re.findall(
            r'class="finding" data-rule="(.+?)" data-page="(.+?)".*?<footer>Line (\d+)', output
        )
    ],
}


@pytest.mark.parametrize("format_name", PLACES)
def test_every_format_carries_the_shops_findings(shop, format_name):
    expected = [(finding["path"], finding["line"], finding["rule"]) for finding in shop.check()["findings"]]
    done = shop.run("check", "--lang=en", "--format", format_name)
    assert (done.returncode, len(expected)) == (1, 61)
    assert [(path, int(line), rule) for path, line, rule in PLACES[format_name](done.stdout)] == expected


@pytest.mark.parametrize("format_name", [*PLACES, "json"])
def test_broken_rules_look_like_no_pass_in_any_format(project, format_name):
    done = project.rules("baned: []").write("a.md", "").run("check", "--format", format_name)
    assert done.returncode == 2
    assert "Unknown key" in (done.stderr if format_name == "text" else done.stdout)


@pytest.mark.parametrize("command", ["check", "check --format=json", "rules", "check --format=sarif"])
def test_nothing_acts_on_a_terminal_or_a_runner(hostile, command):
    output = hostile.run(*command.split()).output
    assert "alert(1)" in output
    assert not re.search(r"(?m)\x1b|##\[|^\s*::", output)
