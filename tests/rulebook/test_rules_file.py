"""Finding the rules, and every mistake that a rule owner can make in them."""

import json

import jsonschema
import pytest
import yaml

from project import HEAL, ROOT, briefly, messages, places, reported

CZECH = r"""
zakazane:
  - vzor: "\\b(vy)?léč\\w*"
    duvod: "Zdravotní tvrzení bez schválení."
    vyjimky: ["léčebna", "Léčebné lázně"]
  - vzor: "\\bzaručen[ěý]\\w*"
    duvod: "Nelze doložit."
nazvy:
  - spravne: "Pražírna Na Rohu"
    spatne: ["Pražírna na rohu", "pražírna Na rohu", "Prazirna Na Rohu"]
povinne:
  - kdyz: "\\d+\\s?Kč"
    musi_byt: "(platí|platnost|do \\d)"
    duvod: "U ceny chybí platnost."
"""


def test_a_czech_rules_file(project):
    project.write("pravidla.yaml", CZECH)
    assert places(project.findings("Léčebna: náš čaj léčí.")) == [(1, 18)]
    kinds = [finding["kind"] for finding in project.findings("Pražírna na rohu: zaručeně za 90 Kč.")]
    assert kinds == ["name", "banned", "required"]
    assert "3 nálezy. Zkontrolováno: 1 stránka, 4 pravidla." in project.run("check").stdout
    assert "3 findings. Checked 1 page against 4 rules." in project.run("check", "--lang", "en").stdout


MISTAKES = [
    ("baned:\n  - {words: [a], reason: r}", 1, 'Did you mean "banned"?'),
    ("banned:\n  - words: [a]\n    reson: r", 3, 'Did you mean "reason"?'),
    ("banned:\n  - words: [a]\n    slova: [b]\n    reason: r", 3, "second time"),
    ("banned:\n  - {id: a, words: [a], reason: r}\n  - {id: a, words: [b], reason: r}", 3, "already a rule"),
    ("banned:\n  - reason: r\n    pattern: '(a'", 3, "is broken"),
    ('banned:\n  - reason: r\n    pattern: "\\bléč"', 3, "single quotes"),
    ('banned:\n  - reason: r\n    pattern: "\\d+"', 3, "single quotes"),
    ("banned:\n  - reason: r\n    pattern: '\\\\bléč'", 3, "doubled backslash"),
    ("banned:\n  - reason: r\n    pattern: 'a|'", 3, "empty text"),
    ("banned:\n  - reason: r\n    pattern: '\\b'", 3, "empty text"),
    ("banned:\n  - reason: r\n    pattern: '(?:a{1000}){1000}'", 3, "is broken"),
    ("banned:\n  - words: [a]", 2, "needs reason"),
    ("banned:\n  - reason: r", 2, "needs words or pattern"),
    ("banned:\n  - reason: r\n    words: []", 3, "is empty"),
    ("banned:\n  - reason: r\n    words:\n      - a\n      - 'léč\\w+'", 5, "go under pattern"),
    ("banned:\n  - léčit", 2, "key: value"),
    ("banned:\n  - reason: r\n    words: levný, zázračný", 3, "one phrase"),
    ("banned:\n  - reason: r\n    words: [levný; zázračný]", 3, "[one, two]"),
    ("banned:\n  - reason: r\n    words:\n      levný\n      zázračný", 4, "after a dash"),
    ("banned:", 1, "is empty"),
    ("required:\n  - {when: a, must_have: b}", 2, "needs reason"),
    ("required:\n  - {when: a, must_have: b, reason: r, within: line}", 2, "sentence, paragraph"),
    ("names:\n  - {correct: Ab, wrong: [Ab]}", 2, "both right and wrong"),
    ("lengths:\n  - {of: title, max: many}", 2, "whole number"),
    ("lengths:\n  - {of: title, min: 9, max: 1}", 2, "greater than max"),
    ("formats:\n  - date: zítra", 2, "31. 12. 2026"),
    ("claims:\n  - {when: a, approved: missing.txt}", 2, "No such file"),
    ("facts:\n  - {when: 'roce \\d+', equals: 1}", 2, "round brackets"),
    ("use: [cs/helth]", 1, 'Did you mean "cs/health"?'),
    ("use: [copygate.yaml]", 1, "cycle"),
    ("use: [cs/cure]\nadjust:\n  - {rule: cur, except: [a]}", 3, 'Did you mean "cure"?'),
    ("use: [cs/cure]\nadjust:\n  - {rule: cure, leave_out: true}", 3, "why"),
    ("# nothing", 1, "no rules"),
    ("banned:\n\t- a", 2, "has a tab"),
    ("banned:\n  - words:\xa0[a]\n    reason: r", 3, "no-break space"),
]


