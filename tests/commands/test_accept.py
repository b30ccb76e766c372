import subprocess

from examples import ACCEPTED_FILE, OLD_PAGE, VERSION_2
from project import HEAL


def test_accepting_writes_the_file_once_and_the_summary_counts_it(old_site):
    for _ in range(2):
        assert old_site.run("accept", "--reason", 'Old: "2019".').returncode == 0
        assert old_site.read(ACCEPTED_FILE) == VERSION_2
    done = old_site.run("check")
    assert done.returncode == 0
    assert "No new finding. Checked 2 pages against 2 rules. 2 accepted findings." in done.stdout


def test_it_needs_a_reason_and_a_commit(old_site, tmp_path):
    assert old_site.run("accept").returncode == 2
    old_site.git("switch", "-q", "--orphan", "empty")
    assert "no commit here" in old_site.rules(HEAL).write("caj.md", OLD_PAGE).run("accept", "--reason=Old.").stderr


def test_parallel_accepts_lose_nothing(repo):
    names = [f"{number}.md" for number in range(4)]
    for name in names:
        repo.write(name, "Léčí.")
    repo.rules(HEAL).commit()
    runs = [
        subprocess.Popen(["copygate", "accept", name, "--reason=Old."], cwd=repo.root, env=repo.env) for name in names
    ]
    assert [run.wait() for run in runs] == [0] * 4
    assert repo.check()["accepted"] == 4


def test_it_shows_what_it_took_and_warns_of_prices(old_site):
    said = old_site.run("accept", "--reason=Old").stdout
    assert "  price, 1×: 309 Kč (kena.md:1)\n" in said
    assert "Customers will go on seeing them" in said


def test_the_report_does_not_offer_it_for_a_change_of_prices(priced):
    said = priced.write("a.md", "Keňa Nyeri stojí 309 Kč.\n\n" * 12).run("check").stdout
    assert ("12 findings" in said, "copygate accept" in said) == (True, False)
