from examples import BANNED


def test_a_po_file_with_a_string_that_never_ends_is_an_error(project):
    answer = project.rules(BANNED).write("a.po", 'msgid "Tea"\nmsgstr "A miracle\n').check("a.po")
    assert (answer["exit"], [error["line"] for error in answer["errors"]]) == (2, [2])