@pytest.mark.parametrize(("text", "line", "remedy"), MISTAKES, ids=[remedy for _, _, remedy in MISTAKES])
def test_a_mistake_is_named_with_its_line_and_remedy(project, text, line, remedy):
    answer = project.rules(text).write("a.md", "Text.").check()
    (error,) = answer["errors"]
    assert (answer["exit"], answer["ok"], error["path"], error["line"]) == (2, False, "copygate.yaml", line)
    assert remedy in error["message"]


def test_all_mistakes_come_at_once_and_in_czech(project):
    project.rules("jazyk: cs\nzakazane:\n  - {vzor: '(', duvod: a}\n  - {slova: [a]}\nnazvi: []")
    errors = project.check()["errors"]
    assert [error["line"] for error in errors] == [3, 4, 5]
    assert "Nemá to být „nazvy“?" in errors[2]["message"]


def test_values_stay_as_typed_and_keys_may_have_accents(project):
    project.rules("zakázané:\n  - {slova: [no, 007], důvod: 1.290}")
    assert [(f["text"], f["reason"]) for f in project.findings("No, 007 a 7.")] == [("No", "1.290"), ("007", "1.290")]


def test_an_id_survives_reordering(project):
    rules = [
        "  - {words: [lék], reason: a}",
        "  - {words: [lék, čaj], reason: b}",
        "  - {pattern: 'káv\\w+', reason: c}",
    ]
    ids = [
        {rule["reason"]: rule["id"] for rule in project.rules("\n".join(["banned:", *order])).json("rules")["rules"]}
        for order in (rules, rules[::-1])
    ]
    assert ids[0] == ids[1]
    assert len(set(ids[0].values())) == 3


def test_use_resolves_files_from_its_own_and_patterns_from_the_top(project):
    project.rules("use: [team/a.yaml, team/b.yaml]").write("team/a.yaml", "use: [b.yaml]")
    project.write("team/b.yaml", HEAL + "    only: [content/**]\n    skip: [content/old/**]")
    for name in ("content/a.md", "content/old/a.md", "team/content/a.md"):
        project.write(name, "Léčí.")
    assert reported(project.check()) == ["content/a.md:1:1 heal"]


def test_where_the_rules_are_looked_for(repo):
    repo.rules(HEAL).write("a/b/page.md", "Léčí.").write("a/b/copygate.yaml", "banned: [{words: [x], reason: r}]")
    assert reported(repo.check("a/b/page.md")) == ["a/b/page.md:1:1 heal"]
    assert reported(repo.check(cwd="a")) == ["b/page.md:1:1 heal"]
    assert reported(repo.check(repo.root / "a", cwd="..")) == ["site/a/b/page.md:1:1 heal"]
    (repo.root.parent / "empty").mkdir()
    assert "copygate init" in messages(repo.check(cwd="../empty")["errors"])
    assert "Keep one" in messages(repo.write("pravidla.yaml", HEAL).check()["errors"])


def test_which_files_are_pages(repo):
    repo.rules(HEAL).write(".gitignore", "public/")
    for name in ("a.md", "b.MARKDOWN", "c.mdx", "d.html", "e.txt", "public/f.md", "draft/g.md", "-h.md"):
        repo.write(name, "Léčí.")

    def checked(*paths):
        return [finding.removesuffix(":1:1 heal") for finding in reported(repo.check(*paths))]

    assert checked() == ["-h.md", "a.md", "b.MARKDOWN", "c.mdx", "draft/g.md"]
    assert checked("d.html", "e.txt", "-h.md", "public") == ["-h.md", "d.html", "e.txt", "public/f.md"]
    repo.rules(HEAL + "pages: {include: ['*.html', 'draft/**', a.md], exclude: [draft]}")
    assert checked() == ["a.md", "d.html"]


