from examples import LOWEST


def test_sentences(sale):
    sale.expect(
        {
            "Matcha Premium ~~400 Kč~~ 300 Kč, −25 %.": [],
            "Matcha Premium ~~500 Kč~~ 300 Kč": ["500 Kč"],
            "Matcha Premium za 300 Kč místo 400 Kč, ušetříte 200 Kč.": ["200 Kč"],
            "Matcha Premium je o 40 % levnější, stojí 300 Kč." + LOWEST: ["40 %"],
            "Matcha Premium se slevou 40 %." + LOWEST: ["40 %"],
            "Matcha Premium se slevou 25 %." + LOWEST: [],
            "Matcha Premium, 100% čaj, za 300 Kč.": [],
            "Akce: Matcha Premium za 300 Kč.": ["300 Kč"],
            "# Black Friday\n\nMatcha Premium za 300 Kč.": ["300 Kč"],
            "Matcha Premium za 300 Kč. S kódem ZIMA sleva 50 %.": [],
            "Sleva až 50 % na čaje. Matcha Premium za 300 Kč.": [],
            "Matcha Premium za 300 Kč (původně 400 Kč), sleva 25 %, Sencha za 100 Kč (původně 200 Kč), sleva 50 %.": [],
            "Matcha Premium za 300 Kč, sleva 25 %. Nejnižší cena za 30 dní před slevou: 350 Kč.": ["25 %"],
            "Bancha za 90 Kč, sleva 10 %.": ["10 %"],
            "Bancha za 90 Kč.": [],
            "Bancha v akci jen za 90 Kč!": ["90 Kč"],
            "Bancha není v akci a stojí 90 Kč.": [],
            "Matcha Premium: cena před slevou 400 Kč, cena po slevě 300 Kč.": [],
            "Matcha Premium ~~400 Kč~~ 300 Kč, za poloviční cenu.": ["za poloviční cenu"],
            "Matcha Premium v akci za 300 Kč (30denní minimum: 400 Kč).": [],
            "Matcha Premium v akci za 300 Kč*" + LOWEST: [],
        }
    )


def test_english(sale):
    sale.replace("copygate.yaml", "language: cs", "language: en").expect(
        {
            "Matcha Premium is now 300 CZK, was 400 CZK: 25% off.": [],
            "Matcha Premium is 300 CZK, 40% off. Lowest price in the last 30 days: 400 CZK.": ["40%"],
        }
    )
