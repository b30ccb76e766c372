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
    assert error["message"].endswith('Put a text that starts with a star in quotes, all of it: "*itida…".')


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("  – words: [a]", "starts with a long dash"),
        ("  -words: [a]", "space after the dash"),
        ("  - words:[a]", "space after the colon"),
    ],
)
def test_a_slip_is_reported_on_its_own_line_though_the_parser_fails_on_the_next(project, line, advice):
    [error] = project.write("copygate.yaml", f"banned:\n{line}\n    reason: r\n").check()["errors"]
    assert (error["line"], advice in error["message"]) == (2, True)


def test_a_line_that_only_looks_like_a_slip_is_not_blamed_for_the_next(project):
    [error] = project.write("copygate.yaml", 'banned:\n  - text:\n    - tel:123\n    - "a\\d"\n').check()["errors"]
    assert (error["line"], "a backslash is special" in error["message"]) == (4, True)
