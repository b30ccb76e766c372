"""Every format says the same, and what a page says stays text in each."""

import html
import json
import re

import pytest
from markdown_it import MarkdownIt

from project import HEAL

HOSTILE = "<script>alert(1)</script> | ##[error]x \x1b[31m ::error::x %0A [a](b) {0} @all"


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


@pytest.fixture
def hostile(project):
    rule = {"pattern": "léčí.*", "reason": HOSTILE, "id": "a,b::c", "author": HOSTILE}
    page = "::warning::léčí " + HOSTILE.replace("<", "&lt;").replace("[a]", "\\[a]")
    return project.rules(json.dumps({"banned": [rule]})).write("::a,b ##[x]\n::error::.md", page)


@pytest.mark.parametrize("command", ["check", "check --format=json", "rules", "check --format=sarif"])
def test_nothing_acts_on_a_terminal_or_a_runner(hostile, command):
    output = hostile.run(*command.split()).output
    assert "alert(1)" in output
    assert not re.search(r"(?m)\x1b|##\[|^\s*::", output)


def test_a_finding_is_one_workflow_command_and_one_table_row(hostile, tmp_path):
    output = hostile.run("check", "--format=github", GITHUB_STEP_SUMMARY=str(tmp_path / "summary")).stdout
    (command,) = re.findall(r"(?m)^\s*::.*", output)
    assert command.startswith("::error file=%3A%3Aa%2Cb ")
    assert "%250A" in command
    rendered = MarkdownIt().enable("table").render((tmp_path / "summary").read_text())
    cells = re.findall(r"<td>(.*?)</td>", rendered)
    assert len(cells) == 4
    assert not any("<" in cell for cell in cells)
    assert html.unescape(cells[1]).startswith("léčí <script>alert(1)</script> | ")


def test_sarif_has_what_github_requires(project):
    log = json.loads(project.rules(HEAL).write("čaj 1.md", "🍵 léčí, léčí").run("check", "--format=sarif").stdout)
    (run,) = log["runs"]
    assert (log["version"], run["columnKind"]) == ("2.1.0", "unicodeCodePoints")
    assert run["tool"]["driver"]["rules"][0].keys() == {"id", "shortDescription", "fullDescription", "help"}
    first, second = run["results"]
    assert first["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "%C4%8Daj%201.md"},
        "region": {"startLine": 1, "startColumn": 3, "endLine": 1, "endColumn": 7},
    }
    assert first["partialFingerprints"] != second["partialFingerprints"]


def test_fingerprints_survive_a_moved_line_and_differ_between_twins(project):
    def fingerprints(page):
        issues = json.loads(project.rules(HEAL).write("a.md", page).run("check", "--format=gitlab").stdout)
        return {issue["fingerprint"] for issue in issues}

    assert len(fingerprints("Čaj léčí.\n\nČaj léčí.")) == 2
    assert fingerprints("Čaj léčí.\n\nČaj léčí.") == fingerprints("Úvod.\n\nČaj léčí.\n\nČaj léčí.")


def test_output_goes_to_a_file_beside_the_terminals_text(project):
    done = project.rules(HEAL).write("a.md", "Čaj léčí.").run("check", "--format=gitlab", "--output=out/report.json")
    assert (done.returncode, len(json.loads(project.read("out/report.json")))) == (1, 1)
    assert done.stdout.startswith("a.md:1:5")


@pytest.mark.parametrize("name", ["a.md", "copygate.yaml", "a.md/report.json"])
def test_output_replaces_no_page_and_its_failure_is_an_error(project, name):
    assert project.rules(HEAL).write("a.md", "Čaj voní.").run("check", "--output", name).returncode == 2
    assert (project.read("a.md"), project.read("copygate.yaml")) == ("Čaj voní.", HEAL)
