from project import PRICES


def test_a_sale_that_ended_is_a_note_unless_the_page_is_touched(based):
    def kinds(*arguments):
        return [finding["kind"] for finding in based.check("--today=2027-02-01", *arguments)["findings"]]

    assert kinds() == ["banned", "price"]
    assert kinds("--base=HEAD") == ["banned"]
    based.write("santos.md", "Teď Brazílie Santos 250 g za 189 Kč.\n")
    assert kinds("--base=HEAD") == ["banned", "price"]


def test_amounts_on_changed_lines_that_nothing_compared_are_listed(repo):
    repo.write("cenik.csv", PRICES).rules("prices: {file: cenik.csv}").write("a.md", "Kurz stojí 890 Kč.\n").commit()
    repo.write("a.md", "Kurz stojí 890 Kč.\n\nKeňa Nyeri stojí 329 Kč, hrnek 150 Kč.\n").write("b.md", "Kauce 50 Kč.")
    listed = repo.check("--base", "HEAD")["uncompared"]
    assert [(one["path"], one["line"], one["text"]) for one in listed] == [("a.md", 3, "150 Kč"), ("b.md", 1, "50 Kč")]
    repo.run("check", "--base", "HEAD", "--format", "github", GITHUB_STEP_SUMMARY="../summary")
    assert "- b.md:1: 50 Kč: The amount is a fee, a deposit or an instalment" in repo.read("../summary")
    repo.git("add", "-A")
    said = repo.run("hook", "a.md", "b.md").stdout
    assert "a.md:3:32: 150 Kč" in said
    assert "890" not in said
