from project import in_full


def test_capitals_and_accents_in_every_case(project):
    project.rules(
        "names: [{correct: Pražírna Modrý Jezevec}, {correct: Keňa Nyeri}, "
        "{correct: iPhone}, {correct: ČEZ}, {correct: Rada}, {correct: České dráhy}]"
    )
    project.expect(
        {
            "Z Pražírny Modrý jezevec.": ["Pražírny Modrý Jezevec"],
            "V Prazirne Modry Jezevec.": ["Pražírně Modrý Jezevec"],
            "S pražírnou Modrého Jezevce.": ["Pražírnou Modrého Jezevce"],
            "V Pražírně *Modrý*\nJezevec.": [],
            "PRAŽÍRNA MODRÝ JEZEVEC, PRAZIRNA MODRY JEZEVEC": [],
            "Bez Keni Nyeri, ale s Kenou Nyeri.": ["Keňou Nyeri"],
            "IPhone je tu. Iphonem to nekončí, IPhone také ne.": ["iPhonem", "iPhone"],
            "#iphone, example.cz/iphone": [],
            "Od ČEZu, ne od Čezu.": ["ČEZu"],
            "S Českými drahami, bez Českých drah.": [],
            "Dlouhá řada.": [],
        },
        "expected",
    )


def test_wrong_spellings_inflect(project):
    project.rules("""
        names:
          - {correct: Sencha Kagošima, wrong: [Sencha Kagoshima, Senča Kagošima, Kagošima Sencha]}
          - {correct: Pražírna Na Rohu, wrong: [Pražírna U Rohu, Rohu]}
          - {correct: YouTube, wrong: [You Tube]}
    """)
    project.expect(
        {
            "Senchu Kagoshimu": ["Senchu Kagošimu"],
            "se Senčou Kagošimou": ["Senchou Kagošimou"],
            "v Pražírně u rohu": ["Pražírně Na Rohu"],
            "v Pražírně Na Rohu": [],
            "na You Tube": ["YouTube"],
        },
        "expected",
    )


def test_a_name_of_everyday_words(project):
    project.rules("names: [{correct: Dobrá Voda, wrong: [Dobra Voda, dobrá Voda], only_listed: true}]")
    project.expect(
        {
            "Je tu dobrá voda. Dobrá voda chutná.": [],
            "S Dobrou Vodou.": [],
            "Bez Dobre Vody a dobrou Vodu.": [
                '1:5 name-dobra-voda "Dobre Vody" → Dobré Vody',
                '1:18 name-dobra-voda "dobrou Vodu" → Dobrou Vodu',
            ],
        },
        in_full,
    )


def test_a_name_that_is_a_domain(project):
    project.rules("names: [{correct: Obchod.cz}]").expect(
        {"Na obchod.cz.": ['1:4 name-obchod-cz "obchod.cz" → Obchod.cz'], "https://obchod.cz/a, info@obchod.cz": []},
        in_full,
    )


def test_a_name_inside_a_longer_name_or_a_file_name(project):
    project.rules("language: en\nnames: [{correct: Acme}, {correct: acme Cloud}]")
    project.expect(
        {"Try acme Cloud.": [], "Open acme.yaml and logo-acme.png.": [], "Try acme today.": ["Acme"]}, "expected"
    )
