from catalogues import pantry, plans, rooms


def advised(finding):
    return f"{finding['text']} → {finding['expected']}"


def test_the_advice_fits_in_the_figures_place(project):
    cases = {
        "Granola Veverka váží 0,4 kg.": ["0,4 kg → 350 g"],
        "Sirup Bezinkář plníme do lahví o objemu 0,7 l.": ["0,7 l → 0,5 l"],
        "Selen Luník má v balení 90 tablet.": ["90 → 100"],
        "Selen Luník dodá 100 µg selenu.": ["100 µg → 55 µg"],
        "Sirup Bezinkář má objem 700 ml.": ["700 ml → None"],
    }
    pantry(project).expect(cases, advised)
    rooms(project).expect({"Pokoj 1 má plochu 20 m².": ["20 m² → 18 m²"]}, advised)


def test_units_scales_and_synonyms(project):
    plans(project).expect(
        {
            "Team has 2 GB of memory.": [],
            "Team has 4 GB of memory.": ["4 GB"],
            "Team allows 5 users and 50,000 emails a month.": [],
            "Team allows eight users.": ["eight"],
            "Scale sends 2M emails per month.": ["2M"],
            "Team sends up to 2,000 emails per day.": [],
            "Team includes 2,000 build minutes.": ["2,000"],
            "Scale has a log retention of 365 days.": [],
            "Team has a check interval of 60 seconds.": [],
            "Team has a check interval of 5 minutes.": ["5 minutes"],
            "On Team there is no limit on seats.": ["no limit"],
            "## Team\n\n- Seat(s): 7": ["7"],
        }
    )


def test_ranges_ordinals_and_numbers_in_names(project):
    rooms(project).expect(
        {
            "Apartmán Žlutý je pro 4 osoby.": [],
            "Apartmán Žlutý je pro 2–6 osob.": ["6"],
            "Apartmán Modrý je pro 4–6 osob.": [],
            "Pokoj 1 najdete ve 3. patře.": ["3"],
            "Apartmán Modrý má 2. ložnici v podkroví.": [],
            "## Pokoj 1\n\nKlidný pokoj pro 2 osoby.\n\n## Pokoj 2\n\nTřílůžkový pokoj pro 3 osoby.": [],
            "## Pokoj 2\n\n### Třílůžkový, 20 m²": ["20 m²"],
        }
    )


def test_a_series_is_a_columns_whatever_its_caption(project):
    table = "| Plan | {} |\n|-|-|\n| Free | {} |\n| Team | {} |\n| Scale | {} |"
    plans(project).expect(
        {
            table.format("Probes", 5, 60, 300): ["60"],
            table.format("Regions", 2, 6, 12): [],
            table.format("Session log", "2 min", "2 min", "2 min"): [],
            table.format("Monitors", 10, 100, 600): ["10", "100", "600"],
        }
    )


def test_a_figure_of_something_else_passes(project):
    texts = [
        "# Granola Veverka\n\nSáček má 350 g. Do misky nasypte 50 g.",
        "# Granola Veverka\n\nPři odběru nad 1 kg granoly vám ji přivezeme.",
        "# Granola Veverka\n\nNaše kočka váží 2 kg.",
        "# Granola Veverka\n\n| Hmotnost jedlíka | Porce |\n|-|-|\n| 1 kg | 9 g |",
        "# Sušenky\n\n- 200 g mouky\n- 100 g granoly Veverka",
        "# Granola Veverka\n\nRs 250 / 350 gms",
        "# Sirup Bezinkář\n\nNa džbán o objemu 2 l je ho třeba jen trochu.",
        "# Selen Luník\n\nDenní dávka (2 tablety) obsahuje 110 µg selenu.",
        "# Selen Luník\n\nZahraniční přípravky mají 200 tablet.",
        "Selen Luník dříve měl 60 tablet.",
    ]
    pantry(project).expect({text: [] for text in texts})


def test_what_a_customer_uses_is_no_limit(project):
    plans(project).expect(
        {
            "Hillside School runs 11 monitors on the Team plan.": [],
            "If you need 80 monitors, Team is too small.": [],
            "If you have Team, it now includes 80 monitors.": ["80"],
            "## Team\n\nUsage is capped at 80 monitors.": ["80"],
        }
    )


def test_the_parts_of_a_room_and_a_forms_choices_are_not_the_room(project):
    rooms(project).expect(
        {
            "# Apartmán Modrý\n\nK dispozici je terasa 30 m² a stůl pro 8 osob.": [],
            "# Apartmán Modrý\n\nV podkroví spíte na dvou oddělitelných lůžkách.": [],
            "# Apartmán Modrý\n\n- 1 osoba\n- 2 osoby\n- 3 osoby": [],
            "# Apartmán Modrý\n\n- až 8 osob": ["8"],
        }
    )


