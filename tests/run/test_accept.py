import unicodedata

import pytest
import yaml

from project import HEAL, PRICES, messages, places, reported

FILE = "copygate-accepted.yaml"
PAGE = "# Čaj\n\nVoní. Náš čaj léčí rýmu.\n"
# As the first release wrote it. Every later release must read it.
VERSION_1 = """\
# Findings in old text that do not block. `copygate accept` writes this file; review it like a change of the rules.
version: 1
accepted:
  - path: "caj.md"
    rule: "heal"
    text: "léčí"
    sentence: "Náš čaj léčí rýmu."
    reason: "Old: \\"2019\\"."
    by: "Tester"
    date: "2026-12-25"
  - path: "kena.md"
    rule: "price"
    text: "309 Kč"
    sentence: "Keňa Nyeri stojí 309 Kč."
    expected: "329 Kč"
    reason: "Old: \\"2019\\"."
    by: "Tester"
    date: "2026-12-25"
"""
VERSION_2 = VERSION_1.replace("version: 1", "version: 2").replace(
    '"329 Kč"\n', '"329 Kč"\n    prices:\n      - "Keňa Nyeri 250 g: 329 CZK"\n'
)
HONEY = "Název;Balení;Cena\nLipový med;250 g;150\nLipový med;500 g;280\nSvíčka Úl;;90\n"


@pytest.fixture
def honey(repo):
    return repo.rules("prices: {file: cenik.csv}").write("cenik.csv", HONEY).write("a.md", "Lipový med stojí 333 Kč.")


@pytest.fixture
def old(repo):
    repo.rules(HEAL + "prices: {file: cenik.csv}\n").write("cenik.csv", PRICES)
    repo.write("caj.md", PAGE).write("kena.md", "Keňa Nyeri stojí 309 Kč.\n").commit()
    return repo


@pytest.fixture
def accepted(old):
    return old.write(FILE, VERSION_1)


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


def test_accepting_writes_the_file_once_and_the_summary_counts_it(old):
    for _ in range(2):
        assert old.run("accept", "--reason", 'Old: "2019".').returncode == 0
        assert old.read(FILE) == VERSION_2
    done = old.run("check")
    assert done.returncode == 0
    assert "No new finding. Checked 2 pages against 2 rules. 2 accepted findings." in done.stdout


def test_an_entry_survives_edits_elsewhere(accepted):
    accepted.write("caj.md", "Úvod.\n\n" + PAGE.replace("Voní.", "Chutná.").replace("čaj léčí", "čaj\n*léčí*"))
    assert (accepted.check()["exit"], accepted.check()["notes"]) == (0, [])


def test_a_moved_page_is_accepted_again(accepted):
    accepted.commit()
    accepted.git("mv", "caj.md", "caje.md")
    assert accepted.run("accept", "--reason=Moved", "--prune").returncode == 0
    answer = accepted.check()
    assert (answer["exit"], answer["accepted"], answer["notes"]) == (0, 2, [])


def test_it_covers_no_second_occurrence(accepted):
    assert places(accepted.write("caj.md", PAGE + "\nNáš čaj léčí rýmu.\n").check()["findings"]) == [(5, 9)]
    assert reported(accepted.write("kopie.md", PAGE).check()) == ["caj.md:5:9 heal", "kopie.md:3:15 heal"]


def test_nor_a_reworded_sentence(accepted):
    answer = accepted.replace("caj.md", "rýmu", "rakovinu").check()
    assert reported(answer) == ["caj.md:3:15 heal"]
    assert "no longer matches" in messages(answer["notes"])


def test_nor_a_price_whose_list_value_has_changed(accepted):
    assert [f["expected"] for f in accepted.replace("cenik.csv", "329", "349").check()["findings"]] == ["349 Kč"]


def test_a_file_with_no_prices_stays_readable_by_older_builds(old):
    old.run("accept", "--reason=Old.", "--rule=heal")
    assert yaml.safe_load(old.read(FILE))["version"] == 1


def test_version_1_gains_its_prices_and_that_accepts_nothing_new(accepted):
    accepted.commit()
    assert "Older entries that now record the list's prices: 1." in accepted.run("accept", "--prune").stdout
    assert accepted.read(FILE) == VERSION_2
    assert accepted.check("--base=HEAD")["gate_changes"] == []
    accepted.commit()
    accepted.replace("cenik.csv", "329", "349").replace(FILE, "329 CZK", "349 CZK")
    assert accepted.check("--base=HEAD")["gate_changes"] == [f"Newly accepted: 1 finding ({FILE})"]


def test_other_advice_reopens_nothing_but_another_price_does(honey):
    honey.write(FILE, entry("price", "333 Kč", "Lipový med stojí 333 Kč.", "280 Kč"))
    assert open_texts(honey) == []
    assert open_texts(honey.replace("cenik.csv", "280", "300").replace("cenik.csv", "90", "280")) == ["333 Kč"]


@pytest.mark.parametrize(
    ("sentence", "more", "advice"),
    [
        ("Keňa Nyeri 250 g vychází v přepočtu na 1 236 Kč za kilogram.", "", "1 316 Kč"),
        ("Keňa Nyeri stojí 1 236 Kč.", " Firmám účtujeme bez DPH.", "271,90 Kč"),
    ],
)
def test_advice_that_was_computed(old, sentence, more, advice):
    old.write("a.md", sentence + more).write(FILE, entry("price", "1 236 Kč", sentence, advice))
    assert open_texts(old) == []
    assert open_texts(old.replace("cenik.csv", "329", "349")) == ["1 236 Kč"]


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
    assert open_texts(honey.write("a.md", sentence).write(FILE, entry("price", "150 Kč", sentence, "150 Kč"))) == [
        "99 Kč"
    ]


