import pytest


@pytest.mark.parametrize(
    ("rules", "advice"),
    [
        ("banned:\n  - words: [a, b\n    reason: r\n", "začíná závorka, která není uzavřená"),
        ('banned:\n  - words: "a\n    reason: r\n', "začínají uvozovky, které nikde nekončí"),
        ("banned:\n  - words: a\n    reason r\n    id: b\n", "chybí za klíčem dvojtečka"),
        ("banned:\n  - words: a\n   reason: r\n", "Odsaďte tento řádek stejně jako ostatní"),
    ],
)
def test_a_common_mistake_is_explained_before_the_parsers_own_words(project, rules, advice):
    [error] = project.write("copygate.yaml", rules).check("--lang=cs")["errors"]
    explanation, detail = error["message"].split(" Technický detail (anglicky): ")
    assert advice in explanation
    assert detail not in explanation


def test_an_entry_that_starts_with_a_star_is_shown_in_its_quotes(project):
    [error] = project.write("copygate.yaml", "banned:\n  - words: [*itida]\n").check("--lang=en")["errors"]
    assert error["message"] == 'This is not valid YAML. Text that starts with a star needs quotes: "*itida".'