def test_a_figure_per_100_g_is_compared_only_with_another(project):
    project.write("a.csv", "Název;Hmotnost (g);Bílkoviny na 100 g\nGranola Veverka;350;12 g")
    project.rules("products: {file: a.csv}").expect(
        {
            "# Granola Veverka\n\n- 12 g bílkovin ve 100 g": [],
            "# Granola Veverka\n\n- 15 g bílkovin ve 100 g": ["15 g"],
            "# Granola Veverka\n\n- 6 g bílkovin v porci": [],
            "Granolu Veverka prodáváme ve 100 g balení.": ["100 g"],
            "Tři granoly Veverka váží 1050 g.": [],
        }
    )


def test_what_a_customer_or_a_rival_has(project):
    plans(project).expect(
        {
            "On Team, they run about 18 monitors.": [],
            "On Team, you get about 18 monitors.": ["18"],
            "1. Create 3 monitors on the Team plan.": [],
            "## Team\n\n- Create 3 monitors": ["3"],
            "## Team\n\nTheir plan has 20 monitors.": [],
            '"Team has 60 monitors," she wrote.': [],
        }
    )


def test_compound_times_bounds_and_long_fractions(project):
    project.write("a.csv", "Name,Duration,Weight,Uptime\nRX100,90 min,240 g,99.99%")
    project.rules("{language: en, products: {file: a.csv}}").expect(
        {
            "RX100 has a duration of 1 h 30 min.": [],
            "RX100 weighs under 250 g.": [],
            "RX100 weighs under 200 g.": ["200 g"],
            "RX100 has an uptime of 99.999%.": ["99.999%"],
        }
    )


def test_a_header_that_counts_in_millions(project):
    project.write("a.csv", "Plan,Requests (million)\nFree,5\nTeam,25")
    project.rules("{language: en, products: {file: a.csv}}").expect(
        {
            "## Team\n\n- 25,000,000 requests": [],
            "## Team\n\n- 30 million requests": ["30 million"],
            "| Plan | Requests (million) |\n|-|-|\n| Team | 25 |": [],
        }
    )


def test_a_table_that_is_wholly_off_under_parts_of_names_is_another_range(project):
    sizes = ("Ant", "Bee", "Cat", "Dog")
    project.write("a.csv", "Name,Disk\n" + "".join(f"Runner {size},{n}0 GB\n" for n, size in enumerate(sizes, 1)))

    def table(prefix):
        return "| Machine | Disk |\n|-|-|\n" + "".join(f"| {prefix}{size} | 75 GB |\n" for size in sizes)

    project.rules("{language: en, products: {file: a.csv}}").expect({table(""): [], table("Runner "): ["75 GB"] * 4})


def test_a_room_as_its_page_gives_it(project):
    rooms(project).expect(
        {
            '# Pokoj 1\n\n- Plocha 20 m<sup class="raised">2</sup>': ["20 m2"],
            "# Apartmán Žlutý\n\n- Kapacita 3–5 osob": ["3"],
            "# Pokoj 1\n\nVčera jsme tu chybně uváděli 20 m².": [],
        }
    )


def test_a_count_before_a_noun_is_no_number_of_a_name(project):
    project.write("a.csv", "Name,Bedrooms,Guests\nCottage 2,1,2\nCottage 7,2,6")
    project.rules("{language: en, products: {file: a.csv}}").expect(
        {
            "# Cottage 7\n\nThis 2 bedroom cottage has room for 6 guests.": [],
            "Cottage 7 has 2 decks and 4 bedrooms.": ["4"],
            "# Cottage 7\n\n<table><tr><td>Guests: 6<td>Bedrooms: 6</table>": ["6"],
            "# Cottage 7\n\nComfortable 3 bedroom cottage with a deck that faces the lake.": ["3"],
        }
    )


def test_a_part_of_a_course_and_the_way_to_another_town(project):
    project.write("a.csv", "Name,Lessons,Lesson length,Shop\nMinnows,12,30 min,2 miles")
    project.rules("{language: en, products: {file: a.csv}}").expect(
        {
            "## Minnows\n\n- 1 lesson 30 min": [],
            "## Minnows\n\n- 1 lesson": ["1"],
            "## Minnows\n\n- 9 miles from Hawes": [],
            "## Minnows\n\n- Shop: 9 miles": ["9 miles"],
        }
    )


def test_a_number_of_times_has_not_the_unit_of_what_it_counts(project):
    project.write("a.csv", "Název;Délka;Rozměry\nMasáž Vánek;30 min;90 x 200 cm")
    project.rules("products: {file: a.csv}").expect(
        {
            "## Masáž Vánek\n\n- Délka: 5× 30 minut": [],
            "## Masáž Vánek\n\n- Délka: 5× 45 minut": [],
            "## Masáž Vánek\n\n- Rozměry: 80 x 200 cm": ["80"],
        }
    )


