import pytest

from examples import WORD_LISTS


@pytest.mark.parametrize(
    ("old", "new", "line"), [("nemoci + ", "nemoc + ", 9), ("<bolesti>", "<bolest>", 2), ("zahnat", "'a|b'", 4)]
)
def test_mistakes_name_their_line(project, old, new, line):
    answer = project.rules(WORD_LISTS.replace(old, new)).write("a.md", "Čaj.").check()
    assert (answer["exit"], [error["line"] for error in answer["errors"]]) == (2, [line])


def test_look_alikes_are_no_words_of_the_list(project):
    project.rules("""
        lists: {nemoci: ["*óza", "proti*ický", "!<cukry>"], cukry: [laktóza]}
        banned: [{together: nemoci, reason: r}]
    """).expect({"Při artróze.": ["artróze"], "Protirevmatické.": ["Protirevmatické"], "Bez laktózy, proti.": []})


def test_an_own_list_may_share_its_name_with_a_packs(project):
    project.rules("use: [cs/health]\nlists: {nádory: [boule]}\nbanned: [{id: own, together: nádory, reason: r}]")
    answer = project.write("a.md", "Boule. Čaj ničí karcinom.").check()
    assert [(finding["rule"], finding["text"]) for finding in answer["findings"]] == [
        ("own", "Boule"),
        ("health-disease", "ničí karcinom"),
    ]
    assert [(note["line"], "cs/words/diseases" in note["message"]) for note in answer["notes"]] == [(2, True)]
