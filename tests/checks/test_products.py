import pytest

from catalogues import PLANS, plans
from project import messages, reported

PAGE = "Team has 50 monitors.\n"


def test_a_finding_names_its_row_and_column(project):
    [finding] = plans(project).findings("Team has 60 monitors.")
    assert (finding["rule"], finding["kind"], finding["column"]) == ("product", "product", 10)
    assert finding["detail"] == 'For "Team", the catalogue says "50" under "Monitors" (a.csv:3).'


@pytest.mark.parametrize(
    ("section", "error"),
    [
        ("{}", "Add `file`, or `prices"),
        ("{file: b.csv}", "b.csv"),
        ("{file: a.csv, check: [Monitor count]}", 'no filled column "Monitor count"'),
        ("{file: a.csv, check: [Motto]}", '"Motto" cannot be compared'),
        ("{file: a.csv, aliases: {Crew: [Gang]}}", 'has the code or name "Crew"'),
    ],
)
def test_mistakes_in_the_rules(project, section, error):
    project.write("a.csv", "Plan,Monitors,Motto\nTeam,50,Together").rules(f"language: en\nproducts: {section}")
    answer = project.write("a.md", PAGE).check()
    assert (answer["exit"], answer["errors"][0]["line"]) == (2, 2)
    assert error in messages(answer["errors"])


def test_check_ignore_aliases_and_exceptions(project):
    text = "Crew has 60 monitors and 9 seats."
    project.write("a.csv", PLANS)
    for more, hits in {
        "": ["60", "9"],
        ", check: [Seats]": ["9"],
        ", columns: {ignore: Seats}": ["60"],
        ", except: [60 monitors]": ["9"],
    }.items():
        project.rules(f"{{language: en, products: {{file: a.csv, aliases: {{Team: [Crew]}}{more}}}}}")
        assert project.hits(text) == hits


def test_a_catalogue_with_nothing_to_compare_is_no_silent_pass(project):
    project.write("a.csv", "Name,Price\nTeam,9").rules("{language: en, prices: {file: a.csv}, products: {}}")
    assert "No column of the catalogue is compared" in messages(project.write("a.md", PAGE).check()["notes"])


def test_an_archived_page_is_not_compared(project):
    project.write("a.csv", PLANS).rules("{language: en, products: {file: a.csv}, pages: {archive: [old.md]}}")
    page = "---\ndate: 2025-01-01\n---\nTeam has 20 monitors."
    assert (project.hits(page, "old.md"), project.hits(page, "new.md")) == ([], ["20"])


@pytest.mark.parametrize("file", ["data/a.csv", "data/*.csv"])
def test_a_changed_cell_rechecks_every_page(repo, file):
    repo.write("data/a.csv", PLANS).rules(f"{{language: en, products: {{file: '{file}'}}}}").write(
        "a.md", PAGE
    ).commit()
    repo.replace("data/a.csv", "Team,50", "Team,40").git("add", "-A")
    assert reported(repo.json("hook", "data/a.csv")) == ["a.md:1:10 product → 40"]


def test_an_accepted_finding_holds_until_its_cell_changes(repo):
    plans(repo).write("a.md", "Team has 60 monitors.").commit()
    assert repo.run("accept", "--reason=An old contract.").returncode == 0
    assert reported(repo.replace("a.csv", "Team,50,5", "Team,50,6").check()) == []
    assert reported(repo.replace("a.csv", "Team,50", "Team,40").check()) == ["a.md:1:10 product → 40"]


def test_the_list_of_statements_has_no_disagreement_that_the_check_passes(project):
    project.write("a.csv", "Název;Lůžka\nPodkrovní studio;3\nPokoj Sněžka;2").rules("products: {file: a.csv}")
    project.write("a.md", "Naše studio v podkroví má 4 lůžka.")
    verdicts = [one["verdict"] for one in project.json("products", "a.md")["statements"]]
    assert (verdicts, project.check("a.md")["findings"]) == (["uncompared"], [])


def test_a_records_bare_figure_is_no_price(project):
    project.write("a.csv", "Name,Price\nHaircut,$30").rules("{language: en, prices: {file: a.csv}}")
    assert project.hits('const all = [{ name: "Haircut", price: 30, deliveryUsd: 5 }]', "a.js") == []


def test_a_bare_figure_is_read_once_and_only_where_it_may_be_on_show(project):
    project.rules(r"{language: en, banned: [{pattern: '\d+g?', reason: No figures.}]}")
    assert project.hits("---\nslug: 250g\na: {weight: &w 400g}\nb: {weight: *w}\n---") == ["400g"]
    assert project.hits('const a = { retries: 3 }, b = { name: "Blue room", guests: 4, id: 7 }', "a.js") == ["4"]