def test_nothing_to_check_is_an_error(project):
    project.rules(HEAL)
    assert "No page was found" in messages(project.check()["errors"])
    answer = project.write("a.md", "Léčí.").check("a.md", "missing.md")
    assert (answer["exit"], answer["errors"][0]["path"]) == (2, "missing.md")
    assert briefly(answer["findings"]) == ["a.md:1:1 heal"]


def test_text_with_no_name_skips_rules_for_certain_pages(project):
    project.rules(HEAL + "  - {id: blog, words: [čaj], reason: r, only: [blog/**]}")
    answer = project.check("-", stdin="Čaj léčí.")
    assert [finding["rule"] for finding in answer["findings"]] == ["heal"]
    assert "blog" in messages(answer["notes"])
    named = project.check("-", "--stdin-name", "blog/a.md", stdin="Čaj léčí.")
    assert reported(named) == ["blog/a.md:1:1 blog", "blog/a.md:1:5 heal"]


@pytest.mark.parametrize("name", ["../outside.yaml", "link.yaml", ".git/inside.yaml"])
def test_rules_do_not_read_outside_the_repository(repo, name):
    repo.write("../outside.yaml", HEAL).write(".git/inside.yaml", HEAL).write("a.md", "Léčí.").rules(f"use: [{name}]")
    (repo.root / "link.yaml").symlink_to("../outside.yaml")
    assert "--allow-outside" in messages(repo.check()["errors"])
    assert reported(repo.check("--allow-outside")) == ["a.md:1:1 heal"]


def test_a_linked_page_does_not_leak(repo):
    repo.rules(HEAL).write("../secret.md", "Tajemství léčí.")
    (repo.root / "a.md").symlink_to("../secret.md")
    for done in (repo.run("check"), repo.run("check", "a.md"), repo.run("hook", "a.md"), repo.run("prose", "a.md")):
        assert done.returncode == 2
        assert "Tajemství" not in done.output
    assert reported(repo.check("../secret.md")) == ["../secret.md:1:11 heal"]


def test_the_rules_own_sentences(project):
    project.rules(
        HEAL + "    only: [nowhere/**]\nlengths:\n  - {id: seo, of: seo.title, max: 5, fails: [Dlouhý titulek]}"
    )
    done = project.run("test")
    assert done.returncode == 0
    assert "No author: seo" in done.stdout
    assert "sentence: seo" in done.stdout
    answer = project.replace("copygate.yaml", "Léčebna je", "Léčí").json("test")
    assert (answer["exit"], [(failure["rule"], failure["line"]) for failure in answer["failures"]]) == (
        1,
        [("heal", 6)],
    )


def test_rules_lists_source_and_hints(project):
    listed = project.rules(HEAL.replace("[léčit]", "[léčí]")).run("rules").stdout
    assert "heal (banned, copygate.yaml:2, legal)\n  Health claim." in listed
    assert "perhaps léčit" in listed


def test_unused_exceptions_and_patterns(project):
    project.rules(
        HEAL + "    except: [čas léčí, smích léčí, rohem]\n    skip: [old/**]\npages: {exclude: [draft/**, gone/**]}"
    )
    project.write("a.md", "Čas léčí za rohem.").write("draft/b.md", "")
    unused = messages(project.json("rules", "--unused")["unused"])
    assert [word in unused for word in ("smích", "rohem", "old/", "gone/", "čas", "draft")] == [True] * 4 + [False] * 2


def test_the_schema_is_current_and_fits_real_files(project):
    schema = json.loads(project.run("schema").stdout)
    assert schema == json.loads((ROOT / "hook/copygate/copygate.schema.json").read_text(encoding="utf-8"))
    for path in (*ROOT.glob("rules/*/*.yaml"), *ROOT.glob("tests/sites/*/copygate.yaml")):
        jsonschema.validate(json.loads(json.dumps(yaml.safe_load(path.read_bytes()), default=str)), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"banned": [{"wrods": ["a"]}]}, schema)


@pytest.mark.parametrize("stated", ["language: en-GB", "Jazyk: EN", "'language': en"])
def test_the_language_is_the_files_own_key(project, stated):
    project.rules(f'{{{stated}, banned: [{{words: [cure], add_forms: {{"language": [a]}}, reason: r}}]}}')
    assert project.hits("It cures.") == ["cures"]


