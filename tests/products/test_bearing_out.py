from catalogues import pantry, plans

COURSES = """\
Course,Depth,Dives,Minimum students
Reef Diver,18 m,4,2
Night Explorer Weekend,25 m,3,2
"""


def courses(project):
    return project.write("a.csv", COURSES).rules("{language: en, products: {file: a.csv}}")


def card(title, depth, dives):
    return f"## {title}\n\n- Depth: {depth} m\n- {dives} dives\n\n"


def test_under_its_own_name_every_figure_may_be_wrong(project):
    courses(project).expect({card("Reef Diver", 30, 9): ["30 m", "9"], card("Reef Diver course", 30, 9): ["30 m", "9"]})
    pantry(project).expect({"# Luník\n\n- 90 tablet\n- 100 µg selenu": ["90", "100 µg"]})


def test_a_title_with_another_word_needs_a_right_figure_and_no_second_wrong_one(project):
    courses(project).expect(
        {
            card("Advanced Reef Diver", 30, 9): [],
            "## Advanced Reef Diver\n\n- 9 dives": [],
            card("Reef Diver", 18, 4) + card("Advanced Reef Diver", 30, 9): [],
            card("Advanced Reef Diver", 18, 9): ["9"],
        }
    )
    plans(project).expect(
        {"## Team Plus\n\n- 70 monitors": [], "## Team Plus\n\n- SSO": [], "Team Lite has 9 seats.": []}
    )


def test_the_word_of_an_edition_makes_another_product_of_a_name_of_several_words(project):
    courses(project).expect({card(f"Reef Diver {edition}", 30, 9): [] for edition in ("Plus", "Pro", "Weekend Plus")})


def test_a_brand_or_a_topic_beside_the_whole_name_makes_no_other_product(project):
    plans(project).expect(
        {
            "# Team FAQ\n\n- 70 monitors": ["70"],
            "Formlark Team gives you 70 monitors and 9 seats.": ["70", "9"],
            "## Formlark Team\n\n- 70 monitors\n- 9 seats": [],
        }
    )


def test_a_czech_preposition_marks_no_edition(project):
    pantry(project).expect({"Pro Granolu Veverka máme sáčky o hmotnosti 400 g.": ["400 g"]})


def test_a_shortened_name_is_another_product_if_most_of_its_figures_are_wrong(project):
    courses(project).expect(
        {
            "## Night Explorer\n\n- 9 dives": ["9"],
            card("Night Explorer", 25, 9): ["9"],
            card("Night Explorer", 30, 9): [],
            "# Night Explorer Weekend\n\nNight Explorer has 9 dives and a depth of 30 m.": ["9", "30 m"],
        }
    )


def test_a_record_is_about_its_title_and_not_about_what_it_requires(project):
    page = "---\ncourses:\n  - title: Wreck Master\n    requires: Reef Diver\n    dives: 9\n---"
    assert courses(project).hits(page) == []
    assert project.hits(page.replace("requires", "name")) == ["9"]


def test_a_figure_with_no_name_is_a_slip_beside_a_right_one(project):
    page = "Try Team or Scale today.\n\n## What you get\n\n"
    plans(project).expect(
        {
            page + "- 50 monitors\n- 7 seats": ["7"],
            page + "- 50 monitors\n- 5 seats": [],
            page + "- 7 seats": [],
            page + "- 50 monitors\n- 7 seats\n- 900 build minutes": [],
        }
    )
    [finding] = project.findings(page + "- 50 monitors\n- 7 seats")
    assert finding["detail"].startswith("No product is named near the statement, and it is true of none")


def test_a_value_that_all_rows_share_needs_only_a_right_figure_on_its_page(project):
    terms = "## Terms\n\nEach course has a minimum of 3 students."
    courses(project).expect({card("Reef Diver", 18, 4) + terms: ["3"], "## Reef Diver\n\nCome along.\n\n" + terms: []})


def test_a_figure_with_no_name_may_be_of_something_that_the_catalogue_lacks(project):
    figures = "- 50 monitors\n- 7 seats"
    plans(project).expect(
        {
            f"Feel free to visit.\n\n## Meeting room\n\n{figures}": [],
            f"## Team\n\n## Scale\n\n## Enterprise\n\n{figures}": [],
            "Try Team today.\n\n| | Zyx | Wev |\n|-|-|-|\n| Monitors | 50 | 5 |\n| Seats | 7 | 5 |": [],
            "---\nplans:\n  - {name: Team}\n  - {name: Campus, monitors: 50, seats: 7}\n---": [],
        }
    )


def test_among_many_rows_a_figure_needs_a_name(project):
    def hits(rows):
        project.write("a.csv", "Plan,Monitors,Seats\nTeam,50,5\n" + "".join(f"Box {n}00,9,1\n" for n in range(1, rows)))
        page = "Try Team today.\n\n## What you get\n\n- 50 monitors\n- 7 seats"
        return project.rules("{language: en, products: {file: a.csv}}").hits(page)

    assert (hits(40), hits(41)) == (["7"], [])
