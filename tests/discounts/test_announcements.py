"""Which item's price a percentage, a saving or an old price goes with."""

import pytest

LIST = "Name,Price,Sale price,Lowest price in 30 days\nMaple Granola,100,80,100\nAlpine Muesli,200,100,200\n"


@pytest.fixture
def cereal_sale(project):
    """The granola is 20 % off, and the muesli 50 %."""
    return project.write("list.csv", LIST).rules("language: en\nprices: {file: list.csv}\ndiscounts: {}")


def test_a_figure_goes_with_the_price_in_its_own_clause_or_row(cereal_sale):
    rows = "| Maple Granola | ~~100 CZK~~ 80 CZK | -{} % |\n| Alpine Muesli | ~~200 CZK~~ 100 CZK | -50 % |".format
    sentence = "Maple Granola ~~100 CZK~~ 80 CZK (-{} %), Alpine Muesli ~~200 CZK~~ 100 CZK (-50 %).".format
    header = "| Item | Price | Off |\n|-|-|-|\n"
    cereal_sale.expect(
        {header + rows(20): [], header + rows(50): ["20 %"], sentence(20): [], sentence(50): ["20 %"]}, "expected"
    )


def test_a_figure_apart_from_the_price_goes_with_the_item_that_it_names(cereal_sale):
    prices = "Maple Granola ~~100 CZK~~ 80 CZK\n\nAlpine Muesli ~~200 CZK~~ 100 CZK\n\n"
    cereal_sale.expect(
        {
            prices + "Save 50 % on Maple Granola.": ["20 %"],
            prices + "Save 50 % on Alpine Muesli.": [],
            prices + "Save 50 CZK, when it is Maple Granola.": ["20 Kč"],
        },
        "expected",
    )


def test_a_figure_in_a_column_goes_with_the_item_at_its_head(cereal_sale):
    table = (
        "| | Maple Granola | Alpine Muesli |\n|-|-|-|\n"
        "| Price | ~~100 CZK~~ 80 CZK | ~~200 CZK~~ 100 CZK |\n| Off | -{} % | -50 % |"
    ).format
    cereal_sale.expect({table(20): [], table(50): ["20 %"]}, "expected")


def test_tables_and_cards(sale):
    table = "| Čaj | Cena | Akční cena | Sleva | Nejnižší cena za 30 dní |\n|-|-|-|-|-|\n"
    table += "| Sencha | 200 Kč | 100 Kč | 50 % | 200 Kč |\n| Matcha Premium | 500 Kč | 300 Kč | {} % | 400 Kč |"
    card = "<div><span>-{} %</span><h3>{}</h3><p><s>{} Kč</s> {} Kč</p></div>\n"
    sencha = card.format(50, "Sencha", 200, 100)
    sale.expect(
        {
            table.format(25): [],
            table.format(40).replace(" %", "").replace("Sleva", "Sleva (%)"): ["40"],
            "<div><span>Sleva</span><h3>Matcha Premium</h3><b>300 Kč</b></div>": ["300 Kč"],
            "<h3>Matcha Premium</h3><dl><dt>Akce<dd>300 Kč<dt>Nejnižší cena za 30 dní<dd>400 Kč</dl>": [],
            table.format(40): ["40 %"],
            sencha + card.format(25, "Matcha Premium", 400, 300): [],
            sencha + card.format(40, "Matcha Premium", 400, 300): ["-40 %"],
        }
    )


def test_a_part_of_a_name_counts_anywhere_in_the_row(project):
    project.write("list.csv", "Name,Price,Sale price,Lowest price in 30 days\nEthiopia Sidamo,$100,$72,$90\nMug,$9,,\n")
    project.rules("language: en\nprices: {file: list.csv}\ndiscounts: {}").expect(
        {
            "| Category | Discount | Item |\n|-|-|-|\n| Coffee | 50% | Sidamo |": ["20 %"],
            "| Item | Discount |\n|-|-|\n| New<br>Sidamo | 50% |": ["20 %"],
        },
        "expected",
    )


def test_the_price_that_a_coupon_comes_off_is_no_old_price(sale):
    for text, expected in {
        "Bancha stojí 90 Kč. S kódem ZIMA ji koupíte za 77 Kč místo 90 Kč.": [],
        "Bancha is 90 CZK. With the code WINTER it is 77 CZK instead of 90 CZK.": [],
        "S kódem ZIMA je ve slevě Bancha (90 Kč).": [],
        "Ve slevě je Bancha (90 Kč).": ["90 Kč"],
    }.items():
        assert [one["text"] for one in sale.findings(text) if one["kind"] == "discount"] == expected, text
