import json
import shlex

import pytest
import yaml

from project import PRICES

SERVICES = {"Haircut": 30, "Colouring": 85, "Beard trim": 18, "Blow-dry": 24, "Perm": 95}
MANY = {f"{kind} {size}": 101 + 7 * n for n, (kind, size) in enumerate((k, s) for k in SERVICES for s in "SMLX")}
HOME = "A haircut is $30, colouring is $85 and a beard trim is $18."


def table(prices=SERVICES, money="${}"):
    return "| Service | Price |\n| --- | --- |\n" + "".join(f"| {k} | {money.format(v)} |\n" for k, v in prices.items())


def html(prices=SERVICES):
    return "<table>" + "".join(f"<tr><td>{k}</td><td>${v}</td></tr>" for k, v in prices.items()) + "</table>"


def csv(prices=SERVICES):
    return "Name,Price\n" + "".join(f"{name},{price}\n" for name, price in prices.items())


def init(repo, files, *options, **where):
    for name, content in files.items():
        repo.write(name, content)
    done = repo.run("init", "--lang=en", *options, **where)
    assert done.returncode == 0
    return done.stdout


def section(repo):
    return yaml.safe_load(repo.read("copygate.yaml")).get("prices")


def test_a_clear_winner_turns_on_prices_and_not_validity(repo):
    said = repo.write("data/ceny.csv", PRICES).run("init").stdout
    assert "Ceny se nyní porovnávají s data/ceny.csv" in said
    assert "KEN-250   Keňa Nyeri" in said
    assert repo.hits("Keňa Nyeri stojí 309 Kč. Keňa Nyeri stojí 329 Kč.") == ["309 Kč"]


SCRIPT = "export const all = " + json.dumps([{"name": name, "price": f"${price}"} for name, price in MANY.items()])


@pytest.mark.parametrize(
    ("name", "content"),
    [("what-we-do.md", table(MANY)), ("src/salon.ts", SCRIPT), ("x.csv", csv(MANY))],
    ids=["page", "script", "table"],
)
def test_a_list_is_found_by_its_content(repo, name, content):
    init(repo, {name: content, "index.md": "A haircut is $101, or $108, or $115."})
    assert section(repo)["file"] == name


@pytest.mark.parametrize(("path", "pattern"), [("shop/{}.md", "shop/*.md"), ("shop/{}/index.md", "shop/*/index.md")])
def test_product_pages_are_one_list(repo, path, pattern):
    pages = {path.format(n): f"---\ntitle: {name}\nprice: {n}\n---\nGood." for name, n in SERVICES.items()}
    init(repo, pages | {"index.md": HOME})
    assert section(repo) == {"file": pattern, "currency": "USD"}
    assert repo.hits("Colouring costs $80.") == ["$80"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("blog/prices.md", table(MANY)),
        ("2019-05-01-prices.md", table(MANY)),
        ("prices-old.csv", csv(MANY)),
        ("tests/prices.csv", csv(MANY)),
        ("src/fixtures/prices.csv", csv(MANY)),
        ("dist/prices/index.html", html(MANY)),
        ("de/prices.md", table({name: price + 1 for name, price in SERVICES.items()}, "{} €")),
        ("prices.cs.md", table()),
        ("cenik.md", table()),
        ("pricing-comparison.md", table(MANY)),
    ],
    ids=lambda value: value[:24].split("\n")[0],
)
def test_a_lookalike_neither_wins_nor_spoils_the_lead(repo, name, content):
    init(repo, {"prices.md": table(), name: content})
    assert section(repo) == {"file": "prices.md"}


@pytest.mark.parametrize(
    "files",
    [
        {"blog/prices.md": table(MANY)},
        {"grants.md": table(MANY)},
        {"expenses.csv": csv(MANY)},
        {"docs/pricing-plan.md": table(MANY), "index.html": "Tea", "about.html": "Us"},
    ],
    ids=lambda files: next(iter(files)),
)
def test_what_nothing_bears_out_stays_off(repo, files):
    init(repo, files)
    assert section(repo) is None


