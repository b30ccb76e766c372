"""What was written by or against a released commit keeps working."""

import inspect
import json
import re
import shutil

import pytest
import yaml

import copygate
from project import ROOT

RELEASED = ROOT / "tests/released/6bea46f"
PROMISED = json.loads(RELEASED.with_suffix(".json").read_text(encoding="utf-8"))


@pytest.fixture
def site(project):
    shutil.copytree(RELEASED, project.root, dirs_exist_ok=True)
    return project


def fields(value, prefix=""):
    if isinstance(value, dict):
        return {name for key, inner in value.items() for name in {prefix + key} | fields(inner, f"{prefix}{key}.")}
    return {name for inner in value for name in fields(inner, prefix)} if isinstance(value, list) else set()


def test_rules_and_accepted_findings_open_whole(site):
    answer = site.check()
    assert (answer["errors"], answer["notes"]) == ([], [])
    assert answer["accepted"] == len(yaml.safe_load(site.read("copygate-accepted.yaml"))["accepted"])
    assert set(PROMISED["rules"]) <= {rule["id"] for rule in site.json("rules")["rules"]}


@pytest.mark.parametrize("command", PROMISED["flags"])
def test_flags(project, command):
    assert set(PROMISED["flags"][command]) <= set(re.findall("--[a-z-]+", project.run(command, "--help").stdout))


@pytest.mark.parametrize("command", PROMISED["fields"])
def test_json_fields(site, command):
    assert set(PROMISED["fields"][command]) <= fields(site.json(*command.split(), stdin="Čaj léčí."))


@pytest.mark.parametrize(("name", "parameters"), PROMISED["api"].items())
def test_api(name, parameters):
    value = getattr(copygate, name)
    assert (list(inspect.signature(value).parameters) if callable(value) else [])[: len(parameters)] == parameters
