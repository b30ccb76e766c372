ADDRESSING = {
    "Zahřeje tě a udělá ti radost.": ["tě", "ti"],
    "Pro tebe, s tebou, o tobě.": ["tebe", "tebou", "tobě"],
    "Tvůj čaj a tvoje konvice.": ["Tvůj", "tvoje"],
    "Ty to zvládneš.": ["Ty"],
    "A co ty?": ["ty"],
    "Přidej se i ty k nám.": ["ty"],
    "Pošleme ti nejlepší čaj.": ["ti"],
    "Povíme ti, co pít.": ["ti"],
    "Děkujeme Ti, že nakupuješ.": ["Ti"],
}
POINTING = [
    "Máme ty nejlepší čaje.", "Ty nejlepší čaje jsou naše.", "Pro ty, kdo spěchají.", "Sbíráme bylinky. Ty pak sušíme.",
    "Ti, kdo spěchají, si vyberou.", "Ocení ho i ti nejnáročnější.", "Sbírají je ti nejlepší pěstitelé.",
    "Ocení ho ti, kteří spěchají.", "Ti nejlepší zůstali.", "Do 30-ti dnů.", "Náš výběr má ty pravé.",
]  # fmt: skip


def test_ty_is_the_whole_informal_address_and_no_demonstrative(project):
    project.rules("banned: [{words: [ty], reason: r}]").expect(ADDRESSING | {text: [] for text in POINTING})


def test_other_pronouns_inflect(project):
    project.rules("banned: [{words: [já, vy, ona, náš, její], reason: r}]")
    assert project.hits("Mně, vámi, vašeho, ní, našich, jejího; má nás.") == [
        "Mně", "vámi", "vašeho", "ní", "našich", "jejího",
    ]  # fmt: skip


def test_in_a_phrase_ty_stands_for_no_possessive(project):
    assert project.rules("banned: [{words: [ty pravé], reason: r}]").hits("Ty pravé, tvé pravé.") == ["Ty pravé"]
