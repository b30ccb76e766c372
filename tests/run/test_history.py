"""However git came to hold a low price, it counts. Honey costs 150 Kč, and is on sale for 120 Kč from 24 December."""

import json

import pytest

from project import Project, messages

SALE = "{} ~~150 Kč~~ 120 Kč, sleva 20 %.\n"
FORMS = {
    "csv": lambda name, price, sale: f"Název;Cena;Akční cena\nSvíčka Úl;90;\n{name};{price};{sale}\nVosk;40;\n",
    "yaml": lambda name, price, sale: (
        f"- nazev: Svíčka Úl\n  cena: 90\n- nazev: {name}\n  cena: {price}\n  akcni_cena: {sale}\n"
        "- {nazev: Vosk, cena: 40}\n"
    ),
    "json": lambda name, price, sale: json.dumps(
        [{"name": "Svíčka Úl", "price": 90}, {"name": name, "price": price, "sale_price": sale or None}]
    ),
    "toml": lambda name, price, sale: (
        f'[[a]]\nname = "{name}"\nprice = {price}\nsale_price = "{sale}"\n[[a]]\nname = "Vosk"\nprice = 40\n'
    ),
}


class Shop(Project):
    file, name = "cenik.csv", "Lipový med"

    def price(self, price, sale=""):
        self.write(self.file, FORMS[self.file.rpartition(".")[2]](self.name, price, sale))
        return self.rules(f"prices: {{file: {self.file}}}\ndiscounts: {{}}")

    def on(self, when, authored=None):
        """Dates the commits that follow."""
        committed, authored = (day if "T" in day else f"{day}T12:00:00+0100" for day in (when, authored or when))
        self.env |= {"GIT_COMMITTER_DATE": committed, "GIT_AUTHOR_DATE": authored}
        return self

    def save(self, when, price, sale="", authored=None):
        return self.on(when, authored).price(price, sale).commit()

    def dip(self, low):
        self.save("2026-12-05", low)
        self.save("2026-12-11", 150)

    def move(self, file):
        (self.root / self.file).unlink()
        self.file = file

    def merge(self, branch, day, *options):
        self.on(day).git("merge", "-q", "--no-ff", "--no-edit", *options, branch)

    def hook(self):
        for name in ("pre-commit", "pre-merge-commit"):
            self.write(f".git/hooks/{name}", "#!/bin/sh\nexec copygate hook\n")
            (self.root / ".git/hooks" / name).chmod(0o755)
        return self

    def advertise(self):
        return self.write("sale.md", SALE.format(self.name))

    def verdict(self, starts="2026-12-24"):
        """What the finding says, if there is one, and the notes."""
        if starts:
            self.save(starts, 150, 120)
        answer = self.advertise().check()
        assert answer["errors"] == []
        return " ".join(one["detail"] for one in answer["findings"] if one["kind"] == "discount"), messages(
            answer["notes"]
        )

    def lowest(self, starts="2026-12-24"):
        """By the check and by the item's record alike, and with nothing in doubt."""
        detail, notes = self.verdict(starts)
        [item] = self.json("prices", f"--item={self.name}")["items"]
        assert notes == ""
        assert f"was {item['lowest_price']} Kč" in detail if detail else item["lowest_price"] == "150"
        return int(item["lowest_price"])


@pytest.fixture
def empty(tmp_path):
    shop = Shop(tmp_path / "shop")
    shop.git("init", "-q", "-b", "main")
    return shop


@pytest.fixture
def shop(empty):
    empty.save("2026-09-01", 150)
    return empty


@pytest.fixture
def colleague(shop, tmp_path):
    """A clone with a commit of its own, which is not pushed."""
    clone = Shop(tmp_path / "colleague")
    clone.git("clone", "-q", str(shop.root), ".")
    clone.git("config", "pull.rebase", "false")
    clone.write("note.md", "Dobrý den.").commit("2026-09-10")
    return clone


either = pytest.mark.parametrize("low", [100, 150])


@either
def test_after_a_pull(shop, colleague, low):
    shop.dip(low)
    colleague.on("2026-12-12").git("pull", "-q", "--no-edit")
    assert colleague.lowest() == low


