import pytest

from catalogues import pantry, plans, rooms


def test_a_plans_name_is_no_everyday_word(project):
    plans(project).expect(
        {
            "## Scale\n\n- Team dashboards for 300 monitors": [],
            "Your team can watch 70 monitors.": [],
            "The team plan has 70 monitors.": ["70"],
            "## Scale\n\n- 300 monitors (Team: 50)": [],
            "- 70 monitors (Team)": ["70"],
            "## Scale\n\nEverything in Team, plus SSO.": [],
        }
    )


def test_a_part_of_a_name_with_another_word_is_another_product(project):
    project.write("a.csv", "Dish,Vegan\nChicken Curry,no\nChicken Korma,no\nLentil Soup,yes\nPlain Naan,no\nRoti,yes")
    project.rules("{language: en, products: {file: a.csv}}")
    project.expect({"# Vegan Curry": [], "Green curries are vegan.": [], "Our Chicken Curry is vegan.": ["vegan"]})


def test_an_unknown_heading_among_products_is_another_product(project):
    rooms(project).expect(
        {
            "# Apartmán Modrý\n\n## Vybavení\n\n- 40 m²": ["40 m²"],
            "# Pokoj 1\n\n## Apartmán Žlutý\n\n## Apartmán Modrý\n\n## Podkroví\n\n- 40 m²": [],
        }
    )


def test_a_rivals_column_is_left_alone(project):
    table = "# Team\n\n| | Team | {} |\n|-|-|-|\n| Monitors | 50 | 20 |"
    plans(project).expect({table.format("Beaconly"): [], table.format("Beaconly Team"): []})


CARD = "<div><p>{}</p><h3>{}</h3><ul><li>{} monitors</li><li>Alerts</li></ul></div>"
GRID = "<div><div>Free</div><div>Team</div><div>Scale</div></div><div><div>Monitors</div>{}</div>"
TWO_HEADERS = '<table><tr><th rowspan="2">What<th colspan="2">Limit<tr><th>Free<th>Team'
BULLETS = "<ul><li>300 monitors</li><li>Alerts</li><li>Charts</li></ul>"
ROWS = "<div><p>Plan</p><p>Monitors</p><p>Seats</p></div><div><p>Team</p><p>50</p><p>{}</p></div>"


@pytest.mark.parametrize(
    ("name", "page", "wrong"),
    [
        ("a.html", CARD.format("Team", "$9", 50) + CARD.format("Scale", "$29", 50), "50"),
        ("a.html", GRID.format("<div>5</div><div>300</div><div>300</div>"), "300"),
        ("a.html", "<title>Team</title><h1>Grow</h1><div><b>60</b></div><div><p>70</p><p>monitors</p></div>", "70"),
        ("a.html", "<table><tr><td><h2>Team</h2><p>Watch them all, with 70 monitors.</p></td></tr></table>", "70"),
        ("a.md", "**Team**\n\n$9 a month\n\n- 70 monitors", "70"),
        ("a.md", "| | Team<br>$9 | Scale<br>$29 |\n|-|-|-|\n| Seats | 7 | Unlimited |", "7"),
        ("a.md", "---\nplans:\n  - name: Team\n    features: [70 monitors]\n---", "70"),
        ("plans/team/index.md", "- 70 monitors", "70"),
        ("a.html", ROWS.format(7), "7"),
        ("a.html", TWO_HEADERS + "<tr><td>Seats<td>1<td>7</table>", "7"),
        ("a.html", f"<div><div><h3>Team - $9</h3>{BULLETS}</div><div><h3>Scale</h3><p>Alerts</p></div></div>", "300"),
        ("a.html", "<h1>Before you start</h1><div><p>Team</p><p>$9</p><p>70 monitors</p><p>Alerts</p></div>", "70"),
        ("a.jsx", '<Plan title="Team" features={["Fast alerts", "70 monitors"]} />', "70"),
        ("a.js", 'const plans = [{ name: "Team", monitors: 70, order: 2 }]', "70"),
        ("a.js", 'const plans = [{ name: "Team", ram: "4GB", delay: "2s" }]', "4GB"),
        ("a.js", 'h = ["Free", "Team"]; rows = [{ name: "Seats", plans: [{ id: "team", value: 7 }] }]', "7"),
    ],
)
def test_the_layout_names_the_item(project, name, page, wrong):
    assert plans(project).hits(page, name) == [wrong]


def test_tiles_with_no_elements_of_their_own(project):
    tiles = "<div><a><h3>Granola Veverka</h3><span>Skladem</span></a><a><h3>Kaše Peřinka</h3><b>Skladem</b></a></div>"
    [finding] = pantry(project).findings(tiles, "a.html")
    assert finding["detail"].startswith("U produktu „Kaše Peřinka“")


def test_a_name_with_a_capital_inside_it_is_found(project):
    project.write("a.csv", "Name,Weight\nBrewMate One,900 g\nBrewMate Two,950 g")
    assert project.rules("{language: en, products: {file: a.csv}}").hits("The BrewMate One weighs 700 g.") == ["700 g"]


def test_an_article_names_no_product(project):
    project.write("a.csv", "Route,Distance\nThe Long Loop,18 km\nHarbour Dash,5 km")
    project.rules("{language: en, products: {file: a.csv}}").expect(
        {"## The Classic\n\n- 9 km": [], "## Harbour Dash\n\nThe 7 km route starts at the pier.": ["7 km"]}
    )


def test_a_weight_in_front_matter_is_read_only_with_its_unit(project):
    page = "---\ntitle: Granola Veverka\nweight: {}\n---"
    pantry(project).expect({page.format("400 g"): ["400 g"], page.format(400): []})


def test_a_proper_noun_names_its_product_where_it_opens_a_line(project):
    pantry(project).expect({"| Název | Hmotnost |\n|-|-|\n| Veverka | 400 g |": ["400 g"]})


def test_a_data_file_that_is_one_text(project):
    assert plans(project).hits("Team gives you 70 monitors", "a.yaml") == ["70"]


def test_a_name_that_is_parted_over_two_lines(project):
    project.write("a.csv", "Název;Délka\nMedová masáž – Záda;30 min\nMedová masáž – Nohy;45 min\nZábal – Záda;20 min")
    project.rules("products: {file: a.csv}").expect(
        {"## Medová masáž\n\n### Záda\n\n- 45 min": ["45 min"], "## Medová masáž\n\n### Nohy\n\n- 45 min": []}
    )
