def test_a_claim_is_judged_by_the_register(project):
    project.rules("use: [cs/health]").expect(
        {
            "Zinek pomáhá udržovat normální imunitu.": [],
            "Vitamin D přispívá k normálnímu vstřebávání vápníku a k udržení normálních kostí.": [],
            "Zinek zvyšuje imunitu.": ['"zvyšuje" is not among what may be said of "Zinek"'],
            "Zinek podporuje imunitu a hořčík vlasy.": ['"vlasy" is not among what may be said of "hořčík"'],
            "Kolagen podporuje klouby.": ['"Kolagen" has no authorised claim.'],
        },
        lambda finding: finding["detail"].split(":")[0],
    )
