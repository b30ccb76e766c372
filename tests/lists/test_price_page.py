import pytest

from catalog.reading_helpers import listed, rows
from project import reported


def test_a_product_page_is_its_own_first_line():
    assert rows("a.md", "---\ntitle: Tea\nprice: 90\n---\n") == [1]


def test_the_price_page_as_the_list_holds_the_other_pages_and_not_itself(repo):
    repo.write("cenik.md", "- Střih ... 300 Kč\n- Střih s mytím ... 350 Kč").rules("prices: {file: cenik.md}")
    repo.write("a.md", "Střih stojí 300 Kč.").commit()
    answer = repo.replace("cenik.md", "300", "320").check("--base", "HEAD")
    assert (answer["pages"], reported(answer)) == (2, ["a.md:1:13 price → 320 Kč"])


def items_of(project, name, content, settings=""):
    return [
        f"{item['name']} | {item['variant'] or ''} | {item['price']}"
        for item in listed(project, name, content, settings)["items"]
    ]


LAYOUTS = {
    "a name after its price": ("* $50 – Solo pass\n* $90 – Pair pass", ["Solo pass |  | 50", "Pair pass |  | 90"]),
    "a name on the line above": ("Night ferry<br>€20 per person", ["Night ferry | per person | 20"]),
    "variants in one line": ("Wreath £30, large £45", ["Wreath |  | 30", "Wreath | large | 45"]),
    "a unit that the second price shares": (
        "## Hosting\n\nYou can host with us for £40 per month, or £20 if discounted.",
        ["Hosting | per month | 40", "Hosting | if discounted, per month | 20"],
    ),
    "adjectives under their product": (
        "## Sauna\n\n- Dospělý 200 Kč\n- Dětský 90 Kč",
        ["Sauna | Dospělý | 200", "Sauna | Dětský | 90"],
    ),
    "a category before the name": (
        "| Druh | Název | Cena |\n|-|-|-|\n| Čaje | Sencha | 90 |\n| Čaje | Assam | 80 |",
        ["Sencha |  | 90", "Assam |  | 80"],
    ),
    "bare numbers under a price heading": (
        "## Ceny\n\n| | krátké | dlouhé |\n|-|-|-|\n| Střih | 300 | 450 |",
        ["Střih | krátké | 300", "Střih | dlouhé | 450"],
    ),
    "a row that only gives other prices of the columns": (
        "| | Solo | Team |\n|-|-|-|\n| Regular price | $50 | $90 |\n| Early bird | $40 | $70 |",
        ["Solo | Regular | 50", "Team | Regular | 90", "Solo | Early bird | 40", "Team | Early bird | 70"],
    ),
    "a total and a saving": ("- Tea: $5\n- Cake: $4\n- Total: $9\n\nYou save $2.", ["Tea |  | 5", "Cake |  | 4"]),
    "spans that touch": ("<li><span>Design loga</span><span>od 900 Kč</span></li>", ["Design loga |  | 900"]),
    "hidden text": ("<p>Tea: $5</p><p hidden>Cake: $4</p>", ["Tea |  | 5"]),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_amount_is_an_item_under_its_label(project, layout):
    content, items = LAYOUTS[layout]
    assert items_of(project, "a.md", content) == items


def test_two_prices_for_one_name_are_both_kept_and_noted(project):
    project.write("cenik.md", "- Střih: 300 Kč\n- Střih: 350 Kč").rules("language: en\nprices: {file: cenik.md}")
    answer = project.write("a.md", "Střih: 350 Kč").write("b.md", "Střih: 320 Kč").check()
    assert reported(answer) == ["b.md:1:8 price"]
    [note] = answer["notes"]
    assert (note["path"], note["line"]) == ("cenik.md", 2)
    assert '"Střih" has another price at cenik.md:1' in note["message"]


def test_an_amount_in_prose_is_marked_and_does_not_convict_alone(project):
    answer = listed(project, "a.md", "We also let out the old barn now and then for £90.")
    assert [(item["price"], item["in_prose"]) for item in answer["items"]] == [("90", True)]
    assert project.findings("The old barn is £100.") == []


def test_a_struck_price_may_be_shown_as_the_old_one_but_is_no_selling_price(project):
    project.write("cenik.md", "- Tejp ~~300 Kč~~ 250 Kč").rules("prices: {file: cenik.md}")
    project.write("a.md", "Tejp ~~300 Kč~~ 250 Kč").write("b.md", "Tejp stojí 300 Kč.")
    assert reported(project.check()) == ["b.md:1:12 price → 250 Kč"]


def test_a_table_with_codes_and_sales_is_read_by_its_columns(project):
    table = "| Kód | Název | Cena | Akční cena | Akce do |\n|-|-|-|-|-|\n| S1 | Sencha | 90 | 70 | 31. 1. 2027 |"
    [item] = listed(project, "a.md", table)["items"]
    assert (item["code"], item["price"], item["sale_price"], item["sale_until"]) == ("S1", "90", "70", "2027-01-31")


def test_such_a_table_is_read_by_its_amounts_if_it_has_a_mistake(project):
    table = "| Kód | Název | Cena |\n|-|-|-|\n| S1 | Sencha | 90 Kč |\n| S1 | Sencha | 95 Kč |"
    assert items_of(project, "a.md", table) == ["Sencha |  | 90", "Sencha |  | 95"]


def test_columns_choose_among_a_pages_columns(project):
    table = "| Název | 2026 | 2027 |\n|-|-|-|\n| Sencha | 90 Kč | 95 Kč |"
    assert items_of(project, "a.md", table, "columns: {price: '2027'}") == ["Sencha | 2027 | 95"]


def test_a_products_prices_under_one_key_are_its_variants(project):
    page = "---\ntitle: Sencha\nprice: {small: 90, large: 150}\n---\n"
    assert items_of(project, "a.md", page) == ["Sencha | small | 90", "Sencha | large | 150"]


def test_a_lowest_price_in_the_front_matter_does_not_hide_the_list_below(project):
    lines = "".join(f"- Kurz {letter}: {number}00 Kč\n" for number, letter in enumerate("BCDEFGH", 1))
    assert len(items_of(project, "a.md", f"---\ntitle: Kurzy\nprice: 100\n---\n{lines}")) == 1 + 7


def test_data_with_no_key_for_its_prices_is_read_by_its_amounts(project):
    data = '- {name: Mini golf, title: "$10 per person", image: a.svg}\n- {name: Archery, title: "$14", image: b.svg}'
    assert items_of(project, "a.yaml", data) == [
        "Mini golf | per person | 10",
        "Archery |  | 14",
    ]


def test_a_page_in_a_format_of_the_rules_is_a_list_too(project):
    project.write("prices.tpl", "<p>Tea: $5</p>").rules("pages: {formats: {.tpl: html}}\nprices: {file: prices.tpl}")
    assert [item["name"] for item in project.json("prices", "--list")["items"]] == ["Tea"]


def test_a_list_with_no_price_at_all_is_an_error_but_one_page_of_several_is_not(project):
    project.write("a.md", "# Prices\n\n{{< prices >}}").write("b.md", "Tea: $5")
    [error] = project.rules("language: en\nprices: {file: a.md}").json("prices", "--list")["errors"]
    assert (error["path"], error["message"][:32]) == ("a.md", "No price was found on this page.")
    assert project.rules("prices: {file: [a.md, b.md]}").json("prices", "--list")["errors"] == []


def test_rewording_the_price_page_withdraws_nothing(repo):
    repo.write("cenik.md", "- Střih vlasů: 300 Kč\n- Vousy: 150 Kč").rules("prices: {file: cenik.md}")
    repo.write("a.md", "Střih vlasů stojí 300 Kč.").commit()
    assert reported(repo.replace("cenik.md", "Střih vlasů", "Stříhání").check("--base", "HEAD")) == []
    assert reported(repo.replace("cenik.md", "- Stříhání: 300 Kč\n", "").check("--base", "HEAD")) == ["a.md:1:19 price"]


def test_an_alias_outlasts_a_change_in_how_the_page_is_read(project):
    project.write("cenik.md", "- Masáž zad, 60 min: 900 Kč").write("a.md", "Záda uvolníme: relax stojí 800 Kč.")
    answer = project.rules(
        "language: cs\nprices: {file: cenik.md, aliases: {Masáž 60 min: [relax], Vosk: [med]}}"
    ).check()
    assert reported(answer) == ["a.md:1:28 price → 900 Kč"]
    assert [note["path"] for note in answer["notes"] if "Vosk" in note["message"]] == ["cenik.md"]


def notes_on(project, rules):
    answer = project.rules(f"language: en\nprices: {rules}").check()
    assert answer["errors"] == []
    return [f"{note['path']}:{note['line']}: {note['message']}" for note in answer["notes"]]


def test_a_table_that_cannot_be_read_by_its_columns_says_why(project):
    project.write("a.md", "| Item | 2027 |\n|-|-|\n| Tea | $5 |\n| Tea | $6 |")
    [why, _clash] = notes_on(project, "{file: a.md, columns: {price: '2027'}}")
    assert why.startswith("a.md:4: ")
    assert why.endswith("Until then, every amount of this table is taken as a right price.")


def test_a_price_with_and_without_vat_is_no_clash(project):
    project.write("a.md", "| Item | Price excl. VAT | Price incl. VAT |\n|-|-|-|\n| Tea | £10 | £12 |")
    assert notes_on(project, "{file: a.md}") == []


def test_a_page_that_contradicts_a_table_gets_a_note(project):
    project.write("a.csv", "name,price\nTea,$5").write("b.md", "- Tea: $6")
    [note] = notes_on(project, "{file: [a.csv, b.md]}")
    assert note.startswith('b.md:1: "Tea" has another price at a.csv:2')


def test_one_of_several_lists_that_has_lost_its_prices_gets_a_note(project):
    project.write("a.csv", "name,price\nTea,$5").write("b.md", "# Prices\n\nSee the counter.")
    [note] = notes_on(project, "{file: [a.csv, b.md]}")
    assert note.startswith("b.md:None: No price was found on this page.")


@pytest.mark.parametrize(
    ("fields", "told"),
    [
        ("prcie: 14.00", '"Whisk" has no price. Correct the key "prcie" to "price".'),
        ("price:", 'The price of "Whisk" is empty.'),
        ("price: $20\nsale_price: $25", "sale price"),
    ],
)
def test_a_product_whose_price_cannot_be_read_is_named(project, fields, told):
    project.write("shop/tea.md", "---\ntitle: Tea\nprice: $5\n---")
    project.write("shop/whisk.md", f"---\ntitle: Whisk\n{fields}\n---")
    [note] = notes_on(project, "{file: shop}")
    assert note.startswith("shop/whisk.md:1: ")
    assert told in note


def test_a_price_page_has_columns_and_cells_as_any_list_has(project):
    answer = listed(project, "a.md", "| Service | Fee |\n|-|-|\n| Cut | $5 |\n\n- Shave: $3")
    assert answer["columns"] == {"name": ["Service", "name"], "price": ["Fee", "price"]}
    assert [item["cells"] for item in answer["items"]] == [
        {"Service": "Cut", "Fee": "$5"},
        {"name": "Shave", "price": "3"},
    ]


def test_a_deleted_bundle_is_not_forgotten(repo):
    for name, price in (("Cedar", 27), ("Linen", 19)):
        repo.write(f"shop/{name}/index.md", f"---\ntitle: {name} diffuser\nprice: £{price}\n---")
    repo.rules("language: en\nprices: {file: 'shop/*/index.md'}").write("a.md", "The Cedar diffuser is £27.").commit()
    repo.git("rm", "-r", "shop/Cedar")
    repo.commit()
    assert reported(repo.check()) == ["a.md:1:23 price"]
