"""A folder or a pattern as the price list."""

import pytest

from product_pages import folder_or_pattern, listed, product, stock
from project import messages, reported

BOTH = ["products/cedar.md 27", "products/fig.md 16"]


def refusal(project, *arguments):
    answer = project.check(*arguments)
    assert answer["exit"] == 2
    return "\n".join(f"{error['path']}:{error['line']}: {error['message']}" for error in answer["errors"])


@pytest.mark.parametrize("place", ["project", "repo"])
@pytest.mark.parametrize(
    "file",
    [
        "products",
        "products/",
        "./products",
        "products/*.md",
        "./products/*.md",
        "/products/*.md",
        "products/**",
        "['*.md', '!home.md']",
        "[., '!/*.md']",
        "'**/products/*.{md,mdx}'",
        "[products/fig.md/../cedar.md, products]",
        "{file: products/*.md, currency: GBP}",
        "[products, products/*.md]",
    ],
)
def test_ways_to_name_the_pages(request, place, file):
    shop = stock(request.getfixturevalue(place), file).write("home.md", "The Cedar diffuser costs £24.\n")
    assert listed(shop) == BOTH
    answer = shop.check()
    assert (reported(answer), answer["pages"]) == (["home.md:1:26 price → £27"], 4)


def test_a_folder_has_pages_and_data_files_at_any_depth(repo):
    stock(repo, "products").write("products/a/b/wax.csv", "name,price\nWax,£3\n")
    repo.write("products/oil.yaml", "name: Oil\nprice: £4\n").write("products/settings.json", '{"layout": "shop"}')
    for name in ("notes.txt", "photo.jpg", ".hidden.csv", "~$wax.xlsx"):
        repo.write(f"products/{name}", "name,price\nOther,£1\n")
    assert listed(repo) == ["products/a/b/wax.csv 3", *BOTH, "products/oil.yaml 4"]
    assert listed(repo.replace("copygate.yaml", "products", "products/*.txt")) == ["products/notes.txt 1"]


def test_it_is_relative_to_the_rules_file_that_has_it(repo):
    stock(repo).rules("language: en\nuse: [team/prices.yaml]").write("team/products/a.md", product("Wax", 3))
    assert listed(repo.write("team/prices.yaml", "prices: {file: products/*.md}")) == ["team/products/a.md 3"]
    assert listed(repo.write("team/prices.yaml", "prices: {file: ../products/*.md}")) == BOTH
    assert listed(repo.write("team/prices.yaml", "prices: {file: '*.md'}")) == ["team/products/a.md 3"]


def test_a_real_name_with_brackets_is_no_pattern(repo):
    stock(repo, "'app/[slug].md'").write("app/[slug].md", product("Wax", 3)).write("app/s.md", product("Oil", 4))
    assert listed(repo) == ["app/[slug].md 3"]
    repo.write("app/[id]/a.md", product("Wick", 5))
    assert listed(repo.replace("copygate.yaml", "[slug].md", "[id]")) == ["app/[id]/a.md 5"]


def test_later_entries_take_files_out(repo):
    assert listed(stock(repo, "[products, '!fig.md']")) == ["products/cedar.md 27"]


def test_a_file_with_its_own_entry_goes_by_that(repo):
    stock(repo, "[products, {file: products/wax.csv, columns: {price: B}}]")
    assert listed(repo.write("products/wax.csv", "name,A,B\nWax,£3,£4\n")) == [*BOTH, "products/wax.csv 4"]


@folder_or_pattern
def test_what_git_ignores_or_has_lost_is_not_read(repo, file):
    stock(repo, file).write("products/gone.md", product("Wax", 3)).write(".gitignore", "draft*\n").commit()
    (repo.root / "products/gone.md").unlink()
    assert listed(repo.write("products/draft.md", product("Fig candle", 99))) == BOTH


def test_an_ignored_folder_is_not_read_unless_the_whole_site_is_ignored(repo):
    assert "git ignores" in refusal(stock(repo).write(".gitignore", "products\n"))
    assert listed(repo.write(".gitignore", "*\n")) == BOTH


