def test_a_claim_is_said_of_a_product(project):
    project.rules("use: [cs/health]").expect(
        {
            "Výrazně zlepšuje trávení.": ["zlepšuje trávení"],
            "Dobrá zpráva na závěr: zlepšuje trávení.": ["zlepšuje trávení"],
            "Večerní hrnek teplého čaje zlepšuje trávení.": ["zlepšuje trávení"],
            "Večerní hrnek teplého Klidánku zlepšuje trávení.": ["zlepšuje trávení"],
            "# Fenykl\n\nVečerní hrnek po jídle zlepšuje trávení.": ["zlepšuje trávení"],
            "Pomalá chůze po jídle zlepšuje trávení.": [],
            "Játra zbavují tělo toxinů.": [],
            "Čistí krev a zbavuje tělo toxinů. Čaj.": ["Čistí krev a zbavuje tělo toxinů"],
            "Je moc dobrý a zlepšuje trávení.": ["zlepšuje trávení"],
            "Játrům prospívá.": ["Játrům prospívá"],
        }
    )
