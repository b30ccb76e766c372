"""`encoding` and `language`."""

import json
import sys

import pytest

from project import HEAL, PRICES, messages

UTF_8 = "encoding: utf-8\n"
WITHOUT_CHARDET = "import sys; sys.modules['chardet'] = None; from copygate.commands import run; run()"


@pytest.mark.parametrize("key", ["encoding", "kodovani", "kódování"])
def test_a_page_is_read_in_the_stated_encoding_with_no_note(project, key):
    answer = project.rules(f"{key}: cp1250\n{HEAL}").write("a.md", "Čaj léčí.".encode("cp1250")).check()
    assert ([finding["text"] for finding in answer["findings"]], answer["notes"]) == (["léčí"], [])


def test_a_page_in_another_encoding_is_an_error_with_its_line(project):
    (error,) = project.rules(UTF_8 + HEAL).write("a.md", "Caj.\nLéčí.".encode("cp1250")).check()["errors"]
    assert (error["path"], error["line"]) == ("a.md", 2)


def test_the_encoding_covers_standard_input(project):
    (finding,) = project.rules("encoding: cp1250\nbanned: [{pattern: 'Ă©', reason: No.}]").check("-", stdin="é")[
        "findings"
    ]
    assert finding["text"] == "Ă©"


def test_the_encoding_covers_the_price_list_and_data_files(project):
    project.rules("""
        encoding: cp852
        prices: {file: cenik.csv}
        claims: [{when_words: imunita, approved: claims.txt}]
        facts: [{when: 'sídlíme v (\\w+)', equals: firma.yaml#mesto}]
    """)
    for name, text in {
        "cenik.csv": PRICES,
        "claims.txt": "Zinek přispívá k imunitě.",
        "firma.yaml": "mesto: Třebíči",
        "a.md": "Keňa Nyeri stojí 339 Kč. Zinek přispívá k imunitě. Sídlíme v Třebíči.",
    }.items():
        project.write(name, text.encode("cp852"))
    answer = project.check()
    assert (answer["errors"], [finding["expected"] for finding in answer["findings"]]) == ([], ["329 Kč"])


def test_the_encoding_covers_old_versions_of_the_list(repo):
    repo.rules("encoding: cp852\nprices: {file: cenik.csv}")
    repo.write("cenik.csv", "Název;Cena\nKeňa Nyeri;299\n".encode("cp852")).commit("2026-10-01")
    repo.write("cenik.csv", "Název;Cena\nKeňa Nyeri;329\n".encode("cp852")).commit("2026-12-20")
    (item,) = repo.json("prices", "--item=Keňa", "-")["items"]
    assert [period["price"] for period in item["history"]] == ["329", "299"]


def test_an_english_page_may_be_windows_1252(project):
    project.rules("banned: [{pattern: crème brûlée, reason: No.}]\npages: {languages: {en: [en/**]}}")
    page = "Our crème brûlée costs £5 – it’s the café’s pièce de résistance.".encode("cp1252")
    assert project.hits(page, "en/a.md") == ["crème brûlée"]


@pytest.mark.parametrize("name", ["utf-9", "rot13", "base64", "idna", "undefined", "unicode_escape", '"a\\0"'])
def test_what_is_no_encoding_of_text_is_an_error(project, name):
    (error,) = project.rules(f"{HEAL}encoding: {name}").check()["errors"]
    assert (error["line"], "is not an encoding of text" in error["message"]) == (8, True)


def test_only_the_top_file_gives_the_encoding(project):
    (error,) = project.rules("use: [team.yaml]").write("team.yaml", UTF_8 + HEAL).check()["errors"]
    assert (error["path"], error["line"]) == ("team.yaml", 1)


@pytest.mark.parametrize(
    ("first_line", "saved_as"),
    [
        ("", "cp1250"),
        ("", "utf-16"),
        ("# encoding: utf-8\n", "cp1250"),
        ("encoding: cp1250\n", "cp1250"),
        (UTF_8, "utf-16"),
        (UTF_8, "utf-8-sig"),
    ],
)
def test_the_rules_file_opens_however_it_was_saved(project, first_line, saved_as):
    project.write("copygate.yaml", (first_line + HEAL).encode(saved_as))
    assert project.hits("Čaj léčí.".encode("cp1250" if "cp1250" in first_line else "utf-8")) == ["léčí"]


def test_rules_that_say_utf_8_and_are_not_are_an_error(project):
    errors = project.write("copygate.yaml", (UTF_8 + HEAL).encode("cp1250")).check()["errors"]
    assert [(error["path"], error["line"]) for error in errors] == [("copygate.yaml", 4)]


@pytest.mark.parametrize(("first_line", "saved_as"), [("", "cp1250"), ("", "utf-16"), (UTF_8, "utf-8-sig")])
def test_the_accepted_findings_open_after_an_editor_saved_them(repo, first_line, saved_as):
    repo.rules(first_line + HEAL).write("a.md", "Náš čaj léčí všechny běžné potíže.").commit()
    repo.run("accept", "--reason=Starší text.")
    repo.write("copygate-accepted.yaml", repo.read("copygate-accepted.yaml").encode(saved_as))
    assert repo.check()["accepted"] == 1


@pytest.mark.parametrize("style", ["yaml", "json"])
@pytest.mark.parametrize("command", [["check", "--base=HEAD"], ["hook", "copygate.yaml"], ["prices", "--item=Keňa"]])
def test_with_utf_8_nothing_is_detected(repo, style, command):
    keys = {"use": ["cs/cure", "team.yaml"], "prices": {"file": "cenik.csv"}, "encoding": "UTF-8"}
    as_yaml = "".join(f"{key}: {json.dumps(value)}\n" for key, value in keys.items())
    repo.rules(json.dumps(keys) if style == "json" else as_yaml).write("team.yaml", HEAL).write("cenik.csv", PRICES)
    repo.write("a.md", "Čaj léčí.").write(".pre-commit-config.yaml", "repos: []\n").commit()
    repo.run("accept", "--reason=Old.")
    repo.git("add", "-A")
    done = repo.call(sys.executable, "-c", WITHOUT_CHARDET, *command)
    assert (done.returncode, done.stderr) == (0, "")


def test_a_change_to_an_encoding_that_can_garble_words_is_named(repo):
    repo.rules(HEAL).write("a.md", "Čaj léčí.").commit()
    assert repo.rules("encoding: latin-1\n" + HEAL).check("--base=HEAD")["gate_changes"] == [
        "The encoding changed to latin-1."
    ]
    assert repo.rules(UTF_8 + HEAL).check("--base=HEAD")["gate_changes"] == []


def test_a_mistake_in_the_encoding_is_told_with_the_others(project):
    errors = project.rules("encoding: utf-9\nbanned: [{together: a + b}]\ndiscounts: {}").check()["errors"]
    assert [error["line"] for error in errors] == [1, 2, 2, 2, 3]
    assert 'There is no list "a".' in messages(errors)


@pytest.mark.parametrize("stated", ["language: en-GB", "Jazyk: EN", "'language': en"])
def test_the_language_is_the_files_own_key(project, stated):
    project.rules(f'{{{stated}, banned: [{{words: [cure], add_forms: {{"language": [a]}}, reason: r}}]}}')
    assert project.hits("It cures.") == ["cures"]
