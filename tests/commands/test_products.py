from catalogues import PANTRY, plans


def test_every_statement_is_listed_with_its_verdict(project):
    plans(project).write(
        "a.md", "Team has 50 monitors and 9 seats.\n\nWe watch 80 monitors.\n\nDoes Team have 7 seats?"
    )
    answer = project.json("products")
    assert [(one["text"], one["verdict"], one["header"], one["cell"]) for one in answer["statements"]] == [
        ("50", "agrees", "Monitors", "50"),
        ("9", "disagrees", "Seats", "5"),
        ("80", "uncompared", "Monitors", None),
        ("7", "uncompared", "Seats", None),
    ]
    assert answer["exit"] == 1
    assert project.run("products").stdout.endswith("1 agreeing, 1 disagreeing, 2 not checked.\n")


def test_the_columns_as_they_were_understood(project):
    project.write("a.csv", "Kód;Název;Hmotnost;Původ;Skladem;Nákupní cena\nG;Granola Veverka;350 g;Brno;4;60")
    answer = project.rules("products: {file: a.csv}").json("products", "--list")
    assert [tuple(column.values()) for column in answer["columns"]] == [
        ("Hmotnost", "quantity", True),
        ("Původ", None, False),
        ("Skladem", "stock", False),
    ]
    assert answer["items"][0]["facts"] == {"Hmotnost": "350 g", "Původ": "Brno", "Skladem": "4"}


def test_rules_with_no_catalogue(project):
    done = project.write("a.csv", PANTRY).rules("use: [en/starter]").run("products")
    assert (done.returncode, "name no catalogue" in done.stderr) == (2, True)
