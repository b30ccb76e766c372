"""Discounts, and the day that a page is judged on. tests/cases/discounts has more."""

import pytest

from project import briefly, reported

HEADER = "Název;Cena;Akční cena;Akce od;Akce do\n"
RULES = "language: cs\nprices: {file: cenik.csv}\ndiscounts: {}\n"
LOWEST = " Nejnižší cena za 30 dní před slevou: 400 Kč."


def commit_list(repo, day, *rows, name="cenik.csv"):
    repo.write(name, HEADER + "".join(row + "\n" for row in rows))
    return repo.commit(day)


@pytest.fixture
def sale(repo):
    """Matcha has cost 500 Kč, but 400 Kč for a week of December. Both teas are on sale from 20 to 31 December."""
    repo.rules(RULES)
    commit_list(repo, "2026-09-01", "Matcha Premium;500;400;1.12.2026;7.12.2026", "Sencha;200;;;", "Bancha;90;;;")
    commit_list(
        repo,
        "2026-12-15",
        "Matcha Premium;500;300;20.12.2026;31.12.2026",
        "Sencha;200;100;20.12.2026;31.12.2026",
        "Bancha;90;;;",
    )
    return repo


def test_sentences(sale):
    sale.expect(
        {
            "Matcha Premium ~~400 Kč~~ 300 Kč, −25 %.": [],
            "Matcha Premium ~~500 Kč~~ 300 Kč": ["500 Kč"],
            "Matcha Premium za 300 Kč místo 400 Kč, ušetříte 200 Kč.": ["200 Kč"],
            "Matcha Premium je o 40 % levnější, stojí 300 Kč." + LOWEST: ["40 %"],
            "Matcha Premium se slevou 40 %." + LOWEST: ["40 %"],
            "Matcha Premium se slevou 25 %." + LOWEST: [],
            "Matcha Premium, 100% čaj, za 300 Kč.": [],
            "Akce: Matcha Premium za 300 Kč.": ["300 Kč"],
            "# Black Friday\n\nMatcha Premium za 300 Kč.": ["300 Kč"],
            "Matcha Premium za 300 Kč. S kódem ZIMA sleva 50 %.": [],
            "Sleva až 50 % na čaje. Matcha Premium za 300 Kč.": [],
            "Matcha Premium za 300 Kč (původně 400 Kč), sleva 25 %, Sencha za 100 Kč (původně 200 Kč), sleva 50 %.": [],
            "Matcha Premium za 300 Kč, sleva 25 %. Nejnižší cena za 30 dní před slevou: 350 Kč.": ["25 %"],
            "Bancha za 90 Kč, sleva 10 %.": ["10 %"],
            "Bancha za 90 Kč.": [],
            "Bancha v akci jen za 90 Kč!": ["90 Kč"],
            "Bancha není v akci a stojí 90 Kč.": [],
            "Matcha Premium: cena před slevou 400 Kč, cena po slevě 300 Kč.": [],
            "Matcha Premium ~~400 Kč~~ 300 Kč, za poloviční cenu.": ["za poloviční cenu"],
            "Matcha Premium v akci za 300 Kč (30denní minimum: 400 Kč).": [],
            "Matcha Premium v akci za 300 Kč*" + LOWEST: [],
        }
    )


def test_an_old_price_that_is_struck_out_with_no_currency(sale):
    sale.expect(
        {
            "Matcha Premium ~~400~~ 300 Kč, sleva 25 %.": [],
            "Matcha Premium ~~500~~ 300 Kč.": ["500"],
            "Matcha Premium <del>500</del><b>300 Kč</b>": ["500"],
            "Matcha Premium ~~500~~ nyní jen 300 Kč.": ["500"],
            "Matcha Premium 300 Kč ~~500~~": ["500"],
            "Sencha ~~200~~ 110 Kč.": ["110 Kč"],
            "Bancha ~~100 g~~ za 90 Kč.": [],
            "Bancha ~~100~~ 120 g za 90 Kč.": [],
        }
    )


