import json

from project import HEAL


def test_fingerprints_survive_a_moved_line_and_differ_between_twins(project):
    def fingerprints(page):
        issues = json.loads(project.rules(HEAL).write("a.md", page).run("check", "--format=gitlab").stdout)
        return {issue["fingerprint"] for issue in issues}

    assert len(fingerprints("Čaj léčí.\n\nČaj léčí.")) == 2
    assert fingerprints("Čaj léčí.\n\nČaj léčí.") == fingerprints("Úvod.\n\nČaj léčí.\n\nČaj léčí.")
