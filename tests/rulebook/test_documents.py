def test_values_stay_as_typed_and_keys_may_have_accents(project):
    project.rules("zakázané:\n  - {slova: [no, 007], důvod: 1.290}")
    assert [(f["text"], f["reason"]) for f in project.findings("No, 007 a 7.")] == [("No", "1.290"), ("007", "1.290")]
