import pytest

from honey_shop import either


@either
@pytest.mark.parametrize("name", ["Med lipový", "LIPOVÝ MED", "Lipový med BIO", "Lipový med 500 g", "Lípový medd"])
def test_a_renamed_row(honey_shop, name, low):
    honey_shop.dip(low)
    honey_shop.name = name
    honey_shop.save("2026-12-15", 150)
    assert honey_shop.lowest() == low


def test_a_row_keeps_its_code_under_any_name(empty_shop):
    empty_shop.rules("prices: {file: cenik.csv}\ndiscounts: {}").name = "Zlatý poklad"
    empty_shop.write("cenik.csv", "Kód;Název;Balení;Cena\nMED;Lipový med;sklenice;100\n").commit("2026-09-01")
    empty_shop.write("cenik.csv", "Kód;Název;Cena;Akční cena\nMED;Zlatý poklad;150;120\n").commit("2026-12-24")
    assert empty_shop.lowest(starts=None) == 100


def test_a_row_renamed_in_mid_sale(honey_shop):
    honey_shop.save("2026-12-20", 150, 120)
    honey_shop.name = "Zlatý poklad"
    assert honey_shop.lowest() == 150


def test_a_row_that_may_be_a_new_item_is_a_note(honey_shop):
    honey_shop.dip(100)
    honey_shop.name = "Akátový med"
    honey_shop.save("2026-12-15", 150)
    detail, notes = honey_shop.verdict()
    assert (detail, 'lacks "Akátový med" on 21 of the 30 days before the discount, last on 14 December' in notes) == (
        "",
        True,
    )


def test_a_much_longer_name_at_another_price_is_another_item(empty_shop):
    empty_shop.name = "Med"
    empty_shop.save("2026-09-01", 60)
    empty_shop.name = "Dárkový med s pistáciemi"
    empty_shop.save("2026-12-01", 150)
    assert empty_shop.verdict()[0] == ""
