def test_an_excuse_covers_its_own_clause(project):
    project.rules("use: [cs/health]").expect(
        {
            "Není určen k diagnostice, léčbě ani prevenci nemocí.": [],
            "Netvrdíme, že čaj zmírňuje kašel.": [],
            "Pokud čaj na kašel nezabere, poraďte se s lékařem.": [],
            "Při léčbě cukrovky, astmatu nebo ekzému se poraďte s lékařem.": [],
            "Neužívejte při:\n\n- léčbě cukrovky": [],
            "Pomůže čaj na kašel? Ne, je to jen čaj.": [],
            "Pomůže čaj na kašel? Ano.": ["Pomůže čaj na kašel"],
            "Zmírňuje kašel, ale poraďte se s lékařem.": ["Zmírňuje kašel"],
            "Zmírňuje kašel, o dávce se poraďte s lékařem.": ["Zmírňuje kašel"],
            "Zmírňuje kašel a není vhodný pro děti.": ["Zmírňuje kašel"],
            "Není vhodný pro děti, dospělým zmírňuje kašel.": ["zmírňuje kašel"],
            "Tento výtažek z révy tlumí záněty.": ["tlumí záněty"],
        }
    )
