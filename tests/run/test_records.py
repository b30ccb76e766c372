import pytest

from honey_shop import FORMS


@pytest.mark.parametrize("form", FORMS)
def test_a_long_history_is_told_whole(empty_shop, form):
    empty_shop.file = f"cenik.{form}"
    prices = {"2026-01-05": (140, ""), "2026-02-01": (140, 99), "2026-02-03": (140, ""), "2026-06-01": (150, "")}
    for day, price in prices.items():
        empty_shop.save(day, *price)
        empty_shop.write(empty_shop.file, empty_shop.read(empty_shop.file) + "\n").commit(
            day[:-2] + "02" if day.endswith("01") else day
        )
    [item] = empty_shop.advertise().json("prices", "--item=Lipový med")["items"]
    assert [(period["from"], period["price"]) for period in item["history"]] == [
        ("2026-06-01", "150"),
        ("2026-02-03", "140"),
        ("2026-02-01", "99"),
        ("2026-01-05", "140"),
    ]


def test_an_items_record(sale):
    [item] = sale.write("page.md", "Čaj.").json("prices", "--item=Matcha")["items"]
    assert item["lowest_price"] == "400"
    assert [(period["from"], period["price"]) for period in item["history"]] == [
        ("2026-12-20", "300"),
        ("2026-12-08", "500"),
        ("2026-12-01", "400"),
        ("2026-09-01", "500"),
    ]
    assert "2026-12-01  400 Kč, v akci" in sale.run("prices", "--item=Matcha").stdout