@pytest.mark.parametrize(
    ("file", "told"),
    [
        ("goods/*.md", "copygate.yaml:3: goods/*.md: This pattern matches no file."),
        ("[products, goods/*.md]", "goods/*.md: This pattern matches no file."),
        ("goods", "copygate.yaml:3: goods: No such file."),
        ("photos", "copygate.yaml:3: photos: This folder has no page or data file"),
        ("photos/*.jpg", "photos/a.jpg:None: Save the price list as a page"),
        ("products/_*.md", "copygate.yaml:3: products/_*.md: The price list has no items."),
        (r"'products\*.md'", "is no file, folder or pattern"),
        ("'products/[z-a].md'", "is no file, folder or pattern"),
        ("['!fig.md']", "No such file."),
        ("../*.md", "leads outside the repository"),
        ("..", "leads outside the repository"),
        (".git/*", "leads outside the repository"),
    ],
)
def test_mistakes(repo, file, told):
    assert told in refusal(stock(repo, file).write("photos/a.jpg", "x"))


def test_a_broken_file_among_the_matches_is_named(repo):
    assert refusal(stock(repo, "products").write("products/wax.json", "{")).startswith("products/wax.json:1")


def test_a_matched_table_of_money_that_gives_no_item_gets_a_note(repo):
    stock(repo, "products").write("products/wax.csv", "weight,price\n100,£3\n200,£4\n")
    assert "seems to hold prices" in messages(repo.check()["notes"])


def test_links(repo, tmp_path):
    stock(repo, "shop/*.md")
    (repo.root / "shop").symlink_to("products")
    assert listed(repo) == BOTH
    (tmp_path / "wax.md").write_text(product("Wax", 3), encoding="utf-8")
    (repo.root / "products/wax.md").symlink_to(tmp_path / "wax.md")
    assert "products/wax.md: This leads outside" in refusal(repo)
    assert listed(repo, "--allow-outside") == [*BOTH, "products/wax.md 3"]


def test_pages_outside_a_sparse_checkout_are_not_lost_in_silence(repo):
    stock(repo).write("web/a.md", "The Cedar diffuser costs £24.\n").commit()
    repo.git("sparse-checkout", "set", "web")
    assert "No such file" in refusal(repo)
    assert reported(repo.json("hook", "web/a.md")) == ["web/a.md:1:26 price → £27"]


def test_too_many_files(project):
    stock(project)
    for number in range(10_000):
        project.write(f"products/{number}.md", "")
    assert "may have 10000 files" in refusal(project).replace(",", "")


def test_the_command_line_replaces_one_page_or_the_whole_pattern(repo, tmp_path):
    stock(repo).write("../new/fig.md", product("Fig candle", 18)).write("all.csv", "name,price\nWax,£3\n")
    assert listed(repo, "--price-list=../new/fig.md") == ["products/cedar.md 27", "../new/fig.md 18"]
    assert listed(repo, "--price-list=products/fig.md") == BOTH
    assert listed(repo, "--price-list=all.csv") == ["all.csv 3"]
    for many in ("../new", "../new/*.md", tmp_path / "new"):
        assert listed(repo, f"--price-list={many}") == ["../new/fig.md 18"]
    assert listed(repo.rules("use: [en/starter]"), "--price-list=products/*.md") == BOTH


def test_the_list_names_the_pattern_and_not_each_file(repo):
    stock(repo)
    for number in range(60):
        repo.write(f"products/{number}.md", product(f"Candle {number}", 10, f"layout: product\nfield_{number}: x\n"))
    shown = repo.run("prices", "--list").stdout
    assert "products/*.md (63 files): 62 items." in shown
    assert (shown.count("Left out"), shown.count('"layout"')) == (20, 1)
    assert "\nproducts/59.md:1 " in shown


@pytest.mark.parametrize(
    ("prices", "told"),
    [
        ("{file: [a.csv, b.csv], columns: {price: B}}", ""),
        ("{file: '*.csv', columns: {price: B}}", ""),
        ("{file: [{file: '*.csv', columns: {price: B}}]}", ""),
        ("{file: [a.csv, b.csv], columns: {price: C}}", 'no column "C". The headers are: Název, Cena, Co, A, B.'),
        ("{file: '*.csv', columns: {price: B, ignore: C}}", 'no column "C"'),
        ("{file: [{file: a.csv, columns: {price: B}}, b.csv], columns: {price: B}}", 'a.csv:1: There is no column "B"'),
        ("{file: [{file: a*.csv, columns: {price: B}}, b.csv], columns: {price: B}}", "a.csv:1: There is no column"),
    ],
)
def test_columns_for_several_lists_ask_nothing_of_one_that_lacks_them(project, prices, told):
    project.write("a.csv", "Název;Cena\nČaj;90").write("b.csv", "Co;A;B\nKurýr;4;5").rules(f"prices: {prices}")
    if told:
        assert told in refusal(project)
    else:
        assert listed(project) == ["a.csv 90", "b.csv 5"]
