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


def test_a_word_that_only_resembles_a_warning_excuses_nothing(project):
    project.rules("use: [cs/health, en/health]").expect(
        {
            "## Proč nesmí chybět\n\n- Zmírňuje kašel.": ["Zmírňuje kašel"],
            "Čaj by neměl chybět při nachlazení.": ["při nachlazení"],
            "Čaj na chřipku pro zimní období.": ["Čaj na chřipku"],
            "Ničí nežádoucí viry.": ["Ničí nežádoucí viry"],
            "Zázvor může zvýšit imunitu.": ["zvýšit imunitu"],
            "Není to lék: čaj jen rychle zmírňuje kašel.": ["zmírňuje kašel"],
            "You won't believe how it relieves migraine.": ["relieves migraine"],
            "It relieves migraine without side effects.": ["relieves migraine"],
            "Our tea won’t cure migraine.": [],
        }
    )
