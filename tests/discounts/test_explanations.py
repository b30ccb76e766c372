from examples import LOWEST
from honey_shop import Shop


def test_days_on_which_the_row_is_missing_are_a_note(honey_shop):
    honey_shop.name = "Zlatý poklad"
    honey_shop.save("2026-12-05", 100)
    honey_shop.name = Shop.name
    honey_shop.save("2026-12-11", 150)
    detail, notes = honey_shop.verdict()
    assert (detail, "on 6 of the 30 days before the discount, last on 10 December 2026" in notes) == ("", True)


def test_a_finding_names_the_row_as_it_was_called(honey_shop):
    honey_shop.dip(100)
    honey_shop.name = "Med lipový"
    assert 'The price list then called it "Lipový med". If that is not what customers saw' in honey_shop.verdict()[0]


def test_a_young_list_is_a_note(empty_shop):
    empty_shop.save("2026-12-15", 150)
    assert "on 21 of the 30 days" in empty_shop.verdict()[1]


def test_the_finding_shows_its_working(sale):
    [finding] = sale.findings("Matcha Premium za 300 Kč, sleva 40 %." + LOWEST, "page.md", "--lang=en")
    assert (finding["kind"], finding["rule"], finding["expected"]) == ("discount", "discount", "25 %")
    assert finding["detail"] == (
        'In the 30 days before 20 December 2026, the lowest price of "Matcha Premium" was 400 Kč '
        f"(on 7 December 2026, commit {sale.git('rev-parse', 'HEAD~')[:7]}). "
        "From 400 Kč to 300 Kč, at most 25 % may be claimed."
    )
