CLAIM = "Přispívá k normální činnosti svalů."
FOUND = ["Přispívá k normální činnosti svalů"]


def test_the_subject_may_stand_outside_the_sentence(project):
    project.rules("use: [cs/health]").expect(
        {
            f"# Hořčík\n\n## Účinky\n\n{CLAIM}": [],
            f"---\ntitle: Hořčík\n---\n{CLAIM}": [],
            f"Je v něm hořčík. {CLAIM}": [],
            f"**Hořčík**\n\n{CLAIM}": [],
            f"| Látka | Účinek |\n|-|-|\n| Hořčík | {CLAIM} |": [],
            f"<div><b>Hořčík</b><p>60 dávek</p><p>{CLAIM}</p></div>": [],
            f"---\nlatky:\n- {{nazev: Hořčík, popis: {CLAIM}}}\n---\n": [],
            "Hořčík přispívá k:\n\n- normální činnosti svalů": [],
            f"# Hořčík\n\nJe v něm i selen. {CLAIM}": [],
            "# Hořčík\n\nJe v něm i selen. Ten přispívá k normální činnosti svalů.": [FOUND[0].lower()],
            f"## Hořčík\n\n## Selen\n\n{CLAIM}": FOUND,
            f"| Látka | Účinek |\n|-|-|\n| Hořčík | Je dobrý. |\n| Selen | {CLAIM} |": FOUND,
            f"---\nlatky:\n- {{nazev: Hořčík}}\n- {{nazev: Selen, popis: {CLAIM}}}\n---\n": FOUND,
        }
    )


def test_a_conjunction_is_no_nutrient(project):
    project.rules("use: [cs/health]").expect(
        {
            "Vitaminy A a C podporují imunitu.": [],
            "Vitaminy a byliny z hor posílí zrak.": ["posílí zrak"],
            "Vitaminy a minerály podporují zrak.": ["podporují zrak"],
            "Je dobrý, ale přispívá k normální hladině cholesterolu.": ["přispívá k normální hladině cholesterolu"],
        }
    )
