from project import HEAL


def test_rules_lists_source_and_hints(project):
    listed = project.rules(HEAL.replace("[léčit]", "[léčí]")).run("rules").stdout
    assert "heal (banned, copygate.yaml:2, legal)\n  Health claim." in listed
    assert "perhaps léčit" in listed


def test_rules_shows_a_list_with_its_own_settings(project):
    project.rules("prices: {file: [{file: c.csv, currency: CZK}], aliases: {Tea: [Brew]}}")
    done = project.write("c.csv", "Name,Price\nTea,90\n").run("rules")
    assert done.returncode == 0
    assert "  file: {file: c.csv, currency: CZK}\n  aliases: {Tea: [Brew]}\n" in done.stdout


def test_a_choice_is_listed_by_its_name_in_the_language_of_the_report(project):
    project.rules("jazyk: cs\npovinne: [{kdyz_slova: víno, musi_byt: '18', rozsah: veta, duvod: r}]")
    assert "  rozsah: veta\n" in project.run("rules").stdout
