"""`copygate excuse`."""

import re
import shlex
from concurrent.futures import ThreadPoolExecutor

import pytest

from project import HEAL, PRICES, messages, reported

STEM = "banned:\n  - id: heal\n    pattern: 'léč\\w+'  # Every word of the stem.\n    reason: Health claim.\n"


def excuse(project, place, *arguments):
    return project.json("excuse", place, "--reason=It is a place.", *arguments)


def refusal(project, place, *arguments):
    before = project.read("copygate.yaml")
    answer = excuse(project, place, *arguments)
    assert (answer["exit"], project.read("copygate.yaml")) == (2, before)
    return messages(answer["errors"])


def test_it_writes_the_sentence_with_its_page_reason_author_and_test(repo):
    page = "# Výlet\n\nJedeme do **léčebny** v Luži. Čaj léčí.\n\nDo léčebny s čajem.\n"
    repo.rules(STEM).write("blog/a.md", page)
    done = repo.run("excuse", "blog/a.md:3:13", "--reason", "It is a place.")
    assert repo.read("copygate.yaml") == STEM + (
        "\nadjust:\n"
        '  - rule: "heal"\n'
        '    except: ["léčebny"]\n'
        '    in_sentence: "Jedeme do léčebny v Luži."\n'
        '    only: ["blog/a.md"]\n'
        '    why: "It is a place."\n'
        '    author: "Tester"\n'
        '    passes: ["Jedeme do léčebny v Luži."]\n'
    )
    assert (done.returncode, repo.read("blog/a.md")) == (0, page)
    assert "It removes no other finding, and adds none." in done.stdout
    answer = repo.check()
    assert reported(answer) == ["blog/a.md:3:35 heal", "blog/a.md:5:4 heal"]
    assert answer["findings"][0]["reason"] == "Health claim."
    assert repo.json("test")["exit"] == 0
    assert "Why: It is a place. (Tester, copygate.yaml:7)" in repo.run("rules").stdout


def test_the_command_that_a_blocked_commit_names_lets_it_through(repo):
    repo.use_real_processes().rules(STEM).write(".git/hooks/pre-commit", "#!/bin/sh\nexec copygate hook\n")
    (repo.root / ".git/hooks/pre-commit").chmod(0o755)
    blocked = repo.write("na výlet.md", "Jedeme do léčebny.").try_commit()
    assert blocked.returncode == 1
    printed = re.search("copygate excuse .*", blocked.output)[0]
    assert "Give a reason" in repo.call(*shlex.split(printed)).output
    assert repo.call(*shlex.split(printed.replace("…", "It is a place."))).returncode == 0
    assert repo.try_commit().returncode == 0


@pytest.mark.parametrize(
    ("page", "place", "excepted", "left"),
    [
        ("Léčebna za rohem: náš čaj léčí.", "1:1", "Léčebna", "1:27"),
        ("Čas prý léčí a náš čaj léčí taky.", "1:9", "léčí", "1:24"),
        ("# Léčí\n\nNáš čaj léčí rakovinu.", "1", "Léčí", "3:9"),
        ("Čas léčí.\n\nS čajem čas léčí.", "1", "léčí", "3:13"),
    ],
)
def test_the_rules_other_findings_on_the_page_stay(project, page, place, excepted, left):
    excuse(project.rules(STEM).write("a.md", page), f"a.md:{place}")
    assert f'except: ["{excepted}"]' in project.read("copygate.yaml")
    assert reported(project.check()) == [f"a.md:{left} heal"]
    assert (project.json("test")["exit"], project.json("test")["sentences"]) == (0, 1)


@pytest.mark.parametrize("arguments", [[], ["--text=299 Kč", "--everywhere"]])
def test_another_price_in_the_sentence_is_still_compared_and_breaks_no_test(priced, arguments):
    priced.write("a.md", "Keňa Nyeri stojí 299 Kč a Brazílie Santos 1 kg stojí 779 Kč.")
    excuse(priced, "a.md:1", *arguments)
    priced.replace("cenik.csv", "779", "899")
    assert (reported(priced.check()), priced.json("test")["exit"]) == (["a.md:1:54 price → 899 Kč"], 0)


