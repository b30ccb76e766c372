"""An amount that the hook blocks after a change of the list is a finding for as long as it stands."""

import pytest

from project import PRICES, Project, messages, reported

RULES = "prices: {file: cenik.csv}\n"
VAGUE = "Naše nejoblíbenější káva je vaše za 329 Kč.\n"
STALE = ["a.md:1:37 price → 349 Kč"]


@pytest.fixture
def roastery(repo):
    """Only the list's change can show that the page's amount is Keňa's price."""
    repo.write("cenik.csv", PRICES).rules(RULES).write("a.md", VAGUE).commit("2026-10-01")
    assert repo.check()["verdicts"] == {"unattributed": 1}
    return repo


def reprice(repo, old="329", new="349"):
    return repo.replace("cenik.csv", f";{old};", f";{new};")


def test_from_the_edit_until_it_is_mended(roastery):
    assert reported(reprice(roastery).check()) == STALE
    roastery.git("add", "-A")
    assert reported(roastery.json("hook")) == reported(roastery.check()) == STALE
    roastery.commit()
    assert reported(roastery.check()) == reported(roastery.json("hook", "a.md")) == STALE
    assert [one["verdict"] for one in roastery.json("prices")["amounts"]] == ["disagrees"]
    assert "until the price list changed" in roastery.run("check", "--format=html").stdout
    assert reported(roastery.replace("a.md", "329", "349").check()) == []


def test_the_page_may_be_reworded_and_moved_since(roastery):
    filler = "\nPražíme každé úterý, a co upražíme, to do pátku rozešleme zákazníkům po celé republice.\n"
    roastery.write("a.md", VAGUE + filler)
    reprice(roastery).commit()
    roastery.replace("a.md", "Naše nejoblíbenější", "# Káva\n\nTa nejlepší").commit()
    roastery.git("mv", "a.md", "b.md")
    assert reported(roastery.check()) == ["b.md:3:29 price → 349 Kč"]


def test_any_of_several_changes_counts_though_the_page_is_older_than_the_list(repo):
    repo.write("a.md", VAGUE).commit()
    repo.write("cenik.csv", PRICES.replace("329", "299")).rules(RULES).commit()
    for old, new in (("299", "329"), ("329", "339"), ("339", "349"), ("779", "799")):
        reprice(repo, old, new).commit()
    assert reported(repo.check()) == STALE
    assert reported(reprice(repo, "349", "329").check()) == []


def test_an_amount_written_after_the_change_is_left_alone(roastery):
    reprice(roastery).replace("a.md", "329", "349").write("b.md", "Ušetříte 329 Kč.\n").commit()
    for name in ("a.md", "b.md", "new.md"):
        roastery.write(name, VAGUE)
    assert reported(roastery.check()) == []
    reprice(roastery, "779", "799").commit()
    assert reported(roastery.check()) == []


def test_a_page_from_a_branch_that_had_the_old_list(roastery):
    roastery.git("branch", "draft")
    reprice(roastery).replace("a.md", "329", "349").commit()
    roastery.write("later.md", VAGUE).commit()
    roastery.git("switch", "-q", "draft")
    roastery.write("draft.md", VAGUE).commit()
    roastery.git("switch", "-q", "main")
    roastery.git("merge", "-q", "--no-edit", "draft")
    assert reported(roastery.check()) == ["draft.md:1:37 price → 349 Kč"]


def test_a_withdrawn_row_a_bare_number_and_a_computed_amount(roastery):
    roastery.write("cenik.csv", PRICES + "KON;Konvice Bříza;;900;;\nFIL;Filtry Hario;;120;;\n")
    roastery.write("a.md", "Konvice Bříza stojí 900 Kč.\n\nDvě konvice Bříza stojí 1 800 Kč.\n")
    roastery.write("b.md", "| | |\n|-|-|\n| Keňa Nyeri | 329 |\n| Brazílie Santos 1 kg | 779 |").commit()
    reprice(reprice(roastery), "779", "799").replace("cenik.csv", "KON;Konvice Bříza;;900;;\n", "")
    blocked = reported(roastery.check("--base=HEAD"))
    roastery.commit()
    assert reported(roastery.check()) == blocked
    assert [one.split()[0] for one in blocked] == ["a.md:1:21", "a.md:3:25", "b.md:3:16", "b.md:4:26"]


