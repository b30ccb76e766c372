import pytest


@pytest.mark.parametrize(("depth", "status"), [(2, 2), (3, 0)])
def test_a_shallow_clone_will_do_if_it_holds_the_window(honey_shop, tmp_path, depth, status):
    honey_shop.commit("2026-11-01")
    honey_shop.commit("2026-12-10")
    honey_shop.advertise().save("2026-12-24", 150, 120)
    honey_shop.git("clone", "-q", f"--depth={depth}", honey_shop.root.as_uri(), str(tmp_path / "shallow"))
    assert honey_shop.run("check", cwd=tmp_path / "shallow").returncode == status


def test_missing_or_unreadable_history_is_an_error(sale, tmp_path):
    sale.write("page.md", "Matcha Premium ~~500 Kč~~ 300 Kč").commit("2026-12-24")
    sale.git("clone", "-q", "--depth=1", sale.root.as_uri(), str(tmp_path / "shallow"))
    done = sale.run("check", cwd=tmp_path / "shallow")
    assert (done.returncode, "git fetch --unshallow" in done.output) == (2, True)
    listed = sale.read("cenik.csv")
    sale.git("reset", "-q", "--soft", "HEAD~2")
    broken = sale.write("cenik.csv", "a;b\n").commit("2026-12-10")
    sale.write("cenik.csv", listed).commit("2026-12-15")
    done = sale.run("check")
    assert (done.returncode, broken[:7] in done.output) == (2, True)
