"""However git came to hold a low price, it counts."""

import pytest

from honey_shop import Shop, either


@pytest.fixture
def colleague(honey_shop, tmp_path):
    """A clone with a commit of its own, which is not pushed."""
    clone = Shop(tmp_path / "colleague")
    clone.git("clone", "-q", str(honey_shop.root), ".")
    clone.git("config", "pull.rebase", "false")
    clone.write("note.md", "Dobrý den.").commit("2026-09-10")
    return clone


@either
def test_after_a_pull(honey_shop, colleague, low):
    honey_shop.dip(low)
    colleague.on("2026-12-12").git("pull", "-q", "--no-edit")
    assert colleague.lowest() == low


def test_a_stale_clone_does_not_keep_an_old_price_alive(honey_shop, colleague):
    honey_shop.save("2026-10-01", 160)
    colleague.on("2026-10-02").git("pull", "-q", "--no-edit")
    honey_shop.save("2026-10-05", 100)
    colleague.on("2026-10-06").git("pull", "-q", "--no-edit")
    honey_shop.save("2026-11-01", 150)
    colleague.on("2026-12-12").git("pull", "-q", "--no-edit")
    detail, notes = colleague.verdict()
    assert detail == ""
    assert "listed at 100 Kč on 11 December 2026" in notes


@either
def test_the_hook_of_a_pull_sees_what_is_pulled(honey_shop, colleague, low):
    honey_shop.save("2026-10-01", 150)
    honey_shop.write("cenik.csv", honey_shop.read("cenik.csv").replace("Lipový", "Lesní")).commit()
    honey_shop.name = "Lesní med"
    honey_shop.dip(low)
    honey_shop.advertise().save("2026-12-20", 150, 120)
    done = colleague.hook().on("2026-12-25").call("git", "pull", "--no-edit")
    assert (done.returncode, "was 100 Kč" in done.output) == (int(low == 100), low == 100), done.output


@either
def test_the_hook_of_a_merge_that_leaves_the_list_as_it_was(honey_shop, low):
    honey_shop.git("switch", "-qc", "draft")
    honey_shop.dip(low)
    honey_shop.git("switch", "-q", "main")
    honey_shop.advertise().save("2026-12-20", 150, 120)
    done = honey_shop.hook().on("2026-12-25").call("git", "merge", "--no-edit", "draft")
    assert (done.returncode, "was 100 Kč" in done.output) == (int(low == 100), low == 100), done.output


def test_a_price_on_a_merged_branch_counts_and_the_list_can_answer(honey_shop):
    honey_shop.git("switch", "-qc", "draft")
    honey_shop.dip(100)
    honey_shop.git("switch", "-q", "main")
    honey_shop.merge("draft", "2026-12-12")
    detail, _ = honey_shop.verdict()
    assert f"was 100 Kč (on 10 December 2026, commit {honey_shop.git('rev-parse', 'draft~')[:7]})" in detail
    assert "That price stood only on a merged branch" in detail
    column = detail.split('"')[-2]
    honey_shop.write("cenik.csv", f"Název;Cena;Akční cena;{column}\nLipový med;150;120;150\n")
    assert honey_shop.verdict(starts=None) == ("", "")


def test_a_sale_prepared_on_a_branch_is_not_its_own_earlier_price(honey_shop):
    honey_shop.git("switch", "-qc", "sale")
    honey_shop.save("2026-12-10", 150, 130)
    honey_shop.save("2026-12-12", 150, 120)
    honey_shop.git("switch", "-q", "main")
    honey_shop.merge("sale", "2026-12-20")
    assert honey_shop.lowest(starts=None) == 150


def test_the_window_of_a_prepared_sale_is_in_doubt(honey_shop):
    honey_shop.save("2026-11-12", 100)
    honey_shop.save("2026-11-15", 150)
    honey_shop.git("switch", "-qc", "sale")
    honey_shop.save("2026-12-10", 150, 120)
    honey_shop.git("switch", "-q", "main")
    honey_shop.merge("sale", "2026-12-20")
    detail, notes = honey_shop.verdict(starts=None)
    assert (detail, "listed at 100 Kč on 14 November 2026" in notes) == ("", True)


def test_a_price_that_a_branch_only_inherited_is_a_note(empty_shop):
    empty_shop.save("2026-09-01", 100)
    empty_shop.git("switch", "-qc", "wax")
    empty_shop.replace("cenik.csv", "40", "45").commit("2026-09-05")
    empty_shop.git("switch", "-q", "main")
    empty_shop.save("2026-10-01", 150)
    empty_shop.merge("wax", "2026-12-12", "--strategy=ours")
    detail, notes = empty_shop.verdict()
    assert (detail, "had not yet taken the new price over" in notes) == ("", True)


def test_a_lower_price_on_a_branch_breaks_a_running_sale(honey_shop):
    honey_shop.save("2026-12-01", 150, 120)
    honey_shop.git("switch", "-qc", "flash")
    honey_shop.save("2026-12-05", 150, 100)
    honey_shop.save("2026-12-08", 150, 120)
    honey_shop.git("switch", "-q", "main")
    honey_shop.merge("flash", "2026-12-12")
    assert "cost 100 Kč after the discount had begun (on 7 December 2026" in honey_shop.verdict(starts=None)[0]
