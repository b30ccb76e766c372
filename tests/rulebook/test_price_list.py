from project import messages


def test_a_missing_list(project):
    assert "gone.csv: No such file" in messages(project.rules("prices: {file: gone.csv}").check()["errors"])


def test_each_of_several_lists_has_its_own_settings(project):
    project.write("a.csv", "Název;Cena\nČaj;90").write("b.csv", "Co;A;B\nKurýr;4;5")
    project.rules("prices: {file: [a.csv, {file: b.csv, currency: EUR, columns: {price: B}}]}")
    items = project.json("prices", "--list")["items"]
    assert [(item["path"], item["price"], item["currency"]) for item in items] == [
        ("a.csv", "90", "CZK"),
        ("b.csv", "5", "EUR"),
    ]
    assert project.json("rules")["exit"] == 0


def test_aliases(priced):
    priced.rules("prices: {file: cenik.csv, aliases: {BRA-1000: [velký pytel], Keňa Nyeri: [Afričanka]}}")
    priced.expect({"Velký pytel stojí 219 Kč.": ["779 Kč"], "Afričanku máte za 309 Kč.": ["329 Kč"]}, "expected")
    assert "has the code or name" in messages(priced.replace("copygate.yaml", "BRA-1000", "BRA-100").check()["errors"])


def test_a_sale_that_repeats_its_item_in_a_second_list_is_sent_to_the_items_row(project):
    project.write("a.csv", "Název;Cena\nNádoba;450 Kč").write("b.csv", "Název;Cena;Akční cena\nNádoba;450 Kč;360 Kč")
    [error] = project.rules("prices: {file: [a.csv, b.csv]}").check()["errors"]
    assert "only one of the two has a sale price. Keep one row" in error["message"]


def test_columns_for_a_price_page_with_no_table_are_refused_with_the_cause(project):
    project.write("p.ts", 'export const p = [{title: "Boiler Service", price: "£79"}]')
    [error] = project.rules("prices: {file: p.ts, columns: {name: title}}").check()["errors"]
    assert "This file has no table" in error["message"]
