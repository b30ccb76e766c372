def test_prose_shows_what_is_checked_and_needs_no_rules(project):
    project.write("a.md", "---\ntitle: Čaj\nslug: caj\n---\n\n## Náš *čaj* `x`\n")
    assert project.run("prose", "a.md").stdout == "2:8      title        Čaj\n6:4      heading      Náš čaj …\n"