def test_tables_and_cards(sale):
    table = "| Čaj | Cena | Akční cena | Sleva | Nejnižší cena za 30 dní |\n|-|-|-|-|-|\n"
    table += "| Sencha | 200 Kč | 100 Kč | 50 % | 200 Kč |\n| Matcha Premium | 500 Kč | 300 Kč | {} % | 400 Kč |"
    card = "<div><span>-{} %</span><h3>{}</h3><p><s>{} Kč</s> {} Kč</p></div>\n"
    sencha = card.format(50, "Sencha", 200, 100)
    sale.expect(
        {
            table.format(25): [],
            table.format(40).replace(" %", "").replace("Sleva", "Sleva (%)"): ["40"],
            "<div><span>Sleva</span><h3>Matcha Premium</h3><b>300 Kč</b></div>": ["300 Kč"],
            "<h3>Matcha Premium</h3><dl><dt>Akce<dd>300 Kč<dt>Nejnižší cena za 30 dní<dd>400 Kč</dl>": [],
            table.format(40): ["40 %"],
            sencha + card.format(25, "Matcha Premium", 400, 300): [],
            sencha + card.format(40, "Matcha Premium", 400, 300): ["-40 %"],
        }
    )


def test_english(sale):
    sale.replace("copygate.yaml", "language: cs", "language: en").expect(
        {
            "Matcha Premium is now 300 CZK, was 400 CZK: 25% off.": [],
            "Matcha Premium is 300 CZK, 40% off. Lowest price in the last 30 days: 400 CZK.": ["40%"],
        }
    )


def test_the_finding_shows_its_working(sale):
    [finding] = sale.findings("Matcha Premium za 300 Kč, sleva 40 %." + LOWEST, "page.md", "--lang=en")
    assert (finding["kind"], finding["rule"], finding["expected"]) == ("discount", "discount", "25 %")
    assert finding["detail"] == (
        "In the 30 days before 20. 12. 2026, the lowest price of Matcha Premium was 400 Kč "
        f"(on 7. 12. 2026, commit {sale.git('rev-parse', 'HEAD~')[:7]}). "
        "From 400 Kč to 300 Kč, at most 25 % may be claimed."
    )


def test_a_new_item_has_no_price_to_discount(sale):
    sale.write("cenik.csv", sale.read("cenik.csv") + "Kukicha;80;60;;\n").commit("2026-12-22")
    assert sale.hits("Kukicha ~~80 Kč~~ 60 Kč") == ["80 Kč"]


def test_missing_or_unreadable_history_is_an_error(sale, tmp_path):
    sale.write("page.md", "Matcha Premium ~~500 Kč~~ 300 Kč").commit("2026-12-24")
    sale.git("clone", "-q", "--depth=1", sale.root.as_uri(), str(tmp_path / "shallow"))
    done = sale.run("check", cwd=tmp_path / "shallow")
    assert (done.returncode, "git fetch --unshallow" in done.output) == (2, True)
    listed = sale.read("cenik.csv")
    sale.git("reset", "-q", "--soft", "HEAD~2")
    broken = sale.write("cenik.csv", "a;b\n").commit("2026-12-10")
    sale.write("cenik.csv", listed).commit("2026-12-15")
    done = sale.run("check")
    assert (done.returncode, broken[:7] in done.output) == (2, True)


def test_discounts_need_a_list_and_known_items(sale):
    assert "cenik: {soubor" in sale.rules("language: cs\ndiscounts: {}").run("check").output
    done = sale.rules(RULES.replace("{}", "{exempt: [Jahody]}")).run("check")
    assert (done.returncode, "copygate.yaml:3" in done.output) == (2, True)


