"""What the hook checks. Most are real commits through real pre-commit, with copygate installed from git."""

import pytest

from project import HEAL, PRICES, Project, printed, reported

CONFIG = "repos:\n- repo: {source}\n  rev: {revision}\n  hooks:\n  - id: copygate\n"
OFFER = "Keňa Nyeri stojí 329 Kč. Platí do 31. 12. 2026.\n"
WITH_PRICES = HEAL + "prices: {file: cenik.csv}\nvalidity: {within: page}\n"


@pytest.fixture
def hooked(repo, source, pre_commit_home):
    repo.forget_checkout().env["PRE_COMMIT_HOME"] = pre_commit_home
    config = CONFIG.format(source=source.root, revision=source.git("rev-parse", "HEAD"))
    repo.write(".pre-commit-config.yaml", config).rules(HEAL).write("stary.md", "Starý čaj hubí rýmu.\n")
    assert repo.call("pre-commit", "install", "-t", "pre-commit", "-t", "pre-merge-commit").returncode == 0
    repo.commit()
    return repo


@pytest.fixture
def hooked_shop(hooked):
    hooked.rules(WITH_PRICES).write("cenik.csv", PRICES).write("kena.md", OFFER).commit()
    return hooked


def refusal(done):
    """The findings for which a commit was refused."""
    assert done.returncode == 1, done.output
    return printed(done.output)


def ban_more(project):
    return project.replace("copygate.yaml", "[léčit]", "[léčit, hubit]")


def test_a_forbidden_phrase_is_refused_and_the_correction_goes_through(hooked):
    refused = hooked.write("čaj z hor.md", "# Čaj\n\nNáš čaj léčí.\n").try_commit()
    assert refused.returncode == 1
    assert "čaj z hor.md:3:9: Health claim." in refused.output
    assert hooked.write("čaj z hor.md", "# Čaj\n\nNáš čaj voní.\n").try_commit().returncode == 0
    assert hooked.git("status", "--porcelain") == ""


@pytest.mark.parametrize(("staged", "on_disk", "status"), [("léčí", "voní", 1), ("voní", "léčí", 0)])
def test_the_staged_text_is_judged(hooked, staged, on_disk, status):
    hooked.write("caj.md", f"Čaj {staged}.\n").git("add", "caj.md")
    assert hooked.write("caj.md", f"Čaj {on_disk}.\n").call("git", "commit", "-m", "Tea").returncode == status


def test_a_page_named_like_a_flag(hooked):
    assert refusal(hooked.write("-x.md", "Čaj léčí.\n").try_commit()) == ["-x.md:1:5 heal"]


def test_other_pages_do_not_block_an_ordinary_commit(hooked):
    hooked.write("spatny.md", "Čaj léčí.\n").commit()
    assert hooked.write("dobry.md", "Čaj voní.\n").write("styl.css", "/* léčí */").try_commit().returncode == 0


@pytest.mark.parametrize("how", [["-a"], ["copygate.yaml"]])
def test_a_change_of_the_rules_checks_every_page(hooked, how):
    refused = ban_more(hooked).call("git", "commit", "-m", "Rules", *how)
    assert refusal(refused) == ["stary.md:1:11 heal"]


def test_so_does_a_change_of_a_file_that_they_use(hooked):
    hooked.rules("use: [tym.yaml]").write("tym.yaml", HEAL).commit()
    assert refusal(hooked.replace("tym.yaml", "[léčit]", "[léčit, hubit]").try_commit()) == ["stary.md:1:11 heal"]


def test_rules_that_fail_their_own_sentences_are_refused(hooked):
    refused = hooked.replace("copygate.yaml", "[léčit]", "[uzdravit]").try_commit()
    assert refused.returncode == 1
    assert 'should report "Čaj léčí."' in refused.output


@pytest.mark.parametrize("exclude", ["exclude: ^stary\n", "    exclude: ^stary\n"])
def test_the_users_exclude_holds_when_every_page_is_checked(hooked, exclude):
    hooked.write(".pre-commit-config.yaml", hooked.read(".pre-commit-config.yaml") + exclude).commit()
    assert ban_more(hooked).try_commit().returncode == 0


def test_the_ways_to_run_it_by_hand(hooked):
    first = hooked.write("a.md", "Čaj léčí.\n").commit()
    hooked.write("b.md", "Káva léčí.\n").commit()

    def by_hand(*arguments):
        return refusal(hooked.call("pre-commit", "run", *arguments))

    assert by_hand("--all-files") == ["a.md:1:5 heal", "b.md:1:6 heal"]
    assert by_hand("--files", "a.md") == ["a.md:1:5 heal"]
    assert by_hand("--from-ref", first, "--to-ref", "HEAD") == ["b.md:1:6 heal"]
    ban_more(hooked).commit()
    assert by_hand("--from-ref", "HEAD~", "--to-ref", "HEAD") == [
        "a.md:1:5 heal",
        "b.md:1:6 heal",
        "stary.md:1:11 heal",
    ]


def test_a_merge_brings_no_violation_in(hooked):
    hooked.git("switch", "-qc", "draft")
    hooked.write("a.md", "Čaj léčí.\n").commit()
    hooked.git("switch", "-q", "main")
    hooked.write("b.md", "Čaj voní.\n").commit()
    merged = hooked.call("git", "merge", "--no-edit", "draft")
    assert refusal(merged) == ["a.md:1:5 heal"]


def test_rules_that_are_not_in_git_get_a_note(hooked):
    hooked.git("rm", "-q", "--cached", "copygate.yaml")
    assert "the server will not have it" in hooked.call("git", "commit", "-m", "Untrack").output


