def test_degrees_phrases_gaps_and_prefixes(project):
    project.rules(
        "banned: [{words: [dobrý, nejnižší cena, 'hubn*', spalovat ... tuk, '100 %', e-shop, s medem], reason: r}]"
    )
    project.expect(
        {
            "Lepší a NEJLEPŠÍMI.": ["Lepší", "NEJLEPŠÍMI"],
            "Za nejnižší\u00a0ceny.": ["nejnižší\u00a0ceny"],
            "Nízká cena, nižší cena, nejnižší, cena.": [],
            "Hubnutí, ale ne zhubnout ani hubička.": ["Hubnutí"],
            "Spaluje tuky. Spaluje vaše podkožní tuky.": ["Spaluje tuky", "Spaluje vaše podkožní tuky"],
            "Spaluje dřevo. Tuk ne. Spaluje a b c d tuk.": [],
            "Na 100% a 100 lidí, 1100 %.": ["100%"],
            "V e-shopu.": ["e-shopu"],
            "Dobry, dobrota, nedobrý.": [],
            "Dobrý² čaj.": ["Dobrý"],
        }
    )


def test_endings(project):
    project.rules("banned: [{words: ['*itida', 'silný anti*ikum'], reason: r}]").expect(
        {"Při artritidě.": ["artritidě"], "Silná antirevmatika.": ["Silná antirevmatika"], "Silná antilopa.": []}
    )
    assert project.run("forms", "*óza").stdout.split()[:2] == ["*óza", "*ózy"]


def test_a_star_after_one_letter_stands_for_no_middle(project):
    assert project.rules("banned: [{words: ['f*ck', flock], reason: r}]").hits("Feedback, flock.") == ["flock"]
