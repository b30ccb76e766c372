from catalogues import pantry, plans


def test_ingredients(project):
    pantry(project).expect(
        {
            "Do kaše Peřinka dáváme jáhly, maliny a hodně višní.": ["višní"],
            "# Kaše Peřinka\n\n## Z čeho ji vaříme\n\n- jáhly\n- maliny\n- citron": ["citron"],
            "# Kaše Peřinka\n\n| | |\n|-|-|\n| Složení | jáhly, maliny, višně |": ["višně"],
            "Granola Veverka je s ořechy.": [],
            "Kaše Peřinka voní po citronu.": [],
            "# Recept s kaší Peřinka\n\n## Suroviny\n\n- miska višní": [],
            "# Kaše Peřinka\n\nUvařte ji a pak zakápněte s citronem.": [],
        }
    )


def test_without(project):
    pantry(project).expect(
        {
            "Kaše Peřinka neobsahuje citron ani med.": ["med"],
            "# Kaše Peřinka\n\nMed v ní nenajdete.": ["Med"],
            "Kaše Peřinka neobsahuje citron, jen jáhly a maliny.": [],
            "Kaše Peřinka je bez mléka.": [],
            "Granola Veverka je bez třtinového cukru.": ["třtinového cukru"],
            "Kaše Peřinka je bez přidaného medu.": [],
            "# Kaše Peřinka\n\nBez malin si ji neumíme představit.": [],
            "# Kaše Peřinka\n\nVelké značky nabízejí kaši bez medu.": [],
            "Sirup Bezinkář sladký není, citron to vyváží.": [],
        }
    )


def test_properties(project):
    pantry(project).expect(
        {
            "Objednejte si naši bezlepkovou granolu Veverka.": ["bezlepkovou"],
            "Kaše Peřinka obsahuje lepek.": ["lepek"],
            "Granola Veverka bez lepku není.": [],
            "Kaše Peřinka je čistě veganská.": ["veganská"],
            "Kaše Peřinka se pro vegany nehodí.": [],
            "# Hrnek Buclák\n\nJe vhodný do myčky.": ["vhodný do myčky"],
            "# Hrnek Buclák\n\n- Vhodné do myčky: ne": [],
            "# Granola Veverka\n\n- Vegan: ne": ["Vegan"],
            "## Veganské\n\n- Granola Veverka\n- Kaše Peřinka": ["Kaše Peřinka"],
        }
    )


def test_features(project):
    plans(project).expect(
        {
            "## Team\n\n- SSO": ["SSO"],
            "## Team\n\n- SSO (coming soon)": [],
            "## Team\n\n- ❌ SSO": [],
            "## Team\n\n- ~~SSO~~": [],
            '<div><h2>Team</h2><ul><li><i class="fa fa-times"></i> SSO</li></ul></div>': [],
            "## Team\n\nSSO is available on higher plans.": [],
            "## Team\n\nNot included:\n\n- SSO\n- Custom domain": ["Custom domain"],
            "## Team\n\n**What you don't get:** SSO and a custom domain.": ["custom domain"],
            "| Plan | SSO |\n|-|-|\n| Free | Not available |\n| Team | Available |": ["Available"],
        }
    )


def test_stock(project):
    pantry(project).expect(
        {
            "Kaše Peřinka je opět skladem.": ["skladem"],
            "Kaše Peřinka by měla být skladem v lednu.": [],
            "Granola Veverka je vyprodaná.": [],
            "# Hrnek Buclák\n\nNáhradní víčka máme skladem.": [],
            "# Hrnek Buclák\n\n- Dostupnost: skladem": ["skladem"],
            "<h2>Hrnek Buclák</h2><dl><dt>Skladem</dt><dd>ne</dd></dl>": [],
            "| Zboží | Skladem |\n|-|-|\n| Granola Veverka | ano |\n| Hrnek Buclák | ano |": ["ano"],
        }
    )


def test_allergens_and_ticks_made_of_an_x(project):
    project.write("a.csv", "Název;Alergeny;Vegan\nGranola Veverka;lepek, lískové ořechy;x\nKaše Peřinka;mléko;")
    project.rules("products: {file: a.csv}").expect(
        {
            "Granola Veverka je bez lepku.": ["lepku"],
            "Kaše Peřinka je bez lepku.": [],
            "Kaše Peřinka je s ořechy.": [],
            "Granola Veverka není veganská.": ["veganská"],
        }
    )


def test_an_ingredient_that_is_sold_too_names_no_product(project):
    project.write("a.csv", "Název;Složení\nSměs Jitro;kopřiva, máta, šípek\nKopřiva;kopřiva")
    project.rules("products: {file: a.csv}").expect(
        {
            "# Směs Jitro\n\nSložení: Kopřiva, máta, šípek": [],
            "# Kopřiva\n\nSložení: kopřiva, bez máty": [],
            "# Kopřiva\n\nSložení: kopřiva, máta": ["máta"],
        }
    )
