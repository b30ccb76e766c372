"""What was written by or against a released commit keeps working."""

import inspect
import json
import re
import shutil
import subprocess
import sys

import pytest
import yaml

import copygate
from project import ROOT

ACCEPTED = "copygate-accepted.yaml"
PROMISED = {
    path.stem: json.loads(path.read_text(encoding="utf-8")) for path in sorted(ROOT.glob("tests/released/*.json"))
}
SITES = sorted(path.name for path in (ROOT / "tests/sites").iterdir())


def promises(kind):
    """Each release with each name that it has under this heading."""
    return [(release, name) for release, promised in PROMISED.items() for name in promised[kind]]


@pytest.fixture
def site(project, release):
    shutil.copytree(ROOT / "tests/released" / release, project.root, dirs_exist_ok=True)
    return project


@pytest.fixture(scope="module", params=PROMISED)
def released_build(request, tmp_path_factory):
    """The folder that a released commit's package is imported from."""
    folder = tmp_path_factory.mktemp("release")
    command = ["git", "archive", f"--output={folder}/source.zip", request.param, "hook", "rules"]
    if subprocess.run(command, cwd=ROOT, capture_output=True).returncode:
        pytest.skip(f"this checkout's history lacks {request.param}")
    shutil.unpack_archive(folder / "source.zip", folder)
    return str(folder / "hook")


def entries(project):
    return yaml.safe_load(project.read(ACCEPTED))["accepted"]


def fields(value, prefix=""):
    if isinstance(value, dict):
        return {name for key, inner in value.items() for name in {prefix + key} | fields(inner, f"{prefix}{key}.")}
    return {name for inner in value for name in fields(inner, prefix)} if isinstance(value, list) else set()


@pytest.mark.parametrize("name", SITES)
def test_no_finding_that_a_release_accepted_is_reopened(repo, released_build, name):
    def released(*arguments):
        done = repo.call(sys.executable, "-m", "copygate", *arguments, "--format=json", PYTHONPATH=released_build)
        return json.loads(done.stdout)

    def places(findings):
        return {(finding["path"], finding["line"], finding["rule"]) for finding in findings}

    shutil.copytree(ROOT / "tests/sites" / name, repo.root, dirs_exist_ok=True)
    repo.commit()
    found = released("check")["findings"]
    locked = released("accept", "--reason=Old.")["refused"]
    assert yaml.safe_load(repo.read(ACCEPTED))["version"] == 1
    assert len(entries(repo)) == len(found) - len(locked) > 30
    answer = repo.check()
    assert answer["errors"] == []
    assert places(answer["findings"]) & places(found) == places(locked)
    # Nor has a finding moved to another line and left its entry behind.
    unused = [note["line"] for note in answer["notes"] if note["path"] == ACCEPTED]
    left = [yaml.safe_load("\n".join(repo.read(ACCEPTED).split("\n")[line - 1 : line + 1]))[0] for line in unused]
    still_open = {(finding["path"], finding["rule"]) for finding in answer["findings"]}
    assert still_open.isdisjoint((entry["path"], entry["rule"]) for entry in left)


def test_a_releases_entry_holds_until_its_price_changes(repo, released_build):
    repo.rules("prices: {file: cenik.csv}").write("a.md", "Lipový med 250 g stojí 140 Kč. Ceny jsou včetně DPH.")
    repo.write("cenik.csv", "Název;Balení;Cena\nLipový med;250 g;150\nLipový med;500 g;280\n").commit()
    repo.call(sys.executable, "-m", "copygate", "accept", "--reason=Old.", PYTHONPATH=released_build)
    assert repo.replace("cenik.csv", "280", "300").check()["accepted"] == 1
    assert [finding["expected"] for finding in repo.replace("cenik.csv", "150", "168").check()["findings"]] == [
        "168 Kč"
    ]


@pytest.mark.parametrize("release", PROMISED)
def test_rules_and_accepted_findings_open_whole(site, release):
    answer = site.check()
    assert (answer["errors"], answer["notes"]) == ([], [])
    assert answer["accepted"] == len(entries(site))
    assert set(PROMISED[release]["rules"]) <= {rule["id"] for rule in site.json("rules")["rules"]}


@pytest.mark.parametrize("release", PROMISED)
def test_rewriting_the_accepted_findings_loses_nothing(site):
    before = entries(site)
    assert site.run("accept", "--prune").returncode == 0
    after = entries(site)
    assert all(entry.pop("prices") for entry in after if entry["rule"] in ("price", "discount"))
    assert after == before
    assert site.check()["accepted"] == len(before)


@pytest.mark.parametrize(("release", "command"), promises("flags"))
def test_flags(project, release, command):
    offered = re.findall("--[a-z-]+", project.run(command, "--help").stdout)
    assert set(PROMISED[release]["flags"][command]) <= set(offered)


@pytest.mark.parametrize(("release", "command"), promises("fields"))
def test_json_fields(site, release, command):
    # The keys of a register are a pack's words, and no fields.
    promised = {name for name in PROMISED[release]["fields"][command] if not name.startswith("rules.register.")}
    assert promised <= fields(site.json(*command.split(), stdin="Čaj léčí."))


@pytest.mark.parametrize(("release", "name"), promises("api"))
def test_api(release, name):
    value, parameters = getattr(copygate, name), PROMISED[release]["api"][name]
    assert (list(inspect.signature(value).parameters) if callable(value) else [])[: len(parameters)] == parameters
