import pytest
import yaml

from examples import ACCEPTED_FILE, OLD_PAGE, VERSION_1
from project import messages, reported


def test_a_moved_page_is_accepted_again(accepted_site):
    accepted_site.commit()
    accepted_site.git("mv", "caj.md", "caje.md")
    assert accepted_site.run("accept", "--reason=Moved", "--prune").returncode == 0
    answer = accepted_site.check()
    assert (answer["exit"], answer["accepted"], answer["notes"]) == (0, 2, [])


@pytest.mark.parametrize("stages", [False, True])
def test_only_committed_text_is_taken(old_site, stages):
    old_site.write("caj.md", OLD_PAGE + "\nKáva léčí.\n\nNáš čaj léčí rýmu.\n").write("novy.md", "Med léčí.\n")
    if stages:
        old_site.git("add", "-A")
    done = old_site.run("accept", "--reason=Old.")
    assert done.returncode == 1
    assert "Not accepted: 3 findings in text that is not committed" in done.stdout
    answer = old_site.check()
    assert (reported(answer), answer["accepted"]) == (["caj.md:5:6 heal", "caj.md:7:9 heal", "novy.md:1:5 heal"], 2)


def test_a_locked_rule_yields_neither_to_the_command_nor_to_the_file(old_site):
    old_site.replace("copygate.yaml", "    author", "    locked: true\n    author")
    assert "1 finding of a locked rule" in old_site.run("accept", "--reason=Old.").stdout
    answer = old_site.write(ACCEPTED_FILE, VERSION_1).check()
    assert [finding["rule"] for finding in answer["findings"]] == ["heal"]
    assert "its rule is locked" in messages(answer["notes"])


def test_paths_and_rules_narrow_it(old_site):
    assert old_site.json("accept", "--reason=Old.", "caj.md", "--rule=price")["accepted"] == 0
    assert old_site.json("accept", "--reason=Old.", "--rule=price")["accepted"] == 1
    assert [finding["rule"] for finding in old_site.check()["findings"]] == ["heal"]


def test_pruning_removes_only_what_matches_nothing(accepted_site):
    (accepted_site.root / "caj.md").unlink()
    assert "no longer matches" in messages(accepted_site.check()["notes"])
    assert accepted_site.json("accept", "--prune")["pruned"] == 1
    assert [entry["path"] for entry in yaml.safe_load(accepted_site.read(ACCEPTED_FILE))["accepted"]] == ["kena.md"]
