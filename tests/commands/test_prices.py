from project import PRICES


def test_which_pages_quote_an_item_and_next_months_list(priced):
    priced.write("a.md", "Keňa Nyeri stojí 329 Kč.").write("b.md", "Brazílie Santos 1 kg stojí 779 Kč.")
    for query in ("KEN-250", "keňu"):
        assert [(a["path"], a["item"], a["verdict"]) for a in priced.json("prices", "--item", query)["amounts"]] == [
            ("a.md", "KEN-250", "agrees")
        ]
    priced.write("../next.csv", PRICES.replace("779", "799"))
    assert [(f["path"], f["expected"]) for f in priced.check("--price-list", "../next.csv")["findings"]] == [
        ("b.md", "799 Kč")
    ]
