import pytest
import yaml

from copygate.rulebook.load import load_rules
from project import ROOT

RULES = """\
language: sk
lists: {imunita: [imunita], únava: [únava], telo: [<imunita>, <únava>], účinky: [podporovať, znižovať]}
banned:
  - together: telo + účinky
    register_file: register.yaml
    translation: {zinc: zinok / Zn, immunity: imunita, tiredness: únava}
    register: {anyone: [účinky], železo: [únava]}
    reason: r
"""


@pytest.fixture
def site(project):
    return project.rules(RULES).write("register.yaml", "zinc: [immunity]\nniacín: [tiredness]\n")


def test_the_files_rows_are_translated_and_joined_by_the_rules_own(site):
    site.expect(
        {
            "Zinok podporuje imunitu.": [],
            "Zn podporuje imunitu.": [],
            "Niacín znižuje únavu.": [],
            "Železo znižuje únavu.": [],
            "Zinok znižuje únavu.": ["znižuje únavu"],
        }
    )
    [rule] = site.json("rules")["rules"]
    assert rule["register"]["zinok / Zn"] == ["imunita"]


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        ("", "register.yaml: Each line needs a different ingredient"),
        ("- zinc\n", "register.yaml: Each line needs a different ingredient"),
        ("zinc: [immunity\n", "register.yaml:"),
        ("zinc: [immunity, tiredness, hair]\n", '"hair"'),
    ],
)
def test_a_mistake_in_the_file_is_reported_at_the_line_that_names_it(site, content, problem):
    [error] = site.write("register.yaml", content).write("a.md", "Čaj.").check("--lang=en")["errors"]
    assert (error["path"], error["line"]) == ("copygate.yaml", 5)
    assert problem in error["message"]


def test_a_change_of_the_file_has_every_page_checked(repo):
    repo.rules(RULES).write("a.md", "Zinok podporuje imunitu.")
    repo.write("register.yaml", "zinc: [immunity]\nniacín: [tiredness]\n").commit()
    repo.write("register.yaml", "zinc: [tiredness]\nniacín: [immunity]\n").git("add", "-A")
    done = repo.run("hook", "register.yaml")
    assert (done.returncode, "a.md:1:" in done.stdout) == (1, True)


@pytest.mark.parametrize("pack", ["cs/health", "sk/health", "en/health"])
def test_each_health_pack_has_its_lists_for_every_claim_of_the_register(pack):
    rules = load_rules([pack])
    nutrients = yaml.safe_load((ROOT / "rules/nutrients.yaml").read_text(encoding="utf-8"))
    [rule] = [rule for rule in rules.rules if rule.id.endswith("health-effect")]
    rows = list(rule.check.resolved["register"].values())[: len(nutrients)]
    assert len(rows) == len(nutrients)
    assert {name for row in rows for name in row} - {"none"} <= rules.lists.by_name.keys()


def test_a_misspelt_name_under_translation_is_a_mistake(site):
    [error] = site.replace("copygate.yaml", "{zinc:", "{zink:").write("a.md", "Čaj.").check("--lang=en")["errors"]
    assert (error["line"], error["message"]) == (6, 'The register\'s file has no "zink". Did you mean "zinc"?')
