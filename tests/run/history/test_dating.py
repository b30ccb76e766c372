import pytest

from honey_shop import either


@either
@pytest.mark.parametrize("day", ["2026-12-15", "2026-12-24"])
def test_after_a_rebase(honey_shop, low, day):
    honey_shop.git("switch", "-qc", "work")
    honey_shop.dip(low)
    honey_shop.on(day).git("rebase", "-q", "--force-rebase", "main")
    assert honey_shop.lowest() == low


def test_a_sale_that_is_rebased_onto_newer_work_begins_with_the_rebase(honey_shop):
    honey_shop.save("2026-12-05", 150, 130)
    honey_shop.save("2026-12-11", 150)
    honey_shop.replace("cenik.csv", "40", "45").on("2026-12-24", authored="2026-12-01").commit()
    honey_shop.save("2026-12-24", 150, 120, authored="2026-12-02")
    assert honey_shop.lowest(starts=None) == 130


def test_a_rebase_of_author_dates_that_are_out_of_order(honey_shop):
    honey_shop.save("2026-12-05", 100)
    honey_shop.save("2026-12-11", 150, authored="2026-10-01")
    honey_shop.save("2026-12-24", 150, 120)
    honey_shop.git("rebase", "-q", "--force-rebase", "HEAD~3")
    assert honey_shop.lowest(starts=None) == 100


def test_a_sale_that_may_have_begun_on_either_of_its_dates_says_so(empty_shop):
    empty_shop.save("2026-09-01", 100)
    empty_shop.save("2026-11-10", 150)
    empty_shop.replace("cenik.csv", "40", "45").on("2026-12-24", authored="2026-12-01").commit()
    empty_shop.save("2026-12-24", 150, 120, authored="2026-12-02")
    detail, _ = empty_shop.verdict(starts=None)
    assert 'before 2 December 2026, the lowest price of "Lipový med" was 100 Kč' in detail
    assert "leave it open when the discount began" in detail


@pytest.mark.parametrize(("until", "lowest"), [("2026-10-11", 150), ("2026-12-11", 100)])
def test_when_every_commit_has_been_rewritten(honey_shop, until, lowest):
    honey_shop.save("2026-10-05", 100)
    honey_shop.save(until, 150)
    honey_shop.save("2026-12-20", 150, 120)
    honey_shop.on("2026-12-24").git("rebase", "-q", "--force-rebase", "--root")
    assert honey_shop.lowest(starts=None) == lowest


@either
@pytest.mark.parametrize(
    "dates",
    [
        ("2026-12-11", "2026-12-05", "2026-12-24"),
        ("2026-11-01", "2026-10-01", "2026-12-24"),
        ("2030-01-01", "2026-12-11", "2026-12-24"),
        ("2026-12-05", "2026-12-11", "2026-11-01"),
        ("2026-12-05T08:00:00+0100", "2026-12-05T20:00:00+0100", "2026-12-24"),
        ("2026-12-06T00:30:00+0100", "2026-12-05T23:00:00-0800", "2026-12-24"),
        ("2026-11-01", "2026-11-24T20:00:00-0800", "2026-12-24"),
    ],
    ids=[
        "swapped",
        "rise too early",
        "cut in the future",
        "sale too early",
        "one day",
        "zones cross",
        "zone at the edge",
    ],
)
def test_dates_hide_nothing(honey_shop, dates, low):
    cut, rise, sale = dates
    honey_shop.save(cut, low)
    honey_shop.save(rise, 150)
    assert honey_shop.lowest(sale) == low
