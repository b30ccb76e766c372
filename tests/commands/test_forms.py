def test_forms_prints_exactly_what_matches(project):
    forms = project.run("forms", "záruka", "nejnižší cena", "hubn*").stdout.splitlines()
    assert {"záruce", "nejnižších cen", "hubn*"} <= set(forms)
    project.rules("banned: [{words: [záruka, nejnižší cena], reason: r}]")
    assert project.hits("\n\n".join(forms[:-1])) == forms[:-1]


def test_an_inflected_entry_matches_itself_and_is_pointed_out(project):
    done = project.run("forms", "léčí")
    assert done.stdout.startswith("léčí\n")
    assert "léčit" in done.stderr
    assert project.run("forms", "zdraví", "léčit", "nejlepší").stderr == ""