@pytest.mark.parametrize(
    ("page", "prices"),
    [
        ("Lipový med 250 g stojí 140 Kč. Ceny jsou včetně DPH.", (168, 280)),
        ("Lipový med 250 g stojí 140 Kč.", (160, 150)),
    ],
    ids=["a rise by the rate of VAT", "another variant has the old price"],
)
def test_old_advice_that_follows_from_the_list_only_by_chance(honey, page, prices):
    honey.write("a.md", page).write(FILE, entry("price", "140 Kč", "Lipový med 250 g stojí 140 Kč.", "150 Kč"))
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
    project.rules("validity: {within: section}").write(FILE, entry("validity", "289 Kč", lowest))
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
    assert open_texts(project.rules(HEAL).write("a.md", page).write(FILE, entry("heal", text, sentence))) == reopened


def test_a_text_that_grew_is_not_the_accepted_one(project):
    project.rules("lengths: [{id: long, of: paragraph, max: 5}]").write(FILE, entry("long", "Čaj voní.", "Čaj voní."))
    assert open_texts(project.write("a.md", "Čaj voní.")) == []
    assert open_texts(project.write("a.md", "Čaj voní. A chutná.")) == ["Čaj voní. A chutná."]


def test_a_fact_holds_while_its_advice_is_a_known_value(project):
    project.rules("facts: [{id: mail, email: [a@caj.cz, b@caj.cz]}]").write("a.md", "Pište na ab@caj.cz.")
    assert open_texts(project.write(FILE, entry("mail", "ab@caj.cz", "Pište na ab@caj.cz.", "b@caj.cz"))) == []
    assert open_texts(project.replace("copygate.yaml", "b@caj", "c@caj")) == ["ab@caj.cz"]


@pytest.mark.parametrize("stages", [False, True])
def test_only_committed_text_is_taken(old, stages):
    old.write("caj.md", PAGE + "\nKáva léčí.\n\nNáš čaj léčí rýmu.\n").write("novy.md", "Med léčí.\n")
    if stages:
        old.git("add", "-A")
    done = old.run("accept", "--reason=Old.")
    assert done.returncode == 1
    assert "Not accepted: 3 findings in text that is not committed" in done.stdout
    answer = old.check()
    assert (reported(answer), answer["accepted"]) == (["caj.md:5:6 heal", "caj.md:7:9 heal", "novy.md:1:5 heal"], 2)


def test_a_locked_rule_yields_neither_to_the_command_nor_to_the_file(old):
    old.replace("copygate.yaml", "    author", "    locked: true\n    author")
    assert "1 finding of a locked rule" in old.run("accept", "--reason=Old.").stdout
    answer = old.write(FILE, VERSION_1).check()
    assert [finding["rule"] for finding in answer["findings"]] == ["heal"]
    assert "its rule is locked" in messages(answer["notes"])


def test_paths_and_rules_narrow_it(old):
    assert old.json("accept", "--reason=Old.", "caj.md", "--rule=price")["accepted"] == 0
    assert old.json("accept", "--reason=Old.", "--rule=price")["accepted"] == 1
    assert [finding["rule"] for finding in old.check()["findings"]] == ["heal"]


def test_pruning_removes_only_what_matches_nothing(accepted):
    (accepted.root / "caj.md").unlink()
    assert "no longer matches" in messages(accepted.check()["notes"])
    assert accepted.json("accept", "--prune")["pruned"] == 1
    assert [entry["path"] for entry in yaml.safe_load(accepted.read(FILE))["accepted"]] == ["kena.md"]


def test_it_needs_a_reason_and_a_commit(old, tmp_path):
    assert old.run("accept").returncode == 2
    old.git("switch", "-q", "--orphan", "empty")
    assert "no commit here" in old.rules(HEAL).write("caj.md", PAGE).run("accept", "--reason=Old.").stderr


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (VERSION_1.replace("version: 1", "version: 3"), "Upgrade copygate"),
        (VERSION_2.replace("prices:\n      -", "prices:"), "Expected the keys"),
        (VERSION_1.replace('    by: "Tester"\n', ""), "Expected the keys"),
        (VERSION_1 + "<<<<<<< HEAD\n", "not valid YAML"),
    ],
)
def test_a_file_that_cannot_be_read_is_an_error_and_is_left_alone(old, content, said):
    old.write(FILE, content)
    for done in (old.run("check"), old.run("accept", "--reason=Old.")):
        assert done.returncode == 2
        assert said in done.stderr
    assert old.read(FILE) == content


def test_exceptions_and_patterns_that_match_nothing(project):
    project.rules(HEAL + "    except: [čas léčí, smích léčí]\n    skip: [archiv/**]\npages: {exclude: [a.md, b.md]}\n")
    unused = project.write("a.md", "").write("c.md", "Čas léčí.").json("rules", "--unused")["unused"]
    assert [notice["message"] for notice in unused] == [
        'heal: "smích léčí" excuses nothing on any page.',
        'heal: "archiv/**" matches no page.',
        '"b.md" matches no page.',
    ]
