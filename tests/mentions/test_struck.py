def test_an_old_price_that_is_struck_out_with_no_currency(sale):
    sale.expect(
        {
            "Matcha Premium ~~400~~ 300 Kč, sleva 25 %.": [],
            "Matcha Premium ~~500~~ 300 Kč.": ["500"],
            "Matcha Premium <del>500</del><b>300 Kč</b>": ["500"],
            "Matcha Premium ~~500~~ nyní jen 300 Kč.": ["500"],
            "Matcha Premium 300 Kč ~~500~~": ["500"],
            "Sencha ~~200~~ 110 Kč.": ["110 Kč"],
            "Bancha ~~100 g~~ za 90 Kč.": [],
            "Bancha ~~100~~ 120 g za 90 Kč.": [],
        }
    )
