from project import PRICES, messages

PRICE = "Kurz stojí 890 Kč. "
DATED = [
    "Platí do 31. 1.", "Platnost cen: do 25. 12. 2026", "Akce trvá od 1. do 15. ledna.",
    "Akce končí v neděli 3. ledna 2027.", "Nabídka platí do odvolání.", "Do vyprodání zásob.",
    "Ceny platí 1. 12. 2026 – 31. 1. 2027.", "Sleva jen do konce ledna.", "Ceny platí do konce roku 2026.",
    "Valid until January 31, 2027.", "While stocks last.", "Ceník platí pro rok 2027.",
    "Stará akce platila do 30. 11. 2026. Nová platí do 31. 1. 2027.", "\n\n| Platí do |\n|-|\n| 31. 1. 2027 |",
    "Jen do 31. 12. 2026!", "Platí do 23:59 dne 31. 12. 2026.", "Platí do 31. 12 2026.",
]  # fmt: skip
UNDATED = [
    "Doručíme do 2 dnů.", "Zaplatíte do 31. 1. 2027.", "Sleva neplatí do 31. 1. 2027.", "Otevíráme 4. 1. 2027.",
    "Platí se kartou.", "Objednávky do 18. 12. 2026 doručíme včas.", "Ceny platí od 1. 1. 2026.",
    "Certifikát platí do 31. 1. 2027.", "Neplatí do odvolání.", "Kavárna je do odvolání zavřená.",
]  # fmt: skip


def test_how_offers_are_dated_and_what_only_looks_like_it(project):
    project.rules("validity: {within: page}")
    project.expect({PRICE + text: [] for text in DATED} | {PRICE + text: ["890 Kč"] for text in UNDATED})


def test_passed_and_impossible_dates(project):
    project.rules("validity: {within: page}").expect(
        {
            PRICE + "Platí do 24. 12. 2026.": ["24. 12. 2026"],
            PRICE + "Platí do 30. 11.": ["30. 11."],
            PRICE + "Platí do 31. dubna 2027.": ["31. dubna 2027"],
            PRICE + "Platí do 31. 12. 25.": ["31. 12. 25"],
            PRICE + "Platí do 29. 2.": ["29. 2."],
            PRICE + "Platí do 1. 13. 2027.": ["1. 13. 2027"],
            "---\nvalid_until: 2026-12-01\n---\n" + PRICE: ["2026-12-01"],
            "---\nplatnost: 31. 1. 2027\n---\n" + PRICE: [],
            "---\ndate: 2025-12-01\n---\n" + PRICE + "Platí do 31. 1.": ["31. 1."],
            "---\ndate: 2026-12-01\n---\n" + PRICE + "Platí do 30. 9.": [],
            "Ušetříte 40 Kč. Platí do 24. 12. 2026.": ["24. 12. 2026"],
        }
    )


def test_each_scope_needs_its_own(project):
    project.rules("validity: {within: section}")
    assert [f["line"] for f in project.findings(f"# A\n\n{PRICE}Platí do odvolání.\n\n# B\n\n{PRICE}{PRICE}")] == [7]


def test_a_validity_that_outlasts_the_sale_is_noted(project):
    project.write("cenik.csv", PRICES).rules("prices: {file: cenik.csv}\nvalidity: {within: page}")
    answer = project.write("a.md", "Brazílie Santos 250 g za 189 Kč. Platí do 28. 2. 2027.").check()
    assert answer["exit"] == 0
    assert "ends on 31 January 2027" in messages(answer["notes"])


def test_expired_only_asks_for_no_validity(project):
    project.rules("validity: {expired_only: true}").expect(
        {
            PRICE: [],
            PRICE + "Minulá akce skončila 30. 11. 2026.": [],
            PRICE + "Platí do 24. 12. 2026.": ["24. 12. 2026"],
            "Sleva platí do 30. 11.": ["30. 11."],
        }
    )
