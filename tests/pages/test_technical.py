from project import HEAL, places


def test_more_technical_fields(project):
    project.rules(HEAL + "pages: {technical_fields: [internal_note]}")
    assert places(project.findings("---\ninternal_note: Čaj léčí\nnote: Čaj léčí\n---\n")) == [(3, 11)]


def test_a_photos_name_is_no_prose_but_a_title_that_ends_like_a_file_is(project):
    page = "---\ntitle: 5 čajů léčí Node.js\ngallery: [IMG_12 léčí.jpg]\n---\n"
    assert places(project.rules(HEAL).findings(page)) == [(2, 15)]
