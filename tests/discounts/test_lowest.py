import json

import pytest


@pytest.mark.parametrize(("rise", "lowest"), [("2026-11-23", 150), ("2026-11-25", 100)])
@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_the_window_is_thirty_days_on_any_machine(honey_shop, rise, lowest, zone):
    honey_shop.use_real_processes().env["TZ"] = zone
    honey_shop.save("2026-11-01", 100)
    honey_shop.save(rise, 150)
    assert honey_shop.lowest() == lowest


def test_a_price_that_ends_on_the_first_of_the_thirty_days_is_a_note(honey_shop):
    honey_shop.save("2026-11-01", 100)
    honey_shop.save("2026-11-24", 150)
    detail, notes = honey_shop.verdict()
    assert (detail, "listed at 100 Kč on 24 November 2026" in notes) == ("", True)


def test_a_slip_that_is_mended_on_the_sales_own_day_is_a_note(honey_shop):
    honey_shop.save("2026-12-24T09:00:00+0100", 150, 12)
    detail, notes = honey_shop.verdict()
    assert (detail, "listed at 12 Kč on 24 December 2026" in notes) == ("", True)


def test_a_sale_committed_late_keeps_its_own_window(empty_shop):
    empty_shop.save("2026-09-01", 100)
    empty_shop.save("2026-10-01", 150)
    empty_shop.write("cenik.csv", "Název;Cena;Akční cena;Akce od\nLipový med;150;120;20. 12. 2026\n").commit(
        "2026-12-22"
    )
    assert empty_shop.lowest(starts=None) == 150


def test_a_price_in_the_lists_former_currency_does_not_count(empty_shop):
    empty_shop.rules("prices: {file: cenik.json}\ndiscounts: {}")
    for day, currency, prices in (
        ("2026-09-01", "EUR", {"price": 6}),
        ("2026-12-01", "CZK", {"price": 150}),
        ("2026-12-24", "CZK", {"price": 150, "sale_price": 120}),
    ):
        items = [{"name": empty_shop.name, **prices}, {"name": "Vosk", "price": 4}]
        empty_shop.write("cenik.json", json.dumps({"currency": currency, "items": items})).commit(day)
    assert empty_shop.verdict(starts=None)[0] == ""


def test_a_new_item_has_no_price_to_discount(sale):
    sale.write("cenik.csv", sale.read("cenik.csv") + "Kukicha;80;60;;\n").commit("2026-12-22")
    assert sale.hits("Kukicha ~~80 Kč~~ 60 Kč") == ["80 Kč"]
