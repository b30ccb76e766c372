"""A change of product pages is a change of the price list, for the hook and for `check --base`."""

import pytest

from product_pages import STALE, folder_or_pattern, product, stock
from project import Project, messages, printed, reported

CHANGES = {
    "repriced": (lambda shop: shop.replace("products/cedar.md", "27", "29"), ["home.md:1:26 price → £29"]),
    "deleted": (lambda shop: shop.git("rm", "-q", "products/cedar.md"), ["home.md:1:26 price"]),
    "moved out": (lambda shop: shop.git("mv", "products/cedar.md", "cedar.md"), ["home.md:1:26 price"]),
    "renamed": (lambda shop: shop.git("mv", "products/cedar.md", "products/diffuser.md"), []),
    "added": (lambda shop: shop.write("products/wax.md", product("Wax melt", 4)), ["wax.md:1:20 price → £4"]),
}


def hooked(repo, file='"products/*.md"'):
    stock(repo, file).write("home.md", STALE).write("wax.md", "The Wax melt costs £3.\n").commit()
    repo.write(".git/hooks/pre-commit", "#!/bin/sh\nexec copygate hook\n")
    (repo.root / ".git/hooks/pre-commit").chmod(0o755)
    return repo


def on_other_pages(findings):
    return [one for one in findings if not one.startswith("cedar.md")]


@folder_or_pattern
@pytest.mark.parametrize("change", CHANGES)
def test_one_page_changes_the_list(repo, file, change):
    make, blocked = CHANGES[change]
    make(hooked(repo, file))
    assert on_other_pages(reported(repo.check("--base=HEAD"))) == blocked
    done = repo.try_commit()
    assert (on_other_pages(printed(done.output)), done.returncode) == (blocked, int(bool(blocked)))


def test_the_hook_goes_by_what_is_staged(repo):
    hooked(repo).write("products/wax.md", product("Wax melt", 4)).replace("products/cedar.md", "27", "29")
    (repo.root / "products/fig.md").unlink()
    repo.write("new.md", f"{STALE}\nThe Wax melt costs £3.\n\nThe Fig candle costs £15.\n").git("add", "new.md")
    assert printed(repo.call("git", "commit", "-m", "New").output) == ["new.md:5:22 price → £16"]


def test_a_page_that_leaves_git_but_stays_on_the_disk(repo):
    hooked(repo).git("rm", "-q", "--cached", "products/cedar.md")
    assert printed(repo.call("git", "commit", "-m", "Less").output) == ["home.md:1:26 price"]


def test_pages_that_are_not_yet_in_git(repo):
    stock(repo).write("home.md", STALE).git("add", "home.md", "copygate.yaml")
    answer = repo.json("hook", "home.md")
    assert (answer["verdicts"], "not in git" in messages(answer["notes"])) == ({"agrees": 1}, True)


def test_the_summary_tells_a_narrowed_pattern_and_not_a_new_price(repo):
    hooked(repo).replace("products/fig.md", "16", "17").replace("products/_index.md", "All", "Most")
    assert repo.check("--base=HEAD")["gate_changes"] == []
    told = repo.replace("copygate.yaml", "*.md", "f*.md").check("--base=HEAD")["gate_changes"]
    assert told == ['Rule "price" was changed: file']


def test_product_pages_in_a_submodule(repo, tmp_path):
    goods = stock(Project(tmp_path / "goods"))
    (goods.root / "copygate.yaml").unlink()
    goods.git("init", "-q")
    goods.commit()
    repo.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", str(goods.root), "goods")
    repo.rules("language: en\nprices: {file: goods/products}").write("home.md", STALE).commit()
    repo.git("-C", "goods", "rm", "-q", "products/cedar.md")
    repo.git("-C", "goods", "commit", "-qm", "Less")
    assert reported(repo.check("--base=HEAD")) == ["home.md:1:26 price"]


@pytest.mark.parametrize("name", ["svíčka na stůl.md", "-a [1].md", "2026/nové.md"])
def test_any_name_of_a_page(repo, name):
    stock(repo, "products").write(f"products/{name}", product("Wax melt", 3))
    repo.write("wax.md", "The Wax melt costs £3.\n").commit()
    (repo.root / "products" / name).unlink()
    assert reported(repo.check("--base=HEAD")) == ["wax.md:1:20 price"]


def test_a_merge_that_had_a_product_page_for_a_while_checks_every_page(repo):
    hooked(repo).git("switch", "-qc", "wax")
    repo.write("products/wax.md", product("Wax melt", 4)).commit()
    repo.git("rm", "-q", "products/wax.md")
    repo.write("style.css", "").commit()
    repo.git("switch", "-q", "main")
    (repo.root / ".git/hooks/pre-commit").rename(repo.root / ".git/hooks/pre-merge-commit")
    assert "Checked 5 pages" in repo.call("git", "merge", "--no-ff", "--no-edit", "wax").output