def test_czech_quotes_around_an_entry_are_only_quotes(project):
    assert project.rules("banned: [{words: [„levný“, 'rychle, levně'], reason: r}]").hits("Levná.") == ["Levná"]


def test_a_minus_before_a_figure_is_no_missing_list_dash(project):
    assert project.rules("banned: [{words: ['-90 %'], reason: r}]").hits("Sleva -90 %.") == ["-90 %"]


def test_a_packs_rule_takes_a_lock_and_another_reason(project):
    project.rules("use: [cs/cure]\nadjust: [{rule: cure, locked: true, reason: Ask legal.}]")
    (rule,) = project.json("rules")["rules"]
    assert (rule["locked"], rule["reason"]) == (True, "Ask legal.")


def test_rules_shows_a_list_with_its_own_settings(project):
    project.rules("prices: {file: [{file: c.csv, currency: CZK}], aliases: {Tea: [Brew]}}")
    done = project.write("c.csv", "Name,Price\nTea,90\n").run("rules")
    assert done.returncode == 0
    assert "  file: {file: c.csv, currency: CZK}\n  aliases: {Tea: [Brew]}\n" in done.stdout


@pytest.mark.parametrize("names", [("a.yaml", "b.yaml", "cs/typography"), ("cs/typography", "a.yaml", "b.yaml")])
def test_all_the_rules_on_the_command_line_apply(repo, names):
    repo.write("a.yaml", HEAL + "pages: {include: [a.md]}").write(
        "b.yaml", HEAL.replace("heal", "x").replace("léčit", "čaj")
    )
    repo.write("a.md", 'Čaj léčí "vše".').write("b.md", "Čaj.").commit()
    flags = [f"--rules={name}" for name in names]
    assert [finding["rule"] for finding in repo.check(*flags)["findings"]] == ["x", "heal", "typography-quotes"]
    repo.replace("b.yaml", "[čaj]", "[káva]")
    assert repo.check(*flags, "--base=HEAD")["gate_changes"] == ['Rule "x" was changed: words']


def test_the_usual_rules_file_says_which_files_are_pages_wherever_it_is_named(repo):
    repo.rules(HEAL + "pages: {include: [a.md]}").write("a.md", "Léčí.").write("b.md", "Léčí.")
    answer = repo.write("more.yaml", "use: [cs/typography]").check("--rules=more.yaml", "--rules=copygate.yaml")
    assert reported(answer) == ["a.md:1:1 heal"]


def test_a_pattern_that_looks_like_an_extension_covers_a_folder(repo):
    repo.rules(HEAL + 'pages: {include: ["sites/*.cz"]}').write("sites/obchod.cz/a.md", "Léčí.").write("b.md", "Léčí.")
    answer = repo.check()
    assert reported(answer) == ["sites/obchod.cz/a.md:1:1 heal"]


def test_a_format_that_cannot_be_read_costs_only_its_files(repo):
    repo.rules(HEAL + 'pages: {include: ["*.md", "*.pdf", "*.rst"]}').write("a.md", "Léčí.").write("b.pdf", "%PDF")
    for answer in (repo.check(), repo.json("hook", "a.md", "b.pdf")):
        assert [(error["path"], "cannot read .pdf" in error["message"]) for error in answer["errors"]] == [
            ("b.pdf", True)
        ]
        assert (answer["exit"], briefly(answer["findings"])) == (2, ["a.md:1:1 heal"])


def test_braces_in_a_pattern_are_alternatives(repo):
    repo.rules(HEAL + 'pages: {include: ["{a,b}.{md,yaml}"]}').write("a.md", "Léčí.").write("c.md", "Léčí.")
    findings = repo.write("b.yaml", "title: Čaj léčí.").check()["findings"]
    assert briefly(findings) == ["a.md:1:1 heal", "b.yaml:1:12 heal"]


def test_braces_also_stand_for_themselves(repo):
    repo.rules(HEAL + 'pages: {include: ["{a,b}/*.md"]}').write("{a,b}/c.md", "Léčí.")
    assert reported(repo.check()) == ["{a,b}/c.md:1:1 heal"]
