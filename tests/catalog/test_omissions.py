from catalog.reading_helpers import listed
from project import messages


def test_money_that_is_left_out_is_noted_in_every_run_until_it_is_named(project):
    listed(project.write("a.md", "Čaj."), "a.csv", "Název;Sklad;Nákupní cena;Cena\nČaj;5;60;90")
    assert 'Left out: the column "Sklad".' in project.run("prices", "--list").stdout
    assert 'without the column "Nákupní cena", which seems to hold prices' in messages(project.check()["notes"])
    assert project.rules("prices: {file: a.csv, columns: {ignore: Nákupní cena}}").check()["notes"] == []