def test_a_suggested_exception_says_what_the_amount_is_for(sale):
    output = sale.run("check", "-", "--exceptions", stdin="Kurz přípravy Matchy Premium stojí 550 Kč.").stdout
    assert 'vyjimky: ["Kurz přípravy Matchy Premium stojí 550 Kč"]' in output


def test_an_items_record(sale):
    [item] = sale.write("page.md", "Čaj.").json("prices", "--item=Matcha")["items"]
    assert item["lowest_price"] == "400"
    assert [(period["from"], period["price"]) for period in item["history"]] == [
        ("2026-12-20", "300"),
        ("2026-12-08", "500"),
        ("2026-12-01", "400"),
        ("2026-09-01", "500"),
    ]
    assert "2026-12-01  400 Kč, v akci" in sale.run("prices", "--item=Matcha").stdout


def test_upcoming(sale):
    sale.rules(RULES + "validity: {}").write("b.md", "Doprava zdarma jen do 27. 12. 2026.")
    sale.write("a.md", "Sencha za 100 Kč. Platí do odvolání.").write("c.md", "Sencha za 120 Kč. Platí do odvolání.")
    answer = sale.json("upcoming")
    assert answer["exit"] == 0
    assert briefly(answer["findings"]) == ["b.md:1:23 validity", "a.md:1:11 price → 200 Kč"]
    assert [finding["from"] for finding in answer["findings"]] == ["2026-12-28", "2027-01-01"]
    assert answer["findings"][0]["reason"] == "Nabídka už skončila."
    assert reported(sale.json("upcoming", "--days=3")) == ["b.md:1:23 validity"]
    sale.run("upcoming", "--format=github", GITHUB_STEP_SUMMARY="summary")
    assert "- 2027-01-01 a.md:1: 100 Kč" in sale.read("summary")


def test_a_campaign_from_draft_to_price_rise(repo):
    repo.rules(RULES + "validity: {}\npages: {archive: [blog/**]}")
    commit_list(repo, "2026-09-01", "Matcha Premium;500;;;", "Sencha;200;;;")
    repo.write(
        ".git/hooks/pre-commit", "#!/bin/sh\nexec copygate hook $(git diff --cached --name-only --diff-filter=d)\n"
    )
    (repo.root / ".git/hooks/pre-commit").chmod(0o755)

    def commits(day):
        repo.git("add", "-A")
        when = f"{day}T12:00:00+0100"
        return repo.call("git", "commit", "-qm", "x", COPYGATE_TODAY=day, GIT_COMMITTER_DATE=when).returncode == 0

    offer = "---\ndate: 2026-11-27\n---\nMatcha Premium ~~500 Kč~~ 400 Kč, sleva 30 %. Akce platí do 30. 11. 2026.\n"
    repo.replace("cenik.csv", "500;;;", "500;400;27.11.2026;30.11.2026").write("blog/akce.md", offer)
    assert not commits("2026-11-20")
    repo.replace("blog/akce.md", "30 %", "20 %").write("sencha.md", "Sencha za 200 Kč. Platí do odvolání.")
    assert commits("2026-11-20")
    repo.replace("cenik.csv", "500;400;27.11.2026;30.11.2026", "550;;;")
    assert commits("2026-12-05")
    repo.replace("cenik.csv", "Sencha", "Zelený čaj")
    assert not commits("2026-12-06")
    repo.replace("sencha.md", "Sencha", "Zelený čaj")
    assert commits("2026-12-06")


def test_an_archive_beyond_history_gets_one_note(sale):
    sale.rules(RULES + "pages: {archive: [blog/**]}").write(
        "blog/2020-01-01-a.md", "Sencha za 150 Kč, Bancha za 70 Kč."
    )
    answer = sale.check()
    assert (answer["exit"], [note["path"] for note in answer["notes"]]) == (0, ["blog/2020-01-01-a.md"])


def test_init_proposes_an_archive(repo):
    assert 'archive: ["_posts/**"]' in repo.write("_posts/2020-01-01-a.md", "Tea.").run("init", "--lang=en").output