def test_a_stale_clone_does_not_keep_an_old_price_alive(shop, colleague):
    shop.save("2026-10-01", 160)
    colleague.on("2026-10-02").git("pull", "-q", "--no-edit")
    shop.save("2026-10-05", 100)
    colleague.on("2026-10-06").git("pull", "-q", "--no-edit")
    shop.save("2026-11-01", 150)
    colleague.on("2026-12-12").git("pull", "-q", "--no-edit")
    detail, notes = colleague.verdict()
    assert detail == ""
    assert "listed at 100 Kč on 11. 12. 2026" in notes


@either
def test_the_hook_of_a_pull_sees_what_is_pulled(shop, colleague, low):
    shop.save("2026-10-01", 150)
    shop.write("cenik.csv", shop.read("cenik.csv").replace("Lipový", "Lesní")).commit()
    shop.name = "Lesní med"
    shop.dip(low)
    shop.advertise().save("2026-12-20", 150, 120)
    done = colleague.hook().on("2026-12-25").call("git", "pull", "--no-edit")
    assert (done.returncode, "was 100 Kč" in done.output) == (int(low == 100), low == 100), done.output


@either
def test_the_hook_of_a_merge_that_leaves_the_list_as_it_was(shop, low):
    shop.git("switch", "-qc", "draft")
    shop.dip(low)
    shop.git("switch", "-q", "main")
    shop.advertise().save("2026-12-20", 150, 120)
    done = shop.hook().on("2026-12-25").call("git", "merge", "--no-edit", "draft")
    assert (done.returncode, "was 100 Kč" in done.output) == (int(low == 100), low == 100), done.output


@pytest.mark.parametrize(
    "setting",
    [
        "log.showRoot=false",
        "log.diffMerges=combined",
        "log.date=relative",
        "i18n.logOutputEncoding=UTF-16",
        "diff.renames=false",
    ],
)
def test_no_setting_of_gits_matters(empty, setting):
    empty.git("config", *setting.split("="))
    empty.save("2026-09-01", 100)
    empty.git("switch", "-qc", "rise")
    empty.save("2026-10-01", 150)
    empty.git("switch", "-q", "main")
    empty.merge("rise", "2026-12-11")
    assert empty.lowest() == 100


def test_a_price_on_a_merged_branch_counts_and_the_list_can_answer(shop):
    shop.git("switch", "-qc", "draft")
    shop.dip(100)
    shop.git("switch", "-q", "main")
    shop.merge("draft", "2026-12-12")
    detail, _ = shop.verdict()
    assert f"was 100 Kč (on 10. 12. 2026, commit {shop.git('rev-parse', 'draft~')[:7]})" in detail
    assert "That price stood only on a merged branch" in detail
    column = detail.split('"')[1]
    shop.write("cenik.csv", f"Název;Cena;Akční cena;{column}\nLipový med;150;120;150\n")
    assert shop.verdict(starts=None) == ("", "")


def test_a_sale_prepared_on_a_branch_is_not_its_own_earlier_price(shop):
    shop.git("switch", "-qc", "sale")
    shop.save("2026-12-10", 150, 130)
    shop.save("2026-12-12", 150, 120)
    shop.git("switch", "-q", "main")
    shop.merge("sale", "2026-12-20")
    assert shop.lowest(starts=None) == 150


def test_the_window_of_a_prepared_sale_is_in_doubt(shop):
    shop.save("2026-11-12", 100)
    shop.save("2026-11-15", 150)
    shop.git("switch", "-qc", "sale")
    shop.save("2026-12-10", 150, 120)
    shop.git("switch", "-q", "main")
    shop.merge("sale", "2026-12-20")
    detail, notes = shop.verdict(starts=None)
    assert (detail, "listed at 100 Kč on 14. 11. 2026" in notes) == ("", True)


def test_a_price_that_a_branch_only_inherited_is_a_note(empty):
    empty.save("2026-09-01", 100)
    empty.git("switch", "-qc", "wax")
    empty.replace("cenik.csv", "40", "45").commit("2026-09-05")
    empty.git("switch", "-q", "main")
    empty.save("2026-10-01", 150)
    empty.merge("wax", "2026-12-12", "--strategy=ours")
    detail, notes = empty.verdict()
    assert (detail, "had not yet taken the new price over" in notes) == ("", True)


