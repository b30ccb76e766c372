import pytest
import yaml

from project import HEAL, PRICES, messages, places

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


@pytest.fixture
def old(repo):
    repo.rules(HEAL + "prices: {file: cenik.csv}\n").write("cenik.csv", PRICES)
    repo.write("caj.md", PAGE).write("kena.md", "Keňa Nyeri stojí 309 Kč.\n").commit()
    return repo


@pytest.fixture
def accepted(old):
    return old.write(FILE, VERSION_1)


def test_accepting_writes_the_file_once_and_the_summary_counts_it(old):
    for _ in range(2):
        assert old.run("accept", "--reason", 'Old: "2019".').returncode == 0
        assert old.read(FILE) == VERSION_1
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
    assert len(accepted.write("kopie.md", PAGE).check()["findings"]) == 2


def test_nor_a_reworded_sentence(accepted):
    answer = accepted.replace("caj.md", "rýmu", "rakovinu").check()
    assert len(answer["findings"]) == 1
    assert "no longer matches" in messages(answer["notes"])


def test_nor_a_price_whose_list_value_has_changed(accepted):
    assert [f["expected"] for f in accepted.replace("cenik.csv", "329", "349").check()["findings"]] == ["349 Kč"]


@pytest.mark.parametrize("stages", [False, True])
def test_only_committed_text_is_taken(old, stages):
    old.write("caj.md", PAGE + "\nKáva léčí.\n\nNáš čaj léčí rýmu.\n").write("novy.md", "Med léčí.\n")
    if stages:
        old.git("add", "-A")
    done = old.run("accept", "--reason=Old.")
    assert done.returncode == 1
    assert "Not accepted: 3 findings in text that is not committed" in done.stdout
    assert (len(old.check()["findings"]), old.check()["accepted"]) == (3, 2)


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
        (VERSION_1.replace("version: 1", "version: 2"), "Upgrade copygate"),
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
