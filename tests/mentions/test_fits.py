from project import PRICES, briefly


def test_a_lone_word_names_nothing_in_a_very_long_list(priced):
    page = "Tento hrnec stojí 250 Kč."
    priced.write("cenik.csv", PRICES + "H;Hrnec Titan;;200;;\n")
    assert briefly(priced.findings(page)) == ["page.md:1:19 price → 200 Kč"]
    many = "".join(f"K{number};Díl {number};;10;;\n" for number in range(1001))
    assert priced.write("cenik.csv", priced.read("cenik.csv") + many).findings(page) == []
    assert priced.hits("Hrnec Titan stojí 250 Kč.") == ["250 Kč"]
