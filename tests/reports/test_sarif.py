import json

from project import HEAL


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