def test_a_lower_price_on_a_branch_breaks_a_running_sale(shop):
    shop.save("2026-12-01", 150, 120)
    shop.git("switch", "-qc", "flash")
    shop.save("2026-12-05", 150, 100)
    shop.save("2026-12-08", 150, 120)
    shop.git("switch", "-q", "main")
    shop.merge("flash", "2026-12-12")
    assert "cost 100 Kč after the discount had begun (on 7. 12. 2026" in shop.verdict(starts=None)[0]


def test_a_branchs_list_that_cannot_be_read_is_a_note(shop):
    shop.git("switch", "-qc", "draft")
    broken = shop.write("cenik.csv", "a;b\n").commit("2026-12-05")
    shop.save("2026-12-06", 150)
    shop.git("switch", "-q", "main")
    shop.merge("draft", "2026-12-12")
    detail, notes = shop.verdict()
    assert (detail, broken[:7] in notes) == ("", True)


@either
@pytest.mark.parametrize("day", ["2026-12-15", "2026-12-24"])
def test_after_a_rebase(shop, low, day):
    shop.git("switch", "-qc", "work")
    shop.dip(low)
    shop.on(day).git("rebase", "-q", "--force-rebase", "main")
    assert shop.lowest() == low


def test_a_sale_that_is_rebased_onto_newer_work_begins_with_the_rebase(shop):
    shop.save("2026-12-05", 150, 130)
    shop.save("2026-12-11", 150)
    shop.replace("cenik.csv", "40", "45").on("2026-12-24", authored="2026-12-01").commit()
    shop.save("2026-12-24", 150, 120, authored="2026-12-02")
    assert shop.lowest(starts=None) == 130


def test_a_rebase_of_author_dates_that_are_out_of_order(shop):
    shop.save("2026-12-05", 100)
    shop.save("2026-12-11", 150, authored="2026-10-01")
    shop.save("2026-12-24", 150, 120)
    shop.git("rebase", "-q", "--force-rebase", "HEAD~3")
    assert shop.lowest(starts=None) == 100


def test_a_sale_that_may_have_begun_on_either_of_its_dates_says_so(empty):
    empty.save("2026-09-01", 100)
    empty.save("2026-11-10", 150)
    empty.replace("cenik.csv", "40", "45").on("2026-12-24", authored="2026-12-01").commit()
    empty.save("2026-12-24", 150, 120, authored="2026-12-02")
    detail, _ = empty.verdict(starts=None)
    assert "before 2. 12. 2026, the lowest price of Lipový med was 100 Kč" in detail
    assert "leave it open when the discount began" in detail


@pytest.mark.parametrize(("until", "lowest"), [("2026-10-11", 150), ("2026-12-11", 100)])
def test_when_every_commit_has_been_rewritten(shop, until, lowest):
    shop.save("2026-10-05", 100)
    shop.save(until, 150)
    shop.save("2026-12-20", 150, 120)
    shop.on("2026-12-24").git("rebase", "-q", "--force-rebase", "--root")
    assert shop.lowest(starts=None) == lowest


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
def test_dates_hide_nothing(shop, dates, low):
    cut, rise, sale = dates
    shop.save(cut, low)
    shop.save(rise, 150)
    assert shop.lowest(sale) == low


@pytest.mark.parametrize(("rise", "lowest"), [("2026-11-23", 150), ("2026-11-25", 100)])
@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_the_window_is_thirty_days_on_any_machine(shop, rise, lowest, zone):
    shop.use_real_processes().env["TZ"] = zone
    shop.save("2026-11-01", 100)
    shop.save(rise, 150)
    assert shop.lowest() == lowest


def test_a_price_that_ends_on_the_first_of_the_thirty_days_is_a_note(shop):
    shop.save("2026-11-01", 100)
    shop.save("2026-11-24", 150)
    detail, notes = shop.verdict()
    assert (detail, "listed at 100 Kč on 24. 11. 2026" in notes) == ("", True)


