from project import PRICES


def test_a_changed_list_blocks_the_one_end_of_a_range_and_bare_numbers(repo):
    repo.write("cenik.csv", PRICES).rules("prices: {file: cenik.csv}").write("a.md", "Brazílie Santos: 219–779 Kč")
    repo.write("b.md", "| | |\n|-|-|\n| Keňa Nyeri | 329 |\n| Brazílie Santos 1 kg | 779 |").commit()
    findings = repo.write("cenik.csv", PRICES.replace("779", "799").replace("329", "349")).check("--base", "HEAD")[
        "findings"
    ]
    assert [(f["path"], f["text"], f["expected"]) for f in findings] == [
        ("a.md", "779", "799 Kč"), ("b.md", "329", "349 Kč"), ("b.md", "779", "799 Kč"),
    ]  # fmt: skip