@pytest.mark.parametrize(
    ("name", "page", "place", "left"),
    [
        ("a.md", "Keňa Nyeri stojí 779 Kč, Brazílie Santos 1 kg 779 Kč.", "1", "1:47"),
        ("a.md", "Brazílie Santos 1 kg stojí 779 Kč, Keňa Nyeri 779 Kč.", "1", "1:28"),
        ("a.md", "| | 250 g | 1 kg |\n|-|-|-|\n| Brazílie Santos | 779 Kč | 779 Kč |", "3", "3:30"),
        ("a.md", "# Keňa Nyeri\n\n779 Kč\n\n# Brazílie Santos 1 kg\n\n779 Kč", "3", "7:1"),
        ("a.yaml", "- {name: Keňa Nyeri, price: 779}\n- {name: Brazílie Santos 1 kg, price: 779}", "1", "2:39"),
    ],
)
def test_the_same_figure_for_another_item_is_still_compared(priced, name, page, place, left):
    priced.rules("prices: {file: cenik.csv}\npages: {include: [a.md, a.yaml]}").write(name, page)
    assert excuse(priced, f"{name}:{place}")["errors"] == []
    assert reported(priced.check()) == []
    priced.replace("cenik.csv", "779", "799")
    assert (reported(priced.check()), priced.json("test")["exit"]) == ([f"{name}:{left} price → 799 Kč"], 0)


def test_a_finding_across_the_cells_of_a_row(project):
    project.rules("facts: [{id: day, calendar: true}]")
    project.write("a.md", "| Den | Datum |\n|-|-|\n| pátek | 9. 1. 2027 |\n\nV pondělí 10. 1. 2027.")
    assert excuse(project, "a.md:3")["removed"] == []
    assert [finding["line"] for finding in project.check()["findings"]] == [5]


def test_another_offer_in_the_sentence_still_ends(project):
    project.rules("validity: {}").write("a.md", "Akce platí do 30. 10. 2026, sleva platí do 30. 12. 2026.")
    excuse(project, "a.md:1")
    assert [project.check(f"--today={day}")["exit"] for day in ("2026-12-30", "2026-12-31")] == [0, 1]


def test_the_same_words_on_other_pages_stay_unless_it_is_for_everywhere(project):
    project.rules(STEM)
    for name in ("a.md", "b.md", "old/a.md"):
        project.write(name, "Jedeme do léčebny.")
    assert "still 2 findings on other pages" in messages(excuse(project, "a.md:1")["notes"])
    assert reported(project.check()) == ["b.md:1:11 heal", "old/a.md:1:11 heal"]
    done = project.run("excuse", "b.md:1:11:", "--reason=r", "--everywhere", "--text=do léčebny")
    assert "It removes 1 other finding.\n  - old/a.md:1:11: Jedeme do léčebny." in done.stdout
    assert reported(project.check()) == []


def test_a_price_in_a_table_is_excused_only_in_its_row_also_in_the_built_site(priced, repo):
    repo.write(".gitignore", "public/")
    rows = [("Keňa Nyeri", "309 Kč"), ("Brazílie Santos 1 kg", "309 Kč")]
    priced.write("a.md", "| Káva | Cena |\n|-|-|\n" + "".join(f"| {name} | {price} |\n" for name, price in rows))
    excuse(priced, "a.md:3")
    assert 'in_sentence: "Keňa Nyeri | 309 Kč"' in priced.read("copygate.yaml")
    assert reported(priced.check()) == ["a.md:4:26 price → 779 Kč"]
    priced.write("public/a.html", "<table>" + "\n".join(f"<tr><td>{name}<td>{price}" for name, price in rows))
    assert reported(priced.check("public")) == ["public/a.html:2:33 price → 779 Kč"]


def test_the_named_command_has_the_rule_where_two_report_one_place(project):
    project.rules(STEM + "  - {id: verb, words: [léčit], reason: r}\n").write("a.md", "Čas léčí.")
    assert 'copygate excuse a.md:1:5 --rule heal --reason "…"' in project.run("check").stdout


@pytest.mark.parametrize("name", ["app/[slug]/a.md", "#1 {a,b}*.md", "!a?.md", "a\\b.md"])
def test_a_pages_name_is_no_pattern(project, name):
    for other in (name, "app/s/a.md", "#1 ax.md", "ab.md", "!ab.md"):
        project.rules(STEM).write(other, "Jedeme do léčebny.")
    assert excuse(project, f"{name}:1")["exit"] == 0
    assert {one["path"] for one in project.check()["findings"]} == {"app/s/a.md", "#1 ax.md", "ab.md", "!ab.md"}


