from project import HEAL


def test_the_rules_own_sentences(project):
    project.rules(
        HEAL + "    only: [nowhere/**]\nlengths:\n  - {id: seo, of: seo.title, max: 5, fails: [Dlouhý titulek]}"
    )
    done = project.run("test")
    assert done.returncode == 0
    assert "Rules with no `author`: seo" in done.stdout
    assert "sentence: seo" in done.stdout
    answer = project.replace("copygate.yaml", "Léčebna je", "Léčí").json("test")
    assert (answer["exit"], [(failure["rule"], failure["line"]) for failure in answer["failures"]]) == (
        1,
        [("heal", 6)],
    )
