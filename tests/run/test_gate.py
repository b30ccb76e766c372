from project import briefly


def test_an_error_wins_and_the_other_pages_are_still_reported(tea_site):
    answer = tea_site.check("caj.md", "chybi.md")
    assert (answer["exit"], answer["ok"], answer["pages"]) == (2, False, 1)
    assert briefly(answer["findings"]) == ["caj.md:3:20 heal"]
    assert [error["path"] for error in answer["errors"]] == ["chybi.md"]
