"""The manual: its examples run, its generated parts are current, and its tables agree with the code."""

import re
import shutil

import pytest

import manual
from copygate.base import limits
from copygate.checks import KINDS
from project import ROOT

PAGES = sorted(path.relative_to(ROOT).as_posix() for path in (ROOT / "docs").rglob("*.md"))
DOCS = ["README.md", "CONTRIBUTING.md", "tests/README.md", *PAGES]
LINK = re.compile(r"\]\((?!https:)([^)#]*)#?([^)]*)\)")


def text_of(name):
    return (ROOT / name).read_text(encoding="utf-8")


def table_after(name, header):
    lines = text_of(name).partition(header)[2].partition("\n\n")[0].split("\n")[2:]
    assert lines
    return [[cell.strip(" `") for cell in line.strip("|").split("|")] for line in lines]


def links_in(name):
    """Each link's file, and its anchor."""
    prose = manual.BLOCK.sub("", text_of(name)).replace("\\]", "")
    return [(((ROOT / name).parent / path).resolve() if path else ROOT / name, at) for path, at in LINK.findall(prose)]


def start_as_its_reader(site, name):
    if name == "docs/tutorial.md":
        return
    is_czech = name == "docs/prirucka.md"
    shutil.copytree(ROOT / "examples" / ("roastery" if is_czech else "teashop"), site.root, dirs_exist_ok=True)
    if name in ("README.md", "docs/prirucka.md", "docs/guides/install.md"):
        (site.root / "copygate.yaml").unlink()
    site.git("init", "-q", "-b", "main")
    site.commit("2026-10-01")
    site.env |= dict.fromkeys(("GIT_AUTHOR_DATE", "GIT_COMMITTER_DATE"), "2026-12-25T12:00:00+0100")


@pytest.mark.parametrize("name", [name for name in DOCS if manual.has_examples(text_of(name))])
def test_examples(project, name, source, pre_commit_home):
    project.env |= {"PRE_COMMIT_HOME": pre_commit_home, "SNAPSHOT": str(source.root)}
    start_as_its_reader(project, name)
    manual.follow(project, text_of(name))


def test_a_case_with_the_wrong_result_fails(project):
    project.rules("banned: [{words: [zázrak], reason: r}]")
    with pytest.raises(AssertionError, match="Zázrak"):
        manual.follow(project, "| The page says | Result |\n| --- | --- |\n| Zázrak. | Passes. |\n")


@pytest.mark.parametrize("site", ["roastery", "teashop"])
def test_the_example_sites_are_clean(project, site):
    done = project.call("copygate", "check", f"examples/{site}", cwd=ROOT)
    assert done.stdout.startswith("No written rule was broken. Checked")


def test_the_generated_parts_are_current(project):
    done = project.call(ROOT / "scripts/manual", "--check")
    assert done.returncode == 0, f"Run scripts/manual.\n{done.output}"


def test_every_kind_and_pack_has_its_page():
    for kind in KINDS:
        assert f'generated.keys_of("{kind.en}")' in text_of(f"docs/rules/{kind.en}.md")
    for pack in (ROOT / "rules").glob("*/*.yaml"):
        assert f'generated.rules_of("{pack.stem}")' in text_of(f"docs/packs/{pack.stem}.md")


def test_the_table_of_entries(project):
    for entry, language, matching, other in table_after("docs/rules/words.md", "| Entry | Language"):
        project.rules(f"language: {language}\nbanned: [{{words: ['{entry}'], reason: r}}]")
        shutil.rmtree(project.root / "each", ignore_errors=True)
        project.expect({text: [text] for text in matching.split(", ")} | {text: [] for text in other.split(", ")})


def test_the_table_of_figures_that_agree(project):
    for cell, agreeing, others in table_after("docs/rules/products.md", "| The row has"):
        project.write("a.csv", f"Name;Range\nAlfa Box;{cell}").rules("language: en\nproducts: {file: a.csv}")
        shutil.rmtree(project.root / "each", ignore_errors=True)
        texts = {text: text in others.split("; ") for text in f"{agreeing}; {others}".split("; ")}
        found = project.each([f"# Alfa Box\n\n| | |\n|-|-|\n| Range | {text} |" for text in texts])
        assert dict(zip(texts, map(bool, found.values()), strict=True)) == texts


def test_every_limit_is_documented():
    stated = text_of("docs/reference/limits.md")
    for name, value in vars(limits).items():
        if name.isupper() and name != "MB" and not name.startswith("_"):
            shown = f"{value // limits.MB} MB" if "BYTES" in name else f"{value:,.0f}"
            assert re.search(rf" {shown}\b(?!,\d)", stated), name


@pytest.mark.parametrize("name", DOCS)
def test_links_lead_somewhere(name):
    for target, anchor in links_in(name):
        assert target.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", manual.BLOCK.sub("", target.read_text(encoding="utf-8")))
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_every_page_is_in_a_table_of_contents():
    contents = ("README.md", "docs/rules/README.md", "docs/packs/README.md")
    listed = {target for name in contents for target, _ in links_in(name)}
    assert [name for name in PAGES if ROOT / name not in listed] == []
