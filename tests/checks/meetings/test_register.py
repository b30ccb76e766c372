def test_the_register_goes_pair_by_pair(project):
    project.rules("use: [cs/health]").expect(
        {
            "Zinek pomáhá udržovat normální imunitu.": [],
            "Vitamin D přispívá k normálnímu vstřebávání vápníku a k udržení normálních kostí.": [],
            "Vitamin B6 přispívá ke snížení únavy a k normální činnosti nervů.": [],
            "Vitamin C přispívá k tvorbě kolagenu pro normální funkci dásní.": [],
            "Beta-glukany z ovsa snižují cholesterol.": [],
            "Zinek a hořčík přispívají k imunitě a k činnosti svalů.": [],
            "Obsahuje hořčík a zinek, který přispívá k imunitě.": [],
            "Zinek a hořčík přispívají k imunitě.": ["přispívají k imunitě"],
            "Zinek podporuje imunitu a hořčík vlasy.": ["podporuje imunitu a hořčík vlasy"],
            "Zinek pomáhá posilovat imunitu.": ["posilovat imunitu"],
            "S biotinem budou vlasy zdravější.": ["vlasy zdravější"],
            "Vitamin C podporuje dásně.": ["podporuje dásně"],
            "Sodík podporuje normální krevní tlak.": ["podporuje normální krevní tlak"],
            "Beta-glukany z hlívy přispívají k normální hladině cholesterolu.": [
                "přispívají k normální hladině cholesterolu"
            ],
        }
    )
