"""docs/architecture.md: what it names exists, and its recipes work on a copy of the package."""

import json
import re
import shutil
import sys
import tomllib

import pytest

from project import ROOT

PACKAGE = ROOT / "hook/copygate"
TEXT = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
FILE = re.compile(r"^```(?:toml|python)\n# (\S+)\n(.*?)^```", re.MULTILINE | re.DOTALL)


@pytest.fixture
def extended(project, tmp_path):
    """Runs a copygate to which the page's language and format have been added."""
    package = shutil.copytree(PACKAGE, tmp_path / "copy/copygate")
    shutil.copytree(ROOT / "rules", package / "packs")
    for name, content in FILE.findall(TEXT):
        (package / name).parent.mkdir(exist_ok=True)
        (package / name).write_text(content, encoding="utf-8")
    registry = package / "pages/readers/__init__.py"
    entry = re.search(r"`(Format\(.*?\))`", TEXT)[1]
    listed = registry.read_text(encoding="utf-8").replace('Format("po"', f'{entry}, Format("po"')
    registry.write_text(listed, encoding="utf-8")

    def run(*arguments):
        done = project.call(sys.executable, "-m", "copygate", *arguments, "--format=json", PYTHONPATH=package.parent)
        return json.loads(done.stdout)

    return run


def test_the_table_has_the_layers_in_their_order():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    listed = re.findall(r"(?m)^\| `(\w+)(?:/|\.py)` \|", TEXT)
    assert ["__main__", *listed] == [*settings["tool"]["importlinter"]["contracts"][0]["layers"], "locales"]


def test_the_modules_that_it_names_exist():
    named = re.findall(r"`((?:[a-z_]+/)+(?:\w+\.\w+)?)`", TEXT)
    assert len(named) > 20
    assert [name for name in named if not any(PACKAGE.glob(f"**/{name}"))] == ["hook/copygate/", "locales/CODE.po"]


def test_a_new_language_is_one_folder(project, extended):
    project.rules("language: eo\nprices: {file: prices.csv}\nbanned: [{words: [miraklo], reason: r}]")
    project.write("prices.csv", "name,price\nTaso,10 EUR\n")
    project.write("page.md", "Du tasoj kostas 20 eŭrojn.\n\nLa taso kostas 11 eŭrojn kaj faras miraklojn.\n")
    answer = extended("check")
    assert answer["verdicts"] == {"agrees": 1, "disagrees": 1}
    found = [(one["line"], one["text"], one["expected"]) for one in answer["findings"]]
    assert (found, answer["notes"]) == ([(3, "11 eŭrojn", "10 €"), (3, "miraklojn", None)], [])


def test_a_new_format_is_one_module_and_one_line(project, extended):
    project.rules("pages: {include: ['*.srt']}\nbanned: [{words: [léčit], reason: r}]")
    project.write("film.srt", "1\n00:00:01,000 --> 00:00:03,000\nNáš čaj\nléčí.\n")
    assert [(one["path"], one["line"], one["column"]) for one in extended("check")["findings"]] == [("film.srt", 4, 1)]


@pytest.mark.parametrize(
    ("right", "wrong", "told"),
    [
        ("[numbers]", "[number]", "there is no section [number]"),
        ("['du']", "'du'", "numbers.2 must be a list of texts"),
        ("['du']", "['du', '']", "none of them empty"),
        ("verb =", "verbs =", "[word_classes] takes no entry 'verbs'"),
        ("['du']", "[du]", "(at line 5, column 6)"),
    ],
)
def test_a_mistake_in_a_lexicon_is_named(project, extended, tmp_path, right, wrong, told):
    lexicon = tmp_path / "copy/copygate/language/eo/lexicon.toml"
    lexicon.write_text(lexicon.read_text(encoding="utf-8").replace(right, wrong), encoding="utf-8")
    script = """from copygate.language.language import language_named
try: language_named('eo').tokenize('du tasoj')
except Exception as error: print(error)"""
    said = project.call(sys.executable, "-c", script, PYTHONPATH=tmp_path / "copy").stdout
    assert said.startswith("language/eo/lexicon.toml: ")
    assert told in said
