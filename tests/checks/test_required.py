from project import in_full, messages, reported


def test_a_companion_may_be_an_address_but_no_mere_word_of_one(project):
    project.rules("required: [{when: soutěž, must_have: [example.cz/pravidla, podmínky], reason: r}]")
    project.expect(
        {
            "Soutěž: example.cz/pravidla": [],
            "example.cz/soutěž": [],
            "Soutěž: example.cz/podmínky": ['1:1 required-soutez "Soutěž"'],
        },
        in_full,
    )


def test_a_copywriter_is_shown_no_regular_expression(project):
    project.rules(r"required: [{when: sleva, must_have: ['\bRPSN\b|APR', 'cen\w+'], reason: r}]")
    project.expect({"Sleva.": ["Missing from this page: RPSN / APR"]}, "detail")


def test_with_no_trigger_every_page_needs_the_companion(project):
    project.rules("required: [{id: footer, must_have_words: [odhlásit], only: [mail/**], reason: r}]")
    project.write("mail/empty.md", "").write("mail/a.md", "Ahoj.").write("mail/b.md", "Odhlaste se.").write("c.md", "")
    assert reported(project.check()) == ["mail/a.md:1:1 footer", "mail/empty.md:1:1 footer"]
    for name in ("text", "github", "sarif", "gitlab", "html"):
        assert project.run("check", f"--format={name}").returncode == 1


def test_a_page_that_was_accepted_without_its_companion_may_be_edited(repo):
    repo.rules("required: [{must_have_all: [IČO], reason: r}]").write("a.md", "Ahoj.").write("b.md", "").commit()
    assert repo.run("accept", "--reason", "Old.").returncode == 0
    assert reported(repo.write("a.md", "Dobrý den.").write("c.md", "Ahoj.").check()) == ["c.md:1:1 required-ico"]


def test_the_finding_says_which_of_all_are_missing(project):
    project.rules("required: [{must_have_all: [IČ, 18+, (viz obal)], must_have_words: [cena], reason: r}]")
    project.expect(
        {
            "IČ:1, *18+*, ceny (VIZ\nobal)": [],
            "DIČ, 118+, cena (viz obal)": ["Missing from this page: IČ; 18+"],
            "IČ 18+ viz obal": ["Missing from this page: cena; (viz obal)"],
        },
        "detail",
    )


def test_a_smaller_scope_needs_a_trigger(project):
    project.rules("required: [{must_have: x, within: section, reason: r}]")
    assert "Add when or when_words" in messages(project.check()["errors"])
