from catalog.reading_helpers import rows
from project import reported


def test_a_product_page_is_its_own_first_line():
    assert rows("a.md", "---\ntitle: Tea\nprice: 90\n---\n") == [1]


def test_the_price_page_as_the_list_holds_the_other_pages_and_not_itself(repo):
    repo.write("cenik.md", "- Střih ... 300 Kč\n- Střih s mytím ... 350 Kč").rules("prices: {file: cenik.md}")
    repo.write("a.md", "Střih stojí 300 Kč.").commit()
    answer = repo.replace("cenik.md", "300", "320").check("--base", "HEAD")
    assert (answer["pages"], reported(answer)) == (2, ["a.md:1:13 price → 320 Kč"])
