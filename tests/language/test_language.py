import pytest

from copygate.language.language import UNSTATED, StatedLanguage, language_named
from copygate.language.stems import stem
from project import messages


def values(language, text):
    return [(token.text, str(token.value)) for token in language.tokenize(text) if token.value]


@pytest.mark.parametrize("stated", ["language: en\n", ""])
def test_a_set_of_mugs_is_not_a_hundred_mugs(project, stated):
    project.write("prices.csv", "name,price\nMug,$12\n").rules(stated + "prices: {file: prices.csv}")
    project.write("page.md", "A set of mugs costs $1,200.\n\nTen mugs cost $120.\n\nA set of mugs costs $48.\n")
    assert [amount["verdict"] for amount in project.json("prices")["amounts"]] == [
        "unattributed",
        "agrees",
        "unattributed",
    ]


@pytest.mark.parametrize(
    ("code", "text", "expected"),
    [
        ("cs", "pět set gramů", [("pět set gramů", "500")]),
        ("cs", "set hrnků", []),
        ("cs", "ten rok", [("rok", "518400")]),
        ("cs", "two mugs", []),
        ("cs", "tarif 12 months", [("12 months", "518400")]),
        ("en", "ten mugs", [("ten", "10")]),
        ("en", "a cosy den", []),
        ("en", "half an hour", [("half an hour", "30")]),
        ("de", "250 g, dva kusy", [("250 g", "250"), ("dva", "2")]),
    ],
)
def test_a_language_has_its_own_numbers_and_units(code, text, expected):
    assert values(language_named(code), text) == expected


def test_an_unstated_language_is_told_by_its_words():
    assert UNSTATED.of("The teapot is yours for 400 CZK.").code == "en"
    assert UNSTATED.of("Konvice je za 400 CZK.").code == "cs"
    assert UNSTATED.of("Teapot 400").code == "cs"


def test_a_guessed_language_keeps_its_own_small_words():
    assert values(UNSTATED.of("Ten čaj je náš."), "ten čaj, two teas") == [("two", "2")]


def test_a_page_that_seems_foreign_has_its_offers_read_unless_its_language_is_certain():
    text = "The offer is valid until 31 January 2027."

    def validities(stated):
        return [text[found.start : found.end] for found in stated.of(text).offers.find_validities(text)]

    assert validities(StatedLanguage("cs")) == ["31 January 2027"]
    assert validities(StatedLanguage("cs", is_certain=True)) == []


@pytest.mark.parametrize("forms", ["mlýnek mlýnku mlýnky", "stůl stolu", "backup backups", "box boxes"])
def test_the_forms_of_a_word_have_one_stem(forms):
    assert len(set(map(stem, forms.split()))) == 1


def test_another_language_gets_exact_words_and_is_told(project):
    answer = (
        project.rules("language: de\nbanned: [{words: [Wunder, 'heil*'], reason: r}]")
        .write("a.md", "Wunder, Wundern, heilt.")
        .check()
    )
    assert [finding["text"] for finding in answer["findings"]] == ["Wunder", "heilt"]
    assert "match exactly" in messages(answer["notes"])


@pytest.mark.parametrize(
    ("code", "text", "day"),
    [
        ("cs", "Náš čaj je výborný.\n\nOffer valid until 31 January 2020.", "31 January 2020"),
        ("en", "Our tea is the best for you.\n\nAkce do 31. 1. 2020", "31. 1. 2020"),
    ],
)
def test_one_foreign_line_hides_no_ended_offer(project, code, text, day):
    assert project.rules(f"language: {code}\nvalidity: {{}}").hits(text) == [day]


def test_number_words_and_units_are_borrowed_only_in_doubt():
    stated = StatedLanguage("en")
    assert values(stated.of("The den is for you."), "a cosy den") == []
    assert values(stated.of("Dva hrnky za the sklo"), "dva hrnky") == [("dva", "2")]


def test_crowns_on_an_english_page_in_windows_1250(project):
    project.write("prices.csv", "Name;Price\nHoney cake;120 Kč\nMug for tea;250 Kč\n".encode("cp1250"))
    page = "Our café in Prague serves the best cake. The mug for tea costs 300 Kč.".encode("cp1250")
    [finding] = project.rules("language: en\nprices: {file: prices.csv}").findings(page)
    assert (finding["column"], finding["expected"]) == (64, "250 Kč")
