import pytest

from honey_shop import FORMS, Shop, either


@either
@pytest.mark.parametrize("file", ["ceny.csv", "cenik.yaml", "data/prices.json", "ceny.toml"])
def test_a_list_in_a_new_file(honey_shop, file, low):
    honey_shop.dip(low)
    honey_shop.move(file)
    honey_shop.save("2026-12-15", 150)
    assert honey_shop.lowest() == low


def test_a_new_file_that_was_there_before_the_rules_named_it(honey_shop):
    honey_shop.write("ceny.yaml", FORMS["yaml"](honey_shop.name, 150, "")).commit("2026-10-01")
    honey_shop.dip(100)
    honey_shop.file = "ceny.yaml"
    assert honey_shop.lowest() == 100


@pytest.mark.parametrize("file", ["data/ceny.csv", "cenik.yaml"])
def test_a_list_that_moved_before_there_were_rules(empty_shop, file):
    for day, price in (("2026-09-01", 150), ("2026-12-05", 100), ("2026-12-11", 150), ("2026-12-15", 150)):
        if day == "2026-12-15":
            empty_shop.move(file)
        (empty_shop.price(price).root / "copygate.yaml").unlink()
        empty_shop.commit(day)
    assert empty_shop.lowest() == 100


def test_an_old_list_is_read_with_its_own_columns(empty_shop):
    empty_shop.write("cenik.csv", "Název;Letos;Loni\nLipový med;100;90\n")
    empty_shop.rules("prices: {file: cenik.csv, columns: {price: Letos, ignore: Loni}}").commit("2026-09-01")
    empty_shop.write("cenik.csv", "Název;Nyní;Akční cena\nLipový med;150;120\n")
    empty_shop.rules("prices: {file: cenik.csv, columns: {price: Nyní}}\ndiscounts: {}").commit("2026-12-24")
    assert empty_shop.lowest(starts=None) == 100


@pytest.mark.parametrize(
    ("file", "name"), [("ceny.csv", Shop.name), ("ceny.yaml", Shop.name), ("cenik.csv", "Med lipový")]
)
def test_the_commit_that_moves_the_list_while_a_sale_runs(honey_shop, file, name):
    honey_shop.advertise().save("2026-12-20", 150, 120)
    honey_shop.move(file)
    honey_shop.name = name
    done = honey_shop.hook().on("2026-12-25").price(150, 120).try_commit()
    assert done.returncode == 0, done.output
