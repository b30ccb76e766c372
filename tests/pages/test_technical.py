from project import HEAL, places


def test_more_technical_fields(project):
    project.rules(HEAL + "pages: {technical_fields: [internal_note]}")
    assert places(project.findings("---\ninternal_note: Čaj léčí\nnote: Čaj léčí\n---\n")) == [(3, 11)]
