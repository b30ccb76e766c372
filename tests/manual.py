"""Carries out a page of the manual as its reader would. CONTRIBUTING.md says how its examples are marked."""

import json
import re
import shlex
import shutil
import sys

import yaml

from project import ROOT, Project

BLOCK = re.compile(r'^```(?P<language>\w+)(?: title="(?P<title>.*)")?\n(?P<content>(?s:.*?))^```', re.MULTILINE)
_CASES = r"^\| (?:The page says|Na stránce stojí|`(?P<page>.*)` says) \| .*\n.*\n(?P<rows>(?:\|.*\n)+)"
_EXAMPLE = re.compile(f"{BLOCK.pattern}|{_CASES}", re.MULTILINE)
_OUTCOMES = {
    "Reported": "finding",
    "Nález": "finding",
    "Passes": "clean",
    "Projde": "clean",
    "Not checked": "unchecked",
    "Nezkontrolováno": "unchecked",
}


def has_examples(text):
    return bool(_EXAMPLE.search(text))


def follow(site, text):
    for example in _EXAMPLE.finditer(text):
        if example["rows"]:
            _try_cases(site, example["rows"], example["page"] or "content/example.md")
        elif example["title"]:
            site.write(example["title"], example["content"])
        elif example["language"] == "console":
            _run_session(site, example["content"])
        elif example["language"] == "yaml":
            _use_settings(site, example["content"])
        elif example["language"] == "pycon":
            site.write("example.txt", example["content"])
            assert site.call(sys.executable, "-m", "doctest", "example.txt").output == ""
        elif example["language"] == "json":
            _check_json(site, json.loads(example["content"]))


def _try_cases(site, rows, page):
    for row in rows.splitlines():
        text, result = (cell.strip().replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", row)[1:3])
        markdown = re.sub(r"^`(.*)`$", r"\1", text).replace("<br>", "\n\n")
        answer = site.check("-", "--stdin-name", page, stdin=markdown)
        assert answer["errors"] == [], row
        [promised] = [outcome for opening, outcome in _OUTCOMES.items() if result.startswith(opening)]
        assert _outcome(answer) == promised, (row, answer)
        for advice in re.findall(r'(?:should be "|má být „)(.*?)["“]', result):
            assert advice in [finding["expected"] for finding in answer["findings"]], (row, answer)


def _outcome(answer):
    if answer["findings"]:
        return "finding"
    return "unchecked" if answer["verdicts"].get("unattributed") else "clean"


def _run_session(site, session):
    """In the output, "…" stands for the rest of a line, or alone for any lines."""
    for step in re.split(r"(?m)^\$ ", session)[1:]:
        command, _, shown = step.partition("\n")
        pattern = re.escape(shown).replace("\\\n", "\n")
        pattern = re.sub(r"(?m)^…\n", r"(?:.*\\n)*", pattern).replace("…", ".*")
        command = command.replace("/path/to/copygate", shlex.quote(str(ROOT)))
        # The hook is installed from a snapshot of the working tree, and not from this checkout's last commit.
        command = command.replace("copygate init", 'copygate init --repo "$SNAPSHOT"')
        output = site.call("bash", "-c", f"exec 2>&1; {command}").stdout
        assert re.fullmatch(pattern, output), f"$ {command}\n{output}"


def _use_settings(site, content):
    adds, name = re.match(r"# (Add to )?(\S+)\n", content).groups()
    assert yaml.safe_load(content)
    site.write(name, site.read(name) + content if adds else content)
    checker = {
        "copygate.yaml": ["copygate", "test"],
        ".pre-commit-config.yaml": ["pre-commit", "validate-config", name],
        ".github/workflows/copygate.yml": shutil.which("actionlint") and ["actionlint"],
        ".gitlab-ci.yml": None,
    }[name]
    if checker:
        done = site.call(*checker)
        assert done.returncode == 0, done.output


def _check_json(site, shown):
    """It is either an item as `prices --list` gives it, or another program's settings for running copygate."""
    if "cells" not in shown:
        assert "copygate" in json.dumps(shown)
        return
    shop = Project(site.root.parent / "one-item").rules("prices: {file: prices.csv}")
    shop.write("prices.csv", ";".join(shown["cells"]) + "\n" + ";".join(shown["cells"].values()))
    [item] = shop.json("prices", "--list")["items"]
    assert {field: item[field] for field in shown} == shown
