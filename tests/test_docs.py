"""The docs' examples, run in order in a copy of examples/roastery, and their tables against the code."""

import json
import re
import shutil
import sys

import pytest
import yaml

from copygate.base import limits
from copygate.checks import KINDS
from copygate.commands import COMMANDS
from copygate.rulebook import keys
from project import ROOT, Project

DOCS = ["README.md", "tests/README.md", *sorted(f"docs/{path.name}" for path in (ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(yaml|json|console|pycon)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def text_of(name):
    return (ROOT / name).read_text(encoding="utf-8")


def table_after(name, header):
    lines = text_of(name).partition(header)[2].partition("\n\n")[0].split("\n")[2:]
    assert lines
    return [[cell.strip(" `") for cell in line.strip("|").split("|")] for line in lines]


def run_session(site, session):
    """In the output, "…" stands for the rest of a line, or alone for any lines."""
    for step in re.split(r"(?m)^\$ ", session)[1:]:
        command, _, shown = step.partition("\n")
        pattern = re.escape(shown).replace("\\\n", "\n")
        pattern = re.sub(r"(?m)^…\n", r"(?:.*\\n)*", pattern).replace("…", ".*")
        output = site.call("bash", "-c", f"exec 2>&1; {command.removeprefix('scripts/')}").stdout
        assert re.fullmatch(pattern, output), f"$ {command}\n{output}"


def use_file(site, content):
    name = content.partition("\n")[0].removeprefix("# ")
    assert yaml.safe_load(content)
    site.write(name, content)
    checker = {
        "copygate.yaml": ["copygate", "test"],
        ".pre-commit-config.yaml": ["pre-commit", "validate-config", name],
        ".github/workflows/copygate.yml": shutil.which("actionlint") and ["actionlint"],
        ".gitlab-ci.yml": None,
    }[name]
    if checker:
        done = site.call(*checker)
        assert done.returncode == 0, done.output


def check_json(site, shown):
    """It is either an item as `prices --list` gives it, or another program's settings for running copygate."""
    if "cells" not in shown:
        assert "copygate" in json.dumps(shown)
        return
    shop = Project(site.root.parent / "one-item").rules("prices: {file: cenik.csv}")
    shop.write("cenik.csv", ";".join(shown["cells"]) + "\n" + ";".join(shown["cells"].values()))
    [item] = shop.json("prices", "--list")["items"]
    assert {field: item[field] for field in shown} == shown


@pytest.mark.parametrize("name", [name for name in DOCS if BLOCK.search(text_of(name))])
def test_examples(repo, name, pre_commit_home):
    repo.env["PRE_COMMIT_HOME"] = pre_commit_home
    shutil.copytree(ROOT / "examples/roastery", repo.root, dirs_exist_ok=True)
    if name == "README.md":
        (repo.root / "copygate.yaml").unlink()
        shutil.copytree(ROOT / "examples", repo.root / "examples")
    repo.commit()
    for language, content in BLOCK.findall(text_of(name)):
        if language == "console":
            run_session(repo, content)
        elif language == "yaml":
            use_file(repo, content)
        elif language == "pycon":
            assert repo.write("example.txt", content).call(sys.executable, "-m", "doctest", "example.txt").output == ""
        else:
            check_json(repo, json.loads(content))


def test_the_readmes_first_command(project):
    done = project.call("copygate", "check", "examples/roastery", cwd=ROOT)
    assert done.stdout.startswith("No written rule was broken. Checked 3 pages")


def test_the_table_of_entries(project):
    for entry, matching, other in table_after("docs/rules.md", "| entry | matches"):
        project.rules(f"banned: [{{words: ['{entry}'], reason: r}}]")
        shutil.rmtree(project.root / "each", ignore_errors=True)
        project.expect({text: [text] for text in matching.split(", ")} | {text: [] for text in other.split(", ")})


def test_the_table_of_validities(project):
    cases = {}
    for dated, undated in table_after("docs/prices.md", "| is a validity"):
        cases |= {f"Čaj stojí 89 Kč. {dated}": [], f"Čaj stojí 89 Kč. {undated}": ["89 Kč"]}
    project.rules("validity: {within: page}").expect(cases)


def test_the_table_of_figures_that_agree(project):
    for cell, agreeing, others in table_after("docs/products.md", "| the row has"):
        project.write("a.csv", f"Název;Rozsah\nKrabice Alfa;{cell}").rules("products: {file: a.csv}")
        shutil.rmtree(project.root / "each", ignore_errors=True)
        texts = {text: text in others.split("; ") for text in f"{agreeing}; {others}".split("; ")}
        found = project.each([f"# Krabice Alfa\n\n| | |\n|-|-|\n| Rozsah | {text} |" for text in texts])
        assert dict(zip(texts, map(bool, found.values()), strict=True)) == texts


def test_every_key_pack_and_command_is_documented():
    reference = "".join(text_of(f"docs/{name}.md") for name in ("rules", "claims", "prices", "products", "commands"))
    groups = [keys.FILE_KEYS, keys.PAGES_KEYS, keys.ADJUST_KEYS, *(kind.module.KEYS for kind in KINDS)]
    names = {name for group in groups for key in group for name in (key.en, key.cs)} | set(COMMANDS)
    names |= {f"{pack.parent.name}/{pack.stem}" for pack in (ROOT / "rules").glob("*/*.yaml")}
    assert [name for name in sorted(names) if not re.search(f"`{name}[` ]", reference)] == []


def test_every_limit_is_documented():
    stated = text_of("docs/limits.md")
    for name, value in vars(limits).items():
        if name.isupper() and name != "MB" and not name.startswith("_"):
            shown = f"{value // limits.MB} MB" if "BYTES" in name else f"{value:,.0f}"
            assert re.search(rf" {shown}\b(?!,\d)", stated), name


@pytest.mark.parametrize("name", DOCS)
def test_links_lead_somewhere(name):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", BLOCK.sub("", text_of(name))):
        target = (ROOT / name).parent / path if path else ROOT / name
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
