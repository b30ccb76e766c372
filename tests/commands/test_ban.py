"""`copygate ban`."""

import pytest

from project import HEAL, briefly, messages, reported


def ban(project, *arguments):
    return project.json("ban", "--reason=We do not press.", *arguments)


def test_it_writes_a_rule_with_its_reason_author_and_tests(repo):
    rest = "\n# Our name.\nnames:\n  - correct: Na Rohu\n"
    repo.rules(HEAL + rest).write("a.md", "Dnes. Využijte **poslední šance**.").write("b.md", "S poslední šancí.")
    done = repo.run("ban", "poslední šance", "--reason", "We do not press.", "--instead", "do neděle")
    new_rule = (
        '  - id: "banned-posledni-sance"\n'
        '    words: ["poslední šance"]\n'
        '    instead: "do neděle"\n'
        '    reason: "We do not press."\n'
        '    author: "Tester"\n'
        '    passes: ["do neděle"]\n'
        '    fails: ["Využijte poslední šance."]\n'
    )
    assert (done.returncode, repo.read("copygate.yaml")) == (0, HEAL + new_rule + rest)
    assert "It adds 2 findings.\n  + a.md:1:18: Využijte poslední šance.\n" in done.stdout
    assert [one.split()[0] for one in reported(repo.check())] == ["a.md:1:18", "b.md:1:3"]
    assert repo.json("test")["exit"] == 0


@pytest.mark.parametrize(
    ("words", "page", "hit"),
    [
        (["!"], "Kupte!", "!"),
        (["🔥"], "Akce 🔥", "🔥"),
        (["100 %"], "Je 100% přírodní.", "100%"),
        (["hubn*"], "Na hubnutí.", "hubnutí"),
        (["levně, rychle"], "Vše levně, rychle.", "levně, rychle"),
        (["poslední", "šance"], "Šance. Poslední šanci.", "Poslední šanci"),
        (["záruka … peněz"], "Se zárukou vrácení peněz.", "zárukou vrácení peněz"),
        (['a: "b" #c'], 'Je a: "b" #c.', 'a: "b" #c'),
    ],
)
def test_any_words_give_a_rule_that_passes_its_test(project, words, page, hit):
    assert ban(project.rules(HEAL), *words)["exit"] == 0
    assert project.hits(page) == [hit]
    assert project.json("test")["sentences"] == 3
    assert project.json("test")["exit"] == 0


def test_a_czech_file_gets_czech_keys(project):
    project.write("pravidla.yaml", "jazyk: cs\npouzit: [cs/cure]\n").write("a.md", "Čaj.")
    assert "tato slova na webu nejsou" in project.run("ban", "presso", "--reason=r", "--author=a").stdout
    assert project.read("pravidla.yaml").endswith(
        '\nzakazane:\n  - id: "banned-presso"\n    slova: ["presso"]\n    duvod: "r"\n    autor: "a"\n'
        '    neprojde: ["presso"]\n'
    )


def test_no_other_rule_is_renamed(project):
    project.rules("banned:\n  - {pattern: sleva, reason: r}\n").write("a.md", "Velká sleva.")
    assert briefly(ban(project, "sleva")["added"]) == ["a.md:1:7 banned-sleva-2"]
    assert reported(project.check()) == ["a.md:1:7 banned-sleva", "a.md:1:7 banned-sleva-2"]


def test_a_word_that_a_rule_lets_through_on_some_pages_can_be_banned(project):
    project.rules(HEAL + "    skip: [blog/**]\n").write("blog/a.md", "Čaj léčí.")
    assert briefly(ban(project, "léčit")["added"]) == ["blog/a.md:1:5 banned-lecit"]


def test_an_inflected_word_gets_a_hint(tea_site):
    assert "(perhaps sleva)" in messages(ban(tea_site, "slevami", "--dry-run")["notes"])
    assert '"šanci" is found only as it stands' in messages(ban(tea_site, "poslední šanci", "--dry-run")["notes"])
    assert "ban each by itself" in tea_site.run("ban", "čaj, káva", "--reason=r", "--dry-run").stdout
    assert "perhaps" not in messages(ban(tea_site, "dobrá káva", "--dry-run")["notes"])
    assert tea_site.read("copygate.yaml") == HEAL


def test_a_page_that_cannot_be_checked_is_not_taken_for_clean(tea_site):
    done = tea_site.write("b.md", b"presso\0").run("ban", "presso", "--reason=r")
    assert "Not everything could be checked" in done.stdout
    assert "no page has these words" not in done.stdout


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["Léčit"], "Rule heal (copygate.yaml:2) already bans"),
        ([" "], "Say which words"),
        (["káva", "--instead=dobrá káva"], "would report"),
        (["káva", "--sentence=Čaj voní."], "would not find"),
        (["k\udce1va"], "UTF-8"),
        (["káva " * 50], "too long"),
    ],
)
def test_refusals(tea_site, arguments, said):
    answer = ban(tea_site, *arguments)
    assert said in messages(answer["errors"])
    assert (answer["exit"], tea_site.read("copygate.yaml")) == (2, HEAL)


def test_curly_quotes_that_the_shell_split_are_refused(project):
    rules = "use: [cs/cure]\n"
    done = project.rules(rules).run("ban", "„top", "kvalita“", "--reason", "„Nechci", "to“")
    assert (done.returncode, "curly quotation marks" in done.output) == (2, True)
    assert project.read("copygate.yaml") == rules


def test_a_missing_reason_is_asked_for_in_the_language_of_the_rules(project):
    done = project.rules("jazyk: cs\npouzit: [cs/cure]").run("ban", "zaručený")
    assert (done.returncode, "Uveďte důvod" in done.output) == (2, True)
