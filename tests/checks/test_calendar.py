"""Today is Friday 25 December 2026."""

from project import in_full, messages, reported

RULES = "facts: [{calendar: true}]"
RIGHT = [
    "V sobotu 9. ledna.", "So 9.1.", "Dne 9. 1. 2027 (sobota)", "Od pátku 8. do neděle 10. ledna.", "Pá–Ne 8.–10. 1.",
    "V sobotu a v neděli 9. a 10. ledna.", "Po–Pá 4. 1. – 8. 1.", "Sat–Sun, January 9–10", "Friday the 8th of January",
    "Friday 8 – Sunday 10 January", "Od pátku 27. 12. do pátku 3. 1. 2020.", "Pá 8. 1., So 9. 1., Ne 10. 1.",
    "Kdy: 8. 1. pátek, 9. 1. sobota", "Kdy: 8. 1. (pátek), 9. 1. (sobota)", "V sobotu 10. července.",
    "V pátek 10. července.", "# Program 2019\n\nV sobotu 14. prosince.", "Loni ve středu 24. 12.",
    "---\ndate: 2025-12-01\n---\nV sobotu 3. 1.", "Konference 13. 12. 2019.\n\nV sobotu 14. 12. bude výlet.",
    "V sobotu 9.–10. 1.", "Sobota 9. 1. – neděle 10. 1.", "| Den | Datum |\n|-|-|\n| sobota | 9. 1. |",
    "| Od | Den | Do | Den |\n|-|-|-|-|\n| 8. 1. | pátek | 9. 1. | sobota |",
]  # fmt: skip
NOT_THAT_DATES = [
    "Po 15. 1. zdražíme.", "St 6. 1.\n\nPo 15. 1. zdražíme.", "Ne 15. 1., ale později.", "Každou středu od 1. 1. 2027.",
    "Black Friday 23. 11. 2026", "Černý pátek 23.–30. 11.", "Otevřeno Po–Pá, 24. 12. zavřeno.", "So 5 January it is.",
    "Zavřeno v neděli, 24. 12. a 31. 12.", "Zavřeno: neděle<br>24. 12.", "Od 1. 1. 2027 v sobotu zavřeno.",
    "Od 1. 1. 2027, sobota 9–12.", "Pondělí 9.00–12.10.", "Kdy: 4. 1. – 8. 1. (pondělí až pátek)",
    "Mondays, January 5 to May 4", "Čajové středy 7. 1. – 3. 3.", "Středa 9.10 hod.",
    "| Kurz | Začátek |\n|-|-|\n| každé úterý | 4. 1. |",
]  # fmt: skip
WRONG = {
    "Od pátku do soboty 10. 1.": "soboty 10. 1.",
    "Přijďte v pátek 9. ledna.": "pátek 9. ledna",
    "Pá 9.1. od 18:00": "Pá 9.1.",
    "Ne 9. 1. 2027": "Ne 9. 1. 2027",
    "V pátek dne 9. 1. 2027.": "pátek dne 9. 1. 2027",
    "Koná se 9. 1. 2027 (pátek).": "9. 1. 2027 (pátek)",
    "Kdy: 9. 1. 2027, pátek, 18:00": "9. 1. 2027, pátek",
    "Koná se 9. ledna, v pátek.": "9. ledna, v pátek",
    "Letos 24. 12. připadá na středu.": "24. 12. připadá na středu",
    "Od čtvrtka 8. do neděle 10. ledna.": "čtvrtka 8.",
    "Od pátku 8. 1. do soboty 10. 1.": "soboty 10. 1.",
    "Sat–Sun, January 8–9": "Sat–Sun, January 8",
    "St 6. 1.\n\nPo 12. 1.": "Po 12. 1.",
    "Po 12. 1. 2027, 18:00": "Po 12. 1. 2027",
    "Tues., Jan. 6th": "Tues., Jan. 6th",
    "Friday, 2027-01-09": "Friday, 2027-01-09",
    "V pátek 31. 4. 2027.": "pátek 31. 4. 2027",
    "| Datum | Den |\n|-|-|\n| 9. 1. | pátek |": "9. 1. pátek",
    "| Akce | Datum | Den |\n|-|-|-|\n| Matcha | 9. 1. | pátek |": "9. 1. pátek",
    "---\ndate: 2025-12-01\n---\nV neděli 13. prosince.": "neděli 13. prosince",
}


def test_weekdays_that_are_right_or_are_not_the_dates(project):
    project.rules(RULES).expect({text: [] for text in RIGHT + NOT_THAT_DATES})


def test_wrong_weekdays(project):
    project.rules(RULES).expect({text: [hit] for text, hit in WRONG.items()})


def test_a_finding_says_what_day_it_is(project):
    (finding,) = project.rules(RULES).findings("Do soboty 31. 12.")
    assert (in_full(finding), finding["detail"]) == (
        '1:4 fact-calendar "soboty 31. 12."',
        "31 December 2026 is a Thursday.",
    )


def test_a_page_that_only_grew_old_blocks_no_other_change(repo):
    repo.rules(RULES).write("a.md", "V sobotu 9. ledna.").commit("2026-12-25")
    assert reported(repo.check("--today=2027-12-01")) == ["a.md:1:3 fact-calendar"]
    answer = repo.write("b.md", "Dobrý den.").check("--today=2027-12-01", "--base=HEAD")
    assert (answer["exit"], "is a Sunday" in messages(answer["notes"])) == (0, True)


def test_a_calendar_that_is_off_is_a_mistake(project):
    assert "checks nothing" in messages(project.rules("facts: [{calendar: false}]").check()["errors"])
