from project import HEAL


def test_an_exception_excuses_only_what_lies_inside_it(project):
    project.rules(r"""
        banned:
          - {pattern: 'léč\w*', words: [léčit], except: [léčebna], except_words: [léčebné lázně], reason: r}
    """)
    project.expect(
        {
            "LÉČEBNA léčí.": ["léčí"],
            "V Léčebných\nlázních.": [],
            "Léčebný čaj.": ["Léčebný"],
            "Léčebnami": ["Léčebnami"],
        }
    )


LIMITED = HEAL + "adjust:\n  - {rule: heal, except_words: [čas léčit], only: [blog/**]}\n"


def test_an_adjustments_only_limits_its_exceptions_and_not_the_rule(project):
    project.rules(LIMITED)
    assert project.hits("Čas léčí. Čaj léčil.", "blog/a.md") == ["léčil"]
    assert project.hits("Čas léčí.", "shop/a.md") == ["léčí"]
    assert project.check("-", stdin="Čas léčí.")["exit"] == 1
    [rule] = project.json("rules")["rules"]
    assert (rule["only"], rule["except_words"]) == ([], [])
    assert rule["adjustments"] == [{"rule": "heal", "except_words": ["čas léčit"], "only": ["blog/**"]}]


def test_in_the_built_site_a_limited_exception_holds_only_if_it_names_its_sentence(repo):
    repo.rules(LIMITED + "  - {rule: heal, except: [léčil], in_sentence: Lékař léčil., only: [blog/**]}\n")
    repo.write(".gitignore", "public/").write("public/index.html", "<p>Čas léčí.</p><p>LÉKAŘ\n léčil.</p>")
    assert [finding["text"] for finding in repo.check("public")["findings"]] == ["léčí"]


def test_a_limited_exception_whose_page_is_gone_is_unused(project):
    unused = project.rules(LIMITED).write("a.md", "Čas léčí.").run("rules", "--unused").stdout
    assert '"čas léčit" is not needed' in unused
    assert '"blog/**" matches no page' in unused


def test_only_limits_nothing_but_exceptions(project):
    project.rules(HEAL + "adjust:\n  - {rule: heal, leave_out: Later., except: [a], only: [blog/**]}\n")
    assert "Put leave_out in an entry of its own." in project.write("a.md", "Čaj léčí.").run("check").stderr
