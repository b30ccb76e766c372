from examples import DISCOUNT_RULES
from project import briefly, reported


def test_upcoming(sale):
    sale.rules(DISCOUNT_RULES + "validity: {}").write("b.md", "Doprava zdarma jen do 27. 12. 2026.")
    sale.write("a.md", "Sencha za 100 Kč. Platí do odvolání.").write("c.md", "Sencha za 120 Kč. Platí do odvolání.")
    answer = sale.json("upcoming")
    assert answer["exit"] == 0
    assert briefly(answer["findings"]) == ["b.md:1:23 validity", "a.md:1:11 price → 200 Kč"]
    assert [finding["from"] for finding in answer["findings"]] == ["2026-12-28", "2027-01-01"]
    assert answer["findings"][0]["reason"] == "Nabídka už skončila."
    assert reported(sale.json("upcoming", "--days=3")) == ["b.md:1:23 validity"]
    sale.run("upcoming", "--format=github", GITHUB_STEP_SUMMARY="summary")
    assert "- 2027-01-01 a.md:1: 100 Kč" in sale.read("summary")
