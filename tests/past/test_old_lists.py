def test_a_branchs_list_that_cannot_be_read_is_a_note(honey_shop):
    honey_shop.git("switch", "-qc", "draft")
    broken = honey_shop.write("cenik.csv", "a;b\n").commit("2026-12-05")
    honey_shop.save("2026-12-06", 150)
    honey_shop.git("switch", "-q", "main")
    honey_shop.merge("draft", "2026-12-12")
    detail, notes = honey_shop.verdict()
    assert (detail, broken[:7] in notes) == ("", True)


def test_an_old_list_that_cannot_be_read_is_an_error_with_a_way_out(honey_shop):
    honey_shop.save("2026-12-05", "sto")
    honey_shop.save("2026-12-11", 150)
    honey_shop.advertise().save("2026-12-24", 150, 120)
    [error] = honey_shop.check()["errors"]
    column = error["message"].split('"')[-2]
    honey_shop.write("cenik.csv", f"Název;Cena;Akční cena;{column}\nLipový med;150;120;150\n")
    assert honey_shop.verdict(starts=None) == ("", "")


def test_a_price_that_an_old_list_had_lost_does_not_make_it_unreadable(honey_shop):
    honey_shop.move("cenik.yaml")
    honey_shop.price(100).replace("cenik.yaml", "cena: 90", "cena:")
    honey_shop.commit("2026-12-05")
    honey_shop.name = "Med lipový"
    honey_shop.save("2026-12-11", 150)
    assert honey_shop.lowest() == 100
