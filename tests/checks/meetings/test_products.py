def test_a_sentence_goes_by_its_kind_of_product(project):
    project.rules("use: [cs/health, cs/cosmetics]").expect(
        {
            "Šampon posiluje vlasy.": [],
            "# Krém se zeleným čajem\n\nZklidňuje pokožku.": [],
            "# Čaj\n\nPřidejte krém, který zklidňuje pokožku.": [],
            "Máme krém, mast a mýdlo.\n\n# Účinky\n\nZklidňuje pokožku.": [],
            "# Krém\n\nMed vyživuje pokožku.": [],
            "# Zinek\n\nPodporuje imunitu.": [],
            "# Zinek\n\nZvyšuje imunitu.\n\n# Krém\n\nVoní.": ["health-effect"],
            "# Kopřiva\n\nPomáhá při revmatu.": ["health-disease"],
            "Mast léčí ekzém.": ["cosmetics-medicinal"],
            "# Čaj\n\nBez chemie.": [],
            "# Krém\n\nBez chemie.": ["cosmetics-free-from"],
            "# Čaj\n\nZklidňuje pokožku.": ["health-effect"],
            "# Krém\n\nPřidejte čaj, který zklidňuje pokožku.": ["health-effect"],
            "Mast zmírňuje ekzém.": ["cosmetics-medicinal"],
            "Čaj zmírňuje ekzém.": ["health-disease"],
        },
        "rule",
    )


def test_the_last_noun_of_a_name_is_the_product(project):
    project.rules("language: en\nuse: [en/health, en/cosmetics]").expect(
        {
            "# Honey soap\n\nNourishes skin.": [],
            "# Honey\n\nNourishes skin.": ["en-health-effect"],
            "Lemon balm boosts immunity.": ["en-health-effect"],
        },
        "rule",
    )


def test_either_pack_alone_reports_a_disease_claim_of_the_other_kind(project):
    assert project.hits("Mast zmírňuje ekzém.", "a.md", "--rules=cs/health") == ["zmírňuje ekzém"]
    assert project.hits("Čaj zmírňuje ekzém.", "a.md", "--rules=cs/cosmetics") == ["zmírňuje ekzém"]