def test_the_rules_may_name_another_file(roastery):
    roastery.write("leden.csv", PRICES.replace("329", "349")).rules("prices: {file: leden.csv}").commit()
    assert reported(roastery.check()) == STALE


def test_a_list_in_a_submodule(repo, tmp_path):
    data = Project(tmp_path / "data")
    data.git("init", "-q")
    data.write("cenik.csv", PRICES).commit("2026-10-01")
    repo.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", str(data.root), "data")
    repo.rules("prices: {file: data/cenik.csv}").write("a.md", VAGUE).commit("2026-10-02")
    reprice(Project(repo.root / "data")).commit("2026-11-01")
    repo.write("later.md", VAGUE).commit("2026-11-02")
    assert reported(repo.check()) == STALE


def test_it_can_be_excepted_or_accepted(roastery):
    reprice(roastery).commit()
    assert reported(roastery.rules(RULES.replace("}", ", except: [vaše za 329 Kč]}")).check()) == []
    assert roastery.rules(RULES).run("accept", "--reason=It is another coffee.").returncode == 0
    roastery.commit()
    answer = roastery.check()
    assert (answer["exit"], answer["accepted"], answer["notes"]) == (0, 1, [])
    assert reported(reprice(roastery, "349", "359").check()) == ["a.md:1:37 price → 359 Kč"]


@pytest.mark.parametrize(("text", "gate"), [("Keňa Nyeri stojí 329 Kč.", "note"), (VAGUE, "finding")])
def test_what_was_accepted_with_no_regard_to_history_stays_accepted(roastery, tmp_path, text, gate):
    rules = RULES.replace("}", f", unattributed: {gate}}}")
    fresh = Project(tmp_path / "fresh")
    fresh.git("init", "-q")
    reprice(fresh.write("cenik.csv", PRICES)).rules(rules).write("a.md", text).commit()
    fresh.run("accept", "--reason=Printed.")
    roastery.rules(rules).write("a.md", text).commit()
    reprice(roastery).write("copygate-accepted.yaml", fresh.read("copygate-accepted.yaml")).commit()
    answer = roastery.check()
    assert (answer["exit"], answer["accepted"]) == (0, 1)


def test_an_archived_page_keeps_the_list_of_its_day(roastery):
    roastery.rules(RULES + "pages: {archive: [a.md]}").write("a.md", "---\ndate: 2026-10-05\n---\n" + VAGUE).commit()
    reprice(roastery).commit("2026-11-01")
    assert reported(roastery.check()) == []


def test_a_version_that_cannot_be_read_is_passed_over(roastery):
    roastery.write("cenik.csv", "<<<<<<<\n").commit()
    reprice(roastery.write("cenik.csv", PRICES)).commit()
    assert reported(roastery.check()) == STALE


def test_a_shallow_clone_says_what_it_cannot_know(roastery, tmp_path):
    reprice(roastery).commit()
    clone = Project(tmp_path / "clone")
    clone.git("clone", "-q", "--depth=1", roastery.root.as_uri(), ".")
    answer = clone.check()
    assert (answer["exit"], "git fetch --unshallow" in messages(answer["notes"])) == (0, True)


def test_a_price_is_remembered_past_the_limit_of_versions(roastery):
    """With 2,000 rows, ten versions are read."""
    padding = "".join(f"X{number};Zboží X{number};;{5000 + number};;\n" for number in range(2000))
    for version in range(24):
        prices = PRICES.replace("779", str(780 + version)).replace("329", "329" if version < 6 else "349")
        roastery.write("cenik.csv", prices + padding).commit()
    assert reported(roastery.check()) == STALE


def test_a_false_alarm_can_be_accepted_in_the_commit_that_changes_the_list(roastery):
    assert reprice(roastery).run("accept", "--reason=It is another coffee.").returncode == 0
    roastery.git("add", "-A")
    assert roastery.json("hook")["exit"] == 0
