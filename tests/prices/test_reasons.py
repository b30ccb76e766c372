import pytest


def amount_in(project, text, lang="en"):
    (amount,) = project.write("a.md", text).json("prices", f"--lang={lang}")["amounts"]
    return amount


def test_a_finding_settles_the_matter(priced):
    (finding,) = priced.findings("Brazílie Santos 250 g stojí 779 Kč.")
    assert (finding["rule"], finding["kind"], finding["expected"]) == ("price", "price", "189 Kč")
    assert finding["detail"] == (
        'For "Brazílie Santos 250 g", the price list says 219 Kč, on sale 189 Kč (cenik.csv:3).'
        ' The amount given is the price of "Brazílie Santos 1 kg".'
        ' The item was recognised by "Brazílie Santos 250 g" in the sentence.'
    )


def test_no_price_is_dictated_unless_one_row_clearly_wins(priced):
    (finding,) = priced.findings("Brazílie Santos stojí 250 Kč.")
    assert finding["expected"] is None
    assert finding["detail"].startswith('No item that the text may mean has this price. For "Brazílie Santos 250 g"')
    assert 'For "Brazílie Santos 1 kg", the price list says 779 Kč (cenik.csv:4)' in finding["detail"]


def test_a_size_that_is_not_sold_is_named(priced):
    (finding,) = priced.findings("Keňa Nyeri 100 g za 329 Kč.")
    assert 'The price list does not have the item as "100 g".' in finding["detail"]


@pytest.mark.parametrize(
    ("row", "text", "said"),
    [
        (
            "Doprava zdarma od;1200",
            "Doprava zdarma při nákupu nad 1 000 Kč.",
            "„Doprava zdarma od“ uvádí ceník hranici 1 200 Kč",
        ),
        ("Hrnek s rytím zdarma;300", "Hrnek s rytím zdarma stojí 300 Kč.", "„Hrnek s rytím zdarma“ uvádí ceník 300 Kč"),
        ("Dětské boty;od 500", "Dětské boty stojí od 450 Kč.", "„Dětské boty“ uvádí ceník od 500 Kč"),
        ("Dětské boty;500-700", "Dětské boty stojí 450 Kč.", "„Dětské boty“ uvádí ceník 500 Kč – 700 Kč"),
        ("Dětské boty;na dotaz", "Dětské boty stojí 450 Kč.", "„Dětské boty“ uvádí ceník cenu jen na dotaz"),
    ],
)
def test_what_the_list_says_suits_any_name_and_price(priced, row, text, said):
    priced.write("cenik.csv", f"Název;Cena\n{row}\nKonvice;990\n")
    assert f"U položky {said} (cenik.csv:2)." in amount_in(priced, text, "cs")["why"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("KEN-250 stojí 329 Kč.", '"KEN-250"'),
        ("Čtvrtkilo naší Ranní Směny stojí 259 Kč.", '"Čtvrtkilo", "Ranní Směny"'),
    ],
)
def test_the_words_that_name_an_item_are_quoted_as_the_page_has_them(priced, text, words):
    priced.write("cenik.csv", "Kód;Název;Balení;Cena\nKEN-250;Keňa Nyeri;250 g;329\nRS;Ranní Směna;250 g;259\n")
    assert amount_in(priced, text)["why"].endswith(f"The item was recognised by {words} in the sentence.")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("# Keňa Nyeri\n\nCena 999 Kč.", 'found only farther off, or in pieces: "Keňa Nyeri" in the heading.'),
        ("Keňa Nyeri s lžičkou stojí 999 Kč.", 'The doubt comes from "lžičkou".'),
    ],
)
def test_following_the_advice_gets_an_amount_checked(priced, text, cause):
    why = amount_in(priced, text)["why"]
    assert why.startswith('The amount was not compared with "Keňa Nyeri 250 g" (329 Kč, cenik.csv:2).')
    assert cause in why
    assert why.endswith('in a sentence or a table row of its own, right after the name "Keňa Nyeri 250 g".')
    assert amount_in(priced, "Keňa Nyeri 250 g: 999 Kč.")["verdict"] == "disagrees"


def test_the_name_is_not_advised_where_it_would_not_help(priced):
    assert amount_in(priced, "Keňa Nyeri stojí méně než 999 Kč.")["why"].endswith("not as an exact price.")
    priced.write("ceny.md", "Rádi vám poradíme a keramickou konvici u nás koupíte za 400 Kč, když přijdete osobně.")
    priced.rules("prices: {file: ceny.md}\npages: {include: [a.md]}")
    why = amount_in(priced, "Keramická konvice stojí 999 Kč.")["why"]
    assert "The price page gives this item only in running text." in why
    assert "right after the name" not in why


def test_an_excused_amount_is_not_called_a_stranger_to_the_list(priced):
    priced.rules("prices: {file: cenik.csv, except: [309 Kč]}").write("a.md", "Keňa Nyeri stojí 309 Kč.")
    said = priced.run("prices", "--lang=cs").stdout
    assert "309 Kč: záměrně vynecháno\n  = Pro tuto částku nebo její stránku je v pravidlech výjimka." in said
