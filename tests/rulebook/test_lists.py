from examples import WORD_LISTS


def test_adjust_adds_words_to_a_list_and_to_a_rule(project):
    project.write("team.yaml", WORD_LISTS)
    project.rules("use: team.yaml\nadjust: [{list: nemoci, words: [rýma]}, {rule: nemoc, words: [všelék]}]")
    assert project.hits("Zmírňuje rýmu. Je všelékem.") == ["Zmírňuje rýmu", "všelékem"]
