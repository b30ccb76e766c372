def test_czech_quotes_around_an_entry_are_only_quotes(project):
    assert project.rules("banned: [{words: [„levný“, 'rychle, levně'], reason: r}]").hits("Levná.") == ["Levná"]


def test_a_minus_before_a_figure_is_no_missing_list_dash(project):
    assert project.rules("banned: [{words: ['-90 %'], reason: r}]").hits("Sleva -90 %.") == ["-90 %"]