@pytest.mark.parametrize(
    ("page", "test"),
    [
        ("Do `kód` léčebny `kód` jedeme.", "Do … léčebny … jedeme."),
        ("1\\. léčebna \\*a\\* &lt;b&gt; \\[c](d) a\\_b", "1\\\\. léčebna \\\\*a\\\\* \\\\<b> \\\\[c](d) a\\\\_b"),
        ('Do "léčebny"\nza&nbsp;rohem<br>vlevo.', 'Do \\"léčebny\\" za rohem vlevo.'),
        ("---\ntitle: Naše léčebna\n---\n", "Naše léčebna"),
    ],
)
def test_markup_in_the_sentence(project, page, test):
    [finding] = project.rules(STEM).findings(page, "a.md")
    excuse(project, f"a.md:{finding['line']}")
    assert f'passes: ["{test}"]' in project.read("copygate.yaml")
    assert (project.check()["exit"], project.json("test")["exit"]) == (0, 0)


def test_every_finding_of_the_shop_can_be_excused_alone(shop):
    """The shop has findings of nearly every kind, in tables, front matter and headings."""
    rules, findings = shop.read("copygate.yaml").replace("zamceno: true", ""), shop.check()["findings"]
    for finding in {one["rule"]: one for one in findings}.values():
        place = f"{finding['path']}:{finding['line']}:{finding['column']}"
        answer = excuse(shop.write("copygate.yaml", rules), place, "--rule", finding["rule"])
        assert (answer["errors"], answer.get("removed")) == ([], []), finding
        left = shop.check(finding["path"])["findings"]
        assert finding not in left
        assert all(one in left for one in findings if one["path"] == finding["path"] and one != finding)


def test_a_finding_with_no_sentence_makes_the_rule_skip_its_page(project):
    project.rules("required: [{id: footer, must_have_all: [IČO], reason: r}]").write("a.md", "A.").write("b.md", "B.")
    assert "not for certain words" in refusal(project, "a.md:1", "--text=A.")
    assert "only for that page" in refusal(project, "a.md:1", "--everywhere")
    assert "will skip this whole page" in project.run("excuse", "a.md:1", "--reason=r").stdout
    assert reported(project.check()) == ["b.md:1:1 footer"]


def test_it_says_when_the_finding_only_moves(project):
    project.rules("required: [{id: apr, when: splátk, must_have: RPSN, reason: r}]")
    project.write("a.md", "Žádné splátky.\n\nNa splátky.")
    said = project.run("excuse", "a.md:1", "--reason=r", "--dry-run").stdout
    assert "It adds 1 finding.\n  + a.md:3:4" in said
    assert 'copygate excuse a.md:3:4 --rule apr --reason "…" --skip-page' in said
    excuse(project.write("b.md", "Na splátky."), "a.md:1", "--skip-page")
    assert reported(project.check()) == ["b.md:1:4 apr"]


def test_a_packs_claim_does_not_move_to_the_next_rule(project):
    project.rules("use: [cs/health]").write("a.md", "Náš čaj léčí rýmu.")
    assert excuse(project, "a.md:1")["added"] == []
    assert reported(project.check()) == []


def test_a_czech_file_gets_czech_keys(project):
    project.write("pravidla.yaml", "zakazane:\n- {id: a, slova: [léčit], duvod: r}\n").write("a.md", "Čas léčí.")
    done = project.run("excuse", "a.md:1", "--reason=Přísloví.", "--author=Správce")
    keys = re.findall(r"(?m)^[ -]*(\w+):", project.read("pravidla.yaml"))
    assert keys == ["zakazane", "upravy", "pravidlo", "vyjimky", "ve_vete", "jen", "proc", "autor", "projde"]
    assert "Tento nález zmizí." in done.stdout


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1250"])
def test_the_file_keeps_its_encoding_and_line_ends(project, encoding):
    rules = "# Příliš žluťoučký kůň úpěl ďábelské ódy.\n" + STEM
    before = rules.replace("\n", "\r\n").encode(encoding)
    project.write("copygate.yaml", before).write("a.md", "Šťastná léčebna 🍵.")
    assert excuse(project, "a.md:1")["exit"] == 0
    after = (project.root / "copygate.yaml").read_bytes()
    assert after.startswith(before)
    assert "\n" not in after.decode(encoding).replace("\r\n", "")
    assert project.check()["findings"] == []


def test_a_link_stays_a_link_and_the_file_keeps_its_permissions(project):
    project.write("real.yaml", STEM).write("a.md", "Léčebna.")
    (project.root / "real.yaml").chmod(0o640)
    (project.root / "copygate.yaml").symlink_to("real.yaml")
    excuse(project, "a.md:1")
    assert (project.root / "copygate.yaml").is_symlink()
    assert "adjust" in project.read("real.yaml")
    assert (project.root / "real.yaml").stat().st_mode & 0o777 == 0o640
    assert sorted(path.name for path in project.root.iterdir()) == ["a.md", "copygate.yaml", "real.yaml"]