def test_a_new_price_is_blocked_by_the_pages_that_it_makes_stale(hooked_shop):
    refused = hooked_shop.replace("cenik.csv", "329", "349").try_commit()
    assert refusal(refused) == ["kena.md:1:18 price → 349 Kč"]
    assert hooked_shop.replace("kena.md", "329", "349").try_commit().returncode == 0


def test_so_it_is_by_an_amount_too_loosely_worded_to_disagree(hooked_shop):
    hooked_shop.write("kena.md", "# Keňa Nyeri\n\nPytlík voňavého zrna stojí 329 Kč. Platí do odvolání.\n").commit()
    refused = hooked_shop.replace("cenik.csv", ";329;", ";899;").try_commit()
    assert refusal(refused) == ["kena.md:3:28 price → 899 Kč"]
    assert "The amount was this item's price until the price list changed." in refused.output


def test_the_rules_own_sentences_are_judged_as_by_copygate_test(hooked_shop):
    loose = "# Keňa Nyeri\\n\\nPytlík voňavého zrna stojí 329 Kč."
    hooked_shop.rules(f'prices: {{file: cenik.csv, passes: ["{loose}"]}}').write("kena.md", "Káva.\n").commit()
    assert hooked_shop.replace("cenik.csv", ";329;", ";899;").run("test").returncode == 0
    assert hooked_shop.try_commit().returncode == 0


def test_a_mistyped_page_pattern_is_pointed_out(hooked):
    done = hooked.rules(HEAL + "pages: {include: ['obsah/**']}").try_commit()
    assert 'copygate.yaml:8: "obsah/**" matches no page.' in done.output


def test_a_mistyped_language_pattern_is_pointed_out(hooked):
    done = hooked.write("en/a.md", "Tea.\n").rules(HEAL + "pages: {languages: {en: ['eng/**']}}").try_commit()
    assert 'copygate.yaml:8: "eng/**" matches no page.' in done.output


def test_deleting_the_price_list_is_no_way_round(hooked_shop):
    (hooked_shop.root / "cenik.csv").unlink()
    assert hooked_shop.try_commit().returncode == 1


def test_time_alone_blocks_only_the_pages_own_commit(hooked_shop):
    later = {"COPYGATE_TODAY": "2027-01-04"}
    unrelated = hooked_shop.replace("cenik.csv", "779", "799").try_commit(**later)
    assert unrelated.returncode == 0
    assert "note: kena.md:1" in unrelated.output
    assert refusal(hooked_shop.call("pre-commit", "run", "--all-files", **later)) == ["kena.md:1:35 validity"]
    assert refusal(hooked_shop.write("kena.md", "Novinka. " + OFFER).try_commit(**later)) == ["kena.md:1:44 validity"]


def test_ending_a_sale_early_is_the_commits_doing_and_not_times(hooked_shop):
    hooked_shop.write("santos.md", "Brazílie Santos 250 g za 189 Kč. Platí do 31. 12. 2026.\n").commit()
    refused = hooked_shop.replace("cenik.csv", "31. 1. 2027", "20. 12. 2026").try_commit()
    assert refusal(refused) == ["santos.md:1:26 price → 219 Kč"]


def test_init_and_one_commit_reach_a_blocked_sentence(repo, source, pre_commit_home):
    repo.forget_checkout().env["PRE_COMMIT_HOME"] = pre_commit_home
    assert repo.run("init", "--repo", str(source.root)).returncode == 0
    refused = repo.write("caj.md", "Náš čaj léčí.\n").try_commit()
    assert refused.returncode == 1
    assert "caj.md:1:9" in refused.output
    assert repo.write("caj.md", "Náš čaj voní.\n").try_commit().returncode == 0


def test_each_site_of_a_commit_goes_by_its_own_rules(repo):
    repo.write("cz/copygate.yaml", HEAL).write("sk/copygate.yaml", HEAL.replace("[léčit]", "[léčit, liečiť]"))
    pages = {"README.md": "Čaj léčí.", "cz/a.md": "Čaj léčí, nemá liečiť.", "sk/a.md": "Má liečiť."}
    for name, text in pages.items():
        repo.write(name, text)
    repo.git("add", "-A")
    answer = repo.json("hook", *pages)
    assert answer["errors"] == []
    assert [(one["path"], one["text"]) for one in answer["findings"]] == [("cz/a.md", "léčí"), ("sk/a.md", "liečiť")]
    assert repo.run("check", "--format=sarif").returncode == 1


def test_editing_a_links_target_checks_the_link(repo):
    repo.rules(HEAL + "pages: {include: [web/**]}").write("shared/a.md", "Voní.").write("web/b.md", "Voní.")
    (repo.root / "web/a.md").symlink_to("../shared/a.md")
    repo.commit()
    repo.write("shared/a.md", "Léčí.").git("add", "-A")
    assert reported(repo.json("hook", "shared/a.md")) == ["web/a.md:1:1 heal"]


def test_a_price_list_in_a_submodule(repo, tmp_path):
    data = Project(tmp_path / "data").write("cenik.csv", PRICES)
    data.git("init", "-q")
    data.commit()
    repo.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", str(data.root), "data")
    repo.rules("prices: {file: data/cenik.csv}").write("a.md", "Jen 329 Kč!").commit()
    Project(repo.root / "data").replace("cenik.csv", "329", "349").commit()
    repo.git("add", "data")
    answer = repo.json("hook")
    assert (reported(answer), answer["notes"]) == (["a.md:1:5 price → 349 Kč"], [])
