import re
import unicodedata

import pytest
import yaml

from examples import ACCEPTED_FILE, OLD_PAGE
from project import HEAL, messages, places, reported

HONEY = "Název;Balení;Cena\nLipový med;250 g;150\nLipový med;500 g;280\nSvíčka Úl;;90\n"


@pytest.fixture
def honey(repo):
    return repo.rules("prices: {file: cenik.csv}").write("cenik.csv", HONEY).write("a.md", "Lipový med stojí 333 Kč.")


def entry(rule, text, sentence, expected=None):
    """A file of version 1, as a build that saw the page otherwise wrote it."""
    fields = {
        "path": "a.md",
        "rule": rule,
        "text": text,
        "sentence": sentence,
        "reason": "Old.",
        "by": "T",
        "date": "x",
    }
    return yaml.safe_dump({"version": 1, "accepted": [fields | ({"expected": expected} if expected else {})]})


def open_texts(project):
    answer = project.check("a.md")
    assert answer["errors"] == []
    return [finding["text"] for finding in answer["findings"]]


def test_an_entry_survives_edits_elsewhere(accepted_site):
    accepted_site.write("caj.md", "Úvod.\n\n" + OLD_PAGE.replace("Voní.", "Chutná.").replace("čaj léčí", "čaj\n*léčí*"))
    assert (accepted_site.check()["exit"], accepted_site.check()["notes"]) == (0, [])


def test_it_covers_no_second_occurrence(accepted_site):
    assert places(accepted_site.write("caj.md", OLD_PAGE + "\nNáš čaj léčí rýmu.\n").check()["findings"]) == [(5, 9)]
    assert reported(accepted_site.write("kopie.md", OLD_PAGE).check()) == ["caj.md:5:9 heal", "kopie.md:3:15 heal"]


def test_nor_a_reworded_sentence(accepted_site):
    answer = accepted_site.replace("caj.md", "rýmu", "rakovinu").check()
    assert reported(answer) == ["caj.md:3:15 heal"]
    assert "no longer matches" in messages(answer["notes"])


def test_nor_a_price_whose_list_value_has_changed(accepted_site):
    assert [f["expected"] for f in accepted_site.replace("cenik.csv", "329", "349").check()["findings"]] == ["349 Kč"]


def test_other_advice_reopens_nothing_but_another_price_does(honey):
    honey.write(ACCEPTED_FILE, entry("price", "333 Kč", "Lipový med stojí 333 Kč.", "280 Kč"))
    assert open_texts(honey) == []
    assert open_texts(honey.replace("cenik.csv", "280", "300").replace("cenik.csv", "90", "280")) == ["333 Kč"]


@pytest.mark.parametrize(
    ("sentence", "more", "advice"),
    [
        ("Keňa Nyeri 250 g vychází v přepočtu na 1 236 Kč za kilogram.", "", "1 316 Kč"),
        ("Keňa Nyeri stojí 1 236 Kč.", " Firmám účtujeme bez DPH.", "271,90 Kč"),
    ],
)
def test_advice_that_was_computed(old_site, sentence, more, advice):
    old_site.write("a.md", sentence + more).write(ACCEPTED_FILE, entry("price", "1 236 Kč", sentence, advice))
    assert open_texts(old_site) == []
    assert open_texts(old_site.replace("cenik.csv", "329", "349")) == ["1 236 Kč"]


@pytest.mark.parametrize(
    ("old_row", "new_row", "reopened"),
    [("150", "160", ["333 Kč"]), ("280", "300", ["333 Kč"]), ("90", "95", []), ("Lipový med", "Med lipový", [])],
)
def test_an_entry_holds_while_the_prices_of_its_rows_stand(honey, old_row, new_row, reopened):
    honey.commit()
    honey.run("accept", "--reason=Old.")
    assert open_texts(honey.replace("cenik.csv", old_row, new_row)) == reopened


def test_an_entry_does_not_follow_its_amount_to_another_item(honey):
    table = "| Zboží | Cena |\n|-|-|\n| Lipový med 250 g | {} Kč |\n| Svíčka Úl | {} Kč |\n"
    honey.write("a.md", table.format(120, 90)).commit()
    honey.run("accept", "--reason=Old.")
    assert places(honey.write("a.md", table.format(150, 120)).check()["findings"]) == [(4, 15)]


def test_an_entry_for_one_item_covers_no_other_in_its_sentence(honey):
    sentence = "Lipový med 250 g stojí 150 Kč a Svíčka Úl stojí 99 Kč."
    assert open_texts(
        honey.write("a.md", sentence).write(ACCEPTED_FILE, entry("price", "150 Kč", sentence, "150 Kč"))
    ) == ["99 Kč"]


@pytest.mark.parametrize(
    ("page", "prices"),
    [
        ("Lipový med 250 g stojí 140 Kč. Ceny jsou včetně DPH.", (168, 280)),
        ("Lipový med 250 g stojí 140 Kč.", (160, 150)),
    ],
    ids=["a rise by the rate of VAT", "another variant has the old price"],
)
def test_old_advice_that_follows_from_the_list_only_by_chance(honey, page, prices):
    honey.write("a.md", page).write(ACCEPTED_FILE, entry("price", "140 Kč", "Lipový med 250 g stojí 140 Kč.", "150 Kč"))
    assert open_texts(honey) == []
    honey.write("cenik.csv", "Název;Balení;Cena\nLipový med;250 g;{}\nLipový med;500 g;{}\n".format(*prices))
    assert open_texts(honey) == ["140 Kč"]


