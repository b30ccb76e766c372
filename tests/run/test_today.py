from project import messages


def test_today_must_be_a_day(project):
    assert "YYYY-MM-DD" in messages(project.rules("validity: {within: page}").check("--today", "pondělí")["errors"])