def test_a_slip_that_is_mended_on_the_sales_own_day_is_a_note(shop):
    shop.save("2026-12-24T09:00:00+0100", 150, 12)
    detail, notes = shop.verdict()
    assert (detail, "listed at 12 Kč on 24. 12. 2026" in notes) == ("", True)


def test_a_sale_committed_late_keeps_its_own_window(empty):
    empty.save("2026-09-01", 100)
    empty.save("2026-10-01", 150)
    empty.write("cenik.csv", "Název;Cena;Akční cena;Akce od\nLipový med;150;120;20. 12. 2026\n").commit("2026-12-22")
    assert empty.lowest(starts=None) == 150


@either
@pytest.mark.parametrize("file", ["ceny.csv", "cenik.yaml", "data/prices.json", "ceny.toml"])
def test_a_list_in_a_new_file(shop, file, low):
    shop.dip(low)
    shop.move(file)
    shop.save("2026-12-15", 150)
    assert shop.lowest() == low


def test_a_new_file_that_was_there_before_the_rules_named_it(shop):
    shop.write("ceny.yaml", FORMS["yaml"](shop.name, 150, "")).commit("2026-10-01")
    shop.dip(100)
    shop.file = "ceny.yaml"
    assert shop.lowest() == 100


@pytest.mark.parametrize("file", ["data/ceny.csv", "cenik.yaml"])
def test_a_list_that_moved_before_there_were_rules(empty, file):
    for day, price in (("2026-09-01", 150), ("2026-12-05", 100), ("2026-12-11", 150), ("2026-12-15", 150)):
        if day == "2026-12-15":
            empty.move(file)
        (empty.price(price).root / "copygate.yaml").unlink()
        empty.commit(day)
    assert empty.lowest() == 100


def test_an_old_list_is_read_with_its_own_columns(empty):
    empty.write("cenik.csv", "Název;Letos;Loni\nLipový med;100;90\n")
    empty.rules("prices: {file: cenik.csv, columns: {price: Letos, ignore: Loni}}").commit("2026-09-01")
    empty.write("cenik.csv", "Název;Nyní;Akční cena\nLipový med;150;120\n")
    empty.rules("prices: {file: cenik.csv, columns: {price: Nyní}}\ndiscounts: {}").commit("2026-12-24")
    assert empty.lowest(starts=None) == 100


@pytest.mark.parametrize(
    ("file", "name"), [("ceny.csv", Shop.name), ("ceny.yaml", Shop.name), ("cenik.csv", "Med lipový")]
)
def test_the_commit_that_moves_the_list_while_a_sale_runs(shop, file, name):
    shop.advertise().save("2026-12-20", 150, 120)
    shop.move(file)
    shop.name = name
    done = shop.hook().on("2026-12-25").price(150, 120).try_commit()
    assert done.returncode == 0, done.output


@either
@pytest.mark.parametrize("name", ["Med lipový", "LIPOVÝ MED", "Lipový med BIO", "Lipový med 500 g", "Lípový medd"])
def test_a_renamed_row(shop, name, low):
    shop.dip(low)
    shop.name = name
    shop.save("2026-12-15", 150)
    assert shop.lowest() == low


def test_a_row_keeps_its_code_under_any_name(empty):
    empty.rules("prices: {file: cenik.csv}\ndiscounts: {}").name = "Zlatý poklad"
    empty.write("cenik.csv", "Kód;Název;Balení;Cena\nMED;Lipový med;sklenice;100\n").commit("2026-09-01")
    empty.write("cenik.csv", "Kód;Název;Cena;Akční cena\nMED;Zlatý poklad;150;120\n").commit("2026-12-24")
    assert empty.lowest(starts=None) == 100


def test_a_row_renamed_in_mid_sale(shop):
    shop.save("2026-12-20", 150, 120)
    shop.name = "Zlatý poklad"
    assert shop.lowest() == 150


