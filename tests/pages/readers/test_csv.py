from copygate.pages.reader import read_page


def test_a_space_before_a_quoted_cell_does_not_part_it():
    page = read_page('name, text\nTea, "Green, mild"\n', "a.csv")
    assert [(field.name, field.value) for field in page.fields] == [("name", "Tea"), ("text", "Green, mild")]
