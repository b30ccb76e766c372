from project import PRICES


def test_a_sale_price_is_right_only_between_its_dates(priced):
    text = "Brazílie Santos 250 g za 189 Kč."
    assert priced.hits(text, "a.md", "--today", "2027-01-31") == []
    (finding,) = priced.findings(text, "a.md", "--today", "2027-02-01")
    assert (finding["expected"], "The sale ended on 31 January 2027." in finding["detail"]) == ("219 Kč", True)
    priced.write("cenik.csv", PRICES.replace("Akce do", "Akce od"))
    assert "The sale starts on 31 January 2027." in priced.findings(text)[0]["detail"]
