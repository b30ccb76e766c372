import pytest

from examples import two_markets
from project import messages, reported


def test_each_page_goes_by_the_list_of_its_market(project):
    two_markets(project).write("a.md", "Mlýnek Kometa stojí 1 100 Kč.").write("sk/a.md", "Mlynček Kometa stojí 45 €.")
    assert reported(project.check()) == ["a.md:1:21 price → 1 000 Kč", "sk/a.md:1:22 price → 40 €"]


def test_lists_in_one_currency_are_kept_apart_too(project):
    project.rules("prices: {file: [praha.csv, {file: brno.csv, only: [brno/**]}]}")
    project.write("praha.csv", "Název;Cena\nPánský střih;500").write("brno.csv", "Název;Cena\nPánský střih;400")
    project.write("a.md", "Pánský střih stojí 500 Kč.").write("brno/a.md", "Pánský střih stojí 500 Kč.")
    assert reported(project.check()) == ["brno/a.md:1:20 price → 400 Kč"]


def test_a_page_of_two_markets_has_both_lists(project):
    project.rules("prices: {file: [{file: a.csv, only: [caj/**, oboji.md]}, {file: b.csv, only: [kava/**, oboji.md]}]}")
    project.write("a.csv", "Název;Cena\nČaj Assam;100").write("b.csv", "Název;Cena\nKáva Santos;200")
    assert project.hits("Čaj Assam stojí 110 Kč.\n\nKáva Santos stojí 220 Kč.", "oboji.md") == ["110 Kč", "220 Kč"]


def test_a_page_that_no_list_serves_is_said_to_be_unchecked(project):
    rules = "prices:\n  file: [{file: cennik.csv, only: [sk/**]}]\n"
    two_markets(project).rules(rules).write("a.md", "Mlýnek Kometa stojí 1 100 Kč.")
    answer = project.check()
    assert answer["findings"] == []
    assert "This page has no price list" in messages(answer["notes"])
    assert reported(project.rules(rules + "  unattributed: finding").check()) == ["a.md:1:21 price"]


def test_one_file_may_have_a_column_for_each_market(project):
    project.rules("""
        pages: {languages: {sk: [sk/**]}}
        prices:
          file:
            - {file: a.csv, columns: {price: Cena CZ, ignore: Cena SK}}
            - {file: a.csv, columns: {price: Cena SK, ignore: Cena CZ}, only: [sk/**]}
    """)
    project.write("a.csv", "Název;Cena CZ;Cena SK\nKometa Mini;1000;40")
    project.write("a.md", "Kometa Mini stojí 1 100 Kč.").write("sk/a.md", "Kometa Mini stojí 45 €.")
    assert reported(project.check()) == ["a.md:1:19 price → 1 000 Kč", "sk/a.md:1:19 price → 40 €"]


def test_an_alias_need_name_an_item_in_only_one_market(project):
    two_markets(project, "  aliases: {SIT: [cedidlo], KON: [rychlovarka]}")
    project.write("a.md", "Rychlovarka stojí 950 Kč.").write("sk/a.md", "Cedidlo stojí 7,50 €.")
    assert reported(project.check()) == ["a.md:1:19 price → 900 Kč", "sk/a.md:1:15 price → 6,50 €"]
    [error] = two_markets(project, "  aliases: {NIC: [cedidlo]}").check()["errors"]
    assert "NIC" in error["message"]


def test_each_market_has_its_own_products(project):
    two_markets(project, "products: {}")
    project.write("cenik.csv", "Název;Cena;Hmotnost\nKometa Mini;1000;300 g")
    project.write("cennik.csv", "Názov;Cena;Hmotnosť\nKometa Mini;40;350 g")
    project.write("a.md", "Kometa Mini váží 350 g.").write("sk/a.md", "Kometa Mini váži 300 g.")
    assert reported(project.check()) == ["a.md:1:18 product → 300 g", "sk/a.md:1:18 product → 350 g"]
    assert [item["only"] for item in project.json("products", "--list")["items"]] == [[], ["sk/**"]]


def test_text_with_no_name_goes_by_the_list_for_all_and_is_told_so(project):
    answer = two_markets(project).check("--lang=en", "-", stdin="Mlýnek Kometa stojí 1 100 Kč. Sitko Breza stojí 7 €.")
    assert [finding["text"] for finding in answer["findings"]] == ["1 100 Kč"]
    assert "catalogues for certain pages were not used: cennik.csv" in messages(answer["notes"])


