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
