import pytest

from project import HEAL, reported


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
