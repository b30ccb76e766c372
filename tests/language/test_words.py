"""`words`, `pattern` and their exceptions."""

import json

from project import ROOT, messages, read_tsv


def test_marketing_words_and_phrases_in_their_forms(project):
    rows = read_tsv(ROOT / "tests/words/czech.tsv")
    project.rules(
        json.dumps({"banned": [{"id": row["entry"], "words": [row["entry"]], "reason": "r"} for row in rows]})
    )
    wanted = {(row["entry"], form) for row in rows for form in row["matches"].split("|")}
    unwanted = {(row["entry"], form) for row in rows for form in row.get("does_not_match", "").split("|") if form}
    found = {
        (f["rule"], f["text"]) for f in project.findings("\n\n".join(form for _, form in sorted(wanted | unwanted)))
    }
    assert wanted - found == set()
    assert unwanted & found == set()


def test_degrees_phrases_gaps_and_prefixes(project):
    project.rules(
        "banned: [{words: [dobrý, nejnižší cena, 'hubn*', spalovat ... tuk, '100 %', e-shop, s medem], reason: r}]"
    )
    project.expect(
        {
            "Lepší a NEJLEPŠÍMI.": ["Lepší", "NEJLEPŠÍMI"],
            "Za nejnižší\u00a0ceny.": ["nejnižší\u00a0ceny"],
            "Nízká cena, nižší cena, nejnižší, cena.": [],
            "Hubnutí, ale ne zhubnout ani hubička.": ["Hubnutí"],
            "Spaluje tuky. Spaluje vaše podkožní tuky.": ["Spaluje tuky", "Spaluje vaše podkožní tuky"],
            "Spaluje dřevo. Tuk ne. Spaluje a b c d tuk.": [],
            "Na 100% a 100 lidí, 1100 %.": ["100%"],
            "V e-shopu.": ["e-shopu"],
            "Dobry, dobrota, nedobrý.": [],
            "Dobrý² čaj.": ["Dobrý"],
        }
    )


def test_negation_and_single_forms(project):
    project.rules(
        "banned: [{words: [léčit, zdravý], negated: true, "
        "add_forms: {léčit: [léčen]}, drop_forms: [zdraví], reason: r}]"
    )
    assert project.hits("Neléčí, léčen, nezdravá, zdraví, léčivý.") == ["Neléčí", "léčen", "nezdravá"]
    forms = project.run("forms", "zdravý").stdout.split("\n")
    assert ("nezdravá" in forms, "zdraví" in forms) == (True, False)


def test_forms_prints_exactly_what_matches(project):
    forms = project.run("forms", "záruka", "nejnižší cena", "hubn*").stdout.splitlines()
    assert {"záruce", "nejnižších cen", "hubn*"} <= set(forms)
    project.rules("banned: [{words: [záruka, nejnižší cena], reason: r}]")
    assert project.hits("\n\n".join(forms[:-1])) == forms[:-1]


def test_an_inflected_entry_matches_itself_and_is_pointed_out(project):
    done = project.run("forms", "léčí")
    assert done.stdout.startswith("léčí\n")
    assert "léčit" in done.stderr
    assert project.run("forms", "zdraví", "léčit", "nejlepší").stderr == ""


def test_english(project):
    project.rules("language: en\nbanned: [{words: [cure, cheap, best price, remedy, stop, buy], reason: r}]")
    text = "Cures curing cheapest best prices remedies stopped bought. Curer, cheaply, good price."
    assert project.hits(text) == ["Cures", "curing", "cheapest", "best prices", "remedies", "stopped", "bought"]


def test_another_language_gets_exact_words_and_is_told(project):
    answer = (
        project.rules("language: de\nbanned: [{words: [Wunder, 'heil*'], reason: r}]")
        .write("a.md", "Wunder, Wundern, heilt.")
        .check()
    )
    assert [finding["text"] for finding in answer["findings"]] == ["Wunder", "heilt"]
    assert "match exactly" in messages(answer["notes"])


def test_an_exception_excuses_only_what_lies_inside_it(project):
    project.rules(r"""
        banned:
          - {pattern: 'léč\w*', words: [léčit], except: [léčebna], except_words: [léčebné lázně], reason: r}
    """)
    project.expect(
        {
            "LÉČEBNA léčí.": ["léčí"],
            "V Léčebných\nlázních.": [],
            "Léčebný čaj.": ["Léčebný"],
            "Léčebnami": ["Léčebnami"],
        }
    )


def test_patterns(project):
    project.rules(
        r"banned: [{pattern: ['www\.', 'bio', '^pozor', 'a[^.]*z!', 'x ?y', 'jen[ -]dnes', "
        r"'cena(?![^.]*Kč)'], reason: r}]"
    )
    project.expect(
        {
            "www.bio.cz a bio@example.cz": ["www."],
            "Úvod\n\nPozor, pozor.": ["Pozor"],
            "a\n\nb z!": [],
            "xy, x\ny": ["xy", "x y"],
            "jen\u00a0dnes": ["jen\u00a0dnes"],
            "cena\n\n5 Kč": ["cena"],
        }
    )


def test_words_as_they_get_typed(project):
    project.rules("""
        language: en
        banned: [{words: [risk-free, last chance, finest, cure], except: ["nature's cure"], reason: r}]
    """)
    project.expect(
        {
            "It is risk free.": ["risk free"],
            "A last-chance offer.": ["last-chance"],
            "At last - chance.": [],
            "Nature’s cure, nature's cure.": [],
            "The \ufb01nest.": ["finest"],
            "A \u0441ur\u0435.": ["cure"],
            "A \U0001d41c\U0001d42e\U0001d42b\U0001d41e.": ["cure"],
        }
    )


def test_a_rule_can_match_text_typed_without_accents(project):
    rule = "banned: [{words: [léčit], pattern: zázrač\\w+, reason: r, unaccented: %s}]"
    project.rules(rule % "false").expect({"Caj leci, je zazracny.": []})
    project.rules(rule % "true").expect({"Caj leci, je zazracny.": ["leci", "zazracny"], "Čaj léčí.": ["léčí"]})