def test_a_unit_that_only_the_catalogue_knows(project):
    project.write("a.csv", "Boat,Engine,Capacity,Range\nHeron,300hp,8,40 km\nOtter,150 HP,6,25 km")
    project.rules("{language: en, products: {file: a.csv}}").expect(
        {
            "Heron has a 300 HP engine.": [],
            "Heron has a 350hp Tidewell outboard.": ["350"],
            "Otter takes up to 9 guests.": ["9"],
        }
    )


def test_a_list_of_specifications_has_capitals_that_name_no_rival(project):
    project.write("a.csv", "Board,Flash,RAM\nWren,256 KB,48 KB")
    project.rules("{language: en, products: {file: a.csv}}").expect(
        {"# Wren\n\n- 256 KB of Flash memory, 64 KB of RAM": ["64 KB"]}
    )


def test_numbering_ratios_shares_and_minimums_are_not_the_column(project):
    project.write("a.csv", "Course,Lessons,Power,Minimum students,Maximum depth\nKestrel,12,11 kW,2,18 m")
    project.rules("{language: en, products: {file: a.csv}}").expect(
        {
            "## Kestrel\n\n- Lesson 3": [],
            "## Kestrel\n\n- Lessons 3": ["3"],
            "## Kestrel\n\n- Power: 4 kW/kg": [],
            "## Kestrel\n\n- Of these, at least 3 lessons": [],
            "Of these courses Kestrel includes 15 lessons.": ["15"],
            "## Kestrel\n\n- Up to 5 students": [],
            "## Kestrel\n\nAt first you will stay at a depth of 12 m.": [],
            "## Kestrel\n\nAt last you will stay at a depth of 22 m.": ["22 m"],
        }
    )


def test_extra_beds_may_be_added_up(project):
    project.write("a.csv", "Pokoj;Lůžka\nApartmán Žlutý;4+1")
    project.rules("products: {file: a.csv}").expect(
        {
            "Apartmán Žlutý má 5 lůžek.": [],
            "Apartmán Žlutý má 6 lůžek.": ["6"],
            "Apartmán Žlutý má 4+5 lůžek.": ["5"],
        }
    )


def test_the_header_with_most_of_its_words_is_the_column(project):
    project.write("a.csv", "Plan,Log retention,Audit log retention,Requests per URL\nTeam,7 days,30 days,50")
    project.rules("{language: en, products: {file: a.csv}}").expect(
        {
            "| | Team |\n|-|-|\n| Log retention | 7 days |\n| Audit log retention | 7 days |": ["7 days"],
            "| | Team |\n|-|-|\n| Log retention | 7 days |\n| Audit log retention | 30 days |": [],
            "| | Team |\n|-|-|\n| Requests per URL | 60 |": ["60"],
        }
    )


def test_a_priced_line_has_not_the_description_above_it_for_a_caption(project):
    project.write("a.csv", "Název;Délka\nMasáž Vánek;30 min")
    page = "## Masáž Vánek\n\nKlid pro unavená záda\n\n45 min — 500 Kč"
    assert project.rules("products: {file: a.csv}").hits(page) == ["45 min"]


def test_what_a_cell_is_per_is_not_what_it_counts(project):
    project.write("a.csv", "Plan,Partitions\nTeam,2 per topic")
    project.rules("{language: en, products: {file: a.csv}}").expect(
        {"## Team\n\n- 5 topics": [], "## Team\n\n- 5 partitions": ["5"]}
    )


def test_a_cell_goes_by_its_own_caption(project):
    project.write("a.csv", "Plan,Users,Calls,Calls (per app),Maximum memory,Desk hours per month\nTeam,1,50,50,8 GB,15")
    project.rules("{language: en, products: {file: a.csv}}").expect(
        {
            "| | Team |\n|-|-|\n| Calls | 50 |\n| Calls (per app) | 20 |": ["20"],
            "| | | Team |\n|-|-|-|\n| Limits | Calls | 60 |": ["60"],
            "| Plan | Calls | Included calls |\n|-|-|-|\n| Team | 50 | 10 |": [],
            "| | Team users |\n|-|-|\n| Agents | 3 |": [],
            "| | Team |\n|-|-|\n| Minimum memory | 2 GB |": [],
            "## Team\n\n- 20 desk hours a month": ["20"],
        }
    )


def test_a_childrens_course_and_its_timetable(project):
    project.write("a.csv", "Kurz;Věk;Kapacita;Délka\nVeselá dílna;od 2 do 6 let;8 dětí;60 min")
    project.rules("products: {file: a.csv}").expect(
        {
            "Veselá dílna je určena výhradně batolatům od 2 do 7 let.": ["7 let"],
            "## Veselá dílna\n\nKaždý Čtvrtek 17:30, kapacita 9 dětí.": ["9"],
            "Hlína a barvy 90 minut | Veselá dílna": ["90 minut"],
        }
    )
