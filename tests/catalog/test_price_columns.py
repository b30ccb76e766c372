from catalog.reading_helpers import listed
from project import messages


def test_the_remedy_for_two_years_prices_works(project):
    answer = listed(project, "a.csv", "Název;Cena 2026;Cena 2027\nČaj;80;90")
    project.rules("prices: {file: a.csv, " + messages(answer["errors"]).partition("prices: ")[2].rstrip(".") + "}")
    project.expect({"Čaj stojí 90 Kč.": [], "Čaj stojí 80 Kč.": ["80 Kč"]})
