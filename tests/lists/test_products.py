import unicodedata

import pytest

from project import messages

TABLE = "| Plan | Seats | SSO |\n|-|-|-|\n| Solo | 1 | no |\n| Crew | 8 | yes |"
CATALOGUES = {
    "rows.csv": "Our plans\n\nPlan;Seats;SSO\nSolo;1;no\nCrew;8;yes",
    "columns.csv": "Feature,Solo,Crew\nSeats,1,8\nSSO,no,yes",
    "priced.csv": "Plan,Price,Seats,SSO\nSolo,,1,no\nCrew,ask us,8,yes",
    "list.yaml": "title: Plans\nplans:\n- {name: Solo, sso: false}\n- {name: Crew, limits: {seats: 8}, sso: true}",
    "keys.json": '{"Solo": {"seats": 1, "sso": false}, "Crew": {"seats": 8, "sso": true}}',
    "features.yaml": "- {name: Solo, features: [1 seat]}\n- {name: Crew, features: [8 seats, SSO]}",
    "pairs.toml": '[[plans]]\nname = "Crew"\nfeatures = [{name = "Seats", value = 8}, {name = "SSO", included = true}]',
    "plans.ts": 'export const plans = [{name: "Solo", seats: 1, sso: "no"}, {name: "Crew", seats: 8, sso: "yes"}];',
    "rows.md": f"---\ntitle: Pricing\n---\n{TABLE}",
    "columns.md": "| | Solo plan $9 | Crew plan $29 |\n|-|-|-|\n| Seats | 1 | 8 |\n| SSO | – | ✓ |",
    "cards.html": "<h2>Solo</h2><p>$9</p><ul><li>1 seat</ul><h2>Crew</h2><p>$29</p><ul><li>8 seats<li>SSO</ul>",
    "feed.xml": """<rss xmlns:g="http://base.google.com/ns/1.0"><item><g:id>C</g:id><title>Crew</title>
        <g:price>29 USD</g:price>
        <g:product_detail><g:attribute_name>Seats</g:attribute_name><g:attribute_value>8</g:attribute_value></g:product_detail>
        <g:product_detail><g:attribute_name>SSO</g:attribute_name><g:attribute_value>yes</g:attribute_value></g:product_detail>
        </item></rss>""",
}
COPY = "Crew has 9 seats. Crew does not include SSO. Crew has 8 seats."


@pytest.mark.parametrize("name", CATALOGUES)
def test_any_file_that_a_price_list_may_be(project, name):
    project.write(f"data/{name}", CATALOGUES[name]).rules(f"{{language: en, products: {{file: data/{name}}}}}")
    assert [(one["text"], one["expected"]) for one in project.findings(COPY)] == [("9", "8"), ("SSO", None)]


def test_a_folder_of_product_pages(project):
    project.write("plans/crew.md", "---\ntitle: Crew\nweight: 10\nseats: 8\n---\n- 9 seats\n- Weight: 2 kg")
    project.rules("{language: en, products: {file: plans}}")
    assert [(one["line"], one["text"]) for one in project.check()["findings"]] == [(6, "9")]


def test_the_price_pages_table_of_features_is_read_too(project):
    project.write("pricing.md", f"- Solo: $9\n- Crew: $29\n\n{TABLE}")
    project.rules("{language: en, prices: {file: pricing.md}, products: {}}")
    assert project.hits(COPY) == ["9", "SSO"]
    assert project.check("pricing.md")["findings"] == []


@pytest.mark.parametrize(("name", "content"), [("a.csv", "Name;Weight\n"), ("a.md", "Soon."), ("a.yaml", "seats: 5")])
def test_a_catalogue_with_no_products_is_an_error(project, name, content):
    answer = project.write(name, content).rules(f"{{language: en, products: {{file: {name}}}}}").check()
    assert (answer["exit"], answer["errors"][0]["path"]) == (2, name)
    assert "No product was found" in messages(answer["errors"])


def facts(project, name, content, keys=""):
    project.write(name, content).rules(f"{{language: cs, products: {{file: {name}, {keys}}}}}")
    return {item["name"]: item["facts"] for item in project.json("products", "--list")["items"]}


def test_a_shops_own_columns_and_ignored_ones_reach_no_one(project):
    table = "Název;Hmotnost;Výška;Marže %;Dodavatel;Interní poznámka;Cost per item\nKometa;480 g;18 cm;45;Acme;ne;700"
    assert facts(project, "a.csv", table, "columns: {ignore: [Výška]}") == {"Kometa": {"Hmotnost": "480 g"}}


def test_a_parcels_weight_is_not_the_products(project):
    table = "Handle,Title,Option1 Name,Option1 Value,Variant Grams,Variant Price\nk,Káva Úsvit,Balení,250 g,280,289.00"
    assert facts(project, "a.csv", table) == {"Káva Úsvit": {"Balení": "250 g"}}


def test_the_names_that_a_record_nests_are_no_products(project):
    record = "- {name: Kometa, weight: 480 g, author: {name: Acme}, ingredients: [{name: káva}, {name: kakao}]}"
    found = facts(project, "a.yaml", record)
    assert (list(found), found["Kometa"]["ingredients"]) == (["Kometa"], "káva, kakao")


def test_each_of_two_stacked_tables_has_its_own_headers(project):
    tables = "Název;Výška\nKometa;18 cm\n;\nNázev;Průměr\nBříza;12 cm"
    assert facts(project, "a.csv", tables) == {"Kometa": {"Výška": "18 cm"}, "Bříza": {"Průměr": "12 cm"}}


def test_a_column_of_names_that_is_not_there_is_an_error(project):
    project.write("a.csv", "Výrobce;Stroj;Hmotnost\nAcme;Kometa;480 g")
    answer = project.rules("{language: en, products: {file: a.csv, columns: {name: Sroj}}}").check()
    assert (answer["exit"], "Sroj" in messages(answer["errors"])) == (2, True)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.yaml", "- {name: Kaše Peřinka, výška: 9 cm}"),
        ("a.csv", "Název;výška\nKaše Peřinka;9 cm"),
        ("a.md", "---\ntitle: Kaše Peřinka\nvýška: 9 cm\n---"),
    ],
)
def test_accents_that_are_saved_apart_from_their_letters(project, name, content):
    assert facts(project, name, unicodedata.normalize("NFD", content)) == {"Kaše Peřinka": {"výška": "9 cm"}}