@pytest.mark.parametrize("row", ["200;180;200", "200;150;190"])
def test_an_accepted_discount_ends_with_its_prices(repo, row):
    repo.rules("prices: {file: cenik.csv}\ndiscounts: {}").write("a.md", "Sencha se slevou 40 %.")
    repo.write("cenik.csv", "Název;Cena;Akční cena;Nejnižší cena za 30 dní\nSencha;200;150;200\n").commit()
    repo.run("accept", "--reason=Old.")
    assert open_texts(repo) == []
    assert open_texts(repo.replace("cenik.csv", "200;150;200", row)) == ["40 %"]


def test_an_entry_stands_for_its_scope_wherever_the_finding_points(project):
    lowest = "Nejnižší cena za posledních 30 dní: 289 Kč."
    project.rules("validity: {within: section}").write(ACCEPTED_FILE, entry("validity", "289 Kč", lowest))
    assert open_texts(project.write("a.md", f"{lowest}\n\nStojí 1 290 Kč.")) == []
    assert open_texts(project.write("a.md", f"{lowest}\n\n# Jiný oddíl\n\nStojí 1 290 Kč.")) == ["1 290 Kč"]
    assert open_texts(project.write("a.md", "Stojí 1 290 Kč.")) == ["1 290 Kč"]


@pytest.mark.parametrize(
    ("text", "sentence", "page", "reopened"),
    [
        ("léčí rýmu", "Čaj léčí rýmu.", "Čaj léčí rýmu.", []),
        ("léčí", "Čaj léčí rýmu apod. Voní.", "Čaj léčí rýmu apod. Voní.", []),
        ("léčí", "Novák léčí rýmu.", "Dr. Novák léčí rýmu.", []),
        ("léčí", "Čaj léčí", "Čaj léčí rakovinu", ["léčí"]),
        ("léčí", "čaj léčí.", "Každý čaj léčí.", ["léčí"]),
        ("léčí", "Čaj :tea: léčí :zap:", "Čaj :tea: léčí :zap:", []),
        ("léčí", "Čaj :tea: léčí.", "Čaj léčí.", ["léčí"]),
        ("léčí", "Čaj léčí $x^2$ krát.", "Čaj léčí $x^2$ krát.", []),
        ("léčí", "Čaj léčí ﬁlipa.", "Čaj léčí ﬁlipa.", []),
        ("léčí", "Léčí čajeKontakt", "<nav><a href=a>Léčí čaje</a><a href=b>Kontakt</a></nav>", []),
        ("léčí", "Čaj léčí : Z Japonska.", "Čaj léčí\n: Z Japonska.", []),
        ("léčí", unicodedata.normalize("NFD", "Čaj léčí."), "Čaj léčí.", []),
        ("Léčí", "Léčí, a jak léčí!", "Léčí, a jak léčí!", ["léčí"]),
    ],
)
def test_another_builds_underline_or_sentence(project, text, sentence, page, reopened):
    assert (
        open_texts(project.rules(HEAL).write("a.md", page).write(ACCEPTED_FILE, entry("heal", text, sentence)))
        == reopened
    )


def test_a_text_that_grew_is_not_the_accepted_one(project):
    project.rules("lengths: [{id: long, of: paragraph, max: 5}]").write(
        ACCEPTED_FILE, entry("long", "Čaj voní.", "Čaj voní.")
    )
    assert open_texts(project.write("a.md", "Čaj voní.")) == []
    assert open_texts(project.write("a.md", "Čaj voní. A chutná.")) == ["Čaj voní. A chutná."]


def test_a_fact_holds_while_its_advice_is_a_known_value(project):
    project.rules("facts: [{id: mail, email: [a@caj.cz, b@caj.cz]}]").write("a.md", "Pište na ab@caj.cz.")
    assert open_texts(project.write(ACCEPTED_FILE, entry("mail", "ab@caj.cz", "Pište na ab@caj.cz.", "b@caj.cz"))) == []
    assert open_texts(project.replace("copygate.yaml", "b@caj", "c@caj")) == ["ab@caj.cz"]


@pytest.mark.parametrize("code", ['"Čaj léčí $name dnes."', '"Čaj léčí " . $name', '"Náš " . "čaj léčí " . "dnes."'])
def test_an_entry_for_one_string_covers_the_sentence_that_the_code_makes_of_it(repo, code):
    alone = re.search(r"[Čč]aj léčí", code)[0]
    repo.rules(HEAL + "pages: {include: ['*.php']}").write("a.php", f"<?php $a = '{alone}';").commit()
    repo.run("accept", "--reason=Old")
    answer = repo.write("a.php", f"<?php $a = {code};").check()
    assert (answer["findings"], answer["accepted"]) == ([], 1)


def test_an_entry_that_took_a_number_in_braces_for_code_still_covers(repo):
    repo.rules(HEAL).write("a.mdx", "Čaj léčí za {price} Kč.").commit()
    repo.run("accept", "--reason=Old")
    assert repo.write("a.mdx", "Čaj léčí za {490} Kč.").check()["accepted"] == 1
    assert repo.write("a.mdx", "Čaj léčí za 490 Kč.").check()["accepted"] == 0


def test_a_field_stays_accepted_on_a_page_with_no_prose(repo):
    repo.rules("lengths: [{of: slug, max: 3}]").write("a.md", "---\nslug: a-long-slug\n---\n").commit()
    assert repo.run("accept", "--reason=Old page.").returncode == 0
    answer = repo.check()
    assert (answer["errors"], answer["findings"], answer["accepted"]) == ([], [], 1)
