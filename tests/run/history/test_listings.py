import pytest

from honey_shop import FORMS, Shop, either
from project import reported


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


class PageShop(Shop):
    """Each product has a page."""

    folder, page, has_rules = "produkty", "med.md", True

    def price(self, price, sale=""):
        offer = f"akcni_cena: {sale}\n" if sale else ""
        self.write(f"{self.folder}/{self.page}", f"---\ntitle: {self.name}\ncena: {price}\n{offer}---\n")
        self.write(f"{self.folder}/vosk.md", "---\ntitle: Vosk\ncena: 40\n---\n")
        self.write(f"{self.folder}/_index.md", "# Nabídka\n")
        rules = f"prices:\n  file: {self.file.format(folder=self.folder)}\ndiscounts: {{}}\n"
        return self.rules(rules) if self.has_rules else self


@pytest.fixture(params=["{folder}", "{folder}/*.md"])
def page_shop(request, empty_shop):
    shop = PageShop(empty_shop.root)
    shop.file = request.param
    return shop


@either
@pytest.mark.parametrize("has_rules", [True, False])
@pytest.mark.parametrize("moved", ["nothing", "page", "folder"])
def test_product_pages(page_shop, low, has_rules, moved):
    page_shop.has_rules = has_rules
    page_shop.save("2026-09-01", 150)
    page_shop.dip(low)
    if moved == "page":
        page_shop.git("mv", "produkty/med.md", "produkty/lipovy.md")
        page_shop.page = "lipovy.md"
    elif moved == "folder":
        page_shop.git("mv", "produkty", "zbozi")
        page_shop.folder = "zbozi"
    page_shop.save("2026-12-15", 150)
    page_shop.has_rules = True
    assert page_shop.lowest() == low


@either
def test_a_list_that_became_product_pages(honey_shop, page_shop, low):
    honey_shop.dip(low)
    honey_shop.git("rm", "-q", "cenik.csv")
    page_shop.save("2026-12-15", 150)
    assert page_shop.lowest() == low


def test_a_field_that_no_product_page_had_before_there_were_rules(page_shop):
    page_shop.has_rules = False
    page_shop.save("2026-09-01", 150)
    page_shop.dip(100)
    page_shop.price(150, 120).replace("produkty/med.md", "akcni_cena", "ted")
    page_shop.rules("prices: {file: produkty, columns: {sale_price: ted}}\ndiscounts: {}").commit("2026-12-24")
    assert page_shop.lowest(starts=None) == 100


def test_an_archived_page_goes_by_the_product_pages_of_its_day(page_shop):
    page_shop.write("produkty/_index.md", "# Nabídka\n").commit("2026-08-01")
    page_shop.write("produkty/svicka.md", "---\ntitle: Svíčka Úl\ncena: 90\n---\n").save("2026-09-01", 130)
    page_shop.git("rm", "-q", "produkty/svicka.md")
    page_shop.save("2026-11-01", 150)
    page_shop.replace("copygate.yaml", "discounts: {}", "pages: {archive: [blog]}")
    for day in ("2026-08-15", "2026-10-01"):
        page_shop.write(f"blog/{day}-a.md", "Lipový med stojí 130 Kč.\n\nSvíčka Úl stojí 95 Kč.\n")
    assert reported(page_shop.check()) == ["blog/2026-10-01-a.md:3:17 price → 90 Kč"]