def test_of_several_at_once_none_is_lost_in_silence(repo):
    repo.use_real_processes().rules(STEM)
    names = [f"{number}.md" for number in range(4)]
    for name in names:
        repo.write(name, "Léčebna.")
    with ThreadPoolExecutor(len(names)) as pool:
        answers = list(pool.map(lambda name: excuse(repo, f"{name}:1"), names))
    refused = [name for name, answer in zip(names, answers, strict=True) if answer["exit"]]
    assert [finding["path"] for finding in repo.check()["findings"]] == refused != names


def test_from_a_subfolder_and_as_a_dry_run(project):
    project.rules(STEM).write("blog/a.md", "Léčebna.")
    done = project.run("excuse", "a.md:1", "--reason=r", "--dry-run", cwd="blog")
    assert '+    only: ["blog/a.md"]' in done.stdout
    assert project.read("copygate.yaml") == STEM


def test_a_file_that_cannot_be_added_to_gets_the_line_to_paste(project):
    project.rules(STEM.replace("reason: Health claim.", "reason: |+\n      Health claim.")).write("a.md", "Léčebna.")
    entry = refusal(project, "a.md:1").partition("under adjust: ")[2]
    project.write("copygate.yaml", project.read("copygate.yaml") + f"adjust:\n{entry}")
    assert reported(project.check()) == []


def test_refusals(project):
    project.rules(HEAL + "    locked: true\n  - {id: stem, pattern: 'léč\\w+', reason: r, fails: [Léčebna.]}\n")
    project.write("a.md", "Čaj léčí.\n\nLéčebna. Léčivo.")
    assert "is locked" in refusal(project, "a.md:1", "--rule=heal")
    assert "1:5 léčí (heal); 1:5 léčí (stem). Choose one with --rule." in refusal(project, "a.md:1")
    assert "Add the column" in refusal(project, "a.md:3")
    assert "no such finding" in refusal(project, "a.md:2")
    assert "No such file" in refusal(project, "b.md:1")
    assert "does not say where the finding is" in refusal(project, "a.md")
    assert 'Did you mean "stem"?' in refusal(project, "a.md:1", "--rule=stme")
    assert "Give a reason" in refusal(project, "a.md:3:1", "--reason= ")
    assert "would not cover" in refusal(project, "a.md:3:1", "--text=Léč")
    assert "meant to report" in refusal(project, "a.md:3:1", "--everywhere")
    assert "A pack cannot be changed" in refusal(project, "a.md:1", "--rules=cs/cure", "--lang=en")


def test_a_page_may_have_the_sentence_that_tests_the_rule(project):
    project.rules(HEAL).write("a.md", "Čaj léčí.")
    assert (excuse(project, "a.md:1")["exit"], project.json("test")["exit"]) == (0, 0)


def test_a_review_names_the_exception_and_its_widening(repo):
    repo.rules(STEM + "prices: {file: cenik.csv}\n").write("cenik.csv", PRICES).write("a.md", "Léčebna.").commit()
    excuse(repo, "a.md:1")
    for old, new, said in [
        ("", "", 'on /a.md: "Léčebna" in "Léčebna."'),
        ("/a.md", "*.md", 'on *.md: "Léčebna" in "Léčebna."'),
        ("except:", "except_words:", 'on *.md: "Léčebna" in "Léčebna."'),
        ('    in_sentence: "Léčebna."\n', "", 'on *.md: "Léčebna"'),
    ]:
        changes = repo.replace("copygate.yaml", old, new).check("--base=HEAD")["gate_changes"]
        assert changes == [f'Rule "heal" has a new exception {said}']
        repo.commit()


def test_an_accepted_finding_is_named_as_such(old_site):
    old_site.run("accept", "--reason=Old")
    done = old_site.run("excuse", "kena.md:1:18", "--reason=r")
    assert (done.returncode, "This finding is already accepted" in done.output) == (2, True)


def test_a_place_with_no_line_is_refused_in_the_language_of_the_rules(project):
    done = project.rules("language: cs\n" + HEAL).write("a.md", "Léčí.").run("excuse", "a.md", "--reason=r")
    assert (done.returncode, done.output.partition(":")[0]) == (2, "chyba")