def test_a_row_that_may_be_a_new_item_is_a_note(shop):
    shop.dip(100)
    shop.name = "Akátový med"
    shop.save("2026-12-15", 150)
    detail, notes = shop.verdict()
    assert (detail, "lacks Akátový med on 21 of the 30 days before the discount, last on 14. 12." in notes) == (
        "",
        True,
    )


def test_days_on_which_the_row_is_missing_are_a_note(shop):
    shop.name = "Zlatý poklad"
    shop.save("2026-12-05", 100)
    shop.name = Shop.name
    shop.save("2026-12-11", 150)
    detail, notes = shop.verdict()
    assert (detail, "on 6 of the 30 days before the discount, last on 10. 12. 2026" in notes) == ("", True)


def test_a_finding_names_the_row_as_it_was_called(shop):
    shop.dip(100)
    shop.name = "Med lipový"
    assert 'The list then called it "Lipový med". If that is not what customers saw' in shop.verdict()[0]


def test_a_much_longer_name_at_another_price_is_another_item(empty):
    empty.name = "Med"
    empty.save("2026-09-01", 60)
    empty.name = "Dárkový med s pistáciemi"
    empty.save("2026-12-01", 150)
    assert empty.verdict()[0] == ""


def test_a_price_in_the_lists_former_currency_does_not_count(empty):
    empty.rules("prices: {file: cenik.json}\ndiscounts: {}")
    for day, currency, prices in (
        ("2026-09-01", "EUR", {"price": 6}),
        ("2026-12-01", "CZK", {"price": 150}),
        ("2026-12-24", "CZK", {"price": 150, "sale_price": 120}),
    ):
        items = [{"name": empty.name, **prices}, {"name": "Vosk", "price": 4}]
        empty.write("cenik.json", json.dumps({"currency": currency, "items": items})).commit(day)
    assert empty.verdict(starts=None)[0] == ""


def test_an_old_list_that_cannot_be_read_is_an_error_with_a_way_out(shop):
    shop.save("2026-12-05", "sto")
    shop.save("2026-12-11", 150)
    shop.advertise().save("2026-12-24", 150, 120)
    [error] = shop.check()["errors"]
    column = error["message"].split('"')[-2]
    shop.write("cenik.csv", f"Název;Cena;Akční cena;{column}\nLipový med;150;120;150\n")
    assert shop.verdict(starts=None) == ("", "")


def test_a_price_that_an_old_list_had_lost_does_not_make_it_unreadable(shop):
    shop.move("cenik.yaml")
    shop.price(100).replace("cenik.yaml", "cena: 90", "cena:")
    shop.commit("2026-12-05")
    shop.name = "Med lipový"
    shop.save("2026-12-11", 150)
    assert shop.lowest() == 100


def test_a_young_list_is_a_note(empty):
    empty.save("2026-12-15", 150)
    assert "on 21 of the 30 days" in empty.verdict()[1]


@pytest.mark.parametrize(("depth", "status"), [(2, 2), (3, 0)])
def test_a_shallow_clone_will_do_if_it_holds_the_window(shop, tmp_path, depth, status):
    shop.commit("2026-11-01")
    shop.commit("2026-12-10")
    shop.advertise().save("2026-12-24", 150, 120)
    shop.git("clone", "-q", f"--depth={depth}", shop.root.as_uri(), str(tmp_path / "shallow"))
    assert shop.run("check", cwd=tmp_path / "shallow").returncode == status


@pytest.mark.parametrize("form", FORMS)
def test_a_long_history_is_told_whole(empty, form):
    empty.file = f"cenik.{form}"
    prices = {"2026-01-05": (140, ""), "2026-02-01": (140, 99), "2026-02-03": (140, ""), "2026-06-01": (150, "")}
    for day, price in prices.items():
        empty.save(day, *price)
        empty.write(empty.file, empty.read(empty.file) + "\n").commit(day[:-2] + "02" if day.endswith("01") else day)
    [item] = empty.advertise().json("prices", "--item=Lipový med")["items"]
    assert [(period["from"], period["price"]) for period in item["history"]] == [
        ("2026-06-01", "150"),
        ("2026-02-03", "140"),
        ("2026-02-01", "99"),
        ("2026-01-05", "140"),
    ]