def test_the_lists_are_shown_with_their_pages(project):
    items = two_markets(project).json("prices", "--list", "--item=MLY")["items"]
    assert [(item["price"], item["currency"], item["only"]) for item in items] == [
        ("1000", "CZK", []),
        ("40", "EUR", ["sk/**"]),
    ]
    assert "This price list is only for sk/**." in project.run("prices", "--list", "--lang=en").stdout


def test_a_net_price_in_euros_has_slovak_vat_only_on_slovak_pages(project):
    project.write("a.csv", "Name;Price excl. VAT\nKometa Mini;100 €")
    project.rules("{language: sk, prices: {file: a.csv}}")
    project.expect({"Kometa Mini stojí 123 € s DPH.": [], "Kometa Mini stojí 121 € s DPH.": ["121 €"]})
    [amount] = project.rules("{language: en, prices: {file: a.csv}}").json(
        "prices", "-", stdin="Kometa Mini costs €123 incl. VAT."
    )["amounts"]
    assert amount["verdict"] != "agrees"


@pytest.mark.parametrize("only", ["web/sk", "sk/", "/web/sk/**", "web/sk/**/*.md", "'*.sk.md', web/sk/**"])
def test_a_list_of_slovak_pages_is_in_euros_however_they_are_named(project, only):
    two_markets(project).rules(f"""
        pages: {{languages: {{sk: [web/sk/**/*.md]}}}}
        prices: {{file: [cenik.csv, {{file: cennik.csv, only: [{only}]}}]}}
    """)
    assert project.hits("Mlynček Kometa stojí 45 €.", "web/sk/a.md") == ["45 €"]


@pytest.mark.parametrize("slovak", ["data/sk/a.csv", "data/sk"])
def test_a_pattern_for_all_pages_leaves_out_another_markets_files(repo, slovak):
    repo.rules(f"prices: {{file: [data, {{file: {slovak}, only: [sk/**], currency: EUR}}]}}")
    repo.write("data/a.csv", "Název;Cena\nKometa Mini;1000").write("data/sk/a.csv", "Názov;Cena\nKometa Mini;40")
    repo.commit("2026-10-01")
    repo.replace("data/a.csv", "1000", "900").commit("2026-12-01")
    items = repo.json("prices", "--item=Kometa")["items"]
    assert [[period["price"] for period in item["history"]] for item in items] == [["900", "1000"], ["40"]]


def test_the_command_lines_list_replaces_that_of_its_own_market(project):
    project.rules("prices: {file: [cs/a.csv, {file: sk/a.csv, only: [sk/**], currency: EUR}]}")
    for name, price in {"cs/a.csv": 1000, "sk/a.csv": 40, "new/sk/a.csv": 44}.items():
        project.write(name, f"Název;Cena\nKometa Mini;{price}")
    project.write("a.md", "Kometa Mini stojí 1 000 Kč.").write("sk/a.md", "Kometa Mini stojí 40 €.")
    assert reported(project.check("--price-list=new/sk/a.csv")) == ["sk/a.md:1:19 price → 44 €"]


def test_it_replaces_a_shared_file_in_every_market(project):
    project.rules("""
        prices:
          file:
            - {file: a.csv, columns: {price: CZ, ignore: SK}}
            - {file: a.csv, columns: {price: SK, ignore: CZ}, only: [sk/**], currency: EUR}
    """)
    project.write("a.csv", "Název;CZ;SK\nKometa Mini;1000;40").write("new/a.csv", "Název;CZ;SK\nKometa Mini;1000;44")
    project.write("sk/a.md", "Kometa Mini stojí 40 €.")
    assert reported(project.check("--price-list=new/a.csv")) == ["sk/a.md:1:19 price → 44 €"]


def test_an_only_that_matches_no_page_is_told_of(repo):
    two_markets(repo).replace("copygate.yaml", 'only: ["sk/', 'currency: EUR, only: ["ks/')
    repo.write("sk/a.md", "Sitko Breza stojí 7 €.").git("add", "-A")
    for command in (["check"], ["hook", "copygate.yaml"], ["rules", "--unused"]):
        assert repo.run(*command, "--lang=en").output.count('copygate.yaml:6: "ks/**" matches no page.') == 1
    assert "name them under its list's `only`" in messages(repo.check("--lang=en")["notes"])