def test_a_themes_settings_are_not_offered(repo):
    settings = {"padding_top": 36, "padding_bottom": 12, "columns": 4, "image_width": 60}
    theme = {
        "sections": {"main": {"type": "main-product", "blocks": {"price": {"type": "price"}}, "settings": settings}}
    }
    said = init(repo, {"templates/product.json": json.dumps(theme), "data/prices/sizes.json": json.dumps(settings)})
    assert "The first items" not in said


def test_rivals_are_shown_and_the_advised_command_chooses(repo):
    said = init(
        repo, {"hair prices.md": table(), "spa-prices.md": table({"Sauna": 12, "Bath": 40, "Wrap": 55, "Mud": 9})}
    )
    assert section(repo) is None
    assert "spa-prices.md may be the price list. Its first items would be:" in said
    repo.run(*shlex.split(said.partition("as in: copygate ")[2].splitlines()[0]))
    assert section(repo) == {"file": "hair prices.md"}
    assert "#prices" not in repo.read("copygate.yaml")
    assert repo.hits("Colouring costs $80.") == ["$80"]


def test_a_list_that_cannot_be_read_is_named_and_nothing_takes_its_place(repo):
    said = init(repo, {"prices.csv": csv() + "Haircut,35\n", "services.md": table(), "index.md": HOME})
    assert "prices.csv may be the price list, but cannot be read" in said
    assert section(repo) is None


@pytest.mark.parametrize(
    ("pages", "currency"),
    [
        ({"a.md": HOME}, "USD"),
        ({"a.md": "Vouchers from £50."}, "GBP"),
        ({"a.md": "A haircut is 30 €.", "b.md": "We raised $5,000 and then $7,000."}, "EUR"),
        ({"a.md": "Střih stojí 30 Kč.", "b.php": "<?php echo 85 . $a; $b = 18 $c;"}, None),
    ],
)
def test_bare_numbers_get_the_currency_of_the_pages(repo, pages, currency):
    assert "names no currency" not in init(repo, {"prices.csv": csv()} | pages)
    assert section(repo).get("currency") == currency


def test_a_currency_that_nothing_tells_is_asked_for(repo):
    assert "prices.csv names no currency, so it is read in CZK" in init(repo, {"prices.csv": csv()})


def test_old_rules_get_a_list_only_when_it_is_named(repo):
    rules = b"# Ours\r\nlanguage: en\r\nuse: [en/starter]"
    said = init(repo, {"web/copygate.yaml": rules, "data/prices.csv": csv(), "web/a.md": HOME}, cwd="web")
    assert "as in: copygate init --price-list ../data/prices.csv" in said
    assert (repo.root / "web/copygate.yaml").read_bytes() == rules
    init(repo, {}, "--price-list=../data/prices.csv", cwd="web")
    added = b'\r\n\r\nprices:\r\n  file: "../data/prices.csv"\r\n  currency: USD\r\n'
    assert (repo.root / "web/copygate.yaml").read_bytes() == rules + added


@pytest.mark.parametrize(
    "rules", ["{language: en, use: [en/starter]}", "language: en\nprices: {file: b.csv}", "nonsense: 1"]
)
def test_rules_that_cannot_take_a_list_are_kept(repo, rules):
    said = init(repo, {"copygate.yaml": rules, "a.csv": csv(), "b.csv": csv()}, "--price-list=a.csv")
    assert "prices: {file: a.csv}" in said
    assert repo.read("copygate.yaml") == rules


def test_a_folder_can_be_named(repo):
    init(repo, {"shop/tea.md": "---\ntitle: Tea\nprice: $4\n---\n"}, "--price-list=shop/")
    assert section(repo) == {"file": "shop"}


@pytest.mark.parametrize("name", ["missing.csv", "missing/*.md", "[", "."])
def test_a_named_list_that_is_none_is_refused(repo, name):
    assert repo.write("a.md", "Tea").run("init", "--price-list", name).returncode == 2
    assert not (repo.root / "copygate.yaml").exists()


def test_odd_files_do_not_stop_the_search(repo):
    odd = {"a.txt": "&#" + "9" * 5000 + ";", "b.csv": bytes(range(256)), "c.xlsx": b"no workbook", "d.md": "$0"}
    init(repo, odd | {"prices.md": table()})
    assert section(repo) == {"file": "prices.md"}
