import pytest

from examples import BANNED
from project import messages


@pytest.fixture
def mixed_site(project):
    for name in ("a.md", "src/Home.vue", "data/ads.yaml", "config.yaml", "themes/a/b.html"):
        project.write(name, "Tea")
    return project


def test_a_full_run_notes_copy_that_is_not_read(mixed_site):
    patterns = '["*.md", "data/**/*.yaml", "src/**/*.vue"]'
    answer = mixed_site.rules(BANNED).check()
    assert answer["exit"] == 0
    assert f"not checked: 2. To check them, add {patterns}" in messages(answer["notes"])
    assert mixed_site.check("a.md")["notes"] == []
    for pages in (f"include: {patterns}", "exclude: [data, src]"):
        assert mixed_site.rules(BANNED + f"pages: {{{pages}}}").check()["notes"] == []


def test_init_proposes_the_patterns(mixed_site):
    mixed_site.git("init", "-q")
    assert 'include: ["*.md", "data/**/*.yaml", "src/**/*.vue"]' in mixed_site.run("init", "--lang=en").output


def test_init_proposes_an_archive(repo):
    assert 'archive: ["_posts/**"]' in repo.write("_posts/2020-01-01-a.md", "Tea.").run("init", "--lang=en").output
