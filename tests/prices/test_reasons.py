def test_a_finding_settles_the_matter(priced):
    (finding,) = priced.findings("Brazílie Santos 250 g stojí 779 Kč.")
    assert (finding["rule"], finding["kind"], finding["expected"]) == ("price", "price", "189 Kč")
    assert finding["detail"] == (
        "Brazílie Santos 250 g costs 219 Kč, on sale 189 Kč (cenik.csv:3)."
        ' The amount given is the price of Brazílie Santos 1 kg. The item is named by "Brazílie Santos 250 g" in the'
        " sentence."
    )


def test_no_price_is_dictated_unless_one_row_clearly_wins(priced):
    (finding,) = priced.findings("Brazílie Santos stojí 250 Kč.")
    assert finding["expected"] is None
    assert finding["detail"].startswith("No row that fits has this price. Brazílie Santos 250 g costs 219 Kč")
    assert "Brazílie Santos 1 kg costs 779 Kč (cenik.csv:4)" in finding["detail"]


def test_a_size_that_is_not_sold_is_named(priced):
    (finding,) = priced.findings("Keňa Nyeri 100 g za 329 Kč.")
    assert 'The list does not sell it as "100 g".' in finding["detail"]
